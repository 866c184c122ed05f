// Built in place of the rest of this folder when there is no Dear ImGui.

#include "plain_frontend.hpp"

namespace froth::detail {

std::unique_ptr<Frontend> makeFrontend(Director& director, const GuiPlatform& /*platform*/) {
    return std::make_unique<PlainFrontend>(director);
}

}  // namespace froth::detail
