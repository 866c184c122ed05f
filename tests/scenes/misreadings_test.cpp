// Files that are easy to read wrongly without a word.

#include "scenes/files.hpp"

namespace {

/// On a page of 100 x 100 m.
Scene pageWith(const std::string& elements) {
    return Files().load("a.svg", "<svg width='100' height='100'>" + elements + "</svg>",
                        {.scale = 1.0f, .flipY = false});
}

Vec2 sizeOf(const std::string& elements) { return pageWith(elements).world.bodies().at(0).outline().bounds.size(); }

/// Ground and two discs, of which the first is of that type, and has those settings.
Scene rube(int type, const std::string& settings, const std::string& joints) {
    const std::string disc =
        R"("fixture": [{"density": 1, "circle": {"radius": 0.5}}], "massData-mass": 1, "massData-I": 0.125)";
    return Files().load(
        "a.json",
        R"({"allowSleep": true, "gravity": {"x": 0, "y": -10}, "body": [{"type": 0}, {"name": "a", "type": )" +
            std::to_string(type) + "," + settings + "," + disc +
            R"(}, {"name": "b", "type": 2, "awake": true, "position": {"x": 3, "y": 0},)" + disc + R"(}], "joint": [)" +
            joints + "]}");
}

}  // namespace

TEST_CASE("a straight stroke is ground, whatever its fill") {
    const Scene scene = pageWith("<path d='M0 50H30H90' stroke='black'/>");
    CHECK(scene.world.bodies().at(0).outline().lines.size() == 1);
    CHECK(scene.warnings.empty());
}

TEST_CASE("what a drawing does not show is not there") {
    for (const std::string how : {"opacity='0'", "style='opacity:0%'", "fill='#f000'", "fill='rgba(1,2,3,0)'",
                                  "fill='currentColor' color='transparent'", "systemLanguage='xx'"}) {
        INFO(how);
        CHECK(pageWith("<circle r='1'/><g " + how + "><rect width='9' height='9'/></g>").world.bodies().size() == 1);
    }
    CHECK(pageWith("<switch><title/><rect systemLanguage='de' width='1' height='1'/><circle id='a' systemLanguage='fr, "
                   "en-GB' r='1'/></switch>")
              .world.find("a"));
}

TEST_CASE("a namespace is its URI, not its prefix") {
    const Scene scene =
        Files().load("a.svg", R"(<a:svg xmlns:a="http://www.w3.org/2000/svg" xmlns:b="http://www.w3.org/1999/xlink">
        <a:circle id="c" r="1"/><a:use b:href="#c" x="5"/><circle xmlns="urn:other" r="1"/><a:circle xmlns:a="urn:other" r="1"/></a:svg>)");
    CHECK(scene.world.bodies().size() == 2);
}

TEST_CASE("an em is the size of the font") {
    for (const std::string font : {"font-size='40'", "font-size='250%'", "style='font: 700 2.5em/2 serif'"})
        CHECK(sizeOf("<g " + font + "><g><rect width='2em' height='1ex'/></g></g>") == Vec2{80, 20});
}

TEST_CASE("an inner viewport clips what it holds") {
    CHECK(sizeOf("<svg width='50' height='20'><rect width='90' height='90'/></svg>") == Vec2{50, 20});
    CHECK(sizeOf("<svg width='50' height='20' overflow='visible'><rect width='90' height='90'/></svg>") ==
          Vec2{90, 90});
    CHECK(sizeOf("<svg width='50' height='20'><svg x='40' width='50'><rect width='90' height='9'/></svg></svg>") ==
          Vec2{10, 9});
    CHECK(
        sizeOf("<g transform='scale(-1 1)'><svg width='50' height='20'><path d='M-9 5H90' stroke='red'/></svg></g>") ==
        Vec2{50, 0});
    CHECK(pageWith("<svg width='5' height='5'><circle cx='50' r='1'/></svg>").world.bodies().empty());
}

TEST_CASE("a link names what it shows, and a name that cannot be read is refused") {
    const Scene scene = pageWith("<defs><circle id='c' r='1'/></defs><use id='left' href='#c'/><use href='#c' x='9'/>");
    CHECK((scene.world.find("left") && scene.world.find("c")));
    CHECK_ERROR(
        Files().load("a.svg", "<?xml version='1.0' encoding='windows-1252'?><svg><circle id='\xe4' r='1'/></svg>"),
        "windows-1252", "UTF-8");
}

TEST_CASE("odd R.U.B.E. joints move as in Box2D, or are a warning") {
    const std::string hinge = R"({"type": "revolute", "bodyA": 0, "bodyB": 1)";
    SECTION("a gear on a kinematic body") {
        Scene scene =
            rube(1, R"("awake": true, "angularVelocity": 1)", hinge + R"(}, {"type": "revolute", "bodyA": 0, "bodyB": 2,
            "anchorA": {"x": 3, "y": 0}}, {"type": "gear", "joint1": 0, "joint2": 1, "ratio": 2})");
        stepTimes(scene.world, 120);
        CHECK(scene.world.find("b")->angle() == near(-1, 0.01));
    }
    SECTION("limits the wrong way round") {
        const Scene scene =
            rube(2, R"("awake": true)", hinge + R"(, "enableLimit": true, "lowerLimit": 0.5, "upperLimit": -0.5})");
        CHECK(scene.world.joints().at(0).limits() == Limits{-0.5f, 0.5f});
    }
    SECTION("a wheel with no spring") {
        Scene scene =
            rube(2, R"("awake": true)", R"({"type": "wheel", "bodyA": 0, "bodyB": 1, "localAxisA": {"x": 0, "y": 1}})");
        stepTimes(scene.world, 120);
        CHECK(scene.world.find("a")->position().y == near(-20.1, 0.15));
    }
    SECTION("a motor joint that holds a body off its center") {
        const auto held = [](float torque) {
            return rube(2, R"("awake": true, "massData-center": {"x": 0.25, "y": 0})",
                        detail::join(R"({"type": "motor", "bodyA": 0, "bodyB": 1, "correctionFactor": 0.3,)",
                                     R"("maxForce": 500, "maxTorque": )", torque, "}"));
        };
        for (const float torque : {0.0f, 1.5f, 5.0f, 500.0f}) {
            INFO(torque);
            Scene scene = held(torque);
            stepTimes(scene.world, 6);
            const Body body = *scene.world.find("a");
            CHECK(length(body.position()) < 0.002f);
            CHECK(body.angularVelocity() == near(-std::max(2.5 - torque, 0.0) / 0.125 * 0.1, 0.02));
        }
        CHECK(mentions(held(0).warnings, "become hinges"));
    }
    SECTION("a joint from a body to itself") {
        const Scene scene =
            rube(2, R"("awake": true)", R"({"type": "revolute", "bodyA": 1, "bodyB": 1}, )" + hinge + "}");
        CHECK((scene.world.joints().size() == 1 && mentions(scene.warnings, "cannot be made")));
    }
    SECTION("a sleeper wakes if its bounds overlap another's") {
        for (const auto& [x, fall] : {std::pair{"2", g / 2}, {"1", 0.0f}}) {
            Scene scene = rube(2, detail::join(R"("position": {"y": 1, "x": )", x, "}"), "");
            stepTimes(scene.world, 60);
            CHECK(scene.world.find("a")->position().y == near(1 - fall, 0.2));
        }
    }
    SECTION("a kinematic body that is asleep") {
        const Scene scene = rube(1, R"("angularVelocity": 1)", "");
        CHECK((scene.world.find("a")->angularVelocity() == 0 && mentions(scene.warnings, "asleep")));
    }
}

TEST_CASE("a flipped plist pulls its particles as cocos2d-x does") {
    std::string keys;
    for (const auto& [key, value] : std::map<std::string, int>{{"duration", -1},
                                                               {"maxParticles", 1},
                                                               {"particleLifespan", 3},
                                                               {"speed", 100},
                                                               {"radialAcceleration", 40},
                                                               {"startParticleSize", 10},
                                                               {"yCoordFlipped", -1},
                                                               {"emitterType", 0}})
        keys += "<key>" + key + "</key><real>" + std::to_string(value) + "</real>";
    Scene scene = Files().load("a.plist", "<plist><dict>" + keys + "</dict></plist>");
    stepTimes(scene.world, 120);
    CHECK(scene.world.particleSets().at(0).position(0).x == near(-2 + 0.4 * 2 * 2 / 2, 0.03));
}

TEST_CASE("a key in the wrong place is told where it belongs") {
    const Files files;
    CHECK_ERROR(files.scene(R"("bodies": [{"restitution": 1}])"), "belongs in 'material'");
    CHECK_ERROR(files.scene(R"("bodies": [{"color": "red"}])"), "belongs in 'look'");
    CHECK_ERROR(files.scene(R"("bodies": [{"name": "a"}], "joints": [{"revolute": {"a": "a", "limits": [0, 1]}}])"),
                "lower", "upper");
}

TEST_CASE("a shape that is too thin is refused with its thickness and its body's name") {
    CHECK_ERROR(World().addBody({.shape = Polygon{{{0, 0}, {1, 0}, {1, 1e-4f}}}, .name = "blade"}), "'blade'", "thick",
                "e-05");
}

TEST_CASE("saving follows links, keeps permissions, and spares a file that is read-only") {
    namespace fs = std::filesystem;
    const Files files;
    const std::string path = files.write("a.json", "old");
    fs::create_symlink("a.json", files.file("link.json"));
    fs::permissions(path, fs::perms::owner_read);
    CHECK_ERROR(saveScene(World{}, files.file("link.json")), "read-only");
    CHECK(contentsOf(path) == "old");

    const fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(path, secret);
    saveScene(World{}, files.file("link.json"));
    CHECK((fs::is_symlink(files.file("link.json")) && fs::status(path).permissions() == secret &&
           contentsOf(path) != "old"));

    fs::create_symlink("loop.json", files.file("loop.json"));
    CHECK_ERROR(saveScene(World{}, files.file("loop.json")), "circle");
}

TEST_CASE("rotationIsDir turns a particle at its birth, and not as its path bends") {
    Scene scene = Files().load("a.plist",
                               "<plist><dict><key>angle</key><real>60</real><key>speed</key><real>100</real>"
                               "<key>gravityy</key><real>-200</real><key>maxParticles</key><real>100</real>"
                               "<key>particleLifespan</key><real>2</real><key>duration</key><real>-1</real>"
                               "<key>rotationIsDir</key><true/></dict></plist>");
    scene.world.advance(1);
    const Particles sparks = scene.world.particleSets().at(0);
    CHECK_FALSE(sparks.def().look.facesTravel);
    REQUIRE(sparks.size() > 10);
    for (std::size_t i = 0; i < sparks.size(); ++i) CHECK(sparks.sample(i).angle == near(pi / 3, 1e-4));
}
