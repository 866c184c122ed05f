#include <froth/page.hpp>

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace froth {
namespace {

// With float as its number type, 0.1f prints as 0.1.
using Json =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

Json toJson(Vec2 v) { return Json::array({v.x, v.y}); }

const char* nameOf(BodyType type) {
    if (type == BodyType::Dynamic) return "dynamic";
    return type == BodyType::Static ? "static" : "kinematic";
}

}  // namespace

std::string stateAsJson(const World& world) {
    std::ostringstream hash;
    hash << std::hex << std::setw(16) << std::setfill('0') << world.stateHash();
    Json state{{"time", world.time()},
               {"hash", hash.str()},
               {"joints", world.joints().size()},
               {"bodies", Json::array()},
               {"particles", Json::array()}};
    for (const ConstBody& body : world.bodies()) {
        state["bodies"].push_back({{"name", body.name()},
                                   {"type", nameOf(body.type())},
                                   {"position", toJson(body.position())},
                                   {"angle", body.angle()},
                                   {"velocity", toJson(body.velocity())},
                                   {"angularVelocity", body.angularVelocity()},
                                   {"mass", body.mass()},
                                   {"awake", body.awake()}});
    }
    for (const ConstParticles& set : world.particleSets()) {
        const Bounds bounds = set.size() == 0 ? Bounds{{}, {}} : set.bounds();
        state["particles"].push_back(
            {{"name", set.name()}, {"count", set.size()}, {"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}});
    }
    return state.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace froth
