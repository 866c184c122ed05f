// On the wide engine, each scene has one hash on every compiler, processor and system: `./dev cross` runs this file on
// several. Together the scenes use every shape, joint and stock generator. A change that is meant to alter the
// simulation pins the new hashes, which a failure prints.
//
// A scene must not call the C library's sin or exp, or draw two random numbers in one call's arguments, whose order
// is the compiler's choice.

#include "support/test.hpp"

#include <sstream>

namespace {

float placeOf(int index, float spacing) { return spacing * static_cast<float>(index); }

void addGround(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{200, 2}, .type = BodyType::Static, .position = {0, -1}});
}

std::vector<Shape> solidShapes() {
    return {
        Circle{0.25f},
        Box{0.5f, 0.3f},
        Capsule{0.6f, 0.12f},
        regularPolygon(5, 0.3f),
        Polygon{{{0, 0}, {0.5f, 0}, {0.15f, 0.15f}, {0, 0.5f}}},
        Polygon{{{-0.3f, -0.3f}, {0.3f, -0.3f}, {0.3f, 0.3f}, {-0.3f, 0.3f}}, {{{-0.1f, -0.1f}, {0.1f, 0}, {0, 0.1f}}}},
        Compound{{{Box{0.5f, 0.1f}, {}, 0.7f}, {Capsule{0.5f, 0.05f}, {0.1f, 0}, -1.1f}, {Circle{0.1f}, {0, 0.2f}}}}};
}

std::vector<Body> addHeap(World& world, int count, float height, float restitution = 0) {
    const std::vector<Shape> shapes = solidShapes();
    std::vector<Body> bodies;
    bodies.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        bodies.push_back(world.addBody({.shape = shapes[world.random().bits() % shapes.size()],
                                        .position = {placeOf(i % 10, 0.8f) - 3.6f, height + placeOf(i / 10, 0.8f)},
                                        .angle = world.random().uniform(-pi, pi),
                                        .velocity = world.random().inDisc(2),
                                        .material = {.restitution = restitution}}));
    }
    return bodies;
}

Particles addCloud(World& world, int count, const ParticlesDef& def = {}, Vec2 center = {0, 5}) {
    const Particles set = world.addParticles(def);
    Random& random = world.random();
    for (int i = 0; i < count; ++i) {
        set.spawn({.position = center + random.inDisc(4),
                   .velocity = {random.normal(2), random.normal(2)},
                   .life = random.uniform(1, 6)});
    }
    return set;
}

void pyramid(World& world) {
    addGround(world);
    addPyramid(world, 36);  // enough for threads
    world.addBody({.position = {-25, 3}, .velocity = {90, 0}, .material = {.density = 40}});
}

void hills(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Bezier{{{-9, 6}, {-4, -4}, {4, -4}, {9, 6}}}, .type = BodyType::Static});
    world.addBody({.shape = Polyline{{{-3, 2}, {-1, 1.5f}, {0, 2}}, true}, .type = BodyType::Static});
    world.addBody({.shape = Box{2, 0.2f}, .type = BodyType::Static, .position = {2, 1}, .oneWay = true});
    world.addBody({.shape = Box{2, 0.2f}, .type = BodyType::Static, .position = {0, 0}, .surfaceSpeed = 2});
    addHeap(world, 60, 3);
}

void drum(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Polyline{{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}, {-5, -5}}},
                   .type = BodyType::Kinematic,
                   .angularVelocity = 1});
    addHeap(world, 50, -2, 0.8f).front().setVelocity({300, 120});
}

void machines(World& world) {
    addGround(world);
    const std::vector<Body> b = addHeap(world, 20, 2);
    const Joint hinge =
        world.addJoint(RevoluteJoint{.a = b[0], .limits = {{-2, 2}}, .motor = Motor{.speed = 3, .maxTorque = 5}});
    const Joint slider = world.addJoint(PrismaticJoint{.a = b[1], .axis = {1, 2}, .limits = {{-1, 1}}});
    world.addJoint(GearJoint{.a = hinge, .b = slider, .ratio = 3});
    world.addJoint(DistanceJoint{.a = b[2], .b = b[3]});
    world.addJoint(DistanceJoint{.a = b[4], .b = b[3], .stiffness = 20, .damping = 0.1f});
    world.addJoint(RopeJoint{.a = b[5], .anchorB = {1, 4}});
    world.addJoint(WeldJoint{.a = b[6], .b = b[7], .breakForce = 8});
    world.addJoint(WheelJoint{.a = b[8], .b = b[9], .stiffness = 30, .motor = Motor{.speed = -9, .maxTorque = 1}});
    world.addJoint(PulleyJoint{.a = b[10], .b = b[11], .groundA = {-4, 8}, .groundB = {-2, 8}, .ratio = 1.5f});
    world.addJoint(MotorJoint{.a = b[12], .target = Pose{{0, 6}, 2}, .maxForce = 5, .maxTorque = 1});
    world.addJoint(FrictionJoint{.a = b[13], .b = b[14]});
    addChain(world, {.from = {-3, 7}, .to = {3, 7}, .links = 20});
}

void springs(World& world) {
    addGround(world);
    const std::vector<Body> b = addHeap(world, 6, 4);
    b[0].addForceGenerator(Spring{{.to = {-4, 7}, .stiffness = 9, .anchor = {0.1f, 0.1f}}});
    b[1].addForceGenerator(Spring{{.to = b[2], .stiffness = 1e5f, .damping = 3, .toAnchor = {0, 0.2f}}});
    b[3].addForceGenerator(Bungee{{.to = {0, 6}, .stiffness = 4}});
    b[4].addForceGenerator(TorsionSpring{{.to = b[5], .stiffness = 0.05f}});
    b[5].addForceGenerator(Spring{{.to = {1, 5}, .stiffness = 1, .restLength = 0, .breakForce = 3}});
    addCloth(world, {.topLeft = {6, 6}, .columns = 8, .rows = 6, .pinEvery = 7}).addForceGenerator(Wind{{3, 0}, 0.01f});
    addBlob(world, {.center = {-8, 3}});
}

void fields(World& world) {
    addCloud(world, 3000);
    addHeap(world, 10, 0);
    world.addGlobalForceGenerator(Attractor{{1, 4}, 30});
    world.addGlobalForceGenerator(Vortex{{-1, 6}});
    world.addGlobalForceGenerator(Confinement{{0, 5}, 1, {1, 1}});
    world.addGlobalForceGenerator(Turbulence{4});
    world.addGlobalForceGenerator(Friction{0.4f, 2});
    world.addGlobalForceGenerator(Drag{1e-4f});
    world.addGlobalForceGenerator(RandomForce{2e-3f});
    world.addGlobalForceGenerator(RadialForce{{2, 2}, 1e-3f});
    world.addGlobalForceGenerator(RadialAcceleration{{1, 2}, {-1, 1}});
    world.addGlobalForceGenerator(ConstantForce{{1e-3f, 0}});
    world.addGlobalForceGenerator(limited(Friction{5}, {.region = Circle{2}, .position = {0, 5}, .from = 0.5f}));
    addCloud(world, 100, {.globalForces = false}).addForceGenerator(Spiral{});
}

void rockets(World& world) {
    addGround(world);
    const std::vector<Body> b = addHeap(world, 20, 1);
    b[0].addForceGenerator(Thrust{{0, 3}, {0.02f, -0.2f}});
    b[1].addForceGenerator(Torque{0.2f});
    b[2].addForceGenerator(KeyForce{{1, 4}, Key::Up, true});
    b[3].addForceGenerator(KeyTorque{0.3f});
    world.input().press(Key::Up);
    world.input().press(Key::Left);
    world.addBehavior([](World& w) {
        if (w.stepCount() == 60) w.addGlobalForceGenerator(Explosion{{0, 0}, 8});
    });
}

void boats(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addGlobalForceGenerator(Buoyancy{1});
    addHeap(world, 30, 1);
    addCloud(world, 200, {.mass = 0.01f}, {0, 2});
}

void orbits(World& world) {
    const Body sun = world.addBody({.position = {0, -8}, .mass = 500});
    for (const Integrator integrator : {Integrator::SemiImplicit, Integrator::Euler, Integrator::RK4}) {
        const float radius = 2 + placeOf(static_cast<int>(integrator), 1.5f);
        world.addBody({.shape = Circle{0.1f}, .position = {radius, -8}, .velocity = {0, 9}, .integrator = integrator})
            .addForceGenerator(Gravitation{sun.id()});
    }
    addCloud(world, 50, {.integrator = Integrator::RK4}).addForceGenerator(Gravitation{sun.id()});
}

/// On a lattice, so that many have the same coordinate and a sort could leave them in any order.
void crowds(World& world) {
    const Particles stars = world.addParticles({.mass = 0.02f});
    for (int i = 0; i < 700; ++i) stars.spawn({.position = {placeOf(i % 25, 0.3f), placeOf(i / 25, 0.3f)}});
    stars.addForceGenerator(MutualGravitation{1});
    stars.addForceGenerator(pairwise(
        [](const Sample& a, const Sample& b) { return normalize(a.position - b.position) * 0.01f; }, {.range = 0.4f}));
}

void sparks(World& world) {
    addGround(world);
    addHeap(world, 20, 0.5f);
    world.addBody({.shape = Bezier{{{-6, 4}, {-3, 1}, {3, 5}, {6, 2}}, true}, .type = BodyType::Static});
    for (const HitResponse response : {HitResponse::Bounce, HitResponse::Slide, HitResponse::Stick, HitResponse::Die})
        addCloud(world, 300, {.collide = true, .collision = {.response = response}, .maxSpeed = 9});
    // What queries find steers the scene too.
    world.addBehavior([](World& w) {
        const std::optional<Hit> ray = w.castRay({-6, 0.3f}, {6, 0.4f});
        const std::optional<Hit> cast = w.castShape(Box{0.4f, 0.2f}, {6, 0.5f}, {-6, 0.4f}, 0.4f);
        for (const std::optional<Hit>& hit : {ray, cast}) {
            if (hit) w.body(hit->body).addForceAtPoint({angleOf(hit->normal), hit->distance / 9}, hit->point);
        }
    });
}

void sand(World& world) {
    addGround(world);
    addHeap(world, 10, 9);
    addCloud(world, 1200, {.mass = 0.01f, .radius = 0.06f, .collide = true, .collision = {.eachOther = true}});
}

void pond(World& world) {
    addGround(world);
    addHeap(world, 4, 2);
    world.addBody({.shape = Polyline{{{-4, 4}, {-3, 0}, {3, 0.2f}, {4, 4}}}, .type = BodyType::Static});
    const LiquidDef paint{.tension = 0.05f, .colorMixing = 1};
    for (float x = -2.4f;
         const LiquidDef& liquid : {paint, liquids::oil(), liquids::honey(), liquids::jelly(), liquids::wetSand()}) {
        world.addParticles({.liquid = liquid}).fill({.shape = Box{1, 1.5f}, .position = {x, 2}});
        x += 1.2f;
    }
}

struct PinnedScene {
    const char* name;
    void (*build)(World&);
    const char* hash;
};

constexpr std::array<PinnedScene, 13> scenes{{{"pyramid", pyramid, "f284ed9be1f7b3c1"},
                                              {"hills", hills, "e646691cf0785e27"},
                                              {"drum", drum, "d8b09a6f3c940a5a"},
                                              {"machines", machines, "ab04c91475c13ccc"},
                                              {"springs", springs, "3c8ddb17a6225a7b"},
                                              {"fields", fields, "62d1d34f02f71bd1"},
                                              {"rockets", rockets, "34e9d75e2f23e183"},
                                              {"boats", boats, "30d900fab079c80a"},
                                              {"orbits", orbits, "5b8b7c5db28e31c4"},
                                              {"crowds", crowds, "eb7686350032aeda"},
                                              {"sparks", sparks, "d7857f9c5bedd9d3"},
                                              {"sand", sand, "da2748a3f353afdd"},
                                              {"pond", pond, "98378a9e16117582"}}};

std::string hashOf(const PinnedScene& scene, WorldDef def) {
    def.engine = Engine::Wide;
    World world(def);
    scene.build(world);
    stepTimes(world, 150);
    std::ostringstream text;
    text << std::hex << world.stateHash();
    return text.str();
}

}  // namespace

TEST_CASE("on the wide engine a dozen scenes have their pinned hashes") {
    for (const PinnedScene& scene : scenes) {
        INFO(scene.name);
        CHECK(hashOf(scene, {.threads = 2}) == scene.hash);
        CHECK(hashOf(scene, {.threads = 1, .kernels = Kernels::Plain}) == scene.hash);
    }
}
