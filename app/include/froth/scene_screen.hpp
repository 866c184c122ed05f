#pragma once

#include <froth/scene_file.hpp>
#include <froth/screen.hpp>

#include <cstdint>
#include <utility>

#include <map>

namespace froth {

/// Shows a scene file or a Lua toy, and opens it again whenever it or one of its scripts' files changes. One with
/// scripts is then played up to the present, with the input that was given. If it has an error, the last good scene
/// stays on show with the message. Warnings go to standard error.
///
///     return App(std::make_shared<SceneScreen>("toy.json")).run();
class SceneScreen final : public Screen {
public:
    /// Throws if the file cannot be opened now.
    explicit SceneScreen(std::string path, const LoadDef& load = {}, AppDef def = {});

    /// The file's path.
    [[nodiscard]] std::string name() const override { return path_; }
    /// Those of `loadScene`.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    void update(App& app) override;
    void updatePaused(App& app) override { update(app); }

private:
    using Stamp = std::pair<std::int64_t, std::uintmax_t>;  ///< when a file was written, and its size

    static Stamp stampOf(const std::string& path);
    void watchScripts();
    /// Since it was last asked.
    bool filesChanged();

    std::string path_;
    LoadDef load_;
    std::map<std::string, Stamp> stamps_;
    std::vector<std::string> warnings_;
    std::optional<Camera> statedCamera_;
};

}  // namespace froth
