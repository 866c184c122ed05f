#include <froth/detail/base64.hpp>
#include <froth/detail/checks.hpp>

#include <glib.h>

#include <algorithm>
#include <memory>

namespace froth::detail {

std::string toBase64(std::string_view bytes) {
    const std::unique_ptr<char, void (*)(void*)> text(
        g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
    return text.get();
}

std::string fromBase64(std::string_view text) {
    // GLib would pass over a stray character in silence, and drop a last group that lacks its padding.
    const auto belongs = [](char c) {
        return g_ascii_isalnum(c) || g_ascii_isspace(c) || c == '+' || c == '/' || c == '=';
    };
    if (!std::ranges::all_of(text, belongs)) fail("it is not base64");
    std::string bytes = std::string(text) + "==";
    gsize size = 0;
    g_base64_decode_inplace(bytes.data(), &size);
    bytes.resize(size);
    return bytes;
}

}  // namespace froth::detail
