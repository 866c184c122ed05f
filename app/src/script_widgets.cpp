#include "script_widgets.hpp"

#include <froth/script.hpp>

namespace froth::detail {
namespace {

class WidgetMaker final : public Parameters {
public:
    std::vector<Widget> widgets;

private:
    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        const auto add = [&](auto kind) { widgets.push_back({std::string(name), kind, std::string(def.unit)}); };
        constexpr float largest = 1e9f;
        const bool bounded = def.min < def.max && def.min >= -largest && def.max <= largest;
        if (const auto* flag = std::get_if<bool*>(&value)) add(Toggle{*flag});
        if (const auto* number = std::get_if<float*>(&value); number != nullptr && bounded)
            add(Slider{*number, def.min, def.max});
        if (const auto* whole = std::get_if<int*>(&value); whole != nullptr && bounded)
            add(Slider{.min = def.min, .max = def.max, .whole = *whole});
    }
};

}  // namespace

std::vector<Widget> scriptWidgets(const std::shared_ptr<Playback>& playback) {
    std::vector<Widget> widgets;
    for (const std::shared_ptr<LuaScript>& script : scriptsOf(playback->world())) {
        WidgetMaker maker;
        script->parameters(maker);
        for (Widget& widget : maker.widgets) {
            widget.changed = [playback, script, name = widget.name] {
                playback->keptEdits.note(playback->world(), *script, name);
            };
            widgets.push_back(std::move(widget));
        }
        for (const std::string& name : ScriptAccess::stage(*script).buttons)
            widgets.push_back({name, [playback, name] { playback->pressButton(name); }});
    }
    return widgets;
}

}  // namespace froth::detail
