// A recipe of docs/cookbook.md: air resistance with a bug, found by the work that it does, and then the right formula.

#include <froth/froth.hpp>

#include <cstdio>

using namespace froth;

namespace {

Vec2 wrongDrag(const Sample& s) { return Vec2{s.velocity.x * s.velocity.x, s.velocity.y * s.velocity.y} * -0.02f; }

Vec2 rightDrag(const Sample& s) { return s.velocity * length(s.velocity) * -0.02f; }

void throwBall(Vec2 (*drag)(const Sample&)) {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});
    world.addGlobalForceGenerator(field("drag", drag));
    const Body ball = world.addBody({.shape = Circle{0.5f}, .velocity = {3, 12}});

    world.recordForces();
    for (int i = 0; i < 4; ++i) {
        world.advance(0.5);
        for (const ForcePart& part : ball.forces().parts) {
            if (part.name != "drag") continue;
            std::printf("vy %+5.1f m/s   drag y %+5.2f N   work %+6.3f J\n", ball.velocity().y, part.force.y,
                        part.work);
        }
    }
}

}  // namespace

int main() {
    std::puts("wrongDrag");
    throwBall(wrongDrag);
    std::puts("rightDrag");
    throwBall(rightDrag);
}
