#include <froth/work_table.hpp>

#include <algorithm>

namespace froth {
namespace {

std::string nameOf(const World& world, BodyId id) {
    if (id == BodyId{}) return "world";
    const ConstBody body = world.body(id);
    return body.valid() && !body.name().empty() ? body.name() : "body";
}

}  // namespace

std::map<std::string, double> WorkTable::rows(const World& world) const {
    std::map<std::string, double> sums = rows_;
    if (world.stepCount() == countedSteps_) return sums;
    for (const ConstBody& body : world.bodies()) {
        for (const ForcePart& part : body.forces().parts) {
            std::string name = part.name;
            if (part.source == ForceSource::Contact || part.source == ForceSource::Joint) {
                std::array ends{nameOf(world, body.id()), nameOf(world, part.other)};
                std::ranges::sort(ends);
                name += " " + ends[0] + ", " + ends[1];
            }
            sums[name] += part.work;
        }
    }
    return sums;
}

void WorkTable::added(World& world) {
    countedSteps_ = world.stepCount();
    world.recordForces(world.timeStep());
}

void WorkTable::update(World& world) {
    rows_ = rows(world);
    added(world);
}

void WorkTable::parameters(Parameters& list) {
    for (const auto& [name, joules] : rows_) list.watch(name + ", J", static_cast<float>(joules));
}

}  // namespace froth
