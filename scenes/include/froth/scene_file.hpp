#pragma once

#include <froth/effect_def.hpp>
#include <froth/world.hpp>

#include <optional>
#include <string>
#include <vector>

namespace froth {

/// How a file is read. What is left out comes from the file, or is guessed from its kind.
struct LoadDef {
    std::optional<float> scale{};         ///< m for each pixel of an SVG, PNG or Particle Designer file
    std::optional<bool> flipY{};          ///< whether y points down in an SVG or Particle Designer file
    std::optional<std::uint64_t> seed{};  ///< in place of the file's
    Engine engine = Engine::Box2D;        ///< for the rigid bodies, unless the file names one
    int threads = 0;                      ///< for particles and the wide engine; 0 is all cores
    bool forceEngine = false;             ///< whether `engine` is used even if the file names another
};

/// What a file holds.
struct Scene {
    World world{};                        ///< at time 0
    std::vector<std::string> warnings{};  ///< one for each missing picture, and one for all that was not carried over
};

/// Reads a Froth or R.U.B.E. scene (.json), a toy (.lua), a Particle Designer effect (.pex, .plist), a drawing (.svg)
/// or a sprite (.png). An error names the file, the place in it and what was expected.
///
///     Scene scene = loadScene("level.svg");
///     return run(scene.world);
Scene loadScene(const std::string& path, const LoadDef& def = {});

/// The effect of the first emitter in such a file. Any warnings are appended to `warnings`.
///
///     world.addBehavior(Emitter{loadEffect("fire.pex"), {0, 2}});
EffectDef loadEffect(const std::string& path, const LoadDef& def = {}, std::vector<std::string>* warnings = nullptr);

/// What saving does about code: a lambda, a handler, or a generator or behavior that is not registered.
enum class Unsavable : std::uint8_t {
    Refuse,  ///< throws an error that names it all
    Skip,    ///< saves the rest, and returns the names
};

/// Writes a Froth scene that starts where the world is now. If that fails, a file that was there is left whole.
std::vector<std::string> saveScene(const World& world, const std::string& path,
                                   Unsavable unsavable = Unsavable::Refuse);

/// The same, but the file needs no other: it holds the pictures, fonts, sounds, scripts and modules.
std::vector<std::string> saveEmbeddedScene(const World& world, const std::string& path,
                                           Unsavable unsavable = Unsavable::Refuse);

/// Writes a Froth scene with one emitter.
void saveEffect(const EffectDef& effect, const std::string& path);

/// A JSON Schema of Froth scenes, with all that is registered.
std::string sceneSchema();

}  // namespace froth
