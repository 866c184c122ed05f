#include "support/test.hpp"

TEST_CASE("fastSin and fastCos are within 5e-7 of the true values up to a million radians") {
    Random random(1);
    double worst = 0;
    for (int i = 0; i < 200'000; ++i) {
        const float angle = random.uniform(-1, 1) * (i % 2 == 0 ? 7.0f : 1e6f);
        worst = std::max({worst, std::abs(fastSin(angle) - std::sin(double{angle})),
                          std::abs(fastCos(angle) - std::cos(double{angle}))});
    }
    CHECK(worst < 5e-7);
    CHECK(rotate({3, 4}, 0) == Vec2{3, 4});
    CHECK(std::fabs(fastSin(1e30f)) <= 1.001f);
    CHECK(std::isnan(fastSin(notANumber)));
    CHECK(std::isnan(fastCos(forever)));
}

TEST_CASE("fastExp is within 5e-7 relative, and saturates") {
    Random random(2);
    double worst = 0;
    for (int i = 0; i < 100'000; ++i) {
        const float x = random.uniform(-87, 88);
        worst = std::max(worst, std::abs(fastExp(x) / std::exp(double{x}) - 1));
    }
    CHECK(worst < 5e-7);
    CHECK(fastExp(0) == 1);
    CHECK(fastExp(-1000) == 0);
    CHECK(fastExp(1000) == forever);
    CHECK(std::isnan(fastExp(notANumber)));
}

TEST_CASE("vectors turn counterclockwise, and zero normalizes to zero") {
    CHECK(perp({1, 0}) == Vec2{0, 1});
    CHECK(nearlyEqual(rotate({2, 0}, pi / 2), {0, 2}));
    CHECK(cross({1, 0}, {0, 1}) == 1);
    CHECK(angleOf({0, -3}) == Approx(-pi / 2));
    CHECK(angleBetween({0, 1}, {1, 0}) == Approx(-pi / 2));
    CHECK(nearlyEqual(normalize({3, 4}), {0.6f, 0.8f}));
    CHECK(normalize({}) == Vec2{});
}

TEST_CASE("noise is bounded, continuous and centered") {
    Random random(3);
    double sum = 0;
    float largest = 0;
    float steepest = 0;
    for (int i = 0; i < 50'000; ++i) {
        const Vec2 point = random.inDisc(100);
        sum += noise(point);
        largest = std::max(largest, std::fabs(noise(point)));
        steepest = std::max(steepest, std::fabs(noise(point + Vec2{0.01f, 0.01f}) - noise(point)));
    }
    CHECK(largest <= 1);
    CHECK(largest > 0.5f);
    CHECK(steepest < 0.05f);
    CHECK(sum / 50'000 == near(0, 0.01));
    CHECK(std::isfinite(noise({1e30f, -1e30f})));
}

TEST_CASE("random numbers have the moments of their distributions, and a copy repeats them") {
    Random random(4);
    constexpr int count = 100'000;
    double uniform = 0;
    double square = 0;
    double disc = 0;
    for (int i = 0; i < count; ++i) {
        uniform += random.uniform(2, 4);
        square += std::pow(random.normal(3), 2);
        disc += lengthSquared(random.inDisc(2));
    }
    CHECK(uniform / count == near(3, 0.01));
    CHECK(square / count == near(9, 0.15));
    CHECK(disc / count == near(2, 0.02));
    Random copy = random;
    CHECK(copy.bits() == random.bits());
    CHECK_ERROR(random.uniform(2, 1), "high", "at least 2");
}

TEST_CASE("hsv gives the primary colors") {
    CHECK(toPixel(Color::hsv(0, 1, 1)) == toPixel(Color::red));
    CHECK(toPixel(Color::hsv(1.0f / 6, 1, 1)) == toPixel(Color::yellow));
    CHECK(toPixel(Color::hsv(-1.0f / 3, 1, 1)) == toPixel(Color::blue));
    CHECK(toPixel(Color::hex(0xff8000).withAlpha(0.5f)) == Pixel{128, 64, 0, 128});
}

TEST_CASE("a viewport fits its camera, pans with the pointer and zooms around it") {
    const Viewport view({200, 100}, {{1, 2}, {10, 10}});
    CHECK(view.pixelsPerMeter() == 10);
    CHECK(view.toScreen({1, 7}) == Vec2{100, 0});
    const Vec2 pixel{30, 70};
    CHECK(nearlyEqual(Viewport(view.size(), view.zoomed(3, pixel)).toWorld(pixel), view.toWorld(pixel)));
    CHECK(nearlyEqual(Viewport(view.size(), view.panned({5, 8})).toWorld(pixel + Vec2{5, 8}), view.toWorld(pixel)));
    CHECK(view.zoomed(1e9f, pixel).size.x == Approx(1e-3));
    CHECK_ERROR(Viewport({10, 10}, {{}, {0, 1}}), "Camera.size");
}
