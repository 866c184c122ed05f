#pragma once

#include <froth/canvas.hpp>
#include <froth/easing.hpp>

#include <functional>
#include <optional>

namespace froth {

/// How a transition runs.
struct TransitionDef {
    float duration = 0.4f;              ///< s of real time, up to a minute
    Easing easing = Easing::QuadInOut;  ///< turns time into progress
    std::optional<float> startAlpha{};  ///< how opaque what comes in is at first; by default 0, or 1 if it moves in
    float endAlpha = 1;                 ///< and at the end; after a push, below 1 leaves the old screen in view
};

/// One frame of a transition. The pictures are to cover the canvas.
struct TransitionFrame {
    Image from{};          ///< the window as it was
    Image to{};            ///< the new screen as it is now
    float progress = 0;    ///< from 0 to 1, eased
    float alpha = 0;       ///< from `startAlpha` to `endAlpha`
    bool lasting = false;  ///< whether the last frame stays, because the old screen is to show through the new one
};

/// How one screen gives way to another. The default is a cut.
///
///     Transition dissolve{[](const TransitionFrame& frame, Canvas& canvas) {
///         drawFullScreen(frame.from, canvas);
///         drawFullScreen(frame.to, canvas, frame.alpha);
///     }};
struct Transition {
    std::function<void(const TransitionFrame&, Canvas&)> draw{};  ///< draws one frame, over black
    TransitionDef def{};                                          ///< how it runs
};

/// Draws an image as large as the canvas, moved by `shift`: a share of the canvas's width and height, with y up.
void drawFullScreen(const Image& image, Canvas& canvas, float alpha = 1, Vec2 shift = {});

/// The transitions that come with Froth.
namespace transitions {

/// The new screen comes out of a color.
Transition fadeIn(Color color = Color::black, const TransitionDef& def = {});
/// A color covers the old screen. With an `endAlpha` below 1 it dims a game under its pause menu.
Transition fadeOut(Color color = Color::black, const TransitionDef& def = {});
/// The new screen appears over the old.
Transition crossFade(const TransitionDef& def = {});
/// The new screen pushes the old one out, or slides over it if that is to stay in view. Each axis is from -1 to 1.
Transition slide(Vec2 direction = {-1, 0}, const TransitionDef& def = {});
/// From 1 to 64 blades sweep the new screen in, around the center.
Transition pinwheel(int blades = 6, const TransitionDef& def = {});

}  // namespace transitions
}  // namespace froth
