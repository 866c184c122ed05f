#include "rigid_scenes.hpp"

#ifdef FROTH_CHIPMUNK
#include <chipmunk/chipmunk.h>
#include <unistd.h>

#include <cstdio>
#endif

namespace bench {

#ifdef FROTH_CHIPMUNK
namespace {

using namespace froth;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Debian's build greets on standard output, where the report goes.
cpSpace* newSpace() {
    std::fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace* space = cpSpaceNew();
    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    return space;
}

class InChipmunk final : public IContender {
public:
    explicit InChipmunk(const RigidScene& scene) {
        cpSpaceSetGravity(space_.get(), {0, -10});
        cpSpaceSetCollisionSlop(space_.get(), 0.005);  // its default is meant for pixels
        for (const BodyDef& def : scene.bodies) add(def);
        for (const RigidScene::Hinge& hinge : scene.hinges) {
            joints_.emplace_back(
                cpPivotJointNew(bodies_[hinge.a].get(), bodies_[hinge.b].get(), {hinge.anchor.x, hinge.anchor.y}),
                cpConstraintFree);
            cpSpaceAddConstraint(space_.get(), joints_.back().get());
        }
    }

    void step() override { cpSpaceStep(space_.get(), 1.0 / 60); }

    [[nodiscard]] std::vector<Pose> poses() const override {
        std::vector<Pose> poses;
        poses.reserve(bodies_.size());
        for (const Owned<cpBody>& body : bodies_) {
            const cpVect at = cpBodyGetPosition(body.get());
            poses.push_back(
                {{static_cast<float>(at.x), static_cast<float>(at.y)}, static_cast<float>(cpBodyGetAngle(body.get()))});
        }
        return poses;
    }

private:
    void add(const BodyDef& def) {
        cpBody* body = def.type == BodyType::Dynamic  ? cpBodyNew(0, 0)
                       : def.type == BodyType::Static ? cpBodyNewStatic()
                                                      : cpBodyNewKinematic();
        bodies_.emplace_back(body, cpBodyFree);
        cpBodySetPosition(body, {def.position.x, def.position.y});
        cpBodySetAngle(body, def.angle);
        cpBodySetAngularVelocity(body, def.angularVelocity);
        cpSpaceAddBody(space_.get(), body);
        const auto attach = [&](cpShape* shape) {
            shapes_.emplace_back(shape, cpShapeFree);
            cpShapeSetFriction(shape, std::sqrt(def.material.friction));  // it multiplies the two
            cpShapeSetFilter(shape, {CP_NO_GROUP, def.filter.category, def.filter.mask});
            cpSpaceAddShape(space_.get(), shape);
            if (def.type == BodyType::Dynamic) cpShapeSetDensity(shape, def.material.density);
        };
        if (const Circle* circle = std::get_if<Circle>(&def.shape))
            attach(cpCircleShapeNew(body, circle->radius, cpvzero));
        for (const std::vector<Vec2>& corners : polygonsOf(def.shape)) {
            std::vector<cpVect> points;
            points.reserve(corners.size());
            for (const Vec2 corner : corners) points.push_back({corner.x, corner.y});
            attach(cpPolyShapeNewRaw(body, static_cast<int>(points.size()), points.data(), 0));
        }
    }

    // The space is freed first, since it looks at the rest.
    std::vector<Owned<cpBody>> bodies_;
    std::vector<Owned<cpShape>> shapes_;
    std::vector<Owned<cpConstraint>> joints_;
    Owned<cpSpace> space_{newSpace(), cpSpaceFree};
};

}  // namespace

std::unique_ptr<IContender> inChipmunk(const RigidScene& scene) { return std::make_unique<InChipmunk>(scene); }
#else
std::unique_ptr<IContender> inChipmunk(const RigidScene& /*scene*/) { return nullptr; }
#endif

}  // namespace bench
