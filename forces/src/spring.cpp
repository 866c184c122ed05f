#include <froth/spring.hpp>
#include <froth/world.hpp>

#include <algorithm>

namespace froth::detail {
namespace {

std::vector<Vec2> coil(Vec2 from, Vec2 to, float restLength) {
    constexpr int bends = 14;
    const Vec2 side =
        perp(normalize(to - from)) * std::min(0.15f, (restLength > 0 ? restLength : length(to - from)) / 10);
    const auto along = [&](float share) { return from + (to - from) * share; };
    std::vector<Vec2> points{from, along(0.15f)};
    for (int bend = 0; bend < bends; ++bend)
        points.push_back(along(0.15f + 0.7f * (static_cast<float>(bend) + 0.5f) / bends) +
                         (bend % 2 == 0 ? side : -side));
    points.insert(points.end(), {along(0.85f), to});
    return points;
}

}  // namespace

float SpringBase::lengthFrom(const World& world, const SpringEnd& end) const {
    if (!to.pose(world)) return 0;
    if (kind_ == Kind::Torsion) return end.pose(world)->angle - to.pose(world)->angle;
    return length(*end.point(world, anchor) - *to.point(world, toAnchor));
}

void SpringBase::added(const Element& element) {
    const std::optional<Vec2> far = to.point(element.world(), toAnchor);
    if (!far) throw Error("SpringDef.to is gone, or is a body of another world");
    if (!isFinite(*far) || !isFinite(anchor.value_or(Vec2{})))
        throw Error("SpringDef.to and its anchors must be finite");
    if (to == element.springEnd()) throw Error("SpringDef.to is the element that it is put on");
    if (!(breakForce > 0)) throw Error("SpringDef.breakForce must be above 0");
    steady_.reset();
    held_[element.sample().seed] = {element.springEnd(), lengthFrom(element.world(), element.springEnd())};
}

void SpringBase::prepare(const World& world) {
    // A body keeps its rest length while it is static or not simulated.
    std::erase_if(held_, [&](const auto& entry) {
        return !entry.second.seen && (std::holds_alternative<Vec2>(entry.second.end) || !entry.second.end.pose(world));
    });
    for (auto& [seed, held] : held_) held.seen = false;
}

void SpringBase::generate(Element& element) {
    const auto [entry, isNew] = held_.try_emplace(element.sample().seed);
    Held& held = entry->second;
    held.end = element.springEnd();
    held.seen = true;
    if (isNew) held.firstLength = lengthFrom(element.world(), held.end);
    const SpringLink link{.to = to,
                          .stiffness = stiffness,
                          .damping = damping,
                          .restLength = restLength.value_or(held.firstLength),
                          .anchor = anchor,
                          .toAnchor = toAnchor,
                          .oneWay = oneWay,
                          .breakForce = breakForce,
                          .pullOnly = kind_ == Kind::Bungee,
                          .torsion = kind_ == Kind::Torsion};
    steady_.reset();
    element.addSpring(link);
    if (held_.size() == 1 && std::holds_alternative<ParticleId>(held.end))
        steady_ = {link, color, width, restLength.has_value()};
}

const SpringLink* SpringBase::steadyLink() const {
    if (!steady_) return nullptr;
    const SpringLink& was = steady_->link;
    const bool same = to == was.to && stiffness == was.stiffness && damping == was.damping &&
                      (restLength ? *restLength == was.restLength : !steady_->hadRestLength) && !anchor &&
                      !was.anchor && !toAnchor && !was.toAnchor && oneWay == was.oneWay &&
                      breakForce == was.breakForce && color == steady_->color && width == steady_->width;
    return same ? &was : nullptr;
}

void SpringBase::draw(const World& world, Sketch& sketch) const {
    const std::optional<Vec2> far = to.point(world, toAnchor, sketch.stepFraction);
    if (!far || width == 0 || kind_ == Kind::Torsion) return;
    for (const auto& [seed, held] : held_) {
        const std::optional<Vec2> near = held.end.point(world, anchor, sketch.stepFraction);
        if (!near || !held.seen) continue;
        sketch.strokes.push_back({coiled && kind_ == Kind::Spring
                                      ? coil(*near, *far, restLength.value_or(held.firstLength))
                                      : std::vector{*near, *far},
                                  color, width, true});
    }
}

bool pinRestLength(SpringBase& spring, const World& world) {
    bool moved = false;
    bool alike = true;
    for (const auto& [seed, held] : spring.held_) {
        const bool known = !std::holds_alternative<Vec2>(held.end) && held.end.pose(world);
        moved = moved || !known || spring.lengthFrom(world, held.end) != held.firstLength;
        alike = alike && held.firstLength == spring.held_.begin()->second.firstLength;
    }
    if (!spring.restLength && moved && alike) spring.restLength = spring.held_.begin()->second.firstLength;
    return spring.restLength || !moved;
}

void SpringBase::parameters(Parameters& list) {
    const bool turns = kind_ == Kind::Torsion;
    list.addOther("to", to);
    list.add("stiffness", stiffness, {.unit = turns ? "N m/rad" : "N/m", .min = 0, .max = 1e15f});
    list.add("damping", damping, {.unit = turns ? "N m s/rad" : "N s/m", .min = 0, .max = 1e15f});
    list.add("restLength", restLength, {.unit = turns ? "rad" : "m", .min = turns ? -1e6f : 0, .max = 1e6f});
    list.addOther("anchor", anchor);
    list.addOther("toAnchor", toAnchor);
    list.add("oneWay", oneWay);
    list.add("breakForce", breakForce, {.unit = turns ? "N m" : "N", .min = 0, .endless = true});
    list.add("color", color);
    list.add("width", width, {.unit = "pixels", .min = 0, .max = 1000});
    list.add("coiled", coiled);
}

}  // namespace froth::detail
