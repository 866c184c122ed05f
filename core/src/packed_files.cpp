#include <froth/detail/packed_files.hpp>

#include <filesystem>
#include <mutex>

namespace froth::detail {
namespace {

constexpr std::string_view root = "/(embedded)/";

struct Mounts {
    std::mutex mutex;
    std::map<FilePack, std::string> folders;
    std::map<std::string, std::string_view> files;
};

Mounts& mounts() {
    static Mounts all;
    return all;
}

}  // namespace

std::string mountPack(FilePack files) {
    const std::scoped_lock lock(mounts().mutex);
    const auto [entry, isNew] =
        mounts().folders.try_emplace(std::move(files), std::string(root) + std::to_string(mounts().folders.size()));
    for (const auto& [name, bytes] : entry->first) mounts().files.emplace(entry->second + "/" + name, bytes);
    return entry->second;
}

bool isPacked(std::string_view path) { return path.starts_with(root); }

std::optional<std::string_view> packedFile(std::string_view path) {
    if (!isPacked(path)) return std::nullopt;
    const std::scoped_lock lock(mounts().mutex);
    const auto found = mounts().files.find(std::filesystem::path(path).lexically_normal().generic_string());
    return found == mounts().files.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace froth::detail
