#include "support/test.hpp"

#include <froth/detail/neighbor_grid.hpp>

TEST_CASE("a neighbor grid gives each point of a box once, for crowds, lines and far-flung points") {
    Random random(5);
    const Vec2 spread = GENERATE(Vec2{0, 0}, Vec2{8, 8}, Vec2{900, 0}, Vec2{0, 900}, Vec2{60, 60});
    const float stray = GENERATE(0.0f, 9e4f);
    std::vector<Vec2> points{{stray, -stray}};
    while (points.size() < 900) points.push_back({random.uniform(-1, 1) * spread.x, random.uniform(-1, 1) * spread.y});
    detail::NeighborGrid grid;
    grid.fill(points.size(), 0.5f, [&](std::size_t i) { return points[i]; });

    for (std::size_t probe = 0; probe < points.size(); probe += 9) {
        const Bounds box = Bounds{points[probe], points[probe]}.grown(random.uniform(0, 7.5f));
        std::vector<int> visits(points.size());
        grid.forEachRun(box, [&](std::uint32_t first, std::uint32_t end) {
            for (; first < end; ++first) ++visits[grid.order()[first]];
        });
        int wrong = 0;
        for (std::size_t i = 0; i < points.size(); ++i)
            wrong += visits[i] > 1 || (box.contains(points[i]) && visits[i] == 0);
        REQUIRE(wrong == 0);
    }
}
