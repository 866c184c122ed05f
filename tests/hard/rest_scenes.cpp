// Stacks stand at their height, and what is dropped falls asleep.

#include "hard_scenes.hpp"

#include <froth/gravity.hpp>

namespace hard {
namespace {

/// How far the top of a column of 1 m boxes ends below where it began.
float sagOf(Engine engine, int boxes, float topMass) {
    World world = underGravity(engine);
    addGround(world);
    Body top;
    for (int i = 0; i < boxes; ++i) {
        top = world.addBody(
            {.shape = Box{1, 1}, .position = {0, 0.5f + static_cast<float>(i)}, .mass = i + 1 == boxes ? topMass : 1});
    }
    world.advance(10);
    return std::fabs(static_cast<float>(boxes) - 0.5f - top.position().y);
}

/// A tall stack sways slowly, and must not keep itself going.
void pyramid(Engine engine, Worst& worst) {
    constexpr int base = 50;
    World world({.engine = engine, .threads = 1, .allowSleep = false});
    world.addGlobalForceGenerator(Gravity{});
    addGround(world);
    Body top;
    for (int row = 0; row < base; ++row) {
        for (int column = 0; column < base - row; ++column) {
            const Vec2 place{static_cast<float>(column) + static_cast<float>(row - base) / 2,
                             static_cast<float>(row) + 0.5f};
            top = world.addBody({.shape = Box{1, 1}, .position = place});
        }
    }
    run(world, 16, [&] {
        if (length(top.velocity()) > 0.01f) worst.note(world.time());
    });
}

void heap(Engine engine, Worst& worst, float size) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        worst.begin({static_cast<float>(seed)});
        World world = underGravity(engine, seed);
        const float half = 10 * size;
        world.addBody({.shape = Polyline{{{-half, 60 * size}, {-half, 0}, {half, 0}, {half, 60 * size}}},
                       .type = BodyType::Static});
        const std::array<Shape, 4> shapes{Circle{size / 2}, Box{size, 0.7f * size}, Capsule{size, size / 4},
                                          regularPolygon(5, size / 2)};
        Random& random = world.random();
        for (int i = 0; i < 300; ++i) {
            const int row = i / 14;
            const Vec2 cell{static_cast<float>(i % 14) - 6.5f, static_cast<float>(row) + 1};
            world.addBody({.shape = shapes[random.bits() % shapes.size()],
                           .position = (cell * 1.35f + random.inDisc(0.05f)) * size,
                           .angle = random.uniform(-pi, pi)});
        }
        worst.note(secondsToSleep(world, 40));
    }
}

void ragdolls(Engine engine, Worst& worst) {
    for (const float spacing : {3.0f, 0.4f}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            worst.begin({spacing, static_cast<float>(seed)});
            World world = underGravity(engine, seed);
            addGround(world);
            for (int i = 0; i < 20; ++i) {
                const Vec2 hips{spacing * static_cast<float>(i), 1.5f + 2 * static_cast<float>(i % 5)};
                addRagdoll(world, hips, world.random().uniform(-pi, pi), static_cast<std::int16_t>(-1 - i));
            }
            worst.note(secondsToSleep(world, 40));
        }
    }
}

void reshapedGround(Engine engine, Worst& worst) {
    for (const float change : {0.0f, 1.0f}) {
        worst.begin({change});
        World world = underGravity(engine);
        const Body ground = addGround(world);
        Body top;
        for (int i = 0; i < 5; ++i)
            top = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f + static_cast<float>(i)}});
        world.advance(2);
        const Vec2 start = top.position();
        run(world, 10, [&] {
            ground.setShape(Box{200 + change * world.time(), 2});
            worst.note(length(top.position() - start));
        });
    }
}

/// Any change to a body makes its contacts anew.
void changedStack(Engine engine, Worst& worst) {
    for (const int changed : {0, 2, 4}) {
        worst.begin({static_cast<float>(changed)});
        World world = underGravity(engine);
        addGround(world);
        std::array<Body, 5> boxes;
        for (std::size_t i = 0; i < boxes.size(); ++i)
            boxes[i] = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f + static_cast<float>(i)}});
        world.advance(2);
        const Vec2 start = boxes.back().position();
        run(world, 10, [&] {
            boxes[static_cast<std::size_t>(changed)].setMaterial({.friction = 0.5f + world.random().uniform(0, 0.1f)});
            worst.note(length(boxes.back().position() - start));
        });
    }
}

constexpr std::array scenes{
    Scene{"changed-stack", "m that a stack moves when a box gets a material at each step", 0.005, changedStack},
    Scene{"reshaped-ground", "m that a stack moves on ground that gets a shape at each step", 0.005, reshapedGround,
          Holds::OnBoth},
    Scene{"column", "m that ten 1 m boxes are short", 0.01,
          [](Engine engine, Worst& worst) { worst.note(sagOf(engine, 10, 1)); }},
    Scene{"loaded-column", "m that 100:1 sinks on five", 0.05,
          [](Engine engine, Worst& worst) { worst.note(sagOf(engine, 6, 100)); }},
    Scene{"tall-pyramid", "s until the top of 50 rows of boxes stays under 0.01 m/s", 15, pyramid},
    Scene{"heap", "s until 300 mixed shapes of 0.5 m sleep", 15,
          [](Engine engine, Worst& worst) { heap(engine, worst, 0.5f); }},
    Scene{"fine-heap", "s until those of 0.1 m do", 15, [](Engine engine, Worst& worst) { heap(engine, worst, 0.1f); }},
    Scene{"ragdolls", "s until 20 of them sleep", 15, ragdolls},
};

}  // namespace

std::span<const Scene> restScenes() { return scenes; }

}  // namespace hard
