#pragma once

#include <froth/scene_file.hpp>
#include "budget.hpp"

#include <filesystem>
#include <map>

namespace froth::detail {

inline constexpr float defaultMetersPerPixel = 0.01f;

/// The bytes of a regular file within the limit on size.
std::string readFile(const std::filesystem::path& path);

enum class NamesEngine : bool { No, Yes };

/// What every importer needs while it reads one file.
class Loading {
public:
    Loading(std::filesystem::path path, const LoadDef& loadDef) : def(loadDef), path_(std::move(path)) {}

    /// A world of the file's settings, less those that the caller has overridden.
    [[nodiscard]] World newWorld(WorldDef settings = {}, NamesEngine namesEngine = NamesEngine::No) const;

    [[nodiscard]] std::string stem() const { return path_.stem().string(); }
    /// Where a file that this one names lies.
    [[nodiscard]] std::filesystem::path locate(std::string_view name) const;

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
    Budget filled{limits::maxFileFilled, "particles in its fills"};
    Budget points{limits::maxFilePoints, "points"};

private:
    struct Found {
        Image image;
        bool standIn = false;
    };

    std::filesystem::path path_;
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

}  // namespace froth::detail
