// Uses every public name as a program would, with the fields of each struct in their order. Programs made with Froth
// must keep compiling, so add to this file and change nothing in it. check_names.py tells if a name is missing.

#include "support/test.hpp"

#include <sstream>

namespace {

/// Whether these are an enumeration's first values, in order.
template <class Enum>
constexpr bool inOrder(std::initializer_list<Enum> names) {
    int next = 0;
    for (const Enum name : names) {
        if (static_cast<int>(name) != next++) return false;
    }
    return true;
}

static_assert(inOrder({Blend::Alpha, Blend::Add, Blend::Half, Blend::Subtract, Blend::Multiply, Blend::None}));
static_assert(inOrder({BodyType::Dynamic, BodyType::Static, BodyType::Kinematic}));
static_assert(inOrder({Changes::None, Changes::Looks, Changes::Any}));
static_assert(inOrder({Engine::Box2D, Engine::Wide}));
static_assert(inOrder({Existing::Include, Existing::Skip}));
static_assert(inOrder({ForceSource::Generator, ForceSource::Direct, ForceSource::Impulse, ForceSource::Contact,
                       ForceSource::Joint, ForceSource::Particles, ForceSource::FixedRotation, ForceSource::Sleep}));
static_assert(inOrder({HitResponse::Bounce, HitResponse::Slide, HitResponse::Stick, HitResponse::Die}));
static_assert(inOrder({Integrator::SemiImplicit, Integrator::Euler, Integrator::RK4}));
static_assert(inOrder({Kernels::Fastest, Kernels::Plain}));
static_assert(inOrder({Phase::Begin, Phase::End}));
static_assert(inOrder({Unsavable::Refuse, Unsavable::Skip}));
static_assert(inOrder({Easing::Linear,     Easing::QuadIn,     Easing::QuadOut,    Easing::QuadInOut,
                       Easing::CubicIn,    Easing::CubicOut,   Easing::CubicInOut, Easing::QuartIn,
                       Easing::QuartOut,   Easing::QuartInOut, Easing::QuintIn,    Easing::QuintOut,
                       Easing::QuintInOut, Easing::SineIn,     Easing::SineOut,    Easing::SineInOut,
                       Easing::ExpoIn,     Easing::ExpoOut,    Easing::ExpoInOut,  Easing::CircIn,
                       Easing::CircOut,    Easing::CircInOut,  Easing::BackIn,     Easing::BackOut,
                       Easing::BackInOut,  Easing::ElasticIn,  Easing::ElasticOut, Easing::ElasticInOut,
                       Easing::BounceIn,   Easing::BounceOut,  Easing::BounceInOut}));
static_assert(inOrder({Key::A,          Key::B,          Key::C,           Key::D,
                       Key::E,          Key::F,          Key::G,           Key::H,
                       Key::I,          Key::J,          Key::K,           Key::L,
                       Key::M,          Key::N,          Key::O,           Key::P,
                       Key::Q,          Key::R,          Key::S,           Key::T,
                       Key::U,          Key::V,          Key::W,           Key::X,
                       Key::Y,          Key::Z,          Key::Num0,        Key::Num1,
                       Key::Num2,       Key::Num3,       Key::Num4,        Key::Num5,
                       Key::Num6,       Key::Num7,       Key::Num8,        Key::Num9,
                       Key::F1,         Key::F2,         Key::F3,          Key::F4,
                       Key::F5,         Key::F6,         Key::F7,          Key::F8,
                       Key::F9,         Key::F10,        Key::F11,         Key::F12,
                       Key::Left,       Key::Right,      Key::Up,          Key::Down,
                       Key::Space,      Key::Enter,      Key::Escape,      Key::Tab,
                       Key::Backspace,  Key::Delete,     Key::Home,        Key::End,
                       Key::PageUp,     Key::PageDown,   Key::Comma,       Key::Period,
                       Key::Minus,      Key::Equal,      Key::LeftBracket, Key::RightBracket,
                       Key::Shift,      Key::Control,    Key::Alt,         Key::MouseLeft,
                       Key::MouseRight, Key::MouseMiddle}));

// A limit may widen, but never narrow.
static_assert(limits::minSize <= 1e-3f && limits::maxSize >= 1e4f && limits::maxPoints >= 100'000 &&
              limits::maxNesting >= 16 && limits::maxPosition >= 1e6f && limits::maxAngle >= 1e9f &&
              limits::maxSpeed >= 1e4f && limits::maxSpin >= 1e4f && limits::minMass <= 1e-9f &&
              limits::maxMass >= 1e12f && limits::maxFriction >= 1e3f && limits::maxRestitution >= 10 &&
              limits::maxParticleForce >= 1e18f && limits::maxParticles >= 50'000'000 && limits::minTimeStep <= 1e-5f &&
              limits::maxTimeStep >= 0.1f && limits::maxSubsteps >= 64 && limits::maxThreads >= 256 &&
              limits::maxStepsInAdvance >= 10'000'000);
static_assert(limits::maxFileBytes >= 32 << 20 && limits::maxFileNesting >= 100 && limits::maxFileValues >= 2'000'000 &&
              limits::maxFileItems >= 100'000 && limits::maxFileEffects >= 2'000 &&
              limits::maxFileGlobalForces >= 100 && limits::maxFileForces >= 2'000 &&
              limits::maxFilePoints >= 500'000 && limits::maxFileCrossings >= 20'000 &&
              limits::maxFilePixels >= 25'000'000);
static_assert(Image::maxSide >= 16384 && EffectDef::maxKinds >= 256 && ParticleLook::layers >= 16);

static_assert(ElementFunction<void (*)(Element&)> && FieldFunction<Vec2 (*)(const Sample&)> &&
              PairFunction<Vec2 (*)(const Sample&, const Sample&)> && ForceGeneratorLike<Gravity> &&
              BehaviorLike<std::shared_ptr<Emitter>> && Track<RandomPath>);

/// Lists the names of the parameters that are declared to it, and fills each list that is empty.
struct Namer : Parameters {
    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        names += std::string(name) + std::string(def.unit);
        if (Choice* const* choice = std::get_if<Choice*>(&value)) names += (*choice)->names[*(*choice)->index];
        if (Other* const* other = std::get_if<Other*>(&value)) names += (*other)->pointer.has_value() ? "?" : "";
        names += ' ';
    }
    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        Parameters::visitGroup(name, declare);
    }
    void visitList(std::string_view name, const List& list) override {
        list.append();
        list.declare(list.size() - 1);
        list.erase(list.size() - 1);
        Parameters::visitList(name, list);
    }

    std::string names;
};

Vec2 none(const Sample& /*sample*/) { return {}; }

}  // namespace

TEST_CASE("every name: numbers, vectors and colors") {
    Vec2 v{.x = 3, .y = 4};
    v += v;
    v -= {3, 4};
    v *= 2;
    v /= 2;
    std::ostringstream text;
    text << -(2 * v - v * 2 + v / 1);
    CHECK(text.str() == "(-3, -4)");
    CHECK((dot(v, v) == lengthSquared(v) && cross(v, perp(v)) == 25 && length(v) == 5 && isFinite(v)));
    CHECK(nearlyEqual(normalize(v), clampLength(v, 1)));
    CHECK((clampLength(v, 6) == v && clampLength({}, 0) == Vec2{}));
    CHECK(angleBetween(v, rotate(v, pi / 2)) == Approx(angleOf({0, 1})));
    CHECK((select(true, v, Vec2{}) == v && select(false, 1.0f, forever) == forever));
    CHECK(fastSin(0) + fastCos(0) + fastExp(0) == Approx(2));
    CHECK(portable::asin(portable::sin(0.5)) + portable::acos(portable::cos(0.5)) == Approx(1));
    CHECK(portable::asin(portable::sin(0.5f)) + portable::acos(portable::cos(0.5f)) == Approx(1));
    CHECK(portable::log(portable::exp(0.5)) + portable::log1p(portable::expm1(0.5)) == Approx(1));
    CHECK(portable::log(portable::exp(0.5f)) + portable::log1p(portable::expm1(0.5f)) == Approx(1));
    CHECK(portable::tan(portable::atan2(1.0, 2.0)) + portable::tan(portable::atan2(1.0f, 2.0f)) == Approx(1));
    CHECK(portable::pow(portable::hypot(3.0, 4.0), 2.0) + portable::pow(portable::hypot(3.0f, 4.0f), 2.0f) == 50);

    Bounds bounds{.min = {0, 0}, .max = {1, 1}};
    bounds.include(Vec2{2, 2});
    bounds.include(bounds.grown(1));
    CHECK((bounds.center() == Vec2{1, 1} && bounds.size() == Vec2{4, 4} && bounds.contains({}) &&
           bounds.overlaps(bounds)));
    CHECK(bounds.intersection(Bounds{}).empty());
    const Pose pose{.position = v, .angle = 1};
    CHECK(nearlyEqual(pose.toLocal(pose.toWorld(v)), v));
    CHECK(*OptionalPoint(3, 4) == v);

    Random random(1);
    CHECK((random.bits() != random.bits() && random.uniform(2, 2) == 2 && random.normal(0) == 0 &&
           random.inDisc(0) == Vec2{}));
    CHECK((randomBits(1, 2) != randomBits(2, 1) && randomUnit(1, 2) < 1 && noise({}, 1) == 0));

    CHECK((Color{.r = 1, .g = 0, .b = 0, .a = 1} == Color::red && Color::hex(0x00ff00) == Color::green &&
           Color::hsv(0, 0, 1) == Color::white));
    CHECK((Color::cyan * Color::magenta == Color::blue && mix(Color::red, Color::yellow, 0.5f) == Color::orange &&
           Color::black.withAlpha(0) == Color::transparent));
    CHECK(toPixel(Color::gray) == Pixel{.r = 128, .g = 128, .b = 128, .a = 255});

    const Range range(1, 3);
    CHECK((range.min == 1 && range.max == 3 && range.at(0.5f) == range.mean() && Range(2).fixed() && range == range));
    const Curve curve{Curve::Key{.at = 0, .value = 2}};
    CHECK((curve.at(0.5f, 1) == curve.meanUpTo(1, 1) && curve.keys[0] == Curve::Key{0, 2} && curve == curve));
    const Gradient gradient{Gradient::Stop{.at = 0, .color = Color::red, .spread = Color::transparent}};
    CHECK((gradient.at(1, 1) == Color::red && gradient.stops[0] == gradient.stops[0] && gradient == gradient));
    const OverLife change{.curve = curve, .growth = 0, .wiggle = 0, .frequency = 1};
    const Lifetime when{.age = 1, .life = 2, .seed = 3};
    CHECK((!change.empty() && change.factor(when) == 2 && change.offset(when) == 2 && change.accumulated(when) == 2 &&
           when.share() == 0.5f));
}

TEST_CASE("every name: cameras, images, input and parameters") {
    const PixelSize size{.width = 20, .height = 10};
    const Viewport view(size,
                        Camera{.center = {}, .size = {2, 1}, .depth = Depth{.distance = 1, .focus = 0, .blur = 2}});
    CHECK((view.size() == size && view.pixelsPerMeter() == 10 &&
           view.toWorld(view.toScreen({})) == view.camera().center));
    CHECK((view.visible().size().x == 2 && view.cameraAt(1).value().size.x == 4 && view.blurAt(1) == 2));
    CHECK((view.panned({10, 0}).center.x == -1 && view.zoomed(2, {10, 5}).size.x == 1));

    const ScratchFolder folder;
    const Image image(size, std::vector(200, toPixel(Color::red)), "red.png");
    image.savePng(folder.file("red.png"));
    CHECK((Image::load(folder.file("red.png")).at(0, 0) == image.pixels()[0] &&
           Image::measure(image.toPng()) == Image::decode(image.toPng(), "").size()));
    CHECK((image.path() == "red.png" && image.halved().size().width == 10 && !image.identity().expired() &&
           image == image));
    CHECK((!Image::softDot().empty() &&
           Image::generate(size, [](Vec2) { return Color::red; }).at(1, 1) == image.at(1, 1)));
    const Font font = Font::load(FROTH_FONT);
    CHECK(
        (font.path() == FROTH_FONT && font == font && textWidth("", 10, font) == 0 && textImage("", 10, font).empty()));

    Input input;
    input.press(Key::A);
    input.release(Key::A);
    input.setPointer({1, 2});
    CHECK((input.pressed(Key::A) && input.released(Key::A) && !input.down(Key::A) && input.pointer().y == 2));
    input.releaseAll();
    input.clearChanges();
    CHECK((!input.pressed(Key::A) && nameOf(Key::A) == "A"));

    struct Settings : Component {
        void parameters(Parameters& list) override {
            static constexpr std::array<std::string_view, 2> phases{"begin", "end"};
            list.add("a", number, ParameterDef{.unit = "m", .min = 0, .max = 1, .endless = false});
            list.addChoice("b", phase, phases);
            list.addOther("c", pose);
            list.addGroup("d", group);
            list.addList("e", numbers);
        }

        float number = 2;
        Phase phase = Phase::End;
        Pose pose;
        CollisionDef group;
        std::vector<int> numbers;
    } settings;
    Component& component = settings;
    Namer namer;
    component.parameters(namer);
    CHECK(namer.names.starts_with("am bend c? "));
    CHECK_THROWS_AS(checkParameters(component), Error);
    CHECK(component.name().ends_with("Settings"));
    CHECK_NOTHROW(checkParameters("the defaults", [](Parameters& list) {
        OverLife{}.parameters(list);
        Picture{}.parameters(list);
        ParticleLook{}.parameters(list);
        CollisionDef{}.parameters(list);
        BirthArea{}.parameters(list);
        Burst{}.parameters(list);
        EffectDef{}.parameters(list);
        Caption{}.parameters(list);
        LineArt{}.parameters(list);
        Poster{}.parameters(list);
        Backdrop{}.parameters(list);
    }));
}

TEST_CASE("every name: shapes and bodies") {
    const std::vector<Vec2> corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Material material{.density = 1, .friction = 0.5f, .restitution = 0};
    const Filter filter{.category = 1, .mask = 3, .group = 0};
    const Shape shape = Compound{.parts = {Compound::Part{.shape = Circle{.radius = 1},
                                                          .position = {},
                                                          .angle = 0,
                                                          .material = material,
                                                          .filter = filter,
                                                          .sensor = false},
                                           {Box{.width = 1, .height = 1}},
                                           {Capsule{.length = 2, .radius = 0.5f}},
                                           {Polygon{.points = corners, .holes = {}}}}};
    CHECK(regularPolygon(5, 1).points.size() == 5);
    const Outline outline = outlineOf(shape);
    const Outline::Disc& disc = outline.discs.at(0);
    const Outline::Area& area = outline.areas.at(0);
    CHECK((outline.contains(disc.center) && disc.radius == outline.bounds.max.x &&
           convexPartsOf(area).size() == area.rings.size()));
    const Outline::Line line = groundOutlineOf(Polyline{.points = corners, .oneSided = true}).lines.at(0);
    CHECK((line.points.size() == 4 && !line.closed && line.oneSided));
    CHECK(groundOutlineOf(Bezier{.points = corners, .oneSided = false, .tolerance = 0.1f}).lines.size() == 1);
    CHECK(traceBody(Image::softDot(), TraceDef{.width = 1, .tolerance = 1, .threshold = 0.5f}).look.image ==
          Image::softDot());

    World world(WorldDef{.engine = Engine::Box2D,
                         .threads = 1,
                         .timeStep = 0.1f,
                         .substeps = 1,
                         .seed = 1,
                         .allowSleep = true,
                         .kernels = Kernels::Plain});
    const Look look{.color = Color::red,
                    .image = {},
                    .imageSize = {1, 1},
                    .pivot = {0, 0},
                    .z = 0,
                    .blend = Blend::Alpha,
                    .visible = true,
                    .fillGround = false,
                    .label = "a",
                    .labelHeight = 0,
                    .labelColor = Color::red,
                    .frames = {},
                    .frameRate = 1,
                    .lineWidth = 1};
    const Body body = world.addBody(BodyDef{.shape = shape,
                                            .type = BodyType::Dynamic,
                                            .position = {},
                                            .angle = 0,
                                            .velocity = {},
                                            .angularVelocity = 0,
                                            .material = material,
                                            .look = look,
                                            .name = "",
                                            .tag = 0,
                                            .integrator = Integrator::RK4,
                                            .sensor = true,
                                            .filter = filter,
                                            .fixedRotation = true,
                                            .life = 9,
                                            .oneWay = false,
                                            .surfaceSpeed = 0,
                                            .mass = 1,
                                            .centerOfMass = {0, 0},
                                            .inertia = 1});
    body.setName("crate");
    body.setTag(7);
    body.setLook(look);
    body.setColor(Color::blue);
    body.setVisible(false);
    body.setType(BodyType::Dynamic);
    body.setShape(Box{});
    body.setMaterial(material);
    body.setMass(1);
    body.setPosition({1, 0});
    body.setAngle(0);
    body.setSimulated(true);
    body.setCollides(true);
    body.setSensor(false);
    body.setFilter(filter);
    body.setFixedRotation(false);
    body.setSurfaceSpeed(2);
    body.setLife(1);
    body.setAwake(true);
    body.setVelocity({1, 0});
    body.setAngularVelocity(1);
    body.addImpulse({1, 0});
    body.addImpulseAtPoint({1, 0}, {1, 0});
    body.addAngularImpulse(1);
    const ConstBody seen = body;
    CHECK((seen.valid() && seen.name() == "crate" && seen.tag() == 7 && seen.type() == BodyType::Dynamic &&
           seen.look().color == Color::blue));
    CHECK((std::holds_alternative<Box>(seen.shape()) && seen.outline().areas.size() == seen.convexParts().size() &&
           seen.material() == material && seen.filter() == filter));
    CHECK((seen.position() == seen.centerOfMass() && seen.pose(1).angle == seen.angle() &&
           seen.bounds().contains({1, 0}) && seen.age() == 0));
    CHECK((seen.velocity() == Vec2{3, 0} && seen.angularVelocity() == 2 && seen.velocityAtPoint({2, 0}).y == 2 &&
           seen.mass() == seen.inertia()));
    CHECK((seen.awake() && seen.simulated() && seen.collides() && !seen.sensor() && !seen.fixedRotation() &&
           seen.surfaceSpeed() == 2));
    const BodyId id = seen.id();
    CHECK((Id<Body>{.serial = id.serial, .slot = id.slot} == id && BodyId{} < id && Body{} < body &&
           seen.allowedChanges() == world.allowedChanges()));
    CHECK((std::hash<Body>{}(body) == std::hash<ConstBody>{}(seen) &&
           std::hash<Body>{}(body) == std::hash<BodyId>{}(id)));

    world.recordForces(1);
    body.addForce({1, 0});
    body.addForceAtPoint({1, 0}, {1, 0});
    body.addTorque(1);
    world.step();
    world.stopRecordingForces();
    const ForceBreakdown breakdown = seen.forces();
    const ForcePart& part = breakdown.parts.at(0);
    CHECK((breakdown.recorded && nearlyEqual(breakdown.net.force, part.force, 1e-3f) &&
           part.source == ForceSource::Direct && !part.name.empty()));
    CHECK((part.torque == Approx(1) && isFinite(part.offset) && !part.generator && part.other == BodyId{} &&
           part.joint == JointId{}));
    CHECK((defOf(seen).tag == 7 && defOf(world).seed == 1));
}

TEST_CASE("every name: the world, its events and its queries") {
    World world = groundWorld();
    const World& seen = world;
    const Body ball = world.addBody({.position = {0, 0.6f}, .name = "ball"});
    const BodyId id = ball.id();
    const QueryDef query{.mask = 1, .sensors = false, .ignore = {}};
    const Vec2 middle = ball.position();
    CHECK((world.bodies().at(1) == world.body(id) && seen.bodies().at(1) == seen.body(id) &&
           world.find("ball") == seen.find("ball")));
    CHECK((world.bodyUnderPoint(middle, query) == ball && seen.bodyUnderPoint(middle, query) == ball));
    CHECK((world.bodiesUnderPoint(middle, query).at(0) == seen.bodiesUnderPoint(middle, query).at(0)));
    CHECK((world.bodiesIn(Circle{}, middle, 0, query).at(0) == seen.bodiesIn(Circle{}, middle, 0, query).at(0)));
    CHECK(seen.bodiesInView(ball.bounds()).back().id() == id);
    const Hit hit = seen.castRay({9, 2}, {9, -1}, query).value();
    CHECK((hit.body != id && nearlyEqual(hit.point + hit.normal * hit.distance, {9, 2}) && !hit.inside));
    CHECK(seen.castShape(Box{}, {9, 2}, {9, -1}, 0, query).value().distance == Approx(1.5));
    const PredictionDef def{.particles = false};
    const Prediction landing = predictCollision(seen, {.position = {9, 1}}, 1, def).value();
    CHECK((landing.seconds > 0 && landing.body == hit.body && nearlyEqual(landing.point, hit.point, 0.1f)));
    CHECK(predictPath(seen, id, 0, def) == predictPath(seen, BodyDef{.position = middle}, 0, def));

    int calls = 0;
    const HandlerToken token = world.onContact([&](const Contact& c) {
        calls +=
            c.a != c.b && c.phase == Phase::Begin && isFinite(c.point) && c.normal.y != 0 && c.impulse > 0 && !c.sensor
                ? 1
                : 0;
    });
    world.onContact([&](World&, const Contact&) { ++calls; });
    ball.onContact([&](const Contact&) { ++calls; });
    ball.onContact([&](World&, const Contact&) { ++calls; });
    world.onBreak([&](const Break& b) {
        calls +=
            b.joint != JointId{} && !b.spring && b.a.valid() && !b.b.valid() && b.point.y > 8 && b.force > 1 ? 1 : 0;
    });
    world.onBreak([&](World&, const Break&) { ++calls; });
    world.addJoint(WeldJoint{.a = world.addBody({.position = {9, 9}}), .breakForce = 1});
    const Snapshot start = world.snapshot();
    CHECK(world.advance(0.5) == 30);
    CHECK((calls == 6 && HandlerToken{.body = {}, .serial = 0} < token));
    CHECK((seen.time() == 0.5f && seen.stepCount() == 30 && seen.timeStep() == h && seen.stepFraction() < 0.01f &&
           seen.contactCount() == 1));
    const ContactPoint point = seen.contactPoints().at(0);
    CHECK((point.a != point.b && isFinite(point.point) && point.normal.y != 0 &&
           point.impulse > std::fabs(point.frictionImpulse)));
    const StepProfile p = seen.stepProfile();
    CHECK(p.total() ==
          Approx(p.behaviors + p.forces + p.particles + p.springs + p.bodies + p.collisions + p.events + p.liquids));
    world.setCamera(Camera{});
    world.input().press(Key::A);
    CHECK((seen.camera() && seen.input().down(Key::A) && world.random().bits() != world.random().bits()));
    world.remove(token);
    world.remove(ball);
    world.restore(start);
    CHECK(
        (ball.valid() && start.uncopied().empty() && start.bytes() > 0 && seen.fork().stateHash() == seen.stateHash()));
    const StepError error("failed", Culprit{.generator = "wind", .body = id, .position = middle});
    CHECK(error.culprit.body == id);
}

TEST_CASE("every name: joints") {
    World world;
    const Body a = world.addBody({});
    const Body b = world.addBody({.position = {2, 0}});
    const Limits limits{.lower = -1, .upper = 1};
    const Motor motor{.speed = 1, .maxTorque = 1, .maxForce = 0};
    const JointFrames frames{.anchorA = {}, .anchorB = {}, .axis = {}, .angle = 0};
    const Joint hinge = world.addJoint(RevoluteJoint{.a = a,
                                                     .b = {},
                                                     .anchor = {},
                                                     .limits = limits,
                                                     .motor = motor,
                                                     .breakForce = 9,
                                                     .collide = false,
                                                     .local = frames});
    const Joint slider = world.addJoint(PrismaticJoint{.a = b,
                                                       .b = {},
                                                       .anchor = {},
                                                       .axis = {1, 0},
                                                       .limits = {},
                                                       .motor = {},
                                                       .breakForce = 9,
                                                       .collide = false,
                                                       .local = {}});
    for (const JointDef& def : std::vector<JointDef>{
             DistanceJoint{.a = a,
  .b = b,
  .anchorA = {},
  .anchorB = {},
  .length = 2,
  .breakForce = 9,
  .collide = false,
  .stiffness = 0,
  .damping = 0,
  .local = {}},
             RopeJoint{.a = a,
             .b = b,
             .anchorA = {},
             .anchorB = {},
             .length = 2,
             .breakForce = 9,
             .collide = false,
             .local = {}},
             WeldJoint{.a = a,
             .b = b,
             .anchor = {},
             .breakForce = 9,
             .collide = false,
             .stiffness = 0,
             .damping = 0,
             .local = {}},
             WheelJoint{.a = a,
             .b = b,
             .anchor = {},
             .axis = {0, 1},
             .stiffness = 0,
             .damping = 0,
             .limits = {},
             .motor = {},
             .breakForce = 9,
             .collide = false,
             .local = {}},
             PulleyJoint{.a = a,
             .b = b,
             .anchorA = {},
             .anchorB = {},
             .groundA = {0, 2},
             .groundB = {2, 2},
             .ratio = 1,
             .breakForce = 9,
             .collide = false,
             .length = 4,
             .local = {}},
             GearJoint{.a = hinge, .b = slider, .ratio = 1, .collide = false},
             MotorJoint{.a = a, .b = b, .target = {}, .maxForce = 1, .maxTorque = 1, .breakForce = 9, .collide = false},
             FrictionJoint{.a = a,
             .b = b,
             .anchor = {},
             .maxForce = 1,
             .maxTorque = 1,
             .breakForce = 9,
             .collide = false,
             .local = {}}}) {
        const Joint joint = world.addJoint(def);
        CHECK(defOf(joint).index() == def.index());
        if (std::holds_alternative<MotorJoint>(def)) joint.setTarget({});
        world.remove(joint);
    }
    hinge.removeLimits();
    hinge.removeMotor();
    hinge.setLimits(limits);
    hinge.setMotor(motor);
    CHECK((hinge.sharesWorldWith(a) && !hinge.sharesWorldWith(world.fork().body(a.id()))));
    const JointId id = hinge.id();
    const ConstJoint seen = std::as_const(world).joint(id);
    CHECK((seen.valid() && seen.a() == a.id() && seen.b() == BodyId{} && seen.limits().value() == limits &&
           seen.motor().value() == motor));
    CHECK((seen.angle() == 0 && seen.translation() == 0 && seen.reaction().torque == 0 && seen.line(1).size() == 2 &&
           frames == JointFrames{}));
    CHECK((world.joints().at(0) == world.joint(id) && std::as_const(world).joints().at(0) == seen &&
           std::hash<Joint>{}(hinge) == std::hash<ConstJoint>{}(seen)));

    CHECK(addChain(world, ChainDef{.from = {},
                                   .to = {2, 0},
                                   .links = 2,
                                   .thickness = 0.1f,
                                   .pinFrom = true,
                                   .pinTo = true,
                                   .material = {},
                                   .look = {},
                                   .breakForce = 9})
              .size() == 2);
    CHECK(addCloth(world, ClothDef{.topLeft = {},
                                   .columns = 2,
                                   .rows = 2,
                                   .spacing = 1,
                                   .mass = 1,
                                   .stiffness = 1,
                                   .pinEvery = 1,
                                   .breakForce = 9,
                                   .color = {}})
              .size() == 4);
    CHECK(addBlob(world, BlobDef{.center = {}, .radius = 1, .beads = 6, .frequency = 1, .material = {}, .color = {}})
              .size() == 7);
}

TEST_CASE("every name: particles") {
    World world;
    const Picture picture{.image = {}, .weight = 1, .columns = 1, .rows = 1, .frameRate = 0};
    const ParticleLook look{.color = {},
                            .image = {},
                            .z = 2,
                            .blend = Blend::Add,
                            .visible = true,
                            .pictures = {picture},
                            .words = "",
                            .font = {},
                            .gradient = {},
                            .fadeIn = 0,
                            .fadeOut = 0,
                            .finalAlpha = 0,
                            .alpha = {},
                            .size = {},
                            .width = {},
                            .height = {},
                            .angle = {},
                            .spin = {},
                            .facesTravel = false,
                            .stretch = 0};
    const CollisionDef collision{.response = HitResponse::Die,
                                 .restitution = 0,
                                 .friction = 0,
                                 .pushBodies = true,
                                 .eachOther = false,
                                 .mask = 1};
    const Particles set = world.addParticles(ParticlesDef{.capacity = 9,
                                                          .mass = 1,
                                                          .radius = 0.1f,
                                                          .look = look,
                                                          .name = "dust",
                                                          .collide = true,
                                                          .globalForces = true,
                                                          .integrator = Integrator::Euler,
                                                          .collision = collision,
                                                          .category = 1,
                                                          .lastingIds = true,
                                                          .maxSpeed = 99,
                                                          .recordEvents = true});
    const ParticlesId id = set.id();
    const ConstParticles seen = std::as_const(world).particles(id);
    const SpawnDef spawn{.position = {},
                         .velocity = {},
                         .life = 9,
                         .angle = 0,
                         .spin = 0,
                         .mass = 1,
                         .radius = 0.1f,
                         .color = Color::red,
                         .delay = 0};
    CHECK((set.spawn(spawn) && set.spawnAll({&spawn, 1}) == 1));
    set.setLook(look);
    set.setColor(Color::red);
    set.setDef(seen.def());
    set.setPaused(false);
    set.setOrigin({}, 1);
    set.carry({}, {{5, 0}});
    set.stepAlone();
    set.setPosition(0, {0, 0.61f});
    set.setVelocity(0, {0, -9});
    CHECK((seen.valid() && seen.name() == "dust" && !seen.look().uniform() && seen.size() == 2 &&
           seen.capacity() == 9 && !seen.paused()));
    CHECK((seen.position(1).x == seen.bounds().max.x && seen.velocity(0) == seen.sample(0).velocity &&
           seen.color(0) == defOf(seen, 0).color));
    std::array<Sprite, 1> sprites;
    CHECK((seen.sprites(1, sprites, 1)[0].position == seen.position(1) && !seen.image(0).empty() && seen.z(0) == 2));
    const ParticleId particle = seen.idOf(1);
    CHECK((seen.indexOf(particle) == 1 && ParticleId{.set = id, .serial = 0} < particle));
    CHECK((world.particleSets().at(0) == world.particles(id) && std::as_const(world).particleSets().at(0) == seen &&
           std::hash<Particles>{}(set) == std::hash<ConstParticles>{}(seen)));

    const auto drag = set.addForceGenerator(Drag{});
    set.removeForceGenerator(set.addLocalForceGenerator(Drag{}));
    set.removeForceGenerator(particle, set.addForceGenerator(particle, Drag{}));
    CHECK((seen.hasForceGenerator(drag) && seen.forceGenerators().size() == 1));
    const Body wall = world.addBody({.type = BodyType::Static});
    set.kill(1);
    world.step();
    REQUIRE((seen.hits().size() == 1 && seen.deaths().size() == 2));
    const ParticleEvent hit = seen.hits()[0];
    CHECK((hit.position.y > 0.5f && hit.velocity.y < 0 && hit.color == Color::red && hit.normal.y > 0.9f &&
           hit.body == wall.id()));
    set.clear();
    world.remove(set);
    CHECK_FALSE(seen.valid());
}

TEST_CASE("every name: generators and behaviors of one's own") {
    struct Pusher : IForceGenerator {
        void generate(Element& e) override {
            const BodyId self = e.body().value().id();
            e.addForce(e.position() + e.velocity() + Vec2{e.mass(), 0});
            e.addTorque(e.angle() + e.angularVelocity() + e.world().time() + e.sample().time);
            e.addForceAtPoint({}, {});
            e.addForceOn(self, {});
            e.addForceAtPointOn(self, {}, {});
            e.addTorqueOn(self, 0);
            e.addSpring(SpringLink{.to = SpringEnd(0, 9),
                                   .stiffness = 0,
                                   .damping = 0,
                                   .restLength = 0,
                                   .anchor = {},
                                   .toAnchor = {},
                                   .oneWay = false,
                                   .breakForce = 9,
                                   .maxForce = 9,
                                   .pullOnly = false,
                                   .torsion = false});
            CHECK(e.springEnd().pose(e.world(), 1).value().position == SpringEnd(*e.body()).point(e.world(), {}, 1));
            IForceGenerator& inner = *this;
            Sketch sketch{.stepFraction = 1, .strokes = {Stroke{.points = {}, .color = {}, .width = 1}}};
            inner.added(e);
            inner.prepare(e.world());
            inner.draw(e.world(), sketch);
            CHECK_FALSE(inner.finished());
        }
    };
    struct Lifter : IField {
        void generateBlock(Block& block) const override {
            block.addField([](const Sample& s) { return Wrench{.force = {0, s.mass}, .torque = 0} += Wrench{}; });
            block.addWhere(Gravity{}, [](const Sample&) { return false; });
            block.addDamping(block.time(), 0);
        }
    };
    struct Once : IBehavior {
        void update(World& world) override { removeFrom(world); }
    };
    World world;
    const Body ball = world.addBody({});
    const auto pusher = ball.addForceGenerator(Pusher{});
    const auto lifter = world.addGlobalForceGenerator(Lifter{}, Existing::Include);
    ball.addForceGenerator([](Element& e) { static_cast<IForceGenerator&&>(Gravity{{}}).generate(e); });
    const Field<Vec2 (*)(const Sample&)> named("none", none);
    CHECK(field("none", none).name() == named.name());
    ball.addForceGenerator(field(none));
    const std::shared_ptr<IBehavior> once = world.addBehavior(Once{});
    once->added(world);
    once->forked(world);
    once->removed(world);
    once->update(world);
    world.remove(world.addBehavior([](World&) {}));
    world.setEnabled(lifter, world.enabled(pusher));
    world.step();
    CHECK(nearlyEqual(ball.velocity(), {h, h}));
    CHECK((ball.hasForceGenerator(lifter) && ball.forceGenerators().size() == world.forceGenerators().size() &&
           world.globalForceGenerators().size() == 1));
    CHECK((world.behaviors().empty() && world.own(pusher) == pusher && world.sketch(1).strokes.empty()));
    CHECK(world.sampleField(*lifter, std::vector<Vec2>(1)).at(0) == Vec2{0, 1});
    ball.removeForceGenerator(pusher);
    world.removeGlobalForceGenerator(lifter, Existing::Include);
    static_assert(std::is_member_function_pointer_v<decltype(&IField::generateBlock)>);

    const auto push = [](const Sample& a, const Sample& b) { return a.position - b.position; };
    const PairwiseDef def{.range = 2};
    Pairwise<decltype(push)> pair("push", push, def);
    const Sample sample{.position = {1, 0},
                        .velocity = {},
                        .angle = 0,
                        .angularVelocity = 0,
                        .mass = 1,
                        .inertia = 1,
                        .radius = 1,
                        .age = 0,
                        .time = 0,
                        .timeStep = h,
                        .seed = 0,
                        .category = 1,
                        .life = 1};
    struct Spread : IGroupForce {
        void generateAll(std::span<const Sample> /*elements*/, std::span<Vec2> out) override {
            inParallel(out.size(), 1, [&](std::size_t first, std::size_t last) {
                std::ranges::fill(out.subspan(first, last - first), Vec2{});
            });
        }
    };
    std::vector<Vec2> forces(2, {9, 9});
    Spread{}.generateAll({}, forces);
    static_cast<IGroupForce&>(pair).generateAll(std::vector{sample, Sample{}}, forces);
    CHECK(
        (forces[0].x == 1 && pairwise("push", push, def).name() == "push" && pairwise(push, def).range == pair.range));

    const Scope scope{.region = Box{}, .position = {}, .categories = 1, .from = 0, .until = 2};
    const Limited<Drag> drag = limited(Drag{2}, scope);
    CHECK((drag.inner.coefficient == 2 && drag.scope().until == 2 && !limited([](Element&) {}, scope).finished()));
}

TEST_CASE("every name: the stock generators") {
    const Vec2 v{1, 2};
    const auto same = [](const auto& made, const auto& arguments, auto... fields) {
        return std::tuple(made.*fields...) == arguments;
    };
    using std::tuple;
    CHECK(same(Attractor(v, 3, 4), tuple(v, 3, 4), &Attractor::center, &Attractor::strength, &Attractor::softening));
    CHECK(same(Buoyancy(1, 2, 3, 4), tuple(1, 2, 3, 4), &Buoyancy::level, &Buoyancy::density, &Buoyancy::drag,
               &Buoyancy::gravity));
    CHECK(same(Confinement(v, 3, -v), tuple(v, 3, -v), &Confinement::center, &Confinement::strength,
               &Confinement::along));
    CHECK(same(Explosion(v, 3, 4), tuple(v, 3, 4), &Explosion::center, &Explosion::speed, &Explosion::radius));
    CHECK(same(Friction(1, 2), tuple(1, 2), &Friction::coefficient, &Friction::angularCoefficient));
    CHECK(same(Gravitation(BodyId{7}, 2, 3), tuple(BodyId{7}, 2, 3), &Gravitation::toward, &Gravitation::constant,
               &Gravitation::softening));
    CHECK(same(KeyForce(v, Key::A, true), tuple(v, Key::A, true), &KeyForce::force, &KeyForce::key,
               &KeyForce::turnsWithBody));
    CHECK(same(KeyTorque(1, Key::A, Key::B), tuple(1, Key::A, Key::B), &KeyTorque::torque, &KeyTorque::counterclockwise,
               &KeyTorque::clockwise));
    CHECK(same(MutualGravitation(1, 2), tuple(1, 2), &MutualGravitation::constant, &MutualGravitation::softening));
    CHECK(same(RadialAcceleration(1, 2), tuple(Range(1), Range(2), Vec2{}), &RadialAcceleration::radial,
               &RadialAcceleration::tangential, &RadialAcceleration::center));
    CHECK(same(RadialForce(v, 3), tuple(v, 3), &RadialForce::center, &RadialForce::force));
    CHECK(same(RandomForce(1, 2, 3), tuple(1, 2, 3), &RandomForce::force, &RandomForce::interval, &RandomForce::seed));
    CHECK(same(Spiral(), tuple(Range(1), Range(0), false, Range(-pi, pi), Range(pi), Vec2{}), &Spiral::startRadius,
               &Spiral::endRadius, &Spiral::keepRadius, &Spiral::startAngle, &Spiral::angularVelocity,
               &Spiral::center));
    CHECK(same(Thrust(v, -v), tuple(v, -v), &Thrust::force, &Thrust::nozzle));
    CHECK(same(Turbulence(1, 2, 3, 4), tuple(1, 2, 3, 4), &Turbulence::strength, &Turbulence::size, &Turbulence::rate,
               &Turbulence::seed));
    CHECK(same(Vortex(v, 3, 4), tuple(v, 3, 4), &Vortex::center, &Vortex::strength, &Vortex::softening));
    CHECK(same(Wander(v, -v, 3), tuple(v, -v, 3, 4), &Wander::center, &Wander::size, &Wander::interval, &Wander::grip));
    CHECK(same(Wind(v, 3), tuple(v, 3), &Wind::velocity, &Wind::coefficient));
    CHECK((ConstantForce(v).force == v && Drag(2).coefficient == 2 && Gravity(v).acceleration == v &&
           Torque(2).torque == 2));
    const Steering steering({.growth = 1}, {});
    CHECK((!steering.speed.empty() && steering.direction.empty()));
    const SpringDef def{.to = v,
                        .stiffness = 1,
                        .damping = 2,
                        .restLength = 3,
                        .anchor = {},
                        .toAnchor = {},
                        .oneWay = false,
                        .breakForce = 9,
                        .color = {},
                        .width = 1,
                        .coiled = true};
    CHECK((Spring(def).stiffness == 1 && Bungee(def).damping == 2 && TorsionSpring(def).restLength == 3));
}

TEST_CASE("every name: effects") {
    AnyGenerator force = Drag{2};
    CHECK((force.as<Drag>() == &force.get() && std::as_const(force).get().name() == "Drag"));
    const BirthArea area{.shape = Box{}, .outline = true, .image = {}, .text = "", .font = {}, .width = 1};
    const Burst burst{.count = 2, .time = 0, .times = 1, .interval = 1, .atOnePoint = false};
    const EffectDef effect{.rate = 0,
                           .alive = 0,
                           .bursts = {burst},
                           .life = 1,
                           .area = area,
                           .speed = 0,
                           .direction = 0,
                           .outward = false,
                           .inheritVelocity = 0,
                           .radius = 1,
                           .mass = 1,
                           .angle = 0,
                           .spin = 0,
                           .colors = {},
                           .look = {},
                           .forces = {force, AnyGenerator([](Element&) {})},
                           .globalForces = true,
                           .speedOverLife = {},
                           .directionOverLife = {},
                           .collide = false,
                           .collision = {},
                           .category = 1,
                           .capacity = 9,
                           .total = 0,
                           .maxBirthsInStep = 0,
                           .delay = 0,
                           .duration = 1,
                           .maxSpeed = 9,
                           .maxMove = 9,
                           .offset = {},
                           .tilt = 0,
                           .scale = 1,
                           .carried = false,
                           .kinds = {},
                           .whileAlive = {},
                           .onDeath = {},
                           .onHit = {},
                           .inheritColor = false,
                           .name = "puff",
                           .warmStart = 0,
                           .removeWhenFinished = false,
                           .startSound = "",
                           .loopSound = "",
                           .facesTravelAtBirth = false};
    World world;
    const Body body = world.addBody({.type = BodyType::Kinematic});
    const auto emitter = world.addBehavior(Emitter(effect, {}));
    emitter->setEffect(emitter->effect());
    emitter->attachTo(body, {});
    CHECK(emitter->attachedTo() == body);
    emitter->detach();
    emitter->jumpTo({});
    emitter->setPosition({1, 0});
    emitter->setAngle(2);
    emitter->setScale(3);
    emitter->setTint(Color::red);
    emitter->setAlpha(0);
    emitter->clear();
    emitter->start();
    emitter->stopBirths();
    emitter->resumeBirths();
    emitter->pause();
    emitter->resume();
    emitter->burst(1);
    CHECK((emitter->emitting() && !emitter->paused() && !emitter->birthsStopped() && !emitter->finished()));
    world.step();
    CHECK((emitter->position().x == 1 && emitter->angle() == 2 && emitter->scale() == 3 &&
           emitter->tint() == Color::red && emitter->alpha() == 0));
    CHECK(
        (emitter->starts() == 1 && emitter->liveCount() == 3 && emitter->particles() == emitter->particleSets().at(0)));
    CHECK(play(world, effect, {1, 0})->effect().removeWhenFinished);

    using namespace effects;
    for (const auto make : {fountain, fish, rain, slantedRain, snow, fireworks, stars, fireball, explosion, smoke,
                            candle, fire, leaves, drips, runes, flyingText, blending, fireflies})
        CHECK(
            std::ranges::any_of(all(), [&](const Stock& stock) { return stock.make == make && !stock.name.empty(); }));
    CHECK_FALSE(image(imageNames().at(0)).empty());

    const Path path = Path::lines({{0, 0}, {2, 0}});
    CHECK((path.length() == Approx(2) && nearlyEqual(path.at(1), path.directionAt(1))));
    CHECK(Path::quadratic({{0, 0}, {3, 0}, {6, 0}}).length() ==
          Approx(Path::cubic({{0, 0}, {2, 0}, {4, 0}, {6, 0}}).length()));
    RandomPath stroll({{0, 0}, {1, 1}}, 1, 0);
    stroll.advance(1);
    CHECK((isFinite(stroll.value()) && length(stroll.direction()) == Approx(1) && !stroll.finished()));
    Tween<Vec2> tween(Vec2{});
    tween.to({}, 1, Easing::Linear).along(path, 1, Easing::Linear).wait(1).then(travel(path, 2)).andBack().repeat(2);
    CHECK((tween.duration() == Approx(16) && ease(Easing::QuadIn, 0.5f) == 0.25f));
    tween.loop().advance(0.5f);
    CHECK((tween.value() == tween.at(0.5) && !tween.finished() && !tween.jumped()));

    const Tween<Vec2> still(Vec2{1, 2});
    const auto wind = world.addGlobalForceGenerator(Wind{});
    Vec2 given;
    world.addBehavior(drive(emitter, still));
    world.addBehavior(drive(body, still).onFinished([](World&) {}));
    world.addBehavior(drive(wind, &Wind::velocity, still));
    world.addBehavior(drive([&](World&, Vec2 value) { given = value; }, still));
    const Drive pan = *world.addBehavior(driveCamera(still));
    for (const Vec2 value :
         {emitter->position(), body.position(), wind->velocity, given, world.camera().value().center})
        CHECK(value == pan.track.value());
}

TEST_CASE("every name: canvases and renderers") {
    struct Counter : Canvas {
        Counter() : Canvas({40, 40}, {}) {}
        void paintPolygon(std::span<const Points> rings, Color /*color*/, Blend /*blend*/) override {
            corners += triangulate(rings).size();
        }
        void paintSprites(const Image& /*image*/, std::span<const Sprite> some, Blend /*blend*/) override {
            sprites += some.size();
        }
        void paintByDefault() {
            Canvas::paintStroke({{1, 1}, {9, 9}}, false, {}, 1);
            Canvas::paintText("a", {1, 1}, {});
            Canvas::flush();
        }

        std::size_t corners = 0;
        std::size_t sprites = 0;
    } canvas;
    const Points points{{0, 0}, {4, 0}, {0, 4}};
    const Sprite sprite{.position = {}, .size = {1, 1}, .angle = 0, .tint = toPixel({})};
    canvas.setCamera(canvas.camera());
    canvas.setStepFraction(canvas.stepFraction());
    const Canvas::Batch batch(canvas);
    Painter painter = canvas.screen();
    painter.drawLine({}, {1, 1}, {}, Painter::thinLine);
    painter.drawPolyline(points, {}, 1);
    painter.drawPolygon(points, {}, 1);
    painter.drawCircle({}, 1, {}, 1);
    painter.fillPolygon(points, {}, Blend::Add);
    painter.fillRings({&points, 1}, {}, Blend::Add);
    painter.fillCircle({}, 1, {}, Blend::Add);
    painter.fillBounds({{}, {1, 1}}, {}, Blend::Add);
    painter.drawText("a", {}, TextStyle{.height = 9, .color = {}, .anchor = {}});
    painter.drawImage(Image::softDot(), sprite, Blend::Add);
    painter.drawSprites(Image::softDot(), {&sprite, 1}, Blend::Add);
    canvas.paintByDefault();
    CHECK((canvas.corners > 0 && canvas.sprites == 4 && canvas.size() == canvas.viewport().size()));

    World world;
    const Body ball = world.addBody({});
    const Caption caption{.text = "a", .position = {}, .height = 4, .color = {}, .anchor = {}, .z = 1};
    const LineArt art{.points = points, .color = {}, .width = 1, .closed = true, .fill = {}, .z = 0};
    const Poster poster{.image = Image::softDot(), .position = {}, .size = {1, 1}, .angle = 0, .color = {}, .z = 0};
    const Backdrop backdrop{.top = {}, .bottom = defaultBackground, .image = {}};
    SvgCanvas svg({40, 40}, frameScene(world), Color::black);
    caption.draw(svg);
    art.draw(svg);
    poster.draw(svg);
    backdrop.draw(svg);
    const std::shared_ptr<IDecoration> sign = world.addBehavior(Decoration<Caption>(caption));
    sign->draw(world, svg);
    CHECK((sign->zOrder() == 1 && Backdrop::z == forever && Decal(ball.id(), poster).on == ball.id()));
    drawBody(ball, svg);
    drawOutline(ball, svg, {}, 1);
    drawParticles(world.addParticles(), svg);
    const ScratchFolder folder;
    svg.save(folder.file("a.svg"));
    CHECK(std::filesystem::file_size(folder.file("a.svg")) == svg.text().size());

    DebugRenderer debug;
    debug.shapes = debug.sleepColors = debug.convexParts = debug.bounds = debug.centers = debug.velocities = true;
    debug.contacts = debug.impulses = debug.joints = debug.particles = debug.names = debug.speeds = debug.masses = true;
    debug.arrowSeconds = 1;
    ForcesRenderer forces;
    forces.shapes = forces.generators = forces.contacts = forces.joints = forces.net = forces.torques = true;
    forces.fields = forces.labels = forces.legend = true;
    forces.scale = 1;
    TrailsRenderer trails;
    trails.halfLife = trails.opacity = trails.blur = trails.glow = trails.glowRadius = 1;
    trails.clear();
    const RendererStack stack(SpriteRenderer{}, WireframeRenderer{}, debug, forces, trails);
    RendererStack shared(stack.layers());
    IRenderer& renderer = shared;
    BitmapCanvas bitmap({40, 40}, frameScene(world), Color::red);
    bitmap.clear(Color::black);
    renderer.render(world, bitmap);
    CHECK((renderer.warmUp() > 0 && findRenderer(stockRenderers(), "debug")->name() == debug.name()));
    CHECK(bitmap.image().at(20, 20) != toPixel(Color::black));
    GifRecorder gif(folder.file("a.gif"), bitmap.size(), GifDef{.loop = false});
    gif.addFrame(bitmap.image(), 1);
    gif.finish();
    CHECK(std::filesystem::exists(folder.file("a.gif")));
}

TEST_CASE("every name: files and the app") {
    const ScratchFolder folder;
    const std::string path = folder.file("scene.json");
    registerGenerator("drag", Drag{});
    registerBehavior("decal", Decal{});
    saveEffect({.name = "puff"}, path);
    const LoadDef load{
        .scale = {}, .flipY = {}, .seed = 1, .engine = Engine::Box2D, .threads = 1, .forceEngine = false};
    Scene scene = loadScene(path, load);
    World& world = scene.world;
    CHECK((loadEffect(path, load, &scene.warnings).name == "puff" && saveScene(world, path, Unsavable::Skip).empty() &&
           !sceneSchema().empty()));

    const AppKeys keys{.nextRenderer = {},
                       .pause = {},
                       .step = {},
                       .restart = {},
                       .frame = {},
                       .quit = {},
                       .stepBack = {},
                       .inspector = {},
                       .help = {},
                       .screenshot = {},
                       .record = {}};
    const AppDef def{.title = "toy",
                     .size = {40, 40},
                     .camera = {},
                     .mouseDrag = true,
                     .background = {},
                     .mouseCamera = true,
                     .statusLine = true,
                     .keys = keys,
                     .timeline = TimelineDef{.seconds = 1, .megabytes = 1},
                     .captureFolder = ".",
                     .volume = 1};
    const TransitionDef pace{.duration = 1, .easing = Easing::Linear, .startAlpha = 0, .endAlpha = 1};
    const Transition own{
        .draw = [](const TransitionFrame& frame, Canvas& canvas) { drawFullScreen(frame.to, canvas, 1, {}); },
        .def = pace};
    const Image red({1, 1}, {toPixel(Color::red)});
    using namespace transitions;
    BitmapCanvas canvas({40, 40});
    for (const Transition& each :
         {own, fadeIn({}, pace), fadeOut(Color::red, pace), crossFade(pace), slide({1, 0}, pace), pinwheel(2, pace)}) {
        canvas.clear();
        each.draw(TransitionFrame{.from = red, .to = red, .progress = 1, .alpha = 1, .lasting = false}, canvas);
        CHECK(canvas.image().at(9, 9) == red.at(0, 0));
    }

    const auto file = std::make_shared<SceneScreen>(SceneScreen(path, load, def).name());
    App app(world, def);
    Screen blank(def, WorldDef{});
    blank.onShow(app);
    blank.onKey(Key::A, app);
    blank.update(app);
    blank.updatePaused(app);
    blank.draw(canvas);
    CHECK((&blank.world() == &std::as_const(blank).world() && Screen(world, def).def().title == "toy" &&
           file->warnings().empty()));
    CHECK(app.setRenderer(app.setRenderer(DebugRenderer{}))->name() == "debug");
    app.setRenderer("sprite");
    app.addOverlay([](const World&, Canvas&) {});
    app.onKey(Key::A, [] {});
    app.push(file, own);
    app.pop(own);
    app.replace(std::make_shared<Screen>(), own);
    app.replaceAll(std::make_shared<Screen>(), own);
    app.setWorld(world, def);
    app.follow({});
    app.setCamera({{1, 2}});
    app.setPaused(true);
    app.setTimeScale(2);
    CHECK((app.camera().center.y == 2 && app.paused() && app.timeScale() == 2));
    app.restart();
    app.showError("");
    app.showInspector(false);
    app.setGallery({GalleryEntry{.name = "a", .caption = "b", .open = [] {}}});
    app.quit();
    // These would open a window.
    static_assert(std::is_same_v<decltype(App(file).run()), decltype(run(world, def))>);
}

TEST_CASE("every name of liquids") {
    World world({.liquidSpacing = 0.1f});
    const LiquidDef own{.density = 1,
                        .viscosity = 0,
                        .tension = 0,
                        .wallFriction = 0,
                        .damping = 0,
                        .yieldStress = 0,
                        .friction = 0,
                        .shearModulus = 1,
                        .colorMixing = 0,
                        .foaming = 0,
                        .color = Color::red};
    LiquidDef declared = own;
    checkParameters("liquid", [&](Parameters& list) { declared.parameters(list); });
    for (const LiquidDef& stock :
         {liquids::water(), liquids::oil(), liquids::honey(), liquids::jelly(), liquids::clay(), liquids::wetSand()})
        CHECK(!(stock == own));
    const Particles set = world.addParticles({.liquid = own});
    const Body sensor = world.addBody({.shape = Box{9, 9}, .type = BodyType::Static, .sensor = true});
    CHECK(set.fill(FillDef{
              .shape = Box{1, 1}, .position = {}, .angle = 0, .velocity = {}, .life = 9, .color = Color::white}) ==
          100);
    set.spawn({.position = {3, 3}, .restPosition = {9, 9}});
    world.addBehavior(Emitter{{.liquid = own}});
    world.step();
    CHECK((set.indicesIn(sensor).size() == 101 && set.indicesIn(Circle{1}, {3, 3}).size() == 1 &&
           set.drain(Circle{1}, {3, 3}) == 1));
    CHECK((set.foam(0) == 0 && set.restPosition(0).has_value() && set.entries().empty()));
    const LiquidSample sample = world.liquidAt({});
    const LiquidCell cell = world.liquidCells({{0, 0}, {0.2f, 0.2f}}).at(0);
    CHECK((sample.fill > 0.9f && sample.pressure < 1e-3f && length(sample.velocity) < 1e-3f));
    CHECK((cell.center == Vec2{0.1f, 0.1f} && cell.liquid.fill > 0.9f));
    CHECK((world.liquidSpacing() > limits::minLiquidSpacing && world.liquidSpacing() < limits::maxLiquidSpacing));
    CHECK((world.stepProfile().liquids > 0 && DebugRenderer{}.pressure && ForceSource::Liquid > ForceSource::Sleep));
    CHECK(limits::maxFileFilled < limits::maxParticles);
}
