#pragma once

#include <froth/detail/packed_files.hpp>
#include <froth/scene_file.hpp>
#include "budget.hpp"

#include <filesystem>
#include <map>
#include <set>

namespace froth::detail {

inline constexpr float defaultMetersPerPixel = 0.01f;

/// The bytes of a regular file within the limit on size.
std::string readFile(const std::filesystem::path& path);
/// Whether that is a regular file, on a disk or within a scene.
bool isFile(const std::filesystem::path& path);

/// While it lives, each path that a `Loading` on this thread locates is added to the list, even if the loading fails.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::filesystem::path>& list);
    FileWatch(const FileWatch&) = delete;
    FileWatch& operator=(const FileWatch&) = delete;
    ~FileWatch();

private:
    std::vector<std::filesystem::path>* outer_;
};

enum class NamesEngine : bool { No, Yes };

/// What every importer needs while it reads one file.
class Loading {
public:
    Loading(std::filesystem::path path, const LoadDef& loadDef) : def(loadDef), path_(std::move(path)) {}

    /// A world of the file's settings, less those that the caller has overridden.
    [[nodiscard]] World newWorld(WorldDef settings = {}, NamesEngine namesEngine = NamesEngine::No) const;

    [[nodiscard]] std::string stem() const { return path_.stem().string(); }
    /// Where a file that this one names lies.
    [[nodiscard]] std::filesystem::path locate(std::string_view name);
    /// A built-in sound's name as it is, and any other located.
    [[nodiscard]] std::string locateSound(const std::string& name);
    /// From now on, these come before the files beside this one.
    void mount(FilePack files);
    /// From now on, `locate` looks only under this folder, and follows no link out of it. An empty one allows nothing.
    void confine(const std::filesystem::path& folder) { confinement_ = folder; }
    [[nodiscard]] bool confined() const { return confinement_.has_value(); }
    [[nodiscard]] std::filesystem::path folder() const;
    /// Where the mounted files seem to lie; empty if there are none.
    [[nodiscard]] const std::filesystem::path& pack() const { return pack_; }
    /// All that `locate` has given.
    [[nodiscard]] const std::set<std::filesystem::path>& located() const { return located_; }

    /// Decodes a picture, within the limit on pixels.
    Image decode(std::string_view bytes, const std::string& path = {});
    /// The picture in a file that this one names. If it is missing or bad, there is a warning, and a stand-in that
    /// keeps its path.
    Image picture(std::string_view name, const Image& standIn);
    [[nodiscard]] bool isStandIn(const Image& image) const;

    /// Runs `load`. If it fails, but not for a limit, that is only a warning that a stand-in replaces `what`.
    bool tolerate(std::string_view what, const std::function<void()>& load);
    /// Counts a file that this one names toward the limit on bytes.
    void spendOnFile(const std::filesystem::path& path);

    void warn(std::string_view message);
    /// Counts something that cannot be carried over.
    void leaveOut(const std::string& what, std::size_t count = 1);
    [[nodiscard]] std::vector<std::string> warnings() const;

    const LoadDef def;
    bool quiet = false;  ///< whether what scripts print is dropped
    Budget filled{limits::maxFileFilled, "particles in its fills"};
    Budget points{limits::maxFilePoints, "points"};

private:
    struct Found {
        Image image;
        bool standIn = false;
    };

    std::filesystem::path path_;
    std::filesystem::path pack_;
    std::set<std::filesystem::path> located_;
    std::optional<std::filesystem::path> confinement_;
    Budget pixels_{limits::maxFilePixels, "pixels in its pictures"};
    Budget bytes_{4 * limits::maxFileBytes, "bytes in the files that it names"};
    std::map<std::string, Found> pictures_;
    std::vector<std::string> warnings_;
    std::map<std::string, std::size_t> leftOut_;
};

/// A crossed frame, to show where a missing picture would be.
const Image& crossedFrame();

/// Puts light paper behind a scene, for dark things that were drawn to be seen on it.
void addPaper(World& world);
bool isDark(Color color);

// Each reads one kind of file.
World importSvg(std::string_view text, Loading& loading);
World importPng(std::string_view bytes, const std::filesystem::path& path, Loading& loading);
World importDesignerEffect(std::string_view text, Loading& loading);

/// `loadScene`, with the bytes given.
Scene loadBytes(std::string_view bytes, const std::filesystem::path& path, const LoadDef& def = {});

enum class Embed : bool { No, Yes };

/// What `saveScene` would write to that path. With `Embed::Yes`, it needs no other file.
struct SceneText {
    std::string text;
    std::vector<std::string> leftOut;
};
SceneText sceneText(const World& world, const std::filesystem::path& path, Unsavable unsavable, Embed embed);

}  // namespace froth::detail
