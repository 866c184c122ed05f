#include "tools.hpp"

#include <froth/stock_effects.hpp>
#include "changing.hpp"
#include "connecting.hpp"

#include <algorithm>

namespace froth::detail::editor {
namespace {

/// A click stands for a drag of a handy size.
Gesture atLeast(Gesture gesture, Vec2 size) {
    if (length(gesture.last() - gesture.first()) < gesture.reach)
        gesture.knots = {{gesture.first() - size / 2}, {gesture.first() + size / 2}};
    return gesture;
}

Placed circle(const Gesture& gesture, const ToolOptions& /*options*/) {
    return circleBetween(gesture.first(), length(gesture.last() - gesture.first()) < gesture.reach
                                              ? gesture.first() + Vec2{0.5f, 0}
                                              : gesture.last());
}

Placed box(const Gesture& given, const ToolOptions& /*options*/) {
    const Gesture gesture = atLeast(given, {1, 1});
    return boxBetween(gesture.first(), gesture.last());
}

Placed capsule(const Gesture& given, const ToolOptions& options) {
    const Gesture gesture = atLeast(given, {1.5f, 0});
    return capsuleBetween(gesture.first(), gesture.last(), options.thickness);
}

Placed polygon(const Gesture& gesture, const ToolOptions& /*options*/) { return polygonThrough(gesture.points()); }
Placed stroke(const Gesture& gesture, const ToolOptions& options) {
    return freehand(gesture.points(), options.thickness);
}
Placed ground(const Gesture& gesture, const ToolOptions& /*options*/) { return groundThrough(gesture.knots); }

Things layGround(World& world, const Gesture& gesture, const ToolOptions& options) {
    return {addGround(world, ground(gesture, options))};
}

Things pourInto(World& world, const Gesture& given, const ToolOptions& options) {
    Bounds area;
    for (const Vec2 corner : atLeast(given, {1, 1}).points()) area.include(corner);
    return {pour(world, options.pourable, area)};
}

Things placeEmitter(World& world, const Gesture& gesture, const ToolOptions& options) {
    return {addEmitter(world, effects::all()[options.effect].make(), gesture.first(), gesture.reach)};
}

Things placeHero(World& world, const Gesture& gesture, const ToolOptions& /*options*/) {
    return {addHero(world, gesture.first())};
}

Things placePicture(World& world, const Gesture& gesture, const ToolOptions& options) {
    return {addPicture(world, options.picture.empty() ? effects::image("maple") : options.picture, gesture.first(), 2,
                       options.style)};
}

Things placeText(World& world, const Gesture& gesture, const ToolOptions& options) {
    return {addText(world, options.text, gesture.first(), 0.7f)};
}

template <Pin Kind>
Things pin(World& world, const Gesture& gesture, const ToolOptions& options) {
    return {addPin(world, Kind == Pin::Motor && options.keyedMotor ? Pin::KeyedMotor : Kind,
                   {gesture.first(), gesture.reach})};
}

template <Tie Kind>
Things tie(World& world, const Gesture& gesture, const ToolOptions& /*options*/) {
    return addTie(world, Kind, {gesture.first(), gesture.reach}, gesture.last());
}

Things thrust(World& world, const Gesture& gesture, const ToolOptions& options) {
    return {addThruster(world, {gesture.first(), gesture.reach}, gesture.last(), options.thrustKey)};
}

Things knife(World& world, const Gesture& gesture, const ToolOptions& /*options*/) {
    sliceAlong(world, gesture.first(), gesture.last());
    return {};
}

Things eraser(World& world, const Gesture& gesture, const ToolOptions& /*options*/) {
    erase(world, gesture.points(), gesture.reach);
    return {};
}

constexpr std::array all{
    Tool{"Select", Key::V,
         "Click or drag around things. Drag them to move, the square to scale, the ring to turn. Shift adds.",
         "M6 3v16l4-4 3 6 3-1.5-3-5.5h6z", Grip::Select},
    Tool{"Points", Key::A, "Click a body, and then drag its points.", "M5 18C7 6 17 18 19 6M3 16h4v4H3zM17 4h4v4h-4z",
         Grip::Reshape},
    Tool{"Circle", Key::C, "Drag from the middle to the rim.", "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0", Grip::Drag,
         Setting::Style, circle},
    Tool{"Box", Key::B, "Drag from corner to corner.", "M4 6h16v12H4z", Grip::Drag, Setting::Style, box},
    Tool{"Capsule", Key::U, "Drag from end to end.", "M7 8h10a4 4 0 0 1 0 8H7a4 4 0 0 1 0-8", Grip::Drag,
         Setting::Thickness, capsule},
    Tool{"Polygon", Key::P, "Click each corner, and then the first one again.", "M4 9l8-6 8 7-5 3 2 7H7z",
         Grip::Corners, Setting::Style, polygon},
    Tool{"Freehand", Key::D, "Draw a loop for a solid shape, or a line for a bent bar.",
         "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4", Grip::Stroke, Setting::Thickness, stroke},
    Tool{"Ground", Key::G, "Click points along it, or drag to pull out a handle. Click the last one again to end.",
         "M2 15C6 3 10 22 15 13S20 8 22 9M2 20h20", Grip::Knots, Setting::None, ground, layGround},
    Tool{"Pour", Key::L, "Drag over the place to fill.", "M12 3C9 8 6 11 6 15a6 6 0 0 0 12 0c0-4-3-7-6-12", Grip::Drag,
         Setting::Pourable, box, pourInto},
    Tool{"Emitter", Key::E, "Click where it is to be. On a loose body, it rides along.",
         "M12 21v-8M12 9V3M9 15L4 8M15 15l5-7M8 21h8", Grip::Click, Setting::Effect, nullptr, placeEmitter},
    Tool{"Character", Key::K, "Click where its feet are to be. The arrows and Space steer it.",
         "M9 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M12 8v7l-4 6M12 15l4 6M6 11h12", Grip::Click, Setting::None, nullptr,
         placeHero},
    Tool{"Picture", Key::I, "Click to place a body in the shape of a picture.", "M3 5h18v14H3zM3 17l6-7 4 5 3-3 5 5",
         Grip::Click, Setting::Picture, nullptr, placePicture},
    Tool{"Text", Key::T, "Click to place the panel's text.", "M5 8V5h14v3M12 5v14M9 19h6", Grip::Click, Setting::Text,
         nullptr, placeText},
    Tool{"Hinge", Key::H, "Click where two bodies overlap, or on one to pin it in place.",
         "M8 14a4 4 0 1 0 8 0a4 4 0 1 0-8 0M8 14H2M15 11l6-7", Grip::Click, Setting::None, nullptr, pin<Pin::Hinge>,
         true},
    Tool{"Motor", Key::M, "Click the middle of a wheel, for a hinge that turns it.",
         "M19 8A8 8 0 1 0 20 13M20 3v5h-5M10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0", Grip::Click, Setting::Motor, nullptr,
         pin<Pin::Motor>, true},
    Tool{"Weld", Key::W, "Click where two bodies overlap, to glue them.",
         "M3 3h12v12H3zM9 9h12v12H9zM9 9l6 6M15 9l-6 6", Grip::Click, Setting::None, nullptr, pin<Pin::Weld>, true},
    Tool{"Spring", Key::S, "Drag from a body to another, or to a fixed point.", "M2 12h3l2-6 3 12 4-12 3 12 2-6h3",
         Grip::Drag, Setting::None, nullptr, tie<Tie::Spring>},
    Tool{"Bungee", Key::J, "Drag from a body to another, or to a fixed point. It only pulls.",
         "M7 3h10M12 3c-5 4 5 7 0 12M9 18a3 3 0 1 0 6 0a3 3 0 1 0-6 0", Grip::Drag, Setting::None, nullptr,
         tie<Tie::Bungee>},
    Tool{"Rope", Key::R, "Drag from a body to another, or to a fixed point.",
         "M4 6C6 22 18 22 20 6M2 4h4v2H2zM18 4h4v2h-4z", Grip::Drag, Setting::None, nullptr, tie<Tie::Rope>},
    Tool{"Chain", Key::N, "Drag between any two points. From bank to bank, it is a bridge.",
         "M10 8H6a4 4 0 0 0 0 8h4M14 8h4a4 4 0 0 1 0 8h-4M8 12h8", Grip::Drag, Setting::None, nullptr, tie<Tie::Chain>},
    Tool{"Slider", Key::Y, "Drag from a body along the track that it is to slide on.",
         "M2 12h6M16 12h6M8 8h8v8H8zM2 9v6M22 9v6", Grip::Drag, Setting::None, nullptr, tie<Tie::Slider>},
    Tool{"Gears", Key::Z, "Drag from one wheel to another.",
         "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 2v4M12 18v4M2 12h4M18 12h4M5 5l3 3M16 16l3 3M19 5l-3 3M8 16l-3 3",
         Grip::Drag, Setting::None, nullptr, tie<Tie::Gears>},
    Tool{"Thruster", Key::O, "Drag from a body, the way that a key is to push it.",
         "M12 2c4 4 4 9 4 13H8c0-4 0-9 4-13M9 18l3 4 3-4M8 11l-3 5M16 11l3 5", Grip::Drag, Setting::Thruster, nullptr,
         thrust},
    Tool{"Slice", Key::X, "Drag right through bodies, ropes or springs.", "M4 6h12L4 15zM20 9v9H8zM22 3L2 20",
         Grip::Drag, Setting::None, nullptr, knife},
    Tool{"Erase", Key::Q, "Click or drag over what is to go.", "M3 15L14 4l7 7-9 9H8zM8 10l7 7M12 20h9", Grip::Stroke,
         Setting::None, nullptr, eraser},
};

}  // namespace

std::vector<Vec2> Gesture::points() const {
    std::vector<Vec2> all;
    all.reserve(knots.size());
    for (const Knot& knot : knots) all.push_back(knot.point);
    return all;
}

Things Tool::apply(World& world, const Gesture& gesture, const ToolOptions& options) const {
    return command != nullptr ? command(world, gesture, options)
                              : Things{addSolid(world, shape(gesture, options), options.style)};
}

std::span<const Tool> tools() { return all; }
const Tool& toolNamed(std::string_view name) { return *std::ranges::find(all, name, &Tool::name); }

}  // namespace froth::detail::editor
