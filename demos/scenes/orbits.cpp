// One orbit, three integrators.

#include "props.hpp"

using namespace froth;

namespace {

constexpr std::array integrators{std::pair{Integrator::Euler, "Euler"},
                                 std::pair{Integrator::SemiImplicit, "Semi-implicit"},
                                 std::pair{Integrator::RK4, "RK4"}};

Vec2 sunOf(std::size_t index) { return {9 * (static_cast<float>(index) - 1), 0}; }

void build(World& world) {
    demos::addStars(world, 18);
    for (std::size_t i = 0; i < integrators.size(); ++i) {
        const Color color = Color::hsv(0.98f + 0.28f * static_cast<float>(i), 0.6f, 1);
        demos::addScenery(world, Circle{0.45f}, sunOf(i), Color::hex(0xffd98a), 0);
        const Body planet = world.addBody({.shape = Circle{0.22f},
                                           .position = sunOf(i) + Vec2{0, 2.2f},
                                           .velocity = {-9, 0},
                                           .look = {.color = color},
                                           .integrator = integrators[i].first,
                                           .filter = {.mask = 0}});
        planet.addForceGenerator(Attractor{sunOf(i), 200, 0});
        demos::addTrail(world, planet.id(), color, 20);
    }
}

void overlay(const World& /*world*/, Canvas& canvas) {
    for (std::size_t i = 0; i < integrators.size(); ++i)
        canvas.drawText(integrators[i].second, sunOf(i) + Vec2{0, -5.5f}, {.height = 24, .anchor = {0.5f, 0}});
}

const bool added = demos::add({"orbits",
                               "Euler spirals out, semi-implicit drifts around, and RK4 keeps the ellipse.",
                               build,
                               {{0, 0}, {28, 15}},
                               Color::hex(0x070914),
                               overlay});

}  // namespace
