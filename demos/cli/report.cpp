#include "cli/report.hpp"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace cli {
namespace {

using namespace froth;

// With float as its number type, 0.1f prints as 0.1.
using Json =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

/// Quoted. A spreadsheet would run a name that starts like a formula, so such a name gets an apostrophe first.
std::string csvText(const std::string& text) {
    std::ostringstream out;
    out << std::quoted((text.find_first_of("=+-@\t\r") == 0 ? "'" : "") + text, '"', '"');
    return out.str();
}

}  // namespace

void writeCsvHeader(std::ostream& out) { out << "time,id,name,x,y,angle,vx,vy,angularVelocity\n"; }

void writeCsvRows(std::ostream& out, const World& world) {
    for (const ConstBody& body : world.bodies()) {
        if (body.type() == BodyType::Static) continue;
        out << Json(world.time()) << ',' << body.id().serial << ',' << csvText(body.name());
        for (const float value : {body.position().x, body.position().y, body.angle(), body.velocity().x,
                                  body.velocity().y, body.angularVelocity()}) {
            out << ',' << Json(value);
        }
        out << '\n';
    }
}

}  // namespace cli
