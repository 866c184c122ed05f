#include <froth/detail/checks.hpp>
#include <froth/screen.hpp>

namespace froth {
namespace {

AppDef checked(AppDef def) {
    using detail::require;
    require("AppDef.size", def.size);
    require("AppDef.background", def.background);
    require("AppDef.timeline.seconds", def.timeline.seconds, {0, 3600, "s"});
    require("AppDef.timeline.megabytes", def.timeline.megabytes, {0, 1e6f});
    require("AppDef.volume", def.volume, {0, 1});
    if (def.camera) static_cast<void>(Viewport(def.size, *def.camera));
    return def;
}

}  // namespace

Screen::Screen(AppDef def, const WorldDef& worldDef)
    : def_(checked(std::move(def))), ownWorld_(std::in_place, worldDef), world_(&*ownWorld_) {}

Screen::Screen(World& world, AppDef def) : def_(checked(std::move(def))), world_(&world) {}

}  // namespace froth
