#include <froth/detail/checks.hpp>
#include <froth/detail/draft_file.hpp>

#include <cerrno>
#include <filesystem>
#include <random>

namespace froth::detail {

DraftFile::DraftFile(std::string path)
    : path_(std::move(path)),
      draft_(join(path_, ".", std::random_device{}(), ".part")),
      out_(draft_, std::ios::binary) {
    check();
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
}

void DraftFile::check() const {
    if (!out_) fail("cannot write '", path_, "': ", std::generic_category().message(errno));
}

}  // namespace froth::detail
