// Ground that is made of pieces acts as one surface.

#include "hard_scenes.hpp"

namespace hard {
namespace {

void seamBounce(Engine engine, Worst& worst) {
    const Material bouncy{.friction = 0, .restitution = 1};
    const auto bounce = [&](bool line, float radius, Vec2 position, Vec2 velocity) {
        worst.begin({line ? 1.0f : 0, radius, position.x, velocity.x, velocity.y});
        World world = weightless(engine);
        for (const float x : {-2.0f, 2.0f}) {
            if (!line)
                world.addBody(
                    {.shape = Box{4, 1}, .type = BodyType::Static, .position = {x, -0.5f}, .material = bouncy});
        }
        if (line)
            world.addBody({.shape = Polyline{{{-4, 0}, {0, 0}, {4, 0}}}, .type = BodyType::Static, .material = bouncy});
        const Body ball =
            world.addBody({.shape = Circle{radius}, .position = position, .velocity = velocity, .material = bouncy});
        world.advance(0.5);
        worst.note(100 * length(ball.velocity() - Vec2{velocity.x, -velocity.y}) / length(velocity));
    };
    for (const bool line : {false, true}) {
        bounce(line, 0.2f, {0.045f, 0.74f}, {0, -3});
        bounce(line, 0.1f, {-0.495f, 0.6f}, {10, -10});
        Random random(2);
        for (int shot = 0; shot < 150; ++shot) {
            const float radius = random.uniform(0.05f, 0.3f);
            const float speed = random.uniform(3, 40);
            const Vec2 velocity = rotate({0, -speed}, random.uniform(-1.2f, 1.2f));
            const Vec2 impact{random.uniform(-radius, radius), radius};
            bounce(line, radius, impact - velocity * random.uniform(0.02f, 0.06f), velocity);
        }
    }
}

void flatBounce(Engine engine, Worst& worst) {
    const Material bouncy{.friction = 0.5f, .restitution = 0.5f};
    const Shape table = Compound{{{Box{0.2f, 1}, {-0.4f, 0}}, {Box{0.2f, 1}, {0.4f, 0}}, {Box{1, 0.2f}, {0, 0.4f}}}};
    const std::array<Shape, 3> shapes{Box{1, 1}, Box{3, 1}, table};
    Random random(3);
    for (int drop = 0; drop < 90; ++drop) {
        const float tile = random.uniform(0.3f, 2);
        const float speed = random.uniform(4, 30);
        worst.begin({static_cast<float>(drop), tile, speed});
        World world = weightless(engine);
        Polyline line;
        for (int i = -10; i <= 10; ++i) line.points.emplace_back(static_cast<float>(i) * tile, 0);
        if (drop % 2 == 0) world.addBody({.shape = line, .type = BodyType::Static, .material = bouncy});
        for (const Vec2 top : drop % 2 == 0 ? std::vector<Vec2>{} : line.points)
            world.addBody(
                {.shape = Box{tile, 1}, .type = BodyType::Static, .position = top - Vec2{0, 0.5f}, .material = bouncy});
        const Body body = world.addBody({.shape = shapes[static_cast<std::size_t>(drop % 3)],
                                         .position = {random.uniform(-1, 1), 1.2f},
                                         .velocity = {0, -speed},
                                         .material = bouncy});
        world.advance(0.4);
        worst.note(100 * (length(body.velocity() - Vec2{0, speed / 2}) + std::fabs(body.angularVelocity())) / speed);
    }
}

/// With no friction, a ball keeps only the part of its velocity that lies along the next piece.
void loop(Engine engine, Worst& worst) {
    for (const int pieces : {32, 64, 128, 256, -128}) {
        const float turn = 2 * pi / static_cast<float>(pieces);
        Polyline ring;
        for (int i = 0; i <= std::abs(pieces); ++i)
            ring.points.push_back(rotate({0, -2}, turn * (static_cast<float>(i % pieces) + 0.5f)));
        for (const float radius : {0.05f, 0.3f}) {
            for (const float speed : {3.0f, 12.0f, 20.0f}) {
                worst.begin({static_cast<float>(pieces), radius, speed});
                World world = weightless(engine);
                world.addBody({.shape = ring, .type = BodyType::Static});
                const Body ball = world.addBody({.shape = Circle{radius},
                                                 .position = {0, ring.points[0].y + radius},
                                                 .velocity = {speed, 0},
                                                 .material = {.friction = 0}});
                for (int step = 0; step < 600 && ball.position().x >= 0; ++step) world.step();
                const double joins = (pi + std::asin(-ball.position().x / length(ball.position()))) / std::fabs(turn);
                worst.note(100 * std::fabs(length(ball.velocity()) / speed / std::pow(std::cos(turn), joins) - 1));
            }
        }
    }
}

constexpr std::array scenes{
    Scene{"seam-bounce", "% off the mirror image of its velocity", 0.5, seamBounce, Holds::OnBoth},
    Scene{"flat-bounce", "% of its speed that a box which lands flat on seams gets as spin or drift", 0.5, flatBounce},
    Scene{"loop", "% off the speed that a ball of up to 20 m/s keeps in half a loop", 10, loop},
};

}  // namespace

std::span<const Scene> seamScenes() { return scenes; }

}  // namespace hard
