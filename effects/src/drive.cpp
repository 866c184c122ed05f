#include <froth/detail/checks.hpp>
#include <froth/drive.hpp>
#include <froth/limits.hpp>

namespace froth::detail {
namespace {

thread_local const World* handingOver = nullptr;

bool canDrive(World& world, const Body& body) {
    if (!body.valid()) return false;
    if (world.body(body.id()) != body) fail("the body to drive belongs to another world");
    return body.type() == BodyType::Kinematic;
}

}  // namespace

// Across a jump the body keeps its velocity, and is put where that takes it to the value.

bool BodyTarget::apply(World& world, Vec2 position, Move move) const {
    if (!canDrive(world, body)) return false;
    if (move == Move::Start) body.setPosition(position);
    if (move == Move::Jump) body.setPosition(position - body.velocity() * world.timeStep());
    if (move != Move::Jump)
        body.setVelocity(move == Move::Glide ? (position - body.position()) / world.timeStep() : Vec2{});
    return true;
}

bool BodyTarget::apply(World& world, float angle, Move move) const {
    if (!canDrive(world, body)) return false;
    if (move == Move::Start) body.setAngle(angle);
    if (move == Move::Jump) body.setAngle(angle - body.angularVelocity() * world.timeStep());
    if (move != Move::Jump)
        body.setAngularVelocity(move == Move::Glide ? (angle - body.angle()) / world.timeStep() : 0);
    return true;
}

bool BodyTarget::apply(World& world, const Pose& pose, Move move) const {
    if (move != Move::Halt) require("the angle to drive to", pose.angle, {-limits::maxAngle, limits::maxAngle, "rad"});
    return apply(world, pose.position, move) && apply(world, pose.angle, move);
}

Handover::Handover(const World& world) : outer_(std::exchange(handingOver, &world)) {}
Handover::~Handover() { handingOver = outer_; }
bool Handover::isOn(const World& world) { return handingOver == &world; }

}  // namespace froth::detail
