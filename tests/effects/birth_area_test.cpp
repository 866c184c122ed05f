#include "support/test.hpp"

namespace {

constexpr int count = 40'000;

std::vector<Vec2> birthsIn(const BirthArea& area) {
    World world;
    const auto emitter = world.addBehavior(Emitter{{.area = area}});
    emitter->burst(count);
    const Particles set = emitter->particles();
    std::vector<Vec2> points;
    points.reserve(set.size());
    for (std::size_t i = 0; i < set.size(); ++i) points.push_back(set.position(i));
    return points;
}

/// Pearson's test on a grid of 12 by 12 over 4 by 4 m, against points that are known to be even.
void checkEven(const std::vector<Vec2>& births, const std::vector<Vec2>& reference) {
    const auto tally = [](const std::vector<Vec2>& points) {
        std::vector<double> cells(144);
        // The grid is shifted so that no rim runs along its lines.
        for (const Vec2 p : points)
            cells.at(static_cast<std::size_t>((p.y + 2.013f) * 3) * 12 +
                     static_cast<std::size_t>((p.x + 2.013f) * 3)) += 1;
        return cells;
    };
    const std::vector<double> seen = tally(births);
    const std::vector<double> known = tally(reference);
    double statistic = 0;
    double freedom = -1;
    for (std::size_t i = 0; i < seen.size(); ++i) {
        const double expected = known[i] * count / static_cast<double>(reference.size());
        if (expected < 5) REQUIRE(seen[i] < 20);
        if (expected < 5) continue;
        statistic += (seen[i] - expected) * (seen[i] - expected) / expected;
        ++freedom;
    }
    REQUIRE(freedom >= 5);
    CHECK(statistic < freedom + 4.5 * std::sqrt(2 * freedom));
}

std::vector<Vec2> latticeIn(const std::function<bool(Vec2)>& inside) {
    std::vector<Vec2> points;
    for (int row = 0; row < 1200; ++row) {
        for (int column = 0; column < 1200; ++column) {
            const Vec2 point =
                Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f} / 300 - Vec2{2.013f, 2.013f};
            if (inside(point)) points.push_back(point);
        }
    }
    return points;
}

std::vector<Vec2> pointsAlong(const Path& path) {
    std::vector<Vec2> points;
    points.reserve(count);
    for (int i = 0; i < count; ++i) points.push_back(path.at((static_cast<float>(i) + 0.5f) * path.length() / count));
    return points;
}

}  // namespace

TEST_CASE("births are even over any solid shape") {
    const Polygon frame{{{-1.9f, -1.9f}, {1.9f, -1.5f}, {0.2f, 0}, {1.7f, 1.9f}, {-1.5f, 1.8f}},
                        {{{-1.2f, -1}, {-0.3f, 0}, {-1, 1}}}};
    const Compound overlapping{{{Circle{1}, {0.6f, 0}}, {Box{3, 1}, {}, 0.7f}}};
    const Bezier blob{{{-1.5f, 0}, {0, 4}, {4, -3}, {-1.5f, 0}}};
    for (const Shape& shape : std::vector<Shape>{Circle{1.9f}, Box{3.5f, 2}, Capsule{3.8f, 0.8f}, frame, overlapping}) {
        INFO("shape " << shape.index());
        const Outline outline = outlineOf(shape);
        checkEven(birthsIn({shape}), latticeIn([&](Vec2 p) { return outline.contains(p); }));
    }
    const std::vector<Vec2> filled = birthsIn({blob});
    CHECK(std::ranges::count_if(filled, [](Vec2 p) { return length(p - Vec2{0, 0.2f}) < 0.2f; }) > count / 50);
}

TEST_CASE("births are even along a line, a curve or an outline") {
    const std::vector<Vec2> zigzag{{-1.9f, -1}, {-1.7f, -0.8f}, {1.9f, 1.5f}};
    checkEven(birthsIn({Polyline{zigzag}}), pointsAlong(Path::lines(zigzag)));
    const std::vector<Vec2> controls{{-1.9f, -1.9f}, {-1.8f, 3}, {0, -3}, {1.9f, 1.9f}};
    checkEven(birthsIn({Bezier{controls, false, 0.0002f}}), pointsAlong(Path::cubic(controls)));
    checkEven(birthsIn({Box{3, 1}, true}),
              pointsAlong(Path::lines({{-1.5f, -0.5f}, {1.5f, -0.5f}, {1.5f, 0.5f}, {-1.5f, 0.5f}, {-1.5f, -0.5f}})));

    std::vector<Vec2> rims;
    for (int i = 0; i < count; ++i) {
        const Vec2 point = rotate({1, 0}, 2 * pi * static_cast<float>(i) / count);
        if (point.x > -0.7f) rims.insert(rims.end(), {point + Vec2{0.7f, 0}, -point - Vec2{0.7f, 0}});
    }
    checkEven(birthsIn({Compound{{{Circle{1}, {0.7f, 0}}, {Circle{1}, {-0.7f, 0}}}}, true}), rims);
}

TEST_CASE("births are even over the opaque pixels of a picture or a text, or on their rim") {
    const Image corner =
        Image::generate({36, 18}, [](Vec2 p) { return p.x > 0 && p.y > 0 ? Color::transparent : Color::red; });
    checkEven(birthsIn({.image = corner, .width = 3.6f}), latticeIn([](Vec2 p) {
                  return std::fabs(p.x) < 1.8f && std::fabs(p.y) < 0.9f && !(p.x > 0 && p.y > 0);
              }));
    const std::vector<Vec2> rim = birthsIn({.outline = true, .image = corner, .width = 3.6f});
    CHECK(std::ranges::none_of(rim, [](Vec2 p) { return Bounds{{-1.69f, -0.79f}, {1.69f, -0.11f}}.contains(p); }));

    const Image letters = textImage("Ho", 128);
    const Vec2 size{static_cast<float>(letters.size().width), static_cast<float>(letters.size().height)};
    checkEven(birthsIn({.text = "Ho", .width = 3.8f}), latticeIn([&](Vec2 p) {
                  const Vec2 pixel = size / 2 + Vec2{p.x, -p.y} * (size.x / 3.8f);
                  return Bounds{{}, size - Vec2{0.01f, 0.01f}}.contains(pixel) &&
                         letters.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y)).a >= 128;
              }));
}

TEST_CASE("a birth area that is empty or unclear is refused") {
    CHECK_ERROR(birthsIn({.text = "  "}), "EffectDef.area", "no opaque pixel");
    CHECK_ERROR(birthsIn({.shape = Circle{}, .text = "a"}), "more than one");
    CHECK_ERROR(birthsIn({Circle{-1}}), "EffectDef.area", "Circle.radius");
    CHECK_ERROR(birthsIn({Compound{{{Circle{}}, {Polyline{{{0, 0}, {1, 0}}}}}}}), "lines and solids");
}
