#include <froth/decal.hpp>
#include <froth/world.hpp>

namespace froth {

void Decal::draw(const World& world, Canvas& canvas) const {
    const ConstBody body = world.body(on);
    if (!body.valid()) return;
    const Pose pose = body.pose(canvas.stepFraction());
    Poster{image, pose.toWorld(position), size, pose.angle + angle, color}.draw(canvas);
}

void Decal::parameters(Parameters& list) {
    list.addOther("on", on);
    Poster::parameters(list);
}

}  // namespace froth
