#include "rigid_scenes.hpp"

#include <box2d/box2d.h>

namespace bench {
namespace {

using namespace froth;

class InRawBox2d final : public IContender {
public:
    explicit InRawBox2d(const RigidScene& scene) {
        world_.SetAllowSleeping(false);
        for (const BodyDef& def : scene.bodies) add(def);
        for (const RigidScene::Hinge& hinge : scene.hinges) {
            b2RevoluteJointDef joint;
            joint.Initialize(bodies_[hinge.b], bodies_[hinge.a], {hinge.anchor.x, hinge.anchor.y});
            world_.CreateJoint(&joint);
        }
    }

    void step() override { world_.Step(1.0f / 60, 8, 3); }

    [[nodiscard]] std::vector<Pose> poses() const override {
        std::vector<Pose> poses;
        poses.reserve(bodies_.size());
        for (const b2Body* body : bodies_)
            poses.push_back({{body->GetPosition().x, body->GetPosition().y}, body->GetAngle()});
        return poses;
    }

private:
    void add(const BodyDef& def) {
        b2BodyDef body;
        body.type = def.type == BodyType::Dynamic  ? b2_dynamicBody
                    : def.type == BodyType::Static ? b2_staticBody
                                                   : b2_kinematicBody;
        body.position = {def.position.x, def.position.y};
        body.angle = def.angle;
        body.linearVelocity = {def.velocity.x, def.velocity.y};
        body.angularVelocity = def.angularVelocity;
        bodies_.push_back(world_.CreateBody(&body));
        const auto attach = [&](const b2Shape& shape) {
            b2FixtureDef fixture;
            fixture.shape = &shape;
            fixture.density = def.material.density;
            fixture.friction = def.material.friction;
            fixture.restitution = def.material.restitution;
            fixture.filter.maskBits = static_cast<std::uint16_t>(def.filter.mask);
            bodies_.back()->CreateFixture(&fixture);
        };
        b2PolygonShape polygon;
        if (const Circle* round = std::get_if<Circle>(&def.shape)) {
            b2CircleShape circle;
            circle.m_radius = round->radius;
            return attach(circle);
        }
        if (const Box* box = std::get_if<Box>(&def.shape)) {
            polygon.SetAsBox(box->width / 2, box->height / 2);
            return attach(polygon);
        }
        for (const std::vector<Vec2>& corners : polygonsOf(def.shape)) {
            std::vector<b2Vec2> points;
            points.reserve(corners.size());
            for (const Vec2 corner : corners) points.emplace_back(corner.x, corner.y);
            polygon.Set(points.data(), static_cast<int>(points.size()));
            attach(polygon);
        }
    }

    b2World world_{{0, -10}};
    std::vector<b2Body*> bodies_;
};

}  // namespace

std::unique_ptr<IContender> inRawBox2d(const RigidScene& scene) { return std::make_unique<InRawBox2d>(scene); }

}  // namespace bench
