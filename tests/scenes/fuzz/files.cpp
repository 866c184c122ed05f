// A libFuzzer target for whole files of every kind. Give it the folders `samples` and `version1` to start from.

#include <froth/detail/base64.hpp>
#include "loading.hpp"

using namespace froth;

namespace {

const char* nameFor(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "none/file.png";
    if (bytes.find("<svg") != std::string_view::npos) return "none/file.svg";
    return bytes.starts_with('<') ? "none/file.pex" : "none/file.json";
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    const std::string_view bytes(data, size);
    if (detail::fromBase64(detail::toBase64(bytes)) != bytes) std::abort();
    detail::loadBytes(bytes, nameFor(bytes), {.threads = 1});
    return 0;
} catch (const Error&) {
    return 0;
}
