#include "readings.hpp"

#include <froth/gravity.hpp>

namespace froth::detail {
namespace {

struct Sums {
    void add(const Sample& element, Vec2 gravity, double weight) {
        const double mass = weight * element.mass;
        kinetic += mass * dot(element.velocity, element.velocity) / 2 +
                   weight * element.inertia * element.angularVelocity * element.angularVelocity / 2;
        height -= mass * dot(gravity, element.position);
        momentumX += mass * element.velocity.x;
        momentumY += mass * element.velocity.y;
    }

    double kinetic = 0;
    double height = 0;
    double momentumX = 0;
    double momentumY = 0;
};

}  // namespace

namespace {

class WatchCollector final : public Parameters {
public:
    std::vector<std::pair<std::string, float>> values;
    const Component* owner = nullptr;

private:
    void visit(std::string_view /*name*/, const Value& /*value*/, const ParameterDef& /*def*/) override {}
    void visitList(std::string_view /*name*/, const List& /*list*/) override {}
    void visitWatch(std::string_view name, float value) override {
        constexpr std::size_t most = 12;
        if (values.size() < most) values.emplace_back(owner->name() + ": " + std::string(name), value);
    }
};

std::vector<std::pair<std::string, float>> watchedIn(const World& world) {
    constexpr std::size_t mostAsked = 200;
    WatchCollector collector;
    const auto ask = [&](const auto& components) {
        for (const auto& component : std::span(components).first(std::min(components.size(), mostAsked))) {
            collector.owner = component.get();
            component->parameters(collector);
        }
    };
    ask(world.forceGenerators());
    ask(world.behaviors());
    return collector.values;
}

}  // namespace

Reading readingOf(const World& world) {
    std::vector<std::shared_ptr<IForceGenerator>> gravities = world.globalForceGenerators();
    std::erase_if(gravities, [&](const auto& generator) {
        return dynamic_cast<const Gravity*>(generator.get()) == nullptr || !world.enabled(generator);
    });
    const auto gravityOn = [&](const auto& element) {
        Vec2 sum{};
        for (const auto& gravity : gravities) {
            if (element.hasForceGenerator(gravity)) sum += static_cast<const Gravity&>(*gravity).acceleration;
        }
        return sum;
    };

    Sums sums;
    for (const ConstBody& body : world.bodies()) {
        sums.add({.position = body.centerOfMass(),
                  .velocity = body.velocity(),
                  .angularVelocity = body.angularVelocity(),
                  .mass = body.mass(),
                  .inertia = body.inertia()},
                 gravityOn(body), 1);
    }
    for (const ConstParticles& set : world.particleSets()) {
        const Vec2 gravity = gravityOn(set);
        const std::size_t read = std::min(set.size(), Reading::maxParticles);
        const double weight = static_cast<double>(set.size()) / static_cast<double>(std::max<std::size_t>(read, 1));
        for (std::size_t i = 0; i < read; ++i) sums.add(set.sample(i * set.size() / read), gravity, weight);
    }
    return {world.stepCount(),
            static_cast<float>(sums.kinetic),
            static_cast<float>(sums.height),
            {static_cast<float>(sums.momentumX), static_cast<float>(sums.momentumY)},
            world.stepProfile(),
            watchedIn(world)};
}

void Readings::add(const Reading& reading) {
    while (!list_.empty() && list_.back().step >= reading.step) list_.pop_back();
    if (!list_.empty() && list_.back().step + 1 != reading.step) list_.clear();
    list_.push_back(reading);
    if (list_.size() > capacity) list_.pop_front();
}

}  // namespace froth::detail
