#pragma once

#include <froth/renderer.hpp>
#include <froth/world.hpp>

#include <memory>
#include <string>
#include <vector>

namespace froth {

/// What a script may use. One that passes a limit is stopped with an error.
namespace limits {

inline constexpr std::size_t maxScriptBytes = 64 << 20;           ///< of Lua's own memory
inline constexpr std::size_t maxScriptInstructions = 50'000'000;  ///< in one call; four times that for its first run
inline constexpr float maxScriptSeconds = 5;                      ///< of processor time, in one step or one drawing
inline constexpr int maxScriptDepth = 10'000;                     ///< of calls within calls
inline constexpr std::size_t maxScriptThings = 200'000;           ///< bodies, joints and the like, made in one step
inline constexpr std::size_t maxScriptParticles = 10'000'000;     ///< made by `fill` and `burst` in one step
inline constexpr std::size_t maxScriptFunctions = 100'000;        ///< that the world holds at once

}  // namespace limits

namespace detail {

struct ScriptAccess;

/// What a script asks of the window.
struct ScriptStage {
    std::vector<std::string> buttons{};
    std::vector<std::string> renderers{};
    std::string shownRenderer{};
    float timeScale = 1;
    bool mouseDrag = true;
    bool restart = false;
};

}  // namespace detail

/// A Lua script that runs in a world. It forks and rewinds with it, local variables included. Its parameters are
/// those that it declares with `parameters{...}`.
class LuaScript : public IBehavior {
public:
    /// Its own file, if it has one, and those that it has read or looked for.
    [[nodiscard]] virtual std::vector<std::string> files() const = 0;
    /// Such as a missing picture, or a field that cannot be traced. Each also goes to standard error, once.
    [[nodiscard]] virtual std::vector<std::string> warnings() const = 0;

private:
    friend struct detail::ScriptAccess;
    [[nodiscard]] virtual const detail::ScriptStage& stage() const = 0;
    virtual void pressButton(World& world, std::size_t index) = 0;
    virtual void drawOverlays(const World& world, Canvas& canvas) = 0;
    virtual void render(std::size_t renderer, const World& world, Canvas& canvas) = 0;
};

/// Runs a `.lua` file, in which `world` is this world. Call it between steps. An error names the file and the line,
/// and leaves the world as it was.
///
///     addScript(world, "rules.lua");
std::shared_ptr<LuaScript> addScript(World& world, const std::string& path);

/// A script that is in no file.
struct ScriptSource {
    std::string text{};           ///< Lua, in UTF-8
    std::string name = "script";  ///< for errors
    std::string folder{};         ///< under which it may read pictures, sounds and modules; by default none
};

/// The same as `addScript` for such a script.
std::shared_ptr<LuaScript> addScriptSource(World& world, const ScriptSource& source);

/// Those in the world, oldest first.
std::vector<std::shared_ptr<LuaScript>> scriptsOf(const World& world);

/// Draws what they have given to `app:addOverlay`. A window does that by itself.
void drawScriptOverlays(const World& world, Canvas& canvas);

/// What they have given to `app:addRenderer`. Each draws any world whose script has a renderer of that name.
std::vector<std::shared_ptr<IRenderer>> scriptRenderers(const World& world);

/// The name that they have given to `app:setRenderer`; empty if they have not.
std::string scriptRendererName(const World& world);

/// Annotations for the Lua language server, with all that is registered.
std::string luaAnnotations();

namespace detail {

struct ScriptAccess {
    static const ScriptStage& stage(const LuaScript& script) { return script.stage(); }
    static void pressButton(LuaScript& script, World& world, std::size_t index) { script.pressButton(world, index); }
    static void drawOverlays(LuaScript& script, const World& world, Canvas& canvas) {
        script.drawOverlays(world, canvas);
    }
    static void render(LuaScript& script, std::size_t index, const World& world, Canvas& canvas) {
        script.render(index, world, canvas);
    }
};

bool enableScriptsInFiles();

// The library of files cannot link this one, which builds on it. So a program that includes this header joins the two.
#ifndef FROTH_NO_SCRIPTS_IN_FILES
inline const bool scriptsInFiles = enableScriptsInFiles();
#endif

}  // namespace detail
}  // namespace froth
