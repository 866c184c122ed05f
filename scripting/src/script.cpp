#include <froth/script.hpp>

#include <froth/definitions.hpp>
#include <froth/detail/saving.hpp>
#include <froth/formula.hpp>
#include "binding/values.hpp"
#include "components.hpp"
#include "machine/errors.hpp"
#include "text.hpp"

namespace froth {
namespace {

using namespace detail;
using namespace detail::lua;
namespace fs = std::filesystem;

/// What stands between quotes, roughly: enough to find the names of files.
std::vector<std::string_view> quotedWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (const std::string_view quote : {"\"", "'"}) {
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view word = takeUntil(rest, quote);
            if (!word.empty() && word.size() < 200 && word.find('\n') == std::string_view::npos) words.push_back(word);
        }
    }
    return words;
}

class Script final : public LuaScript, public ISavedScript, public IBulky {
public:
    explicit Script(ScriptOrigin origin) : runtime(std::move(origin), limits::maxScriptBytes) {}
    Script(const Script& other) = default;
    Script& operator=(const Script& other) = default;
    ~Script() override {
        const std::scoped_lock lock(machine().mutex);
        std::erase_if(machine().runtimes, [this](const auto& each) { return each.second == &runtime; });
    }

    [[nodiscard]] std::string name() const override { return origin().name; }

    void parameters(Parameters& list) override {
        for (Knob& knob : runtime.knobs) knob.declare(list);
        for (const auto& [name, value] : runtime.watched) list.watch(name, value);
    }

    void added(World& world) override {
        if (std::exchange(begun_, true))
            fail("the script '", name(), "' has run already: call addScript to run it again");
        enter(world);
    }

    void forked(World& fork) override {
        enter(fork);
        runtime.adopt(fork);
    }

    void removed(World& world) override {
        runtime.removed = true;
        runtime.handlers.stopListening(world);
    }

    void update(World& world) override {
        forks = nullptr;
        runtime.beginRound();
        runtime.handlers.forgetRemovedBodies(world);
        runtime.run(&world, Purpose::Step, [&](lua_State* lua) {
            pushInternal(lua, "wake");
            push(lua, world.stepCount());
            lua_call(lua, 1, 0);
        });
    }

    [[nodiscard]] std::vector<std::string> files() const override {
        const std::scoped_lock lock(machine().mutex);
        std::vector<std::string> paths;
        if (!origin().file.empty()) paths.push_back(origin().file.string());
        for (const fs::path& path : machine().loading.located()) paths.push_back(path.string());
        return paths;
    }

    [[nodiscard]] std::vector<std::string> warnings() const override {
        const std::scoped_lock lock(machine().mutex);
        return machine().warnings;
    }

    [[nodiscard]] std::size_t heldBytes() const override {
        return runtime.memory.size() + runtime.objects.size() * sizeof(Object);
    }

    [[nodiscard]] const ScriptOrigin& origin() const override { return machine().origin; }
    [[nodiscard]] bool made(std::uint64_t serial) const override { return serial == ownSerial || runtime.made(serial); }
    [[nodiscard]] const FirstRun* firstRun() const override { return forks.get(); }

    [[nodiscard]] std::vector<std::shared_ptr<IForceGenerator>> madeGenerators() const override {
        std::vector<std::shared_ptr<IForceGenerator>> generators;
        generators.reserve(runtime.madeGenerators.size());
        for (const auto& generator : runtime.madeGenerators) generators.push_back(generator.lock());
        return generators;
    }

    [[nodiscard]] Json changedParameters() const override {
        Json changed = jsonObject();
        for (const Knob& knob : runtime.knobs) {
            if (knob.value != knob.usual)
                changed.add(knob.name, std::visit([](const auto& value) { return toJson(value); }, knob.value));
        }
        return changed;
    }

    [[nodiscard]] std::vector<fs::path> assets() const override {
        const std::scoped_lock lock(machine().mutex);
        std::set<fs::path> found;
        std::vector<std::string> texts{origin().source};
        const auto take = [&](const fs::path& path) {
            if (isFile(path) && found.insert(path.lexically_normal()).second && path.extension() == ".lua")
                texts.push_back(readFile(path));
        };
        for (const fs::path& path : machine().loading.located()) take(path);
        Loading search(origin().name, {});
        search.confine(origin().folder);
        while (!texts.empty()) {
            const std::string text = std::move(texts.back());
            texts.pop_back();
            for (const std::string_view word : quotedWords(text)) {
                for (const std::string& name : {std::string(word), moduleFile(word)}) {
                    try {
                        if (isReadableByScripts(name)) take(search.locate(name));
                    } catch (const Error&) {  // it was no file's name
                    }
                }
            }
        }
        return {found.begin(), found.end()};
    }

    Runtime runtime;
    std::shared_ptr<const FirstRun> forks;
    std::uint64_t ownSerial = 0;

private:
    [[nodiscard]] Machine& machine() const { return runtime.machine(); }

    /// A word in quotes must not send just any of a folder's files along with a toy.
    static bool isReadableByScripts(const fs::path& path) {
        constexpr std::array kinds{".lua", ".png", ".jpg", ".jpeg", ".bmp", ".wav", ".ogg", ".flac", ".ttf", ".otf"};
        return std::ranges::count(kinds, lowercase(path.extension().string())) > 0;
    }

    void enter(const World& world) {
        const std::scoped_lock lock(machine().mutex);
        machine().runtimes[world.body(BodyId{})] = &runtime;
    }

    [[nodiscard]] const ScriptStage& stage() const override { return runtime.stage; }

    void pressButton(World& world, std::size_t index) override {
        runtime.beginRound();
        runtime.run(&world, Purpose::Step, [&](lua_State* lua) {
            pushInternal(lua, "start");
            push(lua, runtime.buttons.at(index));
            lua_call(lua, 1, 0);
        });
    }

    void drawOverlays(const World& world, Canvas& canvas) override {
        for (const Callback& overlay : runtime.overlays) draw(runtime, overlay, world, canvas);
    }

    void render(std::size_t renderer, const World& world, Canvas& canvas) override {
        draw(runtime, runtime.renderers.at(renderer), world, canvas);
    }

    bool begun_ = false;
};

void runFirst(World& world, const std::shared_ptr<Script>& script) {
    Runtime& runtime = script->runtime;
    runtime.random = Random(defOf(world).seed + 1 + scriptsOf(world).size());
    world.addBehavior(script);
    script->ownSerial = lastSerial(world);
    runtime.beginRound();
    runtime.run(&world, Purpose::FirstRun, [&](lua_State* lua) {
        pushInternal(lua, "start");
        loadText(lua, script->origin().source, script->name());
        lua_call(lua, 1, 0);
    });
    for (const Json::Member& preset : runtime.presets ? runtime.presets->object() : Json::Object{}) {
        if (std::ranges::count(runtime.knobs, preset.key, &Knob::name) == 0)
            runtime.machine().warn(
                join(script->name(), " has no parameter ", inQuotes(preset.key), ", so that value is not used"));
    }
}

/// Nothing, if the world has a component that cannot be copied, and so could not be saved either.
std::optional<World> forkIfAble(const World& world) try { return world.fork(); } catch (const Error&) {
    return std::nullopt;
}

std::shared_ptr<Script> addTo(World& world, const std::shared_ptr<Script>& script) {
    const Snapshot start = world.snapshot();
    std::optional<World> before = forkIfAble(world);
    try {
        runFirst(world, script);
    } catch (const Error&) {
        world.restore(start);
        throw;
    }
    if (before)
        script->forks =
            std::make_shared<const ISavedScript::FirstRun>(ISavedScript::FirstRun{std::move(*before), world.fork()});
    return script;
}

void runInScene(World& world, ScriptOrigin origin, const Json* parameters, Loading& loading) {
    const auto script = std::make_shared<Script>(std::move(origin));
    script->runtime.machine().loading.quiet = loading.quiet;
    if (parameters != nullptr) script->runtime.presets = std::make_shared<const Json>(jsonObject(parameters->object()));
    addTo(world, script);
}

/// `World{...}` ends the first run, which then begins again in a world of those settings.
World importScript(const ScriptOrigin& origin, Loading& loading) {
    for (std::optional<WorldDef> chosen;;) {
        World world = loading.newWorld(chosen.value_or(WorldDef{.engine = Engine::Wide}), NamesEngine::Yes);
        const auto script = std::make_shared<Script>(origin);
        Machine& machine = script->runtime.machine();
        machine.mayChooseWorld = !chosen;
        try {
            runFirst(world, script);
            machine.mayChooseWorld = false;
            return world;
        } catch (const Error&) {
            if (!machine.chosenWorld) throw;
            chosen = machine.chosenWorld;
        }
    }
}

}  // namespace

bool detail::enableScriptsInFiles() {
    static constexpr ScriptSupport support{runInScene, importScript,
                                           [] { return GeneratorType::of("formula", LuaFormula{}); }};
    setScriptSupport(support);
    return true;
}

std::shared_ptr<LuaScript> addScript(World& world, const std::string& path) {
    return addTo(world, std::make_shared<Script>(scriptInFile(path)));
}

std::shared_ptr<LuaScript> addScriptSource(World& world, const ScriptSource& source) {
    fs::path folder =
        source.folder.empty() ? fs::path() : (fs::absolute(source.folder) / "").lexically_normal().parent_path();
    return addTo(world, std::make_shared<Script>(ScriptOrigin{source.name, source.text, {}, std::move(folder)}));
}

}  // namespace froth
