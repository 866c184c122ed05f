#include "demo.hpp"

#include <algorithm>

namespace demos {
namespace {

std::vector<Demo>& registry() {
    static std::vector<Demo> demos;
    return demos;
}

}  // namespace

bool add(Demo demo) {
    const auto place = std::ranges::lower_bound(registry(), demo.name, {}, &Demo::name);
    registry().insert(place, std::move(demo));
    return true;
}

bool addToy(const std::string& name, std::string_view script) {
    constexpr std::string_view comment = "-- ";
    const auto build = [name, script](froth::World& world) {
        addScriptSource(world, {std::string(script), name + ".lua"});
    };
    return add({.name = name,
                .caption = std::string(script.substr(comment.size(), script.find('\n') - comment.size())),
                .build = build,
                .script = script});
}

const std::vector<Demo>& all() { return registry(); }

const Demo& find(const std::string& name) {
    std::string names;
    for (const Demo& demo : all()) {
        if (demo.name == name) return demo;
        names += (names.empty() ? "" : ", ") + demo.name;
    }
    throw froth::Error("there is no demo '" + name + "'; there are: " + names);
}

}  // namespace demos
