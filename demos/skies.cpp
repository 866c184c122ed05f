#include "skies.hpp"

#include <algorithm>

namespace demos {

using namespace froth;

void addSky(World& world, Color bottom, Color top) { world.addBehavior(Decoration{Backdrop{top, bottom}}); }

void addHills(World& world, float height, Color color, float z) {
    std::vector<Vec2> points;
    for (int i = -6; i <= 6; ++i)
        points.push_back({5.0f * static_cast<float>(i) + world.random().uniform(-1, 1),
                          height - (i % 2 == 0 ? 0.1f : world.random().uniform(0.4f, 0.9f))});
    addScenery(world, land(points), {}, color, z);
}

void addFirs(World& world, float ground, float height, Color color, float z) {
    Compound firs;
    for (int i = -14; i <= 14; ++i) {
        const float size = height * world.random().uniform(0.55f, 1);
        Polygon fir;
        for (const float side : {1.0f, -1.0f}) {
            std::vector<Vec2> half{{0.03f, -0.4f}, {0.03f, 0.1f},  {0.27f, 0.1f},  {0.1f, 0.38f},
                                   {0.2f, 0.36f},  {0.06f, 0.66f}, {0.13f, 0.64f}, {0.001f, 1}};
            if (side < 0) std::ranges::reverse(half);
            for (const Vec2 point : half) fir.points.push_back(Vec2{side * point.x, point.y} * size);
        }
        firs.parts.push_back(
            {fir, {height * (0.5f * static_cast<float>(i) + world.random().uniform(-0.25f, 0.25f)), 0}});
    }
    addScenery(world, firs, {0, ground}, color, z);
}

void addSkyline(World& world, float ground, float height, Color color, float z) {
    Compound houses;
    Compound windows;
    Random& random = world.random();
    for (int i = -14; i <= 14; ++i) {
        const Vec2 top{0.95f * static_cast<float>(i), height * random.uniform(0.35f, 1)};
        houses.parts.push_back({Box{random.uniform(0.8f, 1.2f), 10}, top - Vec2{0, 5}});
        for (int window = 0; window < 3 * static_cast<int>(top.y / 0.28f); ++window) {
            const int floor = window / 3;
            const Vec2 place{0.24f * static_cast<float>(window % 3 - 1), -0.22f - 0.28f * static_cast<float>(floor)};
            if (random.uniform() < 0.22f) windows.parts.push_back({Box{0.1f, 0.13f}, top + place});
        }
    }
    addScenery(world, houses, {0, ground}, color, z);
    if (!windows.parts.empty()) addScenery(world, windows, {0, ground}, Color::hex(0xffcf7d).withAlpha(0.6f), z);
}

}  // namespace demos
