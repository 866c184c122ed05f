// Links froth::forces in a build of the physics alone. What that leaves out must say so.

#include <froth/font.hpp>
#include <froth/gravity.hpp>
#include <froth/world.hpp>

#include <iostream>
#include <string_view>

using namespace froth;

namespace {

template <class Call>
bool refuses(Call call, std::string_view words) {
    try {
        call();
    } catch (const Error& error) {
        std::cout << error.what() << '\n';
        return std::string_view(error.what()).find(words) != std::string_view::npos;
    }
    return false;
}

}  // namespace

int main() {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{20, 1}, .type = BodyType::Static});
    const Body ball = world.addBody({.shape = Circle{0.5f}, .position = {0, 3}});
    world.advance(3);
    const bool landed = nearlyEqual(ball.position(), {0, 1}, 0.02f);
    const bool noBox2d = refuses([] { return World({.engine = Engine::Box2D}); }, "Box2D");
    const bool noFont = refuses([] { return textImage("Froth", 20); }, "FROTH_PHYSICS_ONLY");
    const bool noDecoder = refuses([] { return Image::decode("\x89PNG", "a.png"); }, "FROTH_PHYSICS_ONLY");
    return landed && noBox2d && noFont && noDecoder ? 0 : 1;
}
