#include "support/test.hpp"
#include "text.hpp"

TEST_CASE("a number is taken off a text exactly, and what follows it is left") {
    const auto takes = [](std::string_view text, double number, std::string_view rest) {
        return detail::takeNumber(text) == number && text == rest;
    };
    CHECK(takes("0.1", 0.1, ""));
    CHECK(takes("+12.5e-3 4", 12.5e-3, " 4"));
    CHECK(takes("-.5.5", -0.5, ".5"));
    CHECK(takes("3.-1", 3, "-1"));
    CHECK(takes("1E+2,", 100, ","));
    CHECK(takes("2em", 2, "em"));
    CHECK(takes("2e-x", 2, "e-x"));
    CHECK(takes("0x10", 0, "x10"));
    CHECK(takes("0e99999999999999999999", 0, ""));
    CHECK(takes("1.7976931348623157e308", std::numeric_limits<double>::max(), ""));
}

TEST_CASE("a text that does not begin with a finite number is left whole") {
    for (const std::string_view text : {"", " 1", ".", "-", "+-1", "e5", "inf", "nan", "1e309", "1e-999"}) {
        std::string_view rest = text;
        INFO(text);
        CHECK(!detail::takeNumber(rest));
        CHECK(rest == text);
    }
}
