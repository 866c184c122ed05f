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
