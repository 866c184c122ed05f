#include <froth/block.hpp>
#include <froth/random.hpp>
#include <froth/steering.hpp>

namespace froth {

void Steering::generateBlock(Block& block) const {
    block.addField([this](const Sample& s) {
        constexpr float justBorn = 1e-6f;  // s
        const float end = s.age + s.timeStep;
        if (end <= justBorn) return Vec2{};
        const auto factorAt = [&](float age) {
            return std::max(speed.factor({age, s.life, randomBits(s.seed, 1)}), 1e-3f);
        };
        const auto offsetAt = [&](float age) { return direction.offset({age, s.life, randomBits(s.seed, 2)}); };
        // At birth the whole of the first value applies; after that, only the change.
        const bool first = s.age <= justBorn;
        Vec2 wanted = s.velocity;
        if (!speed.empty()) wanted *= factorAt(end) / (first ? 1 : factorAt(s.age));
        if (!direction.empty()) wanted = rotate(wanted, offsetAt(end) - (first ? 0 : offsetAt(s.age)));
        return (wanted - s.velocity) * (s.mass / std::min(end, s.timeStep));
    });
}

void Steering::parameters(Parameters& list) {
    list.addGroup("speed", speed);
    list.addGroup("direction", direction);
}

}  // namespace froth
