#pragma once

#include <froth/canvas.hpp>
#include <froth/world.hpp>

namespace froth::detail::editor {

void drawGrid(Canvas& canvas, float spacing);
/// What no renderer shows: pins, sliders, gears, thrusters, emitters, and the field of each formula.
void drawGuides(World& world, Canvas& canvas);

}  // namespace froth::detail::editor
