#include "loading.hpp"

#include <froth/decoration.hpp>
#include <froth/sound.hpp>
#include "text.hpp"
#include "tiff.hpp"

#include <algorithm>
#include <fstream>

namespace froth::detail {

namespace fs = std::filesystem;

namespace {

thread_local std::vector<fs::path>* watched = nullptr;

std::size_t sizeOf(const fs::path& path) {
    if (const auto packed = packedFile(path.generic_string())) return packed->size();
    std::error_code problem;
    const std::uintmax_t size = fs::file_size(path, problem);
    if (problem) fail("cannot open it: ", problem.message());
    if (size > limits::maxFileBytes) throw PastLimit(limits::maxFileBytes, "bytes in a file");
    return static_cast<std::size_t>(size);
}

bool liesUnder(const fs::path& path, const fs::path& folder) {
    std::error_code problem;
    const fs::path way = fs::relative(path, folder, problem);
    return !problem && !way.empty() && *way.begin() != "..";
}

}  // namespace

FileWatch::FileWatch(std::vector<fs::path>& list) : outer_(std::exchange(watched, &list)) {}
FileWatch::~FileWatch() { watched = outer_; }

bool isFile(const fs::path& path) {
    std::error_code missing;
    return packedFile(path.generic_string()) || fs::is_regular_file(path, missing);
}

std::string readFile(const fs::path& path) {
    if (const auto packed = packedFile(path.generic_string())) return std::string(*packed);
    std::string bytes(sizeOf(path), 0);
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size())))
        fail("cannot read it: ", std::generic_category().message(errno));
    return bytes;
}

World Loading::newWorld(WorldDef settings, NamesEngine namesEngine) const {
    if (def.forceEngine || namesEngine == NamesEngine::No) settings.engine = def.engine;
    settings.threads = def.threads;
    settings.seed = def.seed.value_or(settings.seed);
    return World(settings);
}

fs::path Loading::folder() const { return confinement_ ? *confinement_ : fs::absolute(path_).parent_path(); }

fs::path Loading::locate(std::string_view name) {
    std::string portable(name);
    std::ranges::replace(portable, '\\', '/');
    fs::path path = !pack_.empty() && isFile(pack_ / portable) ? pack_ / portable : folder() / portable;
    if (confined() && folder().empty()) fail("this script has no folder, and so cannot read ", inQuotes(name));
    if (confined() && (portable.find('\0') != std::string::npos || !liesUnder(path, folder())))
        fail(inQuotes(name), " is outside the script's folder, and a script reads nothing there");
    constexpr std::size_t mostNoted = 10'000;
    if (located_.size() < mostNoted && located_.insert(path).second && watched != nullptr) watched->push_back(path);
    return path;
}

std::string Loading::locateSound(const std::string& name) {
    return name.empty() || std::ranges::count(soundNames(), name) > 0 ? name : locate(name).string();
}

void Loading::mount(FilePack files) { pack_ = mountPack(std::move(files)); }

Image Loading::decode(std::string_view bytes, const std::string& path) {
    if (isTiff(bytes)) return decodeTiff(bytes, path, pixels_);
    const PixelSize size = Image::measure(bytes);
    pixels_.spend(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    return Image::decode(bytes, path);
}

Image Loading::picture(std::string_view name, const Image& standIn) {
    fs::path path = locate(name);
    // Editors record where a picture lay on the author's machine, and it is often passed on beside the file.
    const fs::path beside = locate(trimmed(path.filename().string()));
    if (!isFile(path) && isFile(beside)) path = beside;

    Found& found = pictures_[path.string()];
    if (!found.image.empty()) return found.image;
    found.standIn = !tolerate("the picture " + inQuotes(name), [&] {
        spendOnFile(path);
        found.image = decode(readFile(path), path.string());
    });
    if (!found.standIn) return found.image;
    pixels_.spend(standIn.pixels().size());
    return found.image = {standIn.size(), {standIn.pixels().begin(), standIn.pixels().end()}, path.string()};
}

bool Loading::tolerate(std::string_view what, const std::function<void()>& load) {
    try {
        load();
        return true;
    } catch (const PastLimit&) {
        throw;
    } catch (const Error& error) {
        warn(join("a stand-in replaces ", what, ": ", error.what()));
        return false;
    }
}

void Loading::spendOnFile(const fs::path& path) { bytes_.spend(sizeOf(path)); }

bool Loading::isStandIn(const Image& image) const { return pictures_.at(image.path()).standIn; }

void Loading::warn(std::string_view message) { warnings_.push_back(join(path_.string(), ": ", message)); }

void Loading::leaveOut(const std::string& what, std::size_t count) {
    constexpr std::size_t mostKinds = 50;
    if (count > 0) leftOut_[leftOut_.size() < mostKinds || leftOut_.contains(what) ? what : "other things"] += count;
}

std::vector<std::string> Loading::warnings() const {
    std::vector<std::string> all = warnings_;
    std::string list;
    for (const auto& [what, count] : leftOut_)
        list += join(list.empty() ? "" : "; ", what, count > 1 ? join(" (", count, ")") : "");
    if (!list.empty()) all.push_back(join(path_.string(), ": not carried over: ", list));
    return all;
}

const Image& crossedFrame() {
    static const Image frame = Image::generate({64, 64}, [](Vec2 point) {
        const float x = std::fabs(point.x);
        const float y = std::fabs(point.y);
        return Color::magenta.withAlpha(std::max(x, y) > 0.94f || std::fabs(x - y) < 0.03f ? 0.7f : 0.1f);
    });
    return frame;
}

void addPaper(World& world) {
    constexpr Color paper = Color::hex(0xd8d5cc);
    world.addBehavior(Decoration{Backdrop{.top = paper, .bottom = paper}});
}

bool isDark(Color color) { return 0.3f * color.r + 0.6f * color.g + 0.1f * color.b < 0.2f; }

}  // namespace froth::detail
