#pragma once

#include <fstream>
#include <string>
#include <string_view>

namespace froth::detail {

/// A file that is written beside its place and moved there when it is whole, so a failure leaves an old one alone.
class DraftFile {
public:
    /// It follows symbolic links, keeps an old file's permissions, and refuses one that is read-only.
    explicit DraftFile(const std::string& path);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    void write(std::string_view bytes);
    void commit();

    /// Told of each file that is committed, if it is set. A page offers that as a download.
    static inline void (*onCommit)(const std::string& path) = nullptr;

private:
    void check() const;

    std::string path_;
    std::string draft_;
    std::ofstream out_;
};

}  // namespace froth::detail
