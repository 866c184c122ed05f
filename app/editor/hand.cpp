#include "hand.hpp"

#include <algorithm>

namespace froth::detail::editor {

void Hand::take(const Tool& next) {
    cancel();
    tool_ = &next;
}

void Hand::cancel() {
    gesture_ = {};
    hold_ = Hold::Nothing;
}

Vec2 Hand::snapped(Vec2 point) const {
    if (!options.snaps || tool_->grip == Grip::Stroke) return point;
    return Vec2{std::round(point.x / options.grid), std::round(point.y / options.grid)} * options.grid;
}

void Hand::beginSelecting(World& world) {
    const Bounds box = boundsOf(world, selection);
    pivot_ = box.center();
    const auto isAt = [&](Vec2 handle) {
        return !box.empty() && length(handle - pointer_.point) < 1.6f * pointer_.reach;
    };
    hold_ = isAt(turnHandle(box)) ? Hold::Turn : isAt(scaleHandle(box)) ? Hold::Scale : Hold::Move;
    if (hold_ != Hold::Move) return;
    const std::optional<Thing> thing = thingAt(world, pointer_.point, pointer_.reach);
    const bool isSelected = thing && std::ranges::count(selection, *thing) > 0;
    if (!pointer_.shift && !isSelected) selection.clear();
    if (!thing || (isSelected && pointer_.shift)) {
        if (thing) std::erase(selection, *thing);
        hold_ = Hold::Marquee;
    } else if (isScripted(world, *thing)) {
        cancel();
        fail("a script made that, so it is changed in the script");
    } else if (!isSelected) {
        selection.push_back(*thing);
    }
}

void Hand::beginReshaping(World& world) {
    const std::vector<BodyId> bodies = allOf<BodyId>(selection);
    const std::vector<Vec2> handles = bodies.size() == 1 ? handlesOf(world.body(bodies[0])) : std::vector<Vec2>{};
    const auto away = [&](Vec2 handle) { return length(handle - pointer_.point); };
    if (const auto nearest = std::ranges::min_element(handles, {}, away);
        nearest != handles.end() && away(*nearest) < 1.6f * pointer_.reach) {
        handle_ = static_cast<std::size_t>(nearest - handles.begin());
        hold_ = Hold::Point;
        return;
    }
    cancel();
    const std::vector<Body> under = bodiesAt(world, pointer_.point, pointer_.reach);
    selection = under.empty() ? Things{} : Things{under[0].id()};
}

Hand::Command Hand::press(World& world, const Pointer& pointer) {
    pointer_ = pointer;
    pressedAt_ = pointer.point;
    dragged_ = false;
    gesture_.reach = pointer.reach;
    const auto isOn = [&](Vec2 corner) {
        return length(corner - pointer.point) < 1.6f * pointer.reach || corner == snapped(pointer.point);
    };
    if (busy() && (isOn(gesture_.last()) || (tool_->grip == Grip::Corners && isOn(gesture_.first())))) return finish();
    hold_ = Hold::Tool;
    gesture_.knots.push_back({snapped(pointer.point)});
    if (tool_->grip == Grip::Drag) gesture_.knots.push_back(gesture_.knots[0]);
    if (tool_->grip == Grip::Select) beginSelecting(world);
    if (tool_->grip == Grip::Reshape) beginReshaping(world);
    return {};
}

void Hand::move(const Pointer& pointer) {
    constexpr std::size_t longestStroke = 5000;
    pointer_ = pointer;
    if (hold_ == Hold::Nothing) return;
    dragged_ = dragged_ || length(pointer.point - pressedAt_) > pointer.reach / 2;
    if (hold_ != Hold::Tool) return;
    Knot& last = gesture_.knots.back();
    if (tool_->grip == Grip::Knots) {
        if (dragged_) last.handle = pointer.point - last.point;
    } else if (tool_->grip != Grip::Stroke) {
        last.point = snapped(pointer.point);
    } else if (length(pointer.point - last.point) > pointer.reach / 3 && gesture_.knots.size() < longestStroke) {
        gesture_.knots.push_back({pointer.point});
    }
}

Similarity Hand::change() const {
    const Vec2 from = pressedAt_ - pivot_;
    const Vec2 to = pointer_.point - pivot_;
    const auto stepped = [&](float value, float step) {
        return options.snaps ? std::round(value / step) * step : value;
    };
    if (!dragged_) return {};
    if (hold_ == Hold::Turn) return {.pivot = pivot_, .angle = stepped(angleBetween(from, to), pi / 12)};
    if (hold_ == Hold::Scale)
        return {.pivot = pivot_, .scale = std::max(stepped(length(to) / length(from), 0.25f), 0.05f)};
    return hold_ == Hold::Move ? Similarity{.shift = snapped(pointer_.point - pressedAt_)} : Similarity{};
}

Hand::Command Hand::release(World& world) {
    Command command;
    if (hold_ == Hold::Tool && (tool_->grip == Grip::Corners || tool_->grip == Grip::Knots)) {
        hold_ = Hold::Nothing;
        return command;
    }
    if (hold_ == Hold::Nothing) return command;
    if (hold_ == Hold::Tool) return finish();
    if (hold_ == Hold::Marquee && dragged_) {
        Bounds area;
        for (const Vec2 corner : {pressedAt_, pointer_.point}) area.include(corner);
        Things inside = thingsWithin(world, area);
        inside.insert(inside.end(), selection.begin(), selection.end());
        std::ranges::sort(inside);
        selection.assign(inside.begin(), std::unique(inside.begin(), inside.end()));
    } else if (hold_ == Hold::Point && dragged_ && !allOf<BodyId>(selection).empty()) {
        command = [id = allOf<BodyId>(selection)[0], handle = handle_, to = snapped(pointer_.point)](World& edited) {
            edited.body(id).setShape(reshaped(edited.body(id), handle, to));
            return Things{id};
        };
    } else if (dragged_ && allOf<JointId>(selection).size() + allOf<SpringOn>(selection).size() < selection.size()) {
        command = [things = selection, by = change()](World& edited) {
            transform(edited, things, by);
            return things;
        };
    }
    cancel();
    return command;
}

Hand::Command Hand::finish() {
    Gesture gesture = std::move(gesture_);
    cancel();
    if (gesture.knots.empty() || tool_->grip == Grip::Select || tool_->grip == Grip::Reshape) return {};
    return [tool = tool_, gesture = std::move(gesture), settings = options](World& world) {
        return tool->apply(world, gesture, settings);
    };
}

}  // namespace froth::detail::editor
