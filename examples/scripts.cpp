#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(LuaFormula{"perp(s.position) * s.mass"});
    addScript(world, "rules.lua");
    return run(world);
}
