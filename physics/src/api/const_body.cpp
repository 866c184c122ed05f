#include "base/allowed.hpp"
#include "generators/lone_element.hpp"
#include "world/access.hpp"

namespace froth {
namespace {

const detail::BodyState& stateOf(const ConstBody& body) {
    return detail::worldOf(body).data.bodies.states[body.id().slot];
}
const detail::BodyInfo& infoOf(const ConstBody& body) { return detail::worldOf(body).data.bodies.info(body.id().slot); }

}  // namespace

bool ConstBody::valid() const { return detail::isValid(*this); }

const std::string& ConstBody::name() const { return infoOf(*this).name; }
std::uint64_t ConstBody::tag() const { return lastTag_ && !valid() ? *lastTag_ : infoOf(*this).tag; }
BodyType ConstBody::type() const { return stateOf(*this).type; }
const Shape& ConstBody::shape() const { return infoOf(*this).geometry->shape; }
const Outline& ConstBody::outline() const { return infoOf(*this).geometry->outline; }
Material ConstBody::material() const { return infoOf(*this).material; }
const Look& ConstBody::look() const { return infoOf(*this).look; }

Color ConstBody::color() const {
    static constexpr std::array palette{Color::hex(0xff6b6b), Color::hex(0xffb84d), Color::hex(0x4dd4ac),
                                        Color::hex(0x54a8ff), Color::hex(0xb18cff), Color::hex(0xff8ac2),
                                        Color::hex(0xc5e063)};
    if (look().color) return *look().color;
    if (type() == BodyType::Dynamic) return palette[static_cast<std::size_t>(id().serial % palette.size())];
    return Color::hex(type() == BodyType::Static ? 0x56607a : 0x8d97b5);
}

Vec2 ConstBody::position() const { return stateOf(*this).pose().position; }
float ConstBody::angle() const { return stateOf(*this).motion.angle; }

Pose ConstBody::pose(float stepFraction) const {
    detail::require("stepFraction", stepFraction, detail::allowed::stepFraction);
    const detail::BodyState& body = stateOf(*this);
    const detail::Motion& now = body.motion;
    const float back = 1 - stepFraction;
    return body.originPose({now.center + (body.previous.position - now.center) * back,
                            now.angle + (body.previous.angle - now.angle) * back});
}

Vec2 ConstBody::centerOfMass() const { return stateOf(*this).motion.center; }
Bounds ConstBody::bounds() const { return infoOf(*this).geometry->boundsAt(pose()); }
Vec2 ConstBody::velocity() const { return stateOf(*this).motion.velocity; }

Vec2 ConstBody::velocityAtPoint(Vec2 point) const {
    detail::require("the point", point);
    return velocity() + perp(point - centerOfMass()) * angularVelocity();
}

float ConstBody::angularVelocity() const { return stateOf(*this).motion.spin; }
float ConstBody::mass() const { return stateOf(*this).inertia.mass; }
float ConstBody::inertia() const { return stateOf(*this).inertia.moment; }
float ConstBody::age() const {
    const detail::WorldData& data = detail::worldOf(*this).data;
    return detail::LoneElement(data.bodies, data.particles, {.body = id()}, data.now()).sample().age;
}
bool ConstBody::awake() const {
    return stateOf(*this).activity == detail::Activity::Awake && !stateOf(*this).rest.isAboutToSleep();
}
bool ConstBody::simulated() const { return stateOf(*this).activity != detail::Activity::Absent; }
bool ConstBody::collides() const { return stateOf(*this).collider.collides; }
bool ConstBody::sensor() const { return stateOf(*this).collider.sensor; }
Filter ConstBody::filter() const { return stateOf(*this).collider.filter; }
bool ConstBody::fixedRotation() const { return !stateOf(*this).inertia.turns; }
float ConstBody::surfaceSpeed() const { return stateOf(*this).collider.surfaceSpeed; }

}  // namespace froth
