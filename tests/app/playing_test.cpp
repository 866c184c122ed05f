#include "rig.hpp"

TEST_CASE("widgets change their values, keep them through a restart, and hide clicks from the world") {
    World world;
    const auto gravity = world.addGlobalForceGenerator(Gravity{});
    Rig rig(world);
    bool lit = false;
    int presses = 0;
    rig.app.addSlider("gravity", gravity->acceleration.y, -20, 0);
    rig.app.addToggle("lit", lit);
    rig.app.addButton("go", [&] { ++presses; });
    for (const float y : {80.0f, 116.0f, 152.0f}) {
        rig.director.movePointer({178 + 210 / 4.0f, y});
        rig.tap(Key::MouseLeft);
    }
    CHECK(!world.input().pressed(Key::MouseLeft));
    rig.tap(Key::R);
    rig.frames(1);
    CHECK(gravity->acceleration.y == near(-15, 1e-3));
    CHECK((lit && presses == 1));
    rig.director.movePointer({20, 200});
    rig.tap(Key::MouseLeft);
    CHECK(world.input().pressed(Key::MouseLeft));
    CHECK(world.input().pointerPixel() == Vec2{20, 200});
    CHECK_ERROR(rig.app.addSlider("g", gravity->acceleration.y, 1, 1), "max");
    CHECK_ERROR(rig.app.addButton("b", {}), "action");
}

TEST_CASE("the frame key takes up following again after a pan") {
    World world;
    const Body ball = world.addBody({.velocity = {3, 0}});
    Rig rig(world);
    rig.app.follow(ball, {.bounds = Bounds{{-100, 2}, {100, 100}}});
    rig.director.movePointer({200, 200});
    rig.director.press(Key::MouseRight);
    rig.director.movePointer({300, 300});
    rig.director.release(Key::MouseRight);
    rig.frames(30);
    CHECK(rig.app.camera().center.x < 0);
    rig.tap(Key::F);
    rig.frames(30);
    CHECK(length(rig.app.camera().center - Vec2{3, 7}) < 0.1f);
}

TEST_CASE("gamepads, fingers and the wheel reach the world, and their changes last a step") {
    World world;
    Rig rig(world, {.mouseCamera = false});
    Gamepad pad;
    pad.connected = true;
    pad.leftStick = {0.5f, 0};
    pad.set(GamepadButton::West, true);
    rig.director.top()->setGamepad(1, pad);
    rig.director.top()->touch(7, Vec2{300, 200});
    world.input().turnWheel(2);
    const Input& input = world.input();
    CHECK((input.gamepad(1).pressed(GamepadButton::West) && !input.gamepad(0).connected && input.wheel() == 2));
    rig.frames(2);
    CHECK((input.gamepad(1).down(GamepadButton::West) && !input.gamepad(1).pressed(GamepadButton::West) &&
           input.wheel() == 0));
    REQUIRE(input.touches().size() == 1);
    CHECK(length(input.touches()[0].position - Vec2{2.5f, 0}) < 1e-4f);
    CHECK_ERROR(input.gamepad(4), "gamepad");
}
