#include <froth/block.hpp>
#include <froth/detail/key_names.hpp>
#include <froth/key_force.hpp>
#include <froth/world.hpp>

namespace froth {

void KeyForce::prepare(const World& world) { held_ = world.input().down(key); }

void KeyForce::generateBlock(Block& block) const {
    if (held_)
        block.addField([push = force, turns = turnsWithBody](const Sample& s) {
            return select(turns, rotate(push, s.angle), push);
        });
}

void KeyForce::parameters(Parameters& list) {
    list.add("force", force, {.unit = "N"});
    list.addChoice("key", key, detail::keyNames());
    list.add("turnsWithBody", turnsWithBody);
}

}  // namespace froth
