#include "scenes/files.hpp"

TEST_CASE("a file fills liquids, and a saved one keeps its jelly's bonds") {
    const Files files;
    Scene scene =
        loadScene(files.write("pond.json", R"({"froth": 1, "world": {"liquidSpacing": 0.1}, "forces": ["gravity"],
        "bodies": [{"shape": {"box": [20, 1]}, "type": "static", "position": [0, -0.5]}],
        "particleSets": [{"liquid": {}, "fills": [{"shape": {"box": [2, 1]}, "position": [5, 0.5]}]},
                         {"liquid": {"shearModulus": 100}, "fills": [{"position": [-5, 2]}]}],
        "emitters": [{"effect": {"rate": 60, "liquid": {"viscosity": 2}}, "position": [0, 3]}]})"));
    CHECK(scene.world.particleSets()[0].size() == 200);
    scene.world.advance(0.7);
    saveScene(scene.world, files.file("saved.json"));

    World world = loadScene(files.file("saved.json")).world;
    world.advance(3);
    CHECK(world.liquidSpacing() == 0.1f);
    const std::vector<Particles> sets = world.particleSets();
    CHECK(sets[0].def().liquid == LiquidDef{});
    CHECK(sets[1].bounds().size().y == near(0.9, 0.05));
    CHECK(sets.back().def().liquid == LiquidDef{.viscosity = 2});
}

TEST_CASE("a file's bad liquids are refused at their place") {
    const Files files;
    const auto load = [&](const std::string& set) {
        return loadScene(files.write("bad.json", R"({"froth": 1, "particleSets": [)" + set + "]}"));
    };
    CHECK_ERROR(load(R"({"liquid": {"density": -1}})"), "particleSets[0].liquid.density");
    CHECK_ERROR(load(R"({"liquid": {"viscocity": 1}})"), "did you mean 'viscosity'");
    CHECK_ERROR(load(R"({"capacity": 50000000, "liquid": {}, "fills": [{"shape": {"box": [300, 300]}}]})"), "fills[0]",
                "room");
}
