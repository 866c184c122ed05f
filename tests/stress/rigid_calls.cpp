// Bodies, joints and queries.

#include <froth/builders.hpp>
#include <froth/definitions.hpp>
#include <froth/trace.hpp>
#include "monkey.hpp"

namespace stress {
namespace {

Limits anyLimits(Monkey& m) { return {-m.number(0, 1), m.number(0, 1)}; }
Motor anyMotor(Monkey& m) {
    return m.chance(0.5f) ? Motor{.speed = m.number(), .maxTorque = m.amount(100)}
                          : Motor{.speed = m.number(), .maxForce = m.amount(100)};
}
float anyStrength(Monkey& m) { return m.chance(0.3f) ? m.amount(300) : forever; }
float anySoftness(Monkey& m) { return m.chance(0.5f) ? m.amount(100) : 0; }

template <class Def>
JointDef anyJointOf(Monkey& m) {
    Def def{.a = m.body(), .b = m.chance(0.3f) ? Body{} : m.body()};
    def.breakForce = anyStrength(m);
    def.collide = m.chance(0.3f);
    if constexpr (requires { def.anchor; }) def.anchor = m.maybePoint();
    if constexpr (requires { def.anchorA; }) def.anchorA = m.maybePoint(), def.anchorB = m.maybePoint();
    if constexpr (requires { def.axis; }) def.axis = m.vector();
    if constexpr (requires { def.limits; }) def.limits = m.maybe(anyLimits(m)), def.motor = m.maybe(anyMotor(m));
    if constexpr (requires { def.length; }) def.length = m.maybe(m.amount());
    if constexpr (requires { def.stiffness; }) def.stiffness = anySoftness(m), def.damping = anySoftness(m);
    if constexpr (requires { def.ratio; }) def.ratio = m.amount(), def.groundA = m.vector(), def.groundB = m.vector();
    if constexpr (requires { def.target; }) def.target = m.maybe(m.pose());
    if constexpr (requires { def.maxForce; }) def.maxForce = m.amount(100), def.maxTorque = m.amount(100);
    if constexpr (requires { def.local; })
        def.local = m.maybe(JointFrames{m.vector(), m.vector(), m.vector(), m.number()}, 0.1f);
    return def;
}

JointDef anyJoint(Monkey& m) {
    return m.oneOf<JointDef (*)(Monkey&)>({anyJointOf<RevoluteJoint>, anyJointOf<RevoluteJoint>,
                                           anyJointOf<PrismaticJoint>, anyJointOf<DistanceJoint>, anyJointOf<RopeJoint>,
                                           anyJointOf<WeldJoint>, anyJointOf<WheelJoint>, anyJointOf<PulleyJoint>,
                                           anyJointOf<MotorJoint>, anyJointOf<FrictionJoint>})(m);
}

QueryDef anyQuery(Monkey& m) { return {m.bits(), m.chance(0.5f), m.body().id()}; }

void check(const std::optional<Hit>& hit) {
    if (hit) requireFinite("a hit", {hit->point.x, hit->point.y, hit->normal.x, hit->normal.y, hit->distance});
}

void read(Monkey& m, const Body& body) {
    const Pose pose = body.pose(m.number(0, 1));
    const Vec2 center = body.centerOfMass();
    requireFinite("a body's pose", {pose.position.x, pose.position.y, pose.angle, center.x, center.y, body.age()});
    use(body.bounds(), body.convexParts(), body.awake(), body.forceGenerators(), body.hasForceGenerator(m.generator()),
        body.velocityAtPoint(m.vector()), body.outline().contains(m.vector()));
}

void readForces(const World& world) {
    for (const ConstBody& body : world.bodies()) {
        for (const ForcePart& part : body.forces().parts)
            requireFinite(part.name.c_str(), {part.force.x, part.force.y, part.torque, part.offset.x, part.offset.y});
    }
    for (const ContactPoint& c : world.contactPoints())
        requireFinite("a contact point", {c.point.x, c.point.y, c.normal.x, c.normal.y, c.impulse, c.frictionImpulse});
    use(world.contactCount());
}

}  // namespace

std::vector<Call> rigidCalls() {
    return {
        CALL(Changes, 14, if (hasRoom(m, world)) world.addBody(m.bodyDef())),
            CALL(Changes, 1, if (hasRoom(m, world)) world.addBody(defOf(m.body()))),
            CALL(Changes, 1,
                 if (hasRoom(m, world)) world.addBody(traceBody(m.image(), {m.amount(), m.amount(1), m.amount(1)}))),
            CALL(Changes, 1,
                 if (hasRoom(m, world))
                     addChain(world, {m.vector(), m.vector(), m.count(4), m.amount(0.3f), m.chance(0.5f),
                                      m.chance(0.5f), m.material(), m.look(), anyStrength(m)})),
            CALL(Changes, 1,
                 if (hasRoom(m, world)) addBlob(world, {m.vector(), m.amount(), m.oneOf({6, 7, m.count(8)}),
                                                        m.amount(9), m.material(), m.color()})),
            CALL(Changes, 6, if (world.bodies().size() > 12) world.remove(m.body())),
            CALL(Changes, 1, m.body().setName(m.text())), CALL(Changes, 1, m.body().setTag(m.bits())),
            CALL(Changes, 1, m.body().setLook(m.look())),
            CALL(Changes, 1, m.chance(0.5f) ? m.body().setColor(m.color()) : m.body().setVisible(m.chance(0.7f))),
            CALL(Changes, 2, m.body().setType(m.chance(0.5f) ? BodyType::Dynamic : m.choice(BodyType::Kinematic))),
            CALL(Changes, 2, m.body().setShape(m.shape())), CALL(Changes, 1, m.body().setMaterial(m.material())),
            CALL(Changes, 1, m.body().setMass(m.amount())), CALL(Changes, 3, m.body().setPosition(m.vector())),
            CALL(Changes, 1, m.body().setAngle(m.number())), CALL(Changes, 2, m.body().setVelocity(m.vector())),
            CALL(Changes, 1, m.body().setAngularVelocity(m.number())),
            CALL(Changes, 3, m.body().setAwake(m.chance(0.3f))),
            CALL(Changes, 3, m.body().setSimulated(m.chance(0.8f))),
            CALL(Changes, 1, m.body().setCollides(m.chance(0.7f))),
            CALL(Changes, 1, m.body().setSensor(m.chance(0.3f))), CALL(Changes, 1, m.body().setFilter(m.filter())),
            CALL(Changes, 1, m.body().setFixedRotation(m.chance(0.3f))),
            CALL(Changes, 1, m.body().setSurfaceSpeed(m.number())), CALL(Changes, 1, m.body().setLife(m.amount(1))),
            CALL(Changes, 1, m.chance(0.5f) ? m.body().addForce(m.vector()) : m.body().addTorque(m.number())),
            CALL(Changes, 1, m.body().addForceAtPoint(m.vector(), m.vector())),
            CALL(Changes, 1, m.chance(0.5f) ? m.body().addImpulse(m.vector()) : m.body().addAngularImpulse(m.number())),
            CALL(Changes, 1, m.body().addImpulseAtPoint(m.vector(), m.vector())), CALL(Reads, 2, read(m, m.body())),
            CALL(Reads, 3, readForces(world)),

            CALL(Changes, 10, if (world.joints().size() < 12) world.addJoint(anyJoint(m))),
            CALL(Changes, 3, world.addJoint(GearJoint{m.joint(), m.joint(), m.number(), m.chance(0.5f)})),
            CALL(Changes, 1, if (world.joints().size() < 12) world.addJoint(defOf(m.joint()))),
            CALL(Changes, 3, world.remove(m.joint())),
            CALL(Changes, 2, m.chance(0.7f) ? m.joint().setLimits(anyLimits(m)) : m.joint().removeLimits()),
            CALL(Changes, 2, m.chance(0.7f) ? m.joint().setMotor(anyMotor(m)) : m.joint().removeMotor()),
            CALL(Changes, 2, m.joint().setTarget(m.pose())),
            CALL(Reads, 1, use(m.joint().line(m.number(0, 1)), m.joint().limits(), m.joint().motor())),

            CALL(Reads, 1, use(world.find(m.text()), world.bodyUnderPoint(m.vector(), anyQuery(m)))),
            CALL(Reads, 1, use(world.bodiesUnderPoint(m.vector(), anyQuery(m)))),
            CALL(Reads, 2, use(world.bodiesIn(m.shape(), m.vector(), m.number(), anyQuery(m)))),
            CALL(Reads, 1, use(world.bodiesIn(regularPolygon(m.count(12), m.amount()), m.vector()))),
            CALL(Reads, 2, check(world.castRay(m.vector(), m.vector(), anyQuery(m)))),
            CALL(Reads, 2, check(world.castShape(m.shape(), m.vector(), m.vector(), m.number(), anyQuery(m)))),
    };
}

}  // namespace stress
