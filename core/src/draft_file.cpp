#include <froth/detail/checks.hpp>
#include <froth/detail/draft_file.hpp>

#include <cerrno>
#include <filesystem>
#include <random>

namespace froth::detail {
namespace {

namespace fs = std::filesystem;

/// Where a path leads past any symbolic links, even if nothing is there yet.
std::string targetOf(const std::string& path) {
    constexpr int mostLinks = 40;
    std::error_code problem;
    fs::path target = path;
    for (int links = 0; fs::is_symlink(target, problem); ++links) {
        if (links == mostLinks) fail("cannot write '", path, "': its symbolic links run in a circle");
        target = target.parent_path() / fs::read_symlink(target, problem);
    }
    const fs::file_status old = fs::status(target, problem);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        fail("cannot write '", path, "': it is read-only");
    return target.string();
}

}  // namespace

DraftFile::DraftFile(const std::string& path)
    : path_(targetOf(path)), draft_(join(path_, ".", std::random_device{}(), ".part")), out_(draft_, std::ios::binary) {
    check();
    std::error_code problem;  // some file systems have no permissions
    if (const fs::file_status old = fs::status(path_, problem); fs::is_regular_file(old))
        fs::permissions(draft_, old.permissions(), problem);
}

DraftFile::~DraftFile() { std::remove(draft_.c_str()); }

void DraftFile::write(std::string_view bytes) {
    out_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    check();
}

void DraftFile::commit() {
    out_.close();
    check();
    std::error_code problem;
    std::filesystem::rename(draft_, path_, problem);
    if (problem) fail("cannot write '", path_, "': ", problem.message());
    if (onCommit != nullptr) onCommit(path_);
}

void DraftFile::check() const {
    if (!out_) fail("cannot write '", path_, "': ", std::generic_category().message(errno));
}

}  // namespace froth::detail
