#include "monkey.hpp"

#include <cstdio>

namespace stress {
namespace {

constexpr int maxDepth = 3;

std::array<std::uint64_t, 7> fingerprint(const World& world) {
    return {world.stateHash(),           world.stepCount(),        world.bodies().size(),         world.joints().size(),
            world.particleSets().size(), world.behaviors().size(), world.forceGenerators().size()};
}

}  // namespace

void Monkey::act(World& world) {
    const Call& call = run_->calls[below(run_->calls.size())];
    if (run_->trace) std::fprintf(stderr, "%*s%s\n", 2 * depth_, "", call.text);
    ++run_->made;
    if (depth_ == 0) outermost_ = &call;
    World* const outer = std::exchange(world_, &world);
    ++depth_;
    guard(call.text, [&] { make(call); });
    --depth_;
    world_ = outer;
    if (fault_ && depth_ == 0) throw Fault(*fault_);
}

void Monkey::guard(const char* place, const std::function<void()>& work) {
    try {
        work();
    } catch (const Fault& fault) {
        if (!fault_) fault_ = Fault{fault.what + ", in " + place};
    } catch (const std::exception& error) {
        if (!fault_) fault_ = Fault{std::string("'") + error.what() + "' escaped from " + place};
    }
}

void Monkey::make(const Call& call) {
    World& world = *world_;
    const auto before = fingerprint(world);
    const std::uint64_t nestedBefore = run_->nested;
    bool mustStay = call.kind == Call::Kind::Reads;
    try {
        call.make(*this, world);
        ++run_->accepted[call.text];
    } catch (const Error& error) {
        if (run_->trace) std::fprintf(stderr, "%*s! %s\n", 2 * depth_, "", error.what());
        ++run_->refused;
        mustStay = mustStay || (call.kind == Call::Kind::Changes && run_->nested == nestedBefore);
    }
    if (fingerprint(world) == before) return;
    if (mustStay) throw Fault{"the world changed"};
    requireFinite(world);
}

void Monkey::meddle(const World& world, float share) {
    if (depth_ == 0 || depth_ >= maxDepth || !chance(share)) return;
    ++run_->nested;
    // As a user's code would, through a reference that it captured.
    act(const_cast<World&>(world));
    if (chance(0.05f)) throw Error("the monkey threw this");
}

void Monkey::meddleFreely(World& world, float share) {
    const bool stepping = depth_ == 1 && outermost_->kind == Call::Kind::Steps;
    if (!repeatable && stepping && &world == home_ && chance(0.003f)) {
        world = world.fork();
    } else {
        meddle(!repeatable && chance(0.2f) ? *home_ : world, share);
    }
}

template <class Thing>
Thing Monkey::pick(const std::vector<Thing>& here, const std::vector<Thing>& elsewhere, Thing& earlier) {
    if (!repeatable && chance(0.05f)) return earlier;
    if (!repeatable && !elsewhere.empty() && chance(0.01f)) return elsewhere.front();
    if (here.empty() || chance(0.01f)) return {};
    const Thing& thing = here[below(here.size())];
    if (!repeatable && chance(0.03f)) earlier = thing;
    return thing;
}

Body Monkey::body() { return pick(world_->bodies(), stranger_->bodies(), earlierBody_); }
Joint Monkey::joint() { return pick(world_->joints(), stranger_->joints(), earlierJoint_); }
Particles Monkey::particles() { return pick(world_->particleSets(), stranger_->particleSets(), earlierParticles_); }

std::shared_ptr<IForceGenerator> Monkey::generator() {
    return pick(world_->forceGenerators(), stranger_->forceGenerators(), earlierGenerator_);
}

std::shared_ptr<IBehavior> Monkey::behavior() {
    return pick(world_->behaviors(), stranger_->behaviors(), earlierBehavior_);
}

float Monkey::seconds() {
    return wild() ? oneOf({-1.0f, 1e-30f, 1e30f, forever, std::nanf("")})
                  : static_cast<float>(below(8)) / 2 * world_->timeStep();
}

}  // namespace stress
