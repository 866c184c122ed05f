#include "support/test.hpp"

namespace {

/// Makes calls at random, with values that are mostly plausible and sometimes extreme.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {}

    void act(World& world) {
        const std::vector<Body> bodies = world.bodies();
        const Body body = bodies.empty() ? Body{} : bodies[below(bodies.size())];
        const std::vector<std::function<void()>> calls{
            [&] {
                if (bodies.size() < 25)
                    world.addBody({.shape = shape(),
                                   .type = type(),
                                   .position = random_.inDisc(3),
                                   .angle = number(),
                                   .material = material()});
            },
            [&] {
                if (bodies.size() < 25) world.addBody({.shape = shape(), .position = vector(), .velocity = vector()});
            },
            [&] {
                if (bodies.size() > 15) world.remove(body);
            },
            [&] { body.setPosition(vector()); },
            [&] { body.setVelocity(vector()); },
            [&] { body.setAngularVelocity(number()); },
            [&] { body.setType(type()); },
            [&] {
                body.addForceGenerator(Spring{{bodies.empty() ? SpringEnd{} : SpringEnd(bodies[below(bodies.size())]),
                                               number(), number(), number(), vector(), vector(), false, number()}});
            },
            [&] { body.setSensor(below(4) == 0); },
            [&] { body.setFixedRotation(below(4) == 0); },
            [&] { body.setSurfaceSpeed(number()); },
            [&] { joinAtRandom(world, body, below(3) == 0 || bodies.empty() ? Body{} : bodies[below(bodies.size())]); },
            [&] { static_cast<void>(world.castShape(shape(), vector(), vector())); },
            [&] { body.setShape(shape()); },
            [&] { body.setMaterial(material()); },
            [&] { body.setAwake(below(2) == 0); },
            [&] { body.setSimulated(below(4) != 0); },
            [&] { body.addForceAtPoint(vector(), vector()); },
            [&] { body.addImpulseAtPoint(vector(), vector()); },
            [&] {
                body.addForceGenerator(Attractor{vector(), number()});
            },
            [&] {
                body.onContact([this, &world](const Contact&) {
                    if (below(4) == 0) act(world);
                });
            },
            [&] {
                body.addForceGenerator([this, &world](Element&) {
                    if (below(50) == 0) act(world);
                });
            },
            [&] { static_cast<void>(world.bodyUnderPoint(vector())); },
            [&] {
                if (below(20) == 0) saved_ = world.snapshot();
            },
            [&] {
                if (below(20) == 0) world.restore(saved_);
            },
            [&] { world.step(); },
            [&] { world.step(); },
        };
        try {
            calls[below(calls.size())]();
        } catch (const Error&) {
            ++refused;
        }
    }

    int refused = 0;

private:
    std::size_t below(std::size_t count) { return random_.bits() % count; }
    Vec2 vector() { return {number(), number()}; }
    BodyType type() { return static_cast<BodyType>(below(3)); }
    Material material() { return {std::fabs(number()), std::fabs(number()), std::fabs(number()) / 3}; }

    float number() {
        constexpr std::array extremes{0.0f,    1e-30f, 1e-7f, 1e-3f, 0.004f,  100.0f,
                                      5000.0f, 9e5f,   1e11f, 3e38f, forever, notANumber};
        return below(6) == 0 ? extremes[below(extremes.size())] * (below(4) == 0 ? -1.0f : 1.0f)
                             : random_.uniform(-1, 3);
    }

    void joinAtRandom(World& world, const Body& a, const Body& b) {
        const std::vector<Joint> joints = world.joints();
        const auto any = [&] { return joints.empty() ? Joint{} : joints[below(joints.size())]; };
        if (joints.size() > 8) return world.remove(any());
        const std::array<JointDef, 10> defs{
            RevoluteJoint{a, b, vector(), Limits{-1, number()}, Motor{number(), number()}},
            PrismaticJoint{a, b, vector(), vector()},
            DistanceJoint{a, b, vector(), vector()},
            RopeJoint{a, b, {}, vector(), number()},
            WeldJoint{a, b, vector(), number()},
            WheelJoint{a, b, {}, vector(), number(), number()},
            PulleyJoint{a, b, {}, {}, vector(), vector(), number()},
            GearJoint{any(), any(), number()},
            MotorJoint{a, b, Pose{vector(), number()}, number(), number()},
            FrictionJoint{a, b, vector(), number(), number()}};
        world.addJoint(defs[below(defs.size())]);
    }

    Shape shape() {
        Points points(3 + below(5));
        const Vec2 stretch = vector();
        const Vec2 offset = vector();
        float angle = 0;
        for (Vec2& point : points) {
            angle += random_.uniform(0, 8 / static_cast<float>(points.size()));
            point = offset + Vec2{stretch.x * std::cos(angle), stretch.y * std::sin(angle)} * random_.uniform(0.3f, 1);
        }
        const std::array<Shape, 7> shapes{Capsule{number(), number() / 4},
                                          Compound{{{Box{}, offset, angle}, {Circle{number()}}}},
                                          Circle{number()},
                                          Box{number(), number()},
                                          Polygon{points},
                                          Polyline{points, below(2) == 0},
                                          Bezier{.points = points, .tolerance = 0.1f}};
        return shapes[below(shapes.size())];
    }

    Random random_;
    Snapshot saved_;
};

}  // namespace

TEST_CASE("random calls with extreme values never abort, and leave every body finite") {
    const char* wanted = std::getenv("FROTH_RANDOM_WORLDS");
    const std::uint64_t worlds = wanted != nullptr ? std::stoull(wanted) : 30;
    for (std::uint64_t seed = 0; seed < worlds; ++seed) {
        INFO("seed " << seed);
        Monkey monkey(seed);
        World world = groundWorld();
        for (int call = 0; call < 2000; ++call) monkey.act(world);
        CHECK(monkey.refused > 0);
        CHECK(world.stepCount() > 0);
        for (const Body& body : world.bodies())
            CHECK(isFinite(body.position() + body.velocity() * body.angularVelocity()));
    }
}
