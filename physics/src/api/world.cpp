#include "base/allowed.hpp"
#include "particles/particle_sprites.hpp"
#include "world/access.hpp"
#include "world/body_edits.hpp"

namespace froth {
namespace {

using namespace detail;

WorldData emptyWorld(const WorldDef& def) {
    requireNamed("WorldDef.engine", def.engine, Engine::Wide);
    require("WorldDef.threads", static_cast<float>(def.threads), {0, limits::maxThreads});
    require("WorldDef.timeStep", def.timeStep, {limits::minTimeStep, limits::maxTimeStep, "s"});
    require("WorldDef.substeps", static_cast<float>(def.substeps), {1, limits::maxSubsteps});
    requireNamed("WorldDef.kernels", def.kernels, Kernels::Plain);
    require("WorldDef.liquidSpacing", def.liquidSpacing, {limits::minLiquidSpacing, limits::maxLiquidSpacing, "m"});

    WorldData data;
    data.def = def;
    const double wholeRate = std::round(1.0 / def.timeStep);
    data.clock.stepLength = static_cast<float>(1 / wholeRate) == def.timeStep ? 1 / wholeRate : def.timeStep;
    data.random = Random(def.seed);
    data.seeds = Random(~def.seed);
    return data;
}

}  // namespace

World::World() : World(WorldDef{}) {}

World::World(const WorldDef& def) : World(emptyWorld(def)) {}

World::World(WorldData&& data) : state_(std::make_shared<WorldState>(std::move(data))) {
    state_->owner = this;
    state_->link = openLink(*state_);
}

World::World(World&& other) noexcept : state_(std::move(other.state_)) {
    if (state_) state_->owner = this;
}

World& World::operator=(World&& other) noexcept {
    if (this == &other) return *this;
    const World old(std::move(*this));
    state_ = std::move(other.state_);
    if (state_) state_->owner = this;
    return *this;
}

World::~World() {
    if (!state_) return;
    closeLink(state_->link);
    state_->owner = nullptr;
    state_ = nullptr;
}

WorldState& World::state() const {
    if (!state_) fail("this World was moved from");
    return *state_;
}

float World::time() const { return state().data.now().time; }
std::uint64_t World::stepCount() const { return state().data.clock.steps; }
float World::timeStep() const { return state().data.def.timeStep; }
float World::stepFraction() const { return static_cast<float>(std::max(0.0, state().data.clock.carried)); }

Changes World::allowedChanges() const { return changesAllowedIn(state().link); }

std::optional<Camera> World::camera() const { return state().data.camera; }

void World::setCamera(const std::optional<Camera>& camera) {
    requireChangeable(state(), "World::setCamera", Caller::Generator);
    state().data.camera = camera ? std::optional(Viewport({1, 1}, *camera).camera()) : std::nullopt;  // which checks it
}

Input& World::input() { return state().data.input; }
const Input& World::input() const { return state().data.input; }
Random& World::random() { return state().data.random; }

Body World::addBody(const BodyDef& def) {
    requireChangeable(state(), "World::addBody");
    try {
        return body(detail::addBody(state(), def));
    } catch (const Error& error) {
        if (def.name.empty()) throw;
        fail("body '", def.name, "': ", error.what());
    }
}

Particles World::addParticles(const ParticlesDef& def) {
    requireChangeable(state(), "World::addParticles");
    requireAllowed(def);
    ParticlesDef whole = completed(def, liquidSpacing());
    auto pictures = std::make_shared<const SpriteFrames>(def.look);

    WorldData& data = state().data;
    const ParticlesId id = data.particles.slots.take(++state().lastSerial);
    data.particles.sets.resize(data.particles.slots.size());
    data.particles.sets[id.slot] = {.def = std::move(whole),
                                    .pictures = std::move(pictures),
                                    .generators = def.globalForces ? data.generators.inheritGlobals() : Attachments{},
                                    .seed = data.seeds.bits()};
    return particles(id);
}

void World::remove(const Body& body) {
    WorldState& world = state();
    requireOwn(world, body);
    removeWhenSafe(world, "World::remove", [&world, id = body.id()] { removeBody(world, id); });
}

void World::remove(const Particles& particles) {
    WorldState& world = state();
    requireOwn(world, particles);
    removeWhenSafe(world, "World::remove", [&world, id = particles.id()] {
        if (!holds(world, id)) return;
        ParticleTable& table = world.data.particles;
        world.data.generators.detachAll(table.sets[id.slot].generators, world.retired);
        table.sets[id.slot].disown(0, table.sets[id.slot].size);
        world.data.generators.detachAll(table.sets[id.slot].orphans, world.retired);
        table.sets[id.slot] = {};
        table.slots.release(id.slot);
    });
}

}  // namespace froth
