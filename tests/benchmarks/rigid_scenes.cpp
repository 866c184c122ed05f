#include "rigid_scenes.hpp"

#include <froth/gravity.hpp>
#include <froth/outline.hpp>

namespace bench {

using namespace froth;

namespace {

Vec2 cell(int column, int row) { return {static_cast<float>(column), static_cast<float>(row)}; }

class InFroth final : public IContender {
public:
    explicit InFroth(World world) : world_(std::move(world)) {}
    void step() override { world_.step(); }
    [[nodiscard]] std::vector<Pose> poses() const override {
        std::vector<Pose> poses;
        for (const ConstBody& body : world_.bodies()) poses.push_back(body.pose());
        return poses;
    }

private:
    World world_;
};

}  // namespace

RigidScene pyramid(int base) {
    RigidScene scene{{{.shape = Box{400, 2}, .type = BodyType::Static, .position = {0, -1}}}};
    for (int row = 0; row < base; ++row) {
        for (int column = 0; column < base - row; ++column) {
            const Vec2 first{-static_cast<float>(base - row - 1) / 2, 0.5f};
            scene.bodies.push_back({.shape = Box{1, 1}, .position = first + cell(column, row)});
        }
    }
    return scene;
}

RigidScene pile(int scale) {
    const float width = pileWidth * static_cast<float>(scale);
    RigidScene scene{{{.shape = Box{width + 4, 2}, .type = BodyType::Static, .position = {0, -1}},
                      {.shape = Box{2, 100}, .type = BodyType::Static, .position = {-width / 2 - 1, 50}},
                      {.shape = Box{2, 100}, .type = BodyType::Static, .position = {width / 2 + 1, 50}}}};
    const int perRow = 80 * scale;
    for (int i = 0; i < 5000 * scale; ++i) {
        const int row = i / perRow;
        // Every other row is shifted, or the columns would land and stand like pillars.
        const Vec2 first{-0.3f * static_cast<float>(perRow - 1) + (row % 2 == 0 ? -0.1f : 0.1f), 0.5f};
        scene.bodies.push_back({.shape = i % 2 == 0 ? Shape{Circle{0.25f}} : Shape{Box{0.5f, 0.5f}},
                                .position = first + cell(i % perRow, row) * 0.6f});
    }
    return scene;
}

RigidScene net(int scale) {
    const int perRow = 70 * scale;
    RigidScene scene;
    for (int i = 0; i < 70 * perRow; ++i) {
        const Vec2 place = cell(i % perRow, -(i / perRow));
        const std::size_t self = scene.bodies.size();
        scene.bodies.push_back({.shape = Circle{0.4f},
                                .type = i < perRow ? BodyType::Static : BodyType::Dynamic,
                                .position = place,
                                .filter = {.mask = 0}});
        if (i < perRow) continue;
        scene.hinges.push_back({self, self - static_cast<std::size_t>(perRow), place + Vec2{0, 0.5f}});
        if (i % perRow > 0) scene.hinges.push_back({self, self - 1, place - Vec2{0.5f, 0}});
    }
    return scene;
}

RigidScene drum() {
    Compound walls;
    for (const float angle : {0.0f, pi / 2, pi, 3 * pi / 2})
        walls.parts.push_back({Box{1, drumWidth + 2}, rotate({drumWidth / 2 + 0.5f, 0}, angle), angle});
    RigidScene scene{{{.shape = walls, .type = BodyType::Kinematic, .angularVelocity = 0.5f}}};
    const std::array<Shape, 4> shapes{Circle{0.22f}, Box{0.4f, 0.4f}, regularPolygon(3, 0.28f),
                                      regularPolygon(6, 0.25f)};
    for (int i = 0; i < 2000; ++i) {
        scene.bodies.push_back({.shape = shapes[static_cast<std::size_t>(i) % shapes.size()],
                                .position = Vec2{-14.2f, -14.5f} + cell(i % 50, i / 50) * 0.58f,
                                .angle = static_cast<float>(i % 7)});
    }
    return scene;
}

RigidScene repeated(const RigidScene& scene, int copies) {
    RigidScene all;
    for (int copy = 0; copy < copies; ++copy) {
        for (BodyDef def : scene.bodies) {
            def.position.x += 410 * (static_cast<float>(copy) - static_cast<float>(copies - 1) / 2);
            all.bodies.push_back(std::move(def));
        }
    }
    return all;
}

World worldOf(const RigidScene& scene, Engine engine, int threads) {
    World world({.engine = engine, .threads = threads, .allowSleep = false});
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    std::vector<Body> bodies;
    bodies.reserve(scene.bodies.size());
    for (const BodyDef& def : scene.bodies) bodies.push_back(world.addBody(def));
    for (const RigidScene::Hinge& hinge : scene.hinges)
        world.addJoint(RevoluteJoint{.a = bodies[hinge.a], .b = bodies[hinge.b], .anchor = hinge.anchor});
    return world;
}

std::unique_ptr<IContender> inFroth(const RigidScene& scene, Engine engine, int threads) {
    return std::make_unique<InFroth>(worldOf(scene, engine, threads));
}

std::vector<std::vector<Vec2>> polygonsOf(const Shape& shape) {
    std::vector<std::vector<Vec2>> polygons;
    for (const Outline::Area& area : outlineOf(shape).areas) polygons.push_back(area.rings[0]);
    return polygons;
}

}  // namespace bench
