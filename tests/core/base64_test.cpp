#include <froth/detail/base64.hpp>
#include "support/test.hpp"

TEST_CASE("base64 reads the same with or without padding and line breaks") {
    CHECK(detail::toBase64("Froth") == "RnJvdGg=");
    for (const std::string& bytes : {std::string(), std::string("a"), std::string("\0\xff", 2), std::string("abc")}) {
        const std::string text = detail::toBase64(bytes);
        CHECK(detail::fromBase64(text) == bytes);
        CHECK(detail::fromBase64(" " + text + "\r\n") == bytes);
        CHECK(detail::fromBase64(text.substr(0, text.find('='))) == bytes);
    }
    CHECK_ERROR(detail::fromBase64("Rn*J"), "not base64");
}
