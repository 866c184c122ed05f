#include <froth/spring.hpp>
#include "rube/rube.hpp"
#include "text.hpp"

#include <algorithm>

namespace froth::detail::rube {
namespace {

constexpr float slop = 0.005f;  // m: Box2D's, within which it holds any length

float inverse(float value) { return value > 0 ? 1 / value : 0; }
float inverseInertia(const Body& body) { return body.fixedRotation() ? 0 : inverse(body.inertia()); }

/// How much a unit impulse along `direction` speeds up a point of the body.
float mobility(const Body& body, Vec2 anchor, Vec2 direction) {
    const float arm = cross(body.pose().toWorld(anchor) - body.centerOfMass(), direction);
    return inverse(body.mass()) + inverseInertia(body) * arm * arm;
}

/// Box2D moves its body B against A, and Froth its `a` against `b`.
class JointMaker {
public:
    JointMaker(const Item& item, const std::vector<Body>& bodies, Loading& loading)
        : item_(item),
          loading_(loading),
          a_(bodies[item.index("bodyB", bodies.size())]),
          b_(bodies[item.index("bodyA", bodies.size())]),
          frames_{item.point("anchorB"), item.point("anchorA"),
                  item.point(item.has("localAxisA") ? "localAxisA" : "localAxis1"), item.real("refAngle")} {}

    [[nodiscard]] std::optional<JointDef> def(const std::string& type) const {
        if (type == "revolute") return driven(between<RevoluteJoint>());
        if (type == "prismatic") return driven(between<PrismaticJoint>());
        if (type == "wheel") return wheel();
        if (type == "distance") return distance();
        if (type == "rope") return cord<RopeJoint>("maxLength");
        if (type == "weld") return sprung(between<WeldJoint>(), inverseInertia(a_) + inverseInertia(b_));
        if (type == "friction") return bounded(between<FrictionJoint>());
        if (type == "motor") return motorAtCenter();
        if (type == "pulley") return pulley();
        return std::nullopt;
    }

    /// How fast a hinge or a slider moves between bodies that nothing can push. Froth has no joints between such.
    [[nodiscard]] std::optional<float> steadySpeed(const std::string& type) const {
        if (a_.type() == BodyType::Dynamic || b_.type() == BodyType::Dynamic) return std::nullopt;
        return type == "prismatic" ? dot(a_.velocity() - b_.velocity(), rotate(normalize(frames_.axis), b_.angle()))
                                   : a_.angularVelocity() - b_.angularVelocity();
    }

    /// Box2D's motor joint holds its body's origin, and Froth's the center of mass. That shows when the torque gives
    /// way before the force does: the body then swings about its origin, as on a hinge.
    [[nodiscard]] bool swingsOnMotor(Vec2 gravity) const {
        const float force = item_.real("maxForce");
        return isOffCenter() && item_.real("maxTorque") < force * length(a_.centerOfMass() - a_.position()) &&
               force > a_.mass() * length(gravity) && length(b_.pose().toWorld(motorTarget()) - a_.position()) < slop;
    }

    void addMotorAsHinge(World& world) const {
        loading_.leaveOut("the force limit of motor joints on which a body swings, which become hinges");
        MotorJoint turner = motor();
        turner.maxForce = 0;
        if (turner.maxTorque != 0) world.addJoint(turner);
        auto hinge = between<RevoluteJoint>();
        hinge.local = JointFrames{.anchorB = motorTarget(), .angle = frames_.angle};
        world.addJoint(hinge);
    }

    void addMouseSpring() const {
        loading_.leaveOut("the force limit of mouse joints, which become springs");
        a_.addForceGenerator(Spring{sprung(
            SpringDef{.to = item_.point("target"), .restLength = 0, .anchor = a_.pose().toLocal(frames_.anchorA)},
            inverse(a_.mass()))});
    }

private:
    template <class Def>
    [[nodiscard]] Def between() const {
        Def def{.a = a_, .b = b_, .collide = item_.flag("collideConnected")};
        if constexpr (requires { def.local; }) def.local = frames_;
        return def;
    }

    template <class Def>
    [[nodiscard]] Def driven(Def def) const {
        const auto [lower, upper] = std::minmax({item_.real("lowerLimit"), item_.real("upperLimit")});
        if (item_.flag("enableLimit")) def.limits = {lower, upper};
        if (!item_.flag("enableMotor")) return def;
        def.motor = std::same_as<Def, PrismaticJoint> ? Motor{item_.real("motorSpeed"), 0, item_.real("maxMotorForce")}
                                                      : Motor{item_.real("motorSpeed"), item_.real("maxMotorTorque")};
        return def;
    }

    template <class Def>
    [[nodiscard]] Def bounded(Def def) const {
        def.maxForce = item_.real("maxForce");
        def.maxTorque = item_.real("maxTorque");
        return def;
    }

    /// The file gives a frequency, which holds for the mass that the joint feels.
    template <class Def>
    [[nodiscard]] Def sprung(Def def, float inverseMass) const {
        const bool isWheel = std::same_as<Def, WheelJoint>;
        const float rate = 2 * pi * item_.real(isWheel ? "springFrequency" : "frequency");
        def.stiffness = inverse(inverseMass) * rate * rate;
        def.damping = inverse(inverseMass) * 2 * rate * item_.real(isWheel ? "springDampingRatio" : "dampingRatio");
        return def;
    }

    template <class Def>
    [[nodiscard]] Def cord(std::string_view lengthKey) const {
        auto def = between<Def>();
        const float stated = item_.real(lengthKey);
        def.length = stated >= 0 ? std::max(stated, slop) : stated;
        return def;
    }

    [[nodiscard]] float mobilityAlong(Vec2 direction) const {
        return mobility(a_, frames_.anchorA, direction) + mobility(b_, frames_.anchorB, direction);
    }

    [[nodiscard]] DistanceJoint distance() const {
        const Vec2 apart = a_.pose().toWorld(frames_.anchorA) - b_.pose().toWorld(frames_.anchorB);
        return sprung(cord<DistanceJoint>("length"), mobilityAlong(normalize(apart)));
    }

    [[nodiscard]] WheelJoint wheel() const {
        constexpr float slack = 1e-9f;  // N/m: with no spring Box2D's axle slides freely, and Froth's is rigid
        auto def = sprung(driven(between<WheelJoint>()), mobilityAlong(rotate(normalize(frames_.axis), b_.angle())));
        if (def.stiffness == 0) def.stiffness = slack;
        return def;
    }

    [[nodiscard]] bool isOffCenter() const { return length(a_.centerOfMass() - a_.position()) > 1e-3f; }
    [[nodiscard]] Vec2 motorTarget() const {
        return item_.point(item_.has("linearOffset") ? "linearOffset" : "anchorA");
    }

    [[nodiscard]] MotorJoint motor() const {
        if (std::fabs(item_.real("correctionFactor") - 0.3f) > 1e-3f)
            loading_.leaveOut("correction factors of motor joints");
        auto def = bounded(between<MotorJoint>());
        def.target = {motorTarget(), frames_.angle};
        return def;
    }

    [[nodiscard]] MotorJoint motorAtCenter() const {
        if (isOffCenter())
            loading_.leaveOut("that a motor joint pulls at its body's origin: here it pulls at the center of mass");
        return motor();
    }

    [[nodiscard]] PulleyJoint pulley() const {
        const float ratio = item_.real("ratio");
        return {.a = b_,
                .b = a_,
                .groundA = item_.point("groundAnchorA"),
                .groundB = item_.point("groundAnchorB"),
                .ratio = ratio,
                .collide = item_.flag("collideConnected"),
                .length = item_.real("lengthA") + ratio * item_.real("lengthB"),
                .local = JointFrames{frames_.anchorB, frames_.anchorA}};
    }

    const Item& item_;
    Loading& loading_;
    Body a_;
    Body b_;
    JointFrames frames_;
};

}  // namespace

void addJoints(const Item& root, const std::vector<Body>& bodies, World& world, Loading& loading) {
    struct Made {
        Joint joint{};
        std::optional<float> steadySpeed{};
        bool slides = false;
    };
    std::vector<Made> made;  // gears count the others' places, those of the mouse too
    const auto attempt = [&](const std::function<void()>& make) {
        try {
            make();
        } catch (const Error& error) {
            loading.leaveOut(join("a joint that cannot be made (", error.what(), ")"));
        }
    };
    const auto add = [&](const Item& item, const std::string& type) {
        const JointMaker maker(item, bodies, loading);
        Made& own = made.emplace_back(Made{.steadySpeed = maker.steadySpeed(type), .slides = type == "prismatic"});
        if (type == "motor" && !own.steadySpeed && maker.swingsOnMotor(root.point("gravity")))
            return attempt([&] { maker.addMotorAsHinge(world); });
        const std::optional<JointDef> def = maker.def(type);
        if (def && !own.steadySpeed) attempt([&] { own.joint = world.addJoint(*def); });
        if (type == "mouse") attempt([&] { maker.addMouseSpring(); });
        if (!def && type != "mouse") loading.leaveOut("joints of type " + inQuotes(type));
    };
    const auto addGear = [&](const Item& item) {
        const Made& first = made[item.index("joint1", made.size())];
        const Made& second = made[item.index("joint2", made.size())];
        const float ratio = item.real("ratio");
        const bool collide = item.flag("collideConnected");
        if (first.steadySpeed && second.steadySpeed) return;
        attempt([&] {
            if (!first.steadySpeed && !second.steadySpeed)
                return static_cast<void>(world.addJoint(GearJoint{first.joint, second.joint, ratio, collide}));
            constexpr float irresistible = 1e9f;
            const Made& driven = first.steadySpeed ? second : first;
            const float speed =
                first.steadySpeed ? -*first.steadySpeed / ratio : -second.steadySpeed.value_or(0) * ratio;
            driven.joint.setMotor(driven.slides ? Motor{speed, 0, irresistible} : Motor{speed, irresistible});
            loading.leaveOut("gears on kinematic or static bodies, which become motors");
        });
    };
    for (const bool gears : {false, true}) {
        for (const Json& json : root.list("joint")) {
            const Item item{json};
            if ((item.text("type") == "gear") != gears) continue;
            item.leaveOutExtras(loading);
            json.blame([&] { gears ? addGear(item) : add(item, item.text("type")); });
        }
    }
}

}  // namespace froth::detail::rube
