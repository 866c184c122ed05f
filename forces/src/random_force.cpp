#include <froth/block.hpp>
#include <froth/random.hpp>
#include <froth/random_force.hpp>

namespace froth {

void RandomForce::generateBlock(Block& block) const {
    const auto round = static_cast<std::uint32_t>(std::fmod(block.time() / interval + 1e-3f, 4e9f));
    block.addField([push = force, draw = randomBits(static_cast<std::uint32_t>(seed), round)](const Sample& s) {
        return rotate({push, 0}, 2 * pi * randomUnit(s.seed, draw));
    });
}

void RandomForce::parameters(Parameters& list) {
    list.add("force", force, {.unit = "N"});
    list.add("interval", interval, {.unit = "s", .min = 1e-5f});
    list.add("seed", seed);
}

}  // namespace froth
