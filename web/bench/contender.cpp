// Froth's side of the web benchmark: the scenes of froth-bench, for bench.ts to time and to build in other engines.

#include "cloud.hpp"
#include "rigid_scenes.hpp"

#include <emscripten/emscripten.h>

#include <sstream>

using namespace froth;

namespace {

std::optional<World> world;

}  // namespace

extern "C" {

/// Builds "pyramid" or "pile", and returns its bodies as JSON. A circle has a height of 0, and its radius as its width.
EMSCRIPTEN_KEEPALIVE const char* buildHeap(const char* name) {
    const bench::RigidScene scene = std::string_view(name) == "pile" ? bench::pile() : bench::pyramid(100);
    world = bench::worldOf(scene, Engine::Wide, 1);
    std::ostringstream json;
    for (const char* start = "["; const BodyDef& body : scene.bodies) {
        const auto* circle = std::get_if<Circle>(&body.shape);
        const Box size = circle != nullptr ? Box{circle->radius, 0} : std::get<Box>(body.shape);
        json << std::exchange(start, ",") << std::boolalpha << R"({"fixed":)" << (body.type == BodyType::Static)
             << R"(,"x":)" << body.position.x << R"(,"y":)" << body.position.y << R"(,"width":)" << size.width
             << R"(,"height":)" << size.height << "}";
    }
    static std::string text;
    return (text = json.str() + "]").c_str();
}

EMSCRIPTEN_KEEPALIVE void buildCloud() { world = bench::fourFieldWorld(1); }
EMSCRIPTEN_KEEPALIVE void step() { world->step(); }

EMSCRIPTEN_KEEPALIVE double meanHeight() {
    double sum = 0;
    double count = 0;
    for (const Body& body : world->bodies()) {
        sum += body.type() == BodyType::Dynamic ? body.position().y : 0;
        count += body.type() == BodyType::Dynamic ? 1 : 0;
    }
    return sum / count;
}
}
