#include <froth/gravity.hpp>
#include <froth/scene_file.hpp>
#include <froth/spring.hpp>
#include "bench.hpp"

#include <filesystem>
#include <random>

namespace bench {
namespace {

using namespace froth;

/// A saved scene of named bodies, each hinged or sprung to the one before, for as long as this object lives.
struct SavedScene {
    explicit SavedScene(int bodies) {
        World world({.threads = 1});
        world.addGlobalForceGenerator(Gravity{});
        Body last = world.addBody({.position = {-2, 0}});
        for (int i = 1; i < bodies; ++i) {
            const int row = i / 100;
            const Vec2 place{static_cast<float>(i % 100), static_cast<float>(row)};
            const Body body = world.addBody({.shape = Box{}, .position = place * 2, .name = std::to_string(i)});
            if (i % 2 == 0) world.addJoint(RevoluteJoint{.a = body, .b = last});
            if (i % 2 == 1) body.addForceGenerator(Spring{{.to = last}});
            last = body;
        }
        saveScene(world, path);
    }
    SavedScene(const SavedScene&) = delete;
    SavedScene& operator=(const SavedScene&) = delete;
    ~SavedScene() { std::remove(path.c_str()); }

    [[nodiscard]] double load() const {
        return static_cast<double>(loadScene(path, {.threads = 1}).world.bodies().size());
    }

    std::string path =
        std::filesystem::temp_directory_path() / ("froth-" + std::to_string(std::random_device{}()) + ".json");
};

Trial loading(int scale) {
    const int bodies = 2'000 * scale;
    const auto scene = std::make_shared<SavedScene>(bodies);
    return {[scene] { static_cast<void>(scene->load()); },
            [=] {
                return Figure{"bodies lost", bodies - scene->load(), Figure::Bound::AtMost, 0};
            }};
}

}  // namespace

std::vector<Case> loadingCases() {
    return {{"ten-times/loading", [] { return tenTimes(loading, {.count = 7, .calls = 1}); }}};
}

}  // namespace bench
