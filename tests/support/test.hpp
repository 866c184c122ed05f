#pragma once

#include <froth/froth.hpp>

#if FROTH_CATCH_MAJOR >= 3
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <filesystem>

using namespace froth;

#ifdef FROTH_PHYSICS_ONLY
using Points = std::vector<Vec2>;  // as the renderers have it
#endif

inline constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
inline constexpr float g = 9.81f;
inline constexpr float h = 1.0f / 60;

/// Checks that `action` throws a `froth::Error` whose message has each of the words.
void checkError(const std::function<void()>& action, std::initializer_list<std::string_view> words);
#define CHECK_ERROR(expression, ...)                                       \
    do {                                                                   \
        INFO("line " << __LINE__ << ": " #expression);                     \
        checkError([&] { static_cast<void>(expression); }, {__VA_ARGS__}); \
    } while (false)

inline Approx near(double value, double margin) { return Approx(value).epsilon(0).margin(margin); }

/// The conformance suite runs once on each engine: FROTH_TEST_ENGINE=wide picks the wide one.
Engine engineUnderTest();
/// A world on that engine.
World newWorld(WorldDef def = {});
/// Gravity, and a wide static box with its top at y = 0.
World groundWorld(const WorldDef& def = {});
/// Unit boxes on that ground, bottom row first.
std::vector<Body> addPyramid(World& world, int base);
/// Then checks the wide engine's invariants, which allocates.
void stepTimes(World& world, int steps);
bool allAsleep(const World& world);

/// A folder that is removed with this object.
struct ScratchFolder {
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] std::string file(const std::string& name) const { return (path / name).string(); }

    std::filesystem::path path;
};

/// The largest difference between two pixels' channels.
int difference(Pixel a, Pixel b);
