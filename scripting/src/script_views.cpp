// What shows a world's scripts. It calls no Lua, so a program that has no scripts need not link any.

#include <froth/script.hpp>

#include <algorithm>

namespace froth {
namespace {

using detail::ScriptAccess;

class ScriptRenderer final : public IRenderer {
public:
    explicit ScriptRenderer(std::string name) : name_(std::move(name)) {}

    void render(const World& world, Canvas& canvas) override {
        for (const std::shared_ptr<LuaScript>& script : scriptsOf(world)) {
            const std::vector<std::string>& names = ScriptAccess::stage(*script).renderers;
            if (const auto found = std::ranges::find(names, name_); found != names.end())
                return ScriptAccess::render(*script, static_cast<std::size_t>(found - names.begin()), world, canvas);
        }
    }

    [[nodiscard]] std::string name() const override { return name_; }

private:
    std::string name_;
};

}  // namespace

std::vector<std::shared_ptr<LuaScript>> scriptsOf(const World& world) {
    std::vector<std::shared_ptr<LuaScript>> scripts;
    for (const std::shared_ptr<IBehavior>& behavior : world.behaviors()) {
        if (auto script = std::dynamic_pointer_cast<LuaScript>(behavior)) scripts.push_back(std::move(script));
    }
    return scripts;
}

void drawScriptOverlays(const World& world, Canvas& canvas) {
    for (const std::shared_ptr<LuaScript>& script : scriptsOf(world))
        ScriptAccess::drawOverlays(*script, world, canvas);
}

std::vector<std::shared_ptr<IRenderer>> scriptRenderers(const World& world) {
    std::vector<std::shared_ptr<IRenderer>> renderers;
    for (const std::shared_ptr<LuaScript>& script : scriptsOf(world)) {
        for (const std::string& name : ScriptAccess::stage(*script).renderers)
            renderers.push_back(std::make_shared<ScriptRenderer>(name));
    }
    return renderers;
}

std::string scriptRendererName(const World& world) {
    std::string name;
    for (const std::shared_ptr<LuaScript>& script : scriptsOf(world)) {
        if (const std::string& own = ScriptAccess::stage(*script).shownRenderer; !own.empty()) name = own;
    }
    return name;
}

}  // namespace froth
