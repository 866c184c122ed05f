#pragma once

#include <froth/scene_file.hpp>
#include <froth/screen.hpp>

#include <cstdint>
#include <utility>

namespace froth {

/// Shows a scene file, and opens it again whenever it changes. If it then has an error, the last good scene stays on
/// show with the message. Warnings go to standard error.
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
    using Stamp = std::pair<std::int64_t, std::uintmax_t>;  ///< when the file was written, and its size

    [[nodiscard]] Stamp stampNow() const;

    std::string path_;
    LoadDef load_;
    Stamp stamp_;
    std::vector<std::string> warnings_;
    std::optional<Camera> statedCamera_;
};

}  // namespace froth
