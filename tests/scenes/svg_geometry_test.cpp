// Random drawings, as Froth's bodies and as librsvg's picture.

#include "scenes/files.hpp"

namespace {

/// Each number is drawn in a statement of its own, so that every compiler draws them in one order.
struct Artist {
    Random random;

    std::size_t below(std::size_t count) { return static_cast<std::size_t>(random.bits() % count); }
    /// Puts a number from 15 to 85 for each `#`, one from 8 to 30 for each `@`, and a flag for each `?`.
    std::string filled(std::string_view pattern) {
        std::string text;
        for (const char letter : pattern) {
            text += letter == '#'   ? std::to_string(15 + below(71))
                    : letter == '@' ? std::to_string(8 + below(23))
                    : letter == '?' ? std::to_string(below(2))
                                    : std::string(1, letter);
        }
        return text;
    }
    std::string oneOf(const std::vector<std::string_view>& patterns) {
        return filled(patterns[below(patterns.size())]);
    }

    std::string shape() {
        std::string text =
            oneOf({"<rect x='#' y='#' width='@' height='@'", "<rect x='#%' y='#' width='#' height='@' rx='@'",
                   "<circle cx='#' cy='#' r='@'", "<ellipse cx='#' cy='#' rx='@' ry='@pt'",
                   "<polygon points='#,# #,# #,# #,# #,#'", "<polyline points='# # # # # #'", "<path"});
        if (text == "<path") {
            text += filled(" d='M# #");
            for (int part = 0; part < 4; ++part)
                text += oneOf({"L# #", "l-@-@", "H#", "v-@", "C# # # # # #", "s@-@-@ @", "Q# # # #", "t-@ @",
                               "A@ @ # ? ? # #", "a@,@,0,?,?-@,@", "zm@ @"});
            text += "'";
        }
        return text + oneOf({"/>", " fill-rule='evenodd'/>"});
    }

    std::string element(int depth) {
        if (depth == 0) return shape();
        const std::string inner = element(depth - 1);
        if (below(4) == 0) {
            const std::string port =
                filled("<svg x='@' y='@' width='#' height='#' viewBox='@ @ # #' preserveAspectRatio='");
            return port + oneOf({"none", "xMidYMid", "xMinYMax slice", "xMaxYMin meet"}) + "'>" + inner + "</svg>";
        }
        return "<g transform='" +
               oneOf({"rotate(# 50 50)", "translate(-@ @)", "scale(.# 1.@)", "skewX(@)", "matrix(-.# .@ .@ .# # 0)",
                      "skewY(-@) translate(@)"}) +
               "'>" + inner + "</g>";
    }
};

}  // namespace

TEST_CASE("the bodies of a random drawing lie where librsvg paints") {
    constexpr int side = 400;  // pixels, for 100 m
    const Files files;
    int painted = 0;
    for (std::uint64_t seed = 1; seed <= 80; ++seed) {
        Artist artist{Random(seed)};
        std::string text = "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>";
        for (int depth = 0; depth < 3; ++depth) text += artist.element(depth);
        INFO(text);
        const World world = files.load("a.svg", text + "</svg>", {.scale = 1.0f, .flipY = true}).world;
        REQUIRE(std::system(detail::join("rsvg-convert -z 4 '", files.file("a.svg"), "' -o '", files.file("a.png"), "'")
                                .c_str()) == 0);
        const Image picture = Image::load(files.file("a.png"));
        int wrong = 0;
        for (int y = 2; y < side - 2; y += 5) {
            for (int x = 2; x < side - 2; x += 5) {
                // Edges may differ by a pixel.
                const int alpha = picture.at(x, y).a;
                const auto isAlike = [&](int place) {
                    return picture.at(x + place % 3 - 1, y + place / 3 - 1).a == alpha;
                };
                if (alpha % 255 != 0 || !std::ranges::all_of(std::array{0, 1, 2, 3, 5, 6, 7, 8}, isAlike)) continue;
                const Vec2 point = Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(side - y) - 0.5f} / 4;
                painted += alpha / 255;
                wrong += world.bodyUnderPoint(point).has_value() == (alpha == 255) ? 0 : 1;
            }
        }
        CHECK(wrong == 0);
    }
    CHECK(painted > 40'000);
}
