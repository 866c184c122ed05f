// As every_name_test.cpp, for what toys are made of.

#include "support/test.hpp"

TEST_CASE("every name of characters, levels and rigs") {
    World world = groundWorld();
    const CharacterControls keys{.left = Key::A, .right = Key::D, .jump = Key::W, .drop = Key::S, .gamepad = 1};
    const CharacterDef def{.position = {},
                           .size = {1, 2},
                           .speed = 5,
                           .jumpHeight = 1,
                           .maxSlope = 0.5f,
                           .stepHeight = 0.2f,
                           .controls = keys,
                           .acceleration = 9,
                           .airAcceleration = 8,
                           .look = {},
                           .name = "hero",
                           .mass = 2,
                           .filter = {}};
    const std::shared_ptr<CharacterController> hero = addCharacter(world, def);
    const CharacterController copy(hero->bodyId(), def);
    CHECK((copy.speed == 5 && copy.jumpHeight == 1 && copy.maxSlope == 0.5f && copy.acceleration == 9 &&
           copy.airAcceleration == 8 && copy.controls));
    hero->move(1);
    hero->jump();
    hero->endJump();
    hero->dropThrough();
    CHECK((!hero->grounded() && hero->ground() == BodyId{}));

    const TilesDef level{.rows = {"#"}, .legend = {TileDef{.symbol = '#', .body = {}}}, .size = 1, .origin = {9, 9}};
    CHECK(addTiles(world, level).at(0).position() == placesOf(level, '#').at(0));
    CHECK(addRagdoll(world, RagdollDef{.position = {},
                                       .height = 2,
                                       .angle = 0,
                                       .velocity = {},
                                       .material = {},
                                       .color = Color::red,
                                       .breakForce = 99})
              .size() == 10);
    const std::shared_ptr<CarController> car = addCar(world, CarDef{.position = {},
                                                                    .length = 3,
                                                                    .wheelRadius = 0.4f,
                                                                    .speed = 5,
                                                                    .acceleration = 4,
                                                                    .frequency = 2,
                                                                    .look = {},
                                                                    .controlled = true});
    CHECK((world.body(car->chassis).joints().size() == car->wheels.size() && car->speed == 5 &&
           car->acceleration == 4 && car->controlled && car->throttle == 0 && !car->brake));

    const FollowCamera follow(hero->bodyId(), FollowDef{.bounds = {}, .lag = 1});
    CHECK((follow.body == hero->bodyId() && follow.def.lag == 1));
    CHECK(world.addBehavior(WorkTable{})->rows(world).empty());
    playSound(world, std::string(soundNames()[0]), SoundDef{.volume = 1, .pitch = 1});

    App app(world);
    bool lit = false;
    app.follow(world.body(follow.body), follow.def);
    app.addSlider("speed", hero->speed, 0, 9);
    app.addToggle("lit", lit);
    app.addButton("jump", [&] { hero->jump(); });
}

TEST_CASE("every name of cutting and of contacts") {
    World world;
    const Body crate = world.addBody({.shape = Box{4, 4}});
    CHECK(slice(world, crate, {-3, 1}, {3, 1}, LoosePieces::Stay).size() == 2);
    CHECK(carve(world, crate, Circle{}, {}, LoosePieces::Fall).size() == 1);
    CHECK(shatter(world, crate, ShatterDef{.point = Vec2{}, .pieces = 3, .loose = LoosePieces::Stay}).size() >= 3);
    CHECK(cut(world, {}, {1, 1}) == 0);
    const Breakable breakable(crate, 2, 5);
    CHECK((breakable.body == crate.id() && breakable.impulse == 2 && breakable.pieces == 5));
    CHECK((unionOf(Box{}, Box{}).size() == 1 && differenceOf(Box{}, Box{}).empty() &&
           areaOf(intersectionOf(Box{}, Box{}).at(0)) == Approx(1)));

    world.onHit([](const Contact& hit) { CHECK(hit.approachSpeed >= limits::minHitSpeed); });
    world.onHit([](World& /*world*/, const Contact& /*hit*/) {});
    crate.onHit([](const Contact& /*hit*/) {});
    crate.onHit([](World& /*world*/, const Contact& /*hit*/) {});
    CHECK((world.contactEvents().empty() && world.hitEvents().empty() && world.breakEvents().empty() &&
           crate.contacts().empty()));
    CHECK((world.castRayAll({9, 9}, {9, 8}).empty() && !crate.oneWay()));
    crate.resetMass();
}

TEST_CASE("every name of looks, skins and named forces") {
    World world;
    const Image& sheet = Image::softDot();
    SpriteClip clip{.name = "idle", .frames = sheet.frames(1, 1), .frameRate = 1, .loop = false};
    checkParameters("clip", [&](Parameters& list) {
        clip.parameters(list);
        list.watch("rate", clip.frameRate);
    });
    const Body body = world.addBody({.shape = Capsule{.length = 2, .radius = 0.5f, .upright = true},
                                     .material = {.restitution = 0, .sound = ImpactSound::None},
                                     .look = {.color = Color::red,
                                              .lineWidth = 1,
                                              .clipped = true,
                                              .tiled = true,
                                              .flipX = true,
                                              .crisp = true,
                                              .clips = {clip},
                                              .clip = "",
                                              .clipStart = 0,
                                              .outline = Color::red,
                                              .outlineWidth = 1}});
    body.play("idle");
    CHECK(body.color() == Color::red);
    CHECK(std::ranges::is_sorted(std::array{ImpactSound::Wood, ImpactSound::Stone, ImpactSound::Metal,
                                            ImpactSound::Glass, ImpactSound::Rubber}));
    body.addForceGenerator([](Element& e) {
        e.addForce({1, 0}, "push");
        e.addForceAtPoint({1, 0}, {}, "pull");
        e.addTorque(1, "twist");
    });
    CHECK(ForcePart{}.work == 0);
    const Particles set = world.addParticles({.lastingIds = true});
    set.spawn({});
    CHECK(set.forceGenerators(set.idOf(0)).empty());

    addBlob(world, {.color = Color::red, .pressure = 1, .image = sheet, .skin = true});
    const BlobSkin skin;
    CHECK((skin.beads.empty() && skin.area == 0 && skin.pressure == 1 && skin.margin == 0 &&
           skin.color == Color::white && skin.image.empty()));
    const SketchPatch patch{.points = {{0, 0}, {1, 0}, {0, 1}}, .color = Color::red, .image = sheet, .placement = {}};
    CHECK((world.sketch().patches.size() == 1 && !Stroke{}.behind));
    BitmapCanvas canvas({8, 8});
    canvas.fillPattern(std::array{patch.points},
                       ImagePattern{.image = sheet, .placement = {}, .tiled = true, .crisp = true});
}

TEST_CASE("every name of gamepads and touches") {
    CHECK(std::ranges::is_sorted(std::array{GamepadButton::South, GamepadButton::East, GamepadButton::West,
                                            GamepadButton::North, GamepadButton::LeftBumper, GamepadButton::RightBumper,
                                            GamepadButton::Select, GamepadButton::Start, GamepadButton::Left,
                                            GamepadButton::Right, GamepadButton::Up, GamepadButton::Down}));
    Input input;
    input.gamepad(Input::maxGamepads - 1).set(GamepadButton::Up, true);
    const Gamepad& pad = std::as_const(input).gamepad(3);
    CHECK((pad.down(GamepadButton::Up) && pad.pressed(GamepadButton::Up) && !pad.released(GamepadButton::Up) &&
           !pad.connected));
    CHECK((pad.leftStick == pad.rightStick && pad.leftTrigger == pad.rightTrigger));
    for (int id = 0; id < 20; ++id) input.touch(TouchPoint{.id = id, .position = {}, .pixel = {}});
    input.lift(0);
    input.turnWheel(1);
    input.setPointerPixel({1, 2});
    CHECK(
        (input.touches().size() == Input::maxTouches - 1 && input.wheel() == 1 && input.pointerPixel() == Vec2{1, 2}));
}

TEST_CASE("a visitor of parameters sees what is watched, and a canvas of one's own gets patterns as sprites") {
    struct Watcher : Parameters {
        void visit(std::string_view /*name*/, const Value& /*value*/, const ParameterDef& /*def*/) override {}
        void visitWatch(std::string_view name, float value) override {
            Parameters::visitWatch(name, value);
            seen = value;
        }
        float seen = 0;
    } watcher;
    watcher.watch("lift", 3);
    CHECK(watcher.seen == 3);

    struct Counter : Canvas {
        Counter() : Canvas({64, 64}, {}) {}
        void paintPolygon(std::span<const Points> /*rings*/, Color /*color*/, Blend /*blend*/) override {}
        void paintSprites(const Image& /*image*/, std::span<const Sprite> /*sprites*/, Blend /*blend*/) override {
            ++calls;
        }
        void paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) override {
            Canvas::paintPattern(rings, pattern, blend);
        }
        int calls = 0;
    } counter;
    counter.fillPattern(std::array{Points{{0, 0}, {4, 0}, {0, 4}}}, {.image = Image::softDot(), .tiled = true});
    CHECK(counter.calls == 1);
}
