#include <froth/drive.hpp>

namespace froth::detail {

bool EmitterTarget::apply(World& /*world*/, Vec2 position, Move move) const {
    if (!emitter || move == Move::Halt) return false;
    move == Move::Jump ? emitter->jumpTo(position) : emitter->setPosition(position);
    return !emitter->finished() || !emitter->particleSets().empty();
}

bool BodyTarget::apply(World& world, Vec2 position, Move move) const {
    if (!body.valid()) return false;
    if (move == Move::Jump) body.setPosition(position);
    body.setVelocity(move == Move::Glide ? (position - body.position()) / world.timeStep() : Vec2{});
    return true;
}

bool BodyTarget::apply(World& world, float angle, Move move) const {
    if (!body.valid()) return false;
    // An angle that starts over has mostly gone round whole turns, which need not be unwound.
    const float turn = std::remainder(angle - body.angle(), 2 * pi);
    if (move == Move::Jump) body.setAngle(angle);
    body.setAngularVelocity(move == Move::Glide ? turn / world.timeStep() : 0);
    return true;
}

bool BodyTarget::apply(World& world, const Pose& pose, Move move) const {
    return apply(world, pose.position, move) && apply(world, pose.angle, move);
}

}  // namespace froth::detail
