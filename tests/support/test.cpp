#include "support/test.hpp"

#include "internals/validate.hpp"

#include <random>

void checkError(const std::function<void()>& action, std::initializer_list<std::string_view> words) {
    try {
        action();
    } catch (const Error& error) {
        const std::string message = error.what();
        for (const std::string_view word : words) {
            INFO("'" << message << "' should mention '" << word << "'");
            CHECK(message.find(word) != std::string::npos);
        }
        return;
    }
    FAIL_CHECK("no error was thrown");
}

Engine engineUnderTest() {
    const char* name = std::getenv("FROTH_TEST_ENGINE");
    return name != nullptr && std::string_view(name) == "wide" ? Engine::Wide : WorldDef{}.engine;
}

World newWorld(WorldDef def) {
    if (def.engine == Engine::Box2D) def.engine = engineUnderTest();
    return World(def);
}

World groundWorld(const WorldDef& def) {
    World world = newWorld(def);
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{200, 2}, .type = BodyType::Static, .position = {0, -1}, .name = "ground"});
    return world;
}

std::vector<Body> addPyramid(World& world, int base) {
    std::vector<Body> boxes;
    for (int row = 0; row < base; ++row) {
        for (int column = 0; column < base - row; ++column) {
            const Vec2 place{static_cast<float>(2 * column - (base - row - 1)) / 2, 0.5f + static_cast<float>(row)};
            boxes.push_back(world.addBody({.shape = Box{1, 1}, .position = place}));
        }
    }
    return boxes;
}

void stepTimes(World& world, int steps) {
    for (int i = 0; i < steps; ++i) world.step();
    validate(world);
}

bool allAsleep(const World& world) { return std::ranges::none_of(world.bodies(), &ConstBody::awake); }

ScratchFolder::ScratchFolder()
    : path(std::filesystem::temp_directory_path() / ("froth-" + std::to_string(std::random_device{}()))) {
    std::filesystem::create_directory(path);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

int difference(Pixel a, Pixel b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}
