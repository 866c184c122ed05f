#include "editor_rig.hpp"

TEST_CASE("each drawing tool makes the area that was drawn") {
    EditorRig rig;
    const auto area = [&] { return rig.selected().mass() / substances()[0].material.density; };
    rig.use("Circle", {{-4, 5}, {-3, 5}});
    CHECK(area() == near(pi, 0.01));
    rig.use("Box", {{0, 4}, {2, 5.5f}});
    CHECK(area() == near(3, 0.01));
    rig.use("Capsule", {{3, 4}, {5, 4}});
    CHECK(area() == near(2 * 0.3 + pi * 0.15 * 0.15, 0.01));
    rig.hit(Key::P);
    for (const Vec2 corner : {Vec2{-4, 1}, {-2, 1}, {-3, 2}, {-2, 3}, {-4, 3}, {-4, 1}}) rig.drag({corner});
    CHECK(area() == near(3, 0.01));

    std::vector<Vec2> loop;
    for (int i = 0; i <= 60; ++i) loop.push_back(Vec2{3, 2} + rotate({1, 0}, static_cast<float>(i) * pi / 30));
    rig.use("Freehand", loop);
    CHECK(area() == near(pi, 0.1));

    rig.editor.hand.options.snaps = true;
    rig.use("Box", {{0.1f, 6.1f}, {1.4f, 6.9f}});
    CHECK(nearlyEqual(rig.selected().position(), {0.75f, 6.5f}, 1e-5f));
}

TEST_CASE("a hinged bar swings with the period of a physical pendulum") {
    EditorRig rig;
    rig.use("Box", {{-0.1f, 2}, {0.1f, 6}});
    const Body bar = rig.selected();
    rig.use("Hinge", {{0.05f, 5.9f}});
    const float arm = length(Vec2{0.05f, 5.9f} - bar.position());
    const float period = 2 * pi * std::sqrt((bar.inertia() / bar.mass() + arm * arm) / (g * arm));
    rig.play(period / 2);
    CHECK(bar.position().x == near(0.1, 0.002));
    rig.frame(static_cast<int>(std::lround(period / 2 / h)));
    CHECK(bar.position().x == near(0, 0.002));
}

TEST_CASE("a drawn car crosses a drawn bridge over water, and its file does the same") {
    EditorRig rig;
    rig.editor.hand.options.style.fixed = true;
    rig.use("Box", {{-7, 0}, {-2, 3}});
    rig.use("Box", {{2, 0}, {8, 3}});
    rig.editor.hand.options.style.fixed = false;
    rig.use("Pour", {{-1.9f, 0.1f}, {1.9f, 1.5f}});
    rig.use("Chain", {{-2.05f, 2.9f}, {2.05f, 2.9f}});
    rig.use("Box", {{-6.5f, 3.4f}, {-4.3f, 4}});
    const BodyId car = rig.selected().id();
    for (const float x : {-6.1f, -4.7f}) {
        rig.use("Circle", {{x, 3.5f}, {x, 3}});
        rig.use("Motor", {{x, 3.55f}});
    }
    const Files files;
    rig.editor.document.path = files.file("car.json");
    rig.chord(Key::S);
    const std::uint64_t built = rig.world().stateHash();
    World opened = loadScene(files.file("car.json")).world;
    CHECK(opened.stateHash() == built);

    rig.director.press(Key::Right);
    rig.play(3);
    CHECK(rig.world().body(car).position().x > 3);
    CHECK(rig.world().body(car).position().y == near(3.7, 0.1));
    rig.hit(Key::Escape);
    CHECK(rig.world().stateHash() == built);
}

TEST_CASE("a copy has the joints between its bodies, and moves as the original does") {
    EditorRig rig;
    rig.use("Box", {{-5, 3}, {-3, 3.5f}});
    const Body original = rig.selected();
    rig.use("Circle", {{-5, 3.2f}, {-5, 4}});
    rig.use("Hinge", {{-4.8f, 3.2f}});
    rig.use("Spring", {{-3.2f, 3.2f}, {-3.2f, 6}});
    rig.use("Select", {{-6.5f, 1}, {-2, 5}});
    rig.chord(Key::C);
    rig.moveTo({3, 3.2f});
    rig.chord(Key::V);
    const Body copy = rig.selected();
    const Vec2 shift = copy.position() - original.position();
    CHECK(rig.world().joints().size() == 2);
    CHECK(springsOf(rig.world()).size() == 2);
    rig.play(0.5f);
    CHECK(original.position().y < 3.1f);
    CHECK(nearlyEqual(copy.position() - original.position(), shift, 0.01f));
}

TEST_CASE("a duplicate leaves what was copied alone") {
    EditorRig rig;
    rig.use("Box", {{-5, 3}, {-3, 3.5f}});
    rig.chord(Key::C);
    rig.use("Circle", {{0, 3}, {0, 4}});
    const Body disc = rig.selected();
    rig.chord(Key::D);
    CHECK(rig.selected() != disc);
    CHECK(std::holds_alternative<Circle>(rig.selected().shape()));
    rig.chord(Key::V);
    CHECK(std::holds_alternative<Box>(rig.selected().shape()));
}

TEST_CASE("a tool that cannot work changes nothing, and leaves nothing to undo") {
    EditorRig rig;
    const std::uint64_t hash = rig.world().stateHash();
    for (const char* tool : {"Hinge", "Weld", "Spring", "Gears", "Thruster"}) rig.use(tool, {{1, 4}, {2, 5}});
    CHECK(rig.world().stateHash() == hash);
    CHECK_FALSE(rig.editor.history.canUndo());
}

TEST_CASE("stop goes back to the scene as it was built, and what was drawn on the run can be had again") {
    EditorRig rig;
    rig.use("Circle", {{0, 5}, {0, 6}});
    const std::uint64_t built = rig.world().stateHash();
    rig.play(0.5f);
    rig.editor.hand.take(toolNamed("Box"));
    rig.drag({{3, 3}, {4, 4}});
    CHECK(rig.world().bodies().size() == 3);
    rig.hit(Key::Escape);
    CHECK(rig.world().stateHash() == built);
    rig.chord(Key::Z);
    CHECK(rig.world().bodies().size() == 3);
}
