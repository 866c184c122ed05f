#include "plain_frontend.hpp"

#include <froth/detail/checks.hpp>

#include <utility>

namespace froth::detail {

void PlainFrontend::press(Key key) {
    director_.press(key);
    refuseInspector();
}

std::vector<GuiBatch> PlainFrontend::draw(double /*seconds*/) {
    refuseInspector();
    return {};
}

void PlainFrontend::refuseInspector() {
    if (director_.editor) fail("there is no editor: Froth was built without Dear ImGui");
    if (std::exchange(director_.inspecting, false))
        director_.notify("there is no inspector: Froth was built without Dear ImGui", true);
}

}  // namespace froth::detail
