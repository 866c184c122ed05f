#pragma once

#include <froth/app_def.hpp>

namespace froth::detail {

/// The renderer's name and the keys, along the bottom.
void drawStatusLine(Canvas& canvas, const AppDef& def, const std::string& renderer, bool paused);

/// An error, above the status line.
void drawProblem(Canvas& canvas, std::string_view message);

}  // namespace froth::detail
