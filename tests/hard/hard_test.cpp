#include "hard_scenes.hpp"
#include "support/test.hpp"

namespace {

void checkBounds(std::span<const hard::Scene> scenes) {
    for (const hard::Scene& scene : scenes) {
        for (const Engine engine : {Engine::Wide, Engine::Box2D}) {
            if (engine == Engine::Box2D && scene.holds != hard::Holds::OnBoth) continue;
            const hard::Worst worst = hard::measure(scene, engine);
            INFO(scene.name << (engine == Engine::Wide ? " on Wide: " : " on Box2D: ") << scene.error);
            CAPTURE(worst.trial);
            CHECK(worst.value <= scene.bound);
        }
    }
}

}  // namespace

TEST_CASE("joints hold heavy loads, and stay closed at speed") { checkBounds(hard::jointScenes()); }
TEST_CASE("joints neither lose nor make energy") { checkBounds(hard::energyScenes()); }
TEST_CASE("nothing passes through what turns or flies at it, and bounces are right") {
    checkBounds(hard::impactScenes());
}
TEST_CASE("ground of many pieces acts as one surface") { checkBounds(hard::seamScenes()); }
TEST_CASE("stacks stand at their height, and heaps fall asleep") { checkBounds(hard::restScenes()); }
TEST_CASE("random machines keep their energy, their joints and their cargo") { checkBounds(hard::machineScenes()); }
