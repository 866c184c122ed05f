#pragma once

// Scenes that physics engines often get wrong. Each tries a range of sizes, speeds and masses, and compares with a
// closed form or a conserved quantity. The tests hold the engines to the bounds, and the benchmark prints the
// scorecard.

#include <froth/world.hpp>

#include <algorithm>
#include <span>

namespace hard {

using namespace froth;

/// The largest error of a scene's trials.
class Worst {
public:
    /// Starts a trial, which the numbers tell from the others.
    void begin(std::initializer_list<float> parameters) { current_ = parameters; }
    void note(double error) {
        if (error <= value) return;
        value = std::isnan(error) ? forever : error;
        trial = current_;
    }

    double value = 0;
    std::vector<float> trial;

private:
    std::vector<float> current_;
};

/// Which engines the tests hold to the bound.
enum class Holds : bool { OnWide, OnBoth };

struct Scene {
    const char* name;
    const char* error;  ///< what is measured, with its unit
    double bound;
    void (*run)(Engine, Worst&);
    Holds holds = Holds::OnWide;
};

std::vector<Scene> allScenes();
/// A step that throws counts as an endless error.
Worst measure(const Scene& scene, Engine engine);

// For the scenes.

std::span<const Scene> jointScenes();
std::span<const Scene> energyScenes();
std::span<const Scene> impactScenes();
std::span<const Scene> seamScenes();
std::span<const Scene> restScenes();
std::span<const Scene> machineScenes();

inline constexpr float gravity = 9.81f;

World weightless(Engine engine, std::uint64_t seed = 0);
World underGravity(Engine engine, std::uint64_t seed = 0);
/// Wide static ground with its top at y = 0.
Body addGround(World& world);
/// Ten limbs on limited hinges, which do not collide with others of their group.
void addRagdoll(World& world, Vec2 hips, float angle, std::int16_t group);
double kineticEnergy(const World& world);
/// With the potential energy of gravity from y = 0.
double totalEnergy(const World& world);
/// Of any point of any body.
float topSpeed(const World& world);
/// Steps until all bodies sleep, for at most `limit` seconds, and returns the time.
float secondsToSleep(World& world, float limit);

/// Steps for that long, and calls `check` after each step.
template <class Check>
void run(World& world, float seconds, const Check& check) {
    for (long steps = std::lround(seconds / world.timeStep()); steps > 0; --steps) {
        world.step();
        check();
    }
}

}  // namespace hard
