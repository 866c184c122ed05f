// Plays each demo for ten simulated minutes.

#include "demo.hpp"
#include "stress.hpp"

#include <malloc.h>
#include <cstdio>

using namespace froth;

namespace stress {
namespace {

constexpr int seconds = 600;

/// From the C library, since Box2D and Cairo do not use operator new.
double kilobytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
}

/// Points somewhere on the screen, and holds one of the keys that the demos use.
void pressSomething(Input& input, const Camera& camera, Random& random) {
    constexpr std::array keys{Key::Space, Key::Space, Key::MouseLeft, Key::Left, Key::Right, Key::Up, Key::Down};
    input.setPointer(camera.center +
                     Vec2{camera.size.x * random.uniform(-0.5f, 0.5f), camera.size.y * random.uniform(-0.5f, 0.5f)});
    input.press(keys[random.bits() % keys.size()]);
}

/// Memory is flat if its peak in the second half is hardly above that in the first.
void play(const demos::Demo& demo, Engine engine) {
    const double before = kilobytesInUse();
    World world({.engine = engine});
    demo.build(world);
    BitmapCanvas canvas({160, 90}, demo.camera);
    Random player;
    std::array<double, 2> peaks{};
    for (int second = 0; second < seconds; ++second) {
        world.input().releaseAll();
        if (second % 4 == 3) pressSomething(world.input(), demo.camera, player);
        world.advance(1);
        if (second % 10 == 9) {
            requireFinite(world);
            SpriteRenderer{}.render(world, canvas);
            drawScriptOverlays(world, canvas);
            demo.overlay(world, canvas);
        }
        double& peak = peaks[second < seconds / 2 ? 0 : 1];
        peak = std::max(peak, kilobytesInUse() - before);
    }
    std::printf("%4zu bodies, %6.0f kB, then %6.0f kB", world.bodies().size(), peaks[0], peaks[1]);
    if (peaks[1] > 1.02 * peaks[0] + 32) throw Fault{"its memory grows"};
}

}  // namespace

bool playDemos(Engine engine, const std::string& name) {
    bool held = true;
    for (const demos::Demo& demo : name.empty() ? demos::all() : std::vector{demos::find(name)}) {
        std::printf("%-16s", demo.name.c_str());
        std::fflush(stdout);
        held = holds([&] { play(demo, engine); }) && held;
        std::printf("\n");
    }
    return held;
}

}  // namespace stress
