#include <froth/page.hpp>

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace froth {
namespace {

// With float as its number type, 0.1f prints as 0.1.
using Report =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

Report pairOf(Vec2 v) { return Report::array({v.x, v.y}); }

const char* nameOf(BodyType type) {
    if (type == BodyType::Dynamic) return "dynamic";
    return type == BodyType::Static ? "static" : "kinematic";
}

}  // namespace

std::string stateAsJson(const World& world) {
    std::ostringstream hash;
    hash << std::hex << std::setw(16) << std::setfill('0') << world.stateHash();
    Report state{{"time", world.time()},
                 {"hash", hash.str()},
                 {"joints", world.joints().size()},
                 {"bodies", Report::array()},
                 {"particles", Report::array()}};
    for (const ConstBody& body : world.bodies()) {
        state["bodies"].push_back({{"name", body.name()},
                                   {"type", nameOf(body.type())},
                                   {"position", pairOf(body.position())},
                                   {"angle", body.angle()},
                                   {"velocity", pairOf(body.velocity())},
                                   {"angularVelocity", body.angularVelocity()},
                                   {"mass", body.mass()},
                                   {"awake", body.awake()}});
    }
    for (const ConstParticles& set : world.particleSets()) {
        const Bounds bounds = set.size() == 0 ? Bounds{{}, {}} : set.bounds();
        state["particles"].push_back(
            {{"name", set.name()}, {"count", set.size()}, {"min", pairOf(bounds.min)}, {"max", pairOf(bounds.max)}});
    }
    return state.dump(-1, ' ', false, Report::error_handler_t::replace);
}

}  // namespace froth
