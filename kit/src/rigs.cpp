#include <froth/detail/all_or_nothing.hpp>
#include <froth/detail/checks.hpp>
#include <froth/rigs.hpp>

#include <algorithm>

namespace froth {

std::vector<Body> addRagdoll(World& world, const RagdollDef& def) {
    detail::require("RagdollDef.height", def.height, {0.2f, 100, "m"});
    return detail::allOrNothing<Body>(world, [&](std::vector<Body>& parts) {
        // Lengths are in hundredths of its height.
        const auto place = [&](Vec2 point) {
            return Pose{def.position, def.angle}.toWorld(point * (def.height / 100));
        };
        Filter filter;
        const auto limb = [&](const Body& parent, Vec2 from, Vec2 to, float radius, Limits limits, Color color,
                              float z) {
            const float scale = def.height / 100;
            const Body body = parts.emplace_back(world.addBody(
                {.shape = Capsule{std::max(length(to - from) + radius, 2 * radius) * scale, radius * scale},
                 .position = place((from + to) / 2),
                 .angle = def.angle + angleOf(to - from),
                 .velocity = def.velocity,
                 .material = def.material,
                 .look = {.color = color, .z = z},
                 .filter = filter}));
            if (parent.valid())
                world.addJoint(RevoluteJoint{
                    .a = body, .b = parent, .anchor = place(from), .limits = limits, .breakForce = def.breakForce});
            return body;
        };
        const Color skin = Color::hex(0xf2c9a0);
        const Body torso = limb({}, {0, 52}, {0, 80}, 7.5f, {}, def.color, 0);
        // Its parts pass through each other, but not through those of another.
        filter.group = -1000 - static_cast<int>(torso.id().serial % 30'000);
        torso.setFilter(filter);
        limb(torso, {0, 86}, {0, 99}, 7, {-0.6f, 0.5f}, skin, 0);
        for (const float side : {1.0f, -1.0f}) {
            const auto shaded = [side](Color color) { return mix(color, Color::black, side > 0 ? 0.25f : 0); };
            const float z = side * 1e-3f;
            limb(limb(torso, {0, 79}, {0, 62}, 3.2f, {-1, 2.8f}, shaded(def.color), z), {0, 62}, {0, 45}, 2.7f,
                 {0, 2.4f}, shaded(skin), z);
            const Color trousers = shaded(Color::hex(0x46527a));
            const Vec2 knee{2 + side, 27};  // on straight legs it would stay standing
            limb(limb(torso, {0, 51}, knee, 4.5f, {-0.5f, 2}, trousers, z), knee, {0, 2}, 3.6f, {-2.4f, 0}, trousers,
                 z);
        }
    });
}

void CarController::update(World& world) {
    const Body body = world.body(chassis);
    std::erase_if(wheels, [&](BodyId wheel) { return !world.body(wheel).valid(); });
    if (!body.valid() || wheels.empty()) return removeFrom(world);
    if (controlled) {
        const Input& input = world.input();
        const float keys = (input.down(Key::Right) ? 1.0f : 0.0f) - (input.down(Key::Left) ? 1.0f : 0.0f);
        throttle = std::clamp(keys + input.gamepad().rightTrigger - input.gamepad().leftTrigger, -1.0f, 1.0f);
        brake = input.down(Key::Down) || input.gamepad().down(GamepadButton::South);
    }
    for (const BodyId id : wheels) {
        const Body wheel = world.body(id);
        const float radius = wheel.outline().bounds.size().y / 2;
        const float torque =
            (body.mass() / static_cast<float>(wheels.size()) + 1.5f * wheel.mass()) * acceleration * radius;
        const Motor motor =
            brake ? Motor{0, 3 * torque} : Motor{-throttle * speed / radius, throttle == 0 ? 0.02f * torque : torque};
        for (const JointId axle : wheel.joints()) {
            if (const Joint joint = world.joint(axle); joint.b() == chassis && joint.motor() != motor)
                joint.setMotor(motor);
        }
    }
}

void CarController::parameters(Parameters& list) {
    list.addOther("chassis", chassis);
    list.addList("wheels", wheels);
    list.add("speed", speed, {.unit = "m/s", .min = 0, .max = 300});
    list.add("acceleration", acceleration, {.unit = "m/s^2", .min = 0, .max = 1000});
    list.add("controlled", controlled);
    list.add("throttle", throttle, {.min = -1, .max = 1});
    list.add("brake", brake);
}

std::shared_ptr<CarController> addCar(World& world, const CarDef& def) {
    detail::require("CarDef.length", def.length, {0.2f, 100, "m"});
    const float radius = def.wheelRadius.value_or(0.15f * def.length);
    detail::require("CarDef.wheelRadius, for its length,", radius, {def.length / 30, 0.3f * def.length, "m"});
    detail::require("CarDef.frequency", def.frequency, {0.5f, 20, "Hz"});
    CarController car;
    car.speed = def.speed;
    car.acceleration = def.acceleration;
    car.controlled = def.controlled;
    checkParameters("CarDef", [&](Parameters& list) { car.parameters(list); });
    detail::allOrNothing<Body>(world, [&](std::vector<Body>& parts) {
        Polygon outline{{{-50, 0}, {50, 0}, {50, 11}, {24, 16}, {12, 29}, {-24, 29}, {-36, 17}, {-50, 16}}};
        for (Vec2& point : outline.points) point *= def.length / 100;
        // A low center of mass keeps it from rearing.
        const Body body = parts.emplace_back(world.addBody({.shape = outline,
                                                            .position = def.position + Vec2{0, 1.3f * radius},
                                                            .look = def.look,
                                                            .centerOfMass = Vec2{}}));
        car.chassis = body.id();
        const float rate = 2 * pi * def.frequency;
        for (const float x : {-0.32f, 0.32f}) {
            const Body wheel =
                parts.emplace_back(world.addBody({.shape = Circle{radius},
                                                  .position = def.position + Vec2{x * def.length, radius},
                                                  .material = {.density = 0.6f, .friction = 2},
                                                  .look = {.color = Color::hex(0x3a4160), .z = def.look.z}}));
            world.addJoint(WheelJoint{.a = wheel,
                                      .b = body,
                                      .anchor = wheel.position(),
                                      .stiffness = body.mass() / 2 * rate * rate,
                                      .damping = 0.6f * body.mass() * rate,
                                      .limits = Limits{-0.7f * radius, 0.7f * radius}});
            car.wheels.push_back(wheel.id());
        }
    });
    return world.addBehavior(std::move(car));
}

}  // namespace froth
