#include "tables/blows.hpp"

#include <froth/limits.hpp>

namespace froth::detail {

void Blows::begin() {
    ++step_;
    blows_.clear();
}

void Blows::noteStart(Slot slot, const Motion& motion) {
    if (slot >= starts_.size()) starts_.resize(slot + 1);
    starts_[slot] = {motion, step_};
}

float Blows::approachSpeed(BodyId a, BodyId b, Vec2 point, Vec2 normal) const {
    const auto velocityOf = [&](Slot slot) {
        if (slot >= starts_.size() || starts_[slot].step != step_) return Vec2{};
        const Motion& motion = starts_[slot].motion;
        return motion.velocity + perp(point - motion.center) * motion.spin;
    };
    return std::max(dot(velocityOf(a.slot) - velocityOf(b.slot), normal), 0.0f);
}

float Blows::note(const Touch& touch) {
    if (touch.kind == Touch::Kind::Ended) return 0;
    const float speed =
        touch.kind == Touch::Kind::Began ? approachSpeed(touch.a, touch.b, touch.point, touch.normal) : 0;
    if (!touch.sensor && (speed >= limits::minHitSpeed || (touch.impulse > 0 && !blows_.empty())))
        blows_.push_back({{touch.a, touch.b, touch.point, touch.normal, touch.impulse, speed}, none});
    return speed;
}

bool Blows::isJolted(Slot slot, const BodyState& body, float seconds) const {
    if (slot >= starts_.size() || starts_[slot].step != step_ || body.type != BodyType::Dynamic) return false;
    const Motion& start = starts_[slot].motion;
    // One that rests has not followed its load, and one that flies has.
    const Vec2 gain = body.motion.velocity - start.velocity;
    const float change =
        std::min(lengthSquared(gain), lengthSquared(gain - body.load.force * (seconds / body.inertia.mass)));
    constexpr float least = limits::minHitSpeed / 3;
    return change > least * least || std::fabs(body.motion.spin - start.spin) * body.inertia.reach > least;
}

void Blows::note(const ContactPoint& point, Slot of) {
    const float speed = approachSpeed(point.a, point.b, point.point, point.normal);
    if (speed >= limits::minHitSpeed && point.impulse > 0)
        blows_.push_back({{point.a, point.b, point.point, point.normal, point.impulse, speed}, of});
}

void Blows::collect(std::vector<ContactEvent>& hits) {
    hits.clear();
    order_.clear();
    for (std::size_t i = 0; i < blows_.size(); ++i) {
        const auto [older, newer] = std::minmax(blows_[i].event.a.serial, blows_[i].event.b.serial);
        order_.push_back({{older, newer}, i});
    }
    std::ranges::sort(order_);
    for (std::size_t first = 0, last = 0; first < order_.size(); first = last) {
        ContactEvent hardest;
        float most = 0;
        float sum = 0;
        for (; last < order_.size() && order_[last].first == order_[first].first; ++last) {
            const Blow& blow = blows_[order_[last].second];
            sum =
                blow.event.impulse + (last > first && blows_[order_[last - 1].second].source == blow.source ? sum : 0);
            most = std::max(most, sum);
            if (blow.event.approachSpeed > hardest.approachSpeed) hardest = blow.event;
        }
        hardest.impulse = most;
        if (hardest.approachSpeed > 0 && most > 0) hits.push_back(hardest);
    }
    begin();
}

}  // namespace froth::detail
