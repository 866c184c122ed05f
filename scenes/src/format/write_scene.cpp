#include <froth/definitions.hpp>
#include <froth/detail/saving.hpp>
#include <froth/emitter.hpp>
#include <froth/steering.hpp>
#include "budget.hpp"
#include "format/writer.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace froth::detail {
namespace {

using Generator = std::shared_ptr<IForceGenerator>;

class SceneWriter {
public:
    SceneWriter(const World& world, Writer& writer) : world_(world), writer_(writer) {}

    /// `later` are scripts that are yet to run in this world.
    Json write(const std::vector<const ISavedScript*>& later = {}) && {
        survey();
        SceneRecord scene{.version = formatVersion, .world = defOf(world_), .camera = world_.camera()};
        scene.forces.made = writeGlobals();
        scene.bodies.made = listOf(unscripted(world_.bodies()), [&](const ConstBody& body) { return writeBody(body); });
        // The definitions hold handles that could change the world, but these are only named.
        scene.joints.made = listOf(unscripted(const_cast<World&>(world_).joints()),
                                   [&](const Joint& j) { return writer_.write(defOf(j)); });
        scene.particleSets.made = listOf(sets_, [&](const ConstParticles& set) { return writeSet(set); });
        scene.emitters.made = listOf(emitters_, [&](const Emitter* emitter) { return writeEmitter(*emitter); });
        scene.behaviors.made = listOf(behaviors_, [&](const IBehavior* b) { return writer_.writeBehavior(*b); });
        std::vector<const ISavedScript*> scripts = writer_.scripts;
        scripts.insert(scripts.end(), later.begin(), later.end());
        scene.scripts.made = listOf(scripts, [&](const ISavedScript* script) { return writer_.writeScript(*script); });
        scene.files.made = std::move(writer_.files);
        scene.sharedForces.made = std::move(shared_);
        scene.images.made = jsonList(std::move(writer_.embedded));
        for (const auto& [token, name] : handlerNames(world_)) {
            if (!writer_.isScripted(token.serial)) writer_.code.push_back("the " + name);
        }
        return writer_.write(std::move(scene));
    }

private:
    template <class Items, class Write>
    Json listOf(const Items& items, const Write& write) {
        Json::List list;
        for (const auto& item : items) {
            if (std::optional<Json> json = writer_.attempt([&] { return write(item); }))
                list.push_back(std::move(*json));
        }
        return jsonList(std::move(list));
    }

    template <class Handle>
    [[nodiscard]] std::vector<Handle> unscripted(std::vector<Handle> all) const {
        std::erase_if(all, [this](const Handle& each) { return writer_.isScripted(each.id().serial); });
        return all;
    }

    [[nodiscard]] std::vector<Generator> unscripted(std::vector<Generator> all) const {
        std::erase_if(all, [this](const Generator& generator) { return scriptedGenerators_.contains(generator); });
        return all;
    }

    [[nodiscard]] bool isGlobal(const Generator& generator) const {
        return std::ranges::count(globals_, generator) > 0;
    }

    /// Those that a file must list for it, since it would not get them from the world.
    [[nodiscard]] std::vector<Generator> own(std::vector<Generator> all, bool inherits) const {
        if (inherits) std::erase_if(all, [this](const Generator& generator) { return isGlobal(generator); });
        return unscripted(std::move(all));
    }

    /// Finds what can be referred to, and which generators are in several places.
    void survey() {
        const auto count = [this](const std::vector<Generator>& generators) {
            for (const Generator& generator : generators) ++uses_[generator];
        };
        for (const ISavedScript* script : writer_.scripts) {
            for (Generator& generator : script->madeGenerators()) scriptedGenerators_.insert(std::move(generator));
        }
        count(globals_);
        std::unordered_set<ParticlesId> emitted;
        for (const std::shared_ptr<IBehavior>& behavior : world_.behaviors()) {
            const auto* emitter = dynamic_cast<const Emitter*>(behavior.get());
            if (!writer_.isScripted(serialOf(world_, *behavior)))
                emitter != nullptr ? emitters_.push_back(emitter) : behaviors_.push_back(behavior.get());
            if (emitter == nullptr) continue;
            for (const Particles& set : emitter->particleSets()) emitted.insert(set.id());
        }
        for (const ConstBody& body : unscripted(world_.bodies())) {
            writer_.enter(body);
            count(own(body.forceGenerators(), true));
        }
        for (const ConstJoint& joint : unscripted(world_.joints())) writer_.enter(joint);
        Budget values(limits::maxFileValues, "values");
        std::size_t passed = 0;
        for (const ConstParticles& set : unscripted(world_.particleSets())) {
            const auto owns = [&](const Particles& own) { return own.id() == set.id(); };
            if (passed < emitters_.size() && std::ranges::any_of(emitters_[passed]->particleSets(), owns)) ++passed;
            if (emitted.contains(set.id())) continue;
            emittersBefore_[set.id()] = static_cast<int>(passed);
            values.spend(4 * set.size());  // for their places alone
            writer_.enter(sets_.emplace_back(set));
            count(own(set.forceGenerators(), set.def().globalForces));
            for (std::size_t i = 0; i < set.size(); ++i) count(generatorsOf(set, i));
        }
    }

    Json writeForce(const Generator& generator, bool local = false) {
        const bool enabled = world_.enabled(generator);
        if (uses_[generator] < 2) return writer_.writeForce(*generator, {.enabled = enabled, .local = local});
        if (!sharedNames_.contains(generator)) {
            Json force = writer_.writeForce(*generator, {.enabled = enabled});
            sharedNames_[generator] = join(typeIn(force), shared_.object().size() + 1);
            shared_.add(sharedNames_[generator], std::move(force));
        }
        Json reference = jsonObject({{"shared", {sharedNames_[generator]}}});
        return local ? reference.add("local", {true}) : reference;
    }

    static std::string typeIn(const Json& force) {
        return force.is<std::string>() ? force.text() : force.object()[0].key;
    }

    Json writeGlobals() {
        return listOf(unscripted(globals_), [&](const Generator& generator) {
            Json force = writeForce(generator);
            globalNames_.add(sharedNames_.contains(generator) ? sharedNames_[generator] : typeIn(force));
            savedGlobals_.push_back(generator);
            return force;
        });
    }

    template <class Target>
    Json writeOptOuts(const Target& target) {
        Json::List without;
        for (std::size_t i = 0; i < savedGlobals_.size(); ++i) {
            if (!target.hasForceGenerator(savedGlobals_[i])) without.push_back(globalNames_.referenceTo(i));
        }
        return jsonList(std::move(without));
    }

    Json writeForces(const std::vector<Generator>& generators) {
        return listOf(generators, [&](const Generator& generator) { return writeForce(generator); });
    }

    Json writeBody(const ConstBody& body) {
        BodyRecord record{defOf(body), !isAsleep(body), body.simulated(), body.collides()};
        record.pushes.without.made = writeOptOuts(body);
        record.pushes.forces.made = writeForces(own(body.forceGenerators(), true));
        return writer_.write(std::move(record));
    }

    Json writeSet(const ConstParticles& set) {
        SetRecord record{set.def(), set.paused(), originOf(set).first, originOf(set).second};
        record.afterEmitters = emittersBefore_.at(set.id());
        record.def.capacity = std::max(record.def.capacity, set.size());
        if (record.def.globalForces) record.pushes.without.made = writeOptOuts(set);
        record.pushes.forces.made =
            listOf(own(set.forceGenerators(), record.def.globalForces),
                   [&](const Generator& force) { return writeForce(force, isLocalOn(set, *force)); });
        Json::List particles;
        for (std::size_t i = 0; i < set.size(); ++i) {
            ParticleRecord particle{defOf(set, i)};
            particle.forces.made = writeForces(unscripted(generatorsOf(set, i)));
            particles.push_back(writer_.write(std::move(particle)));
        }
        record.particles.made = jsonList(std::move(particles));
        return writer_.write(std::move(record));
    }

    /// The emitter makes its sets anew, from its effect alone.
    void noteChangesTo(const Particles& set, const Emitter& emitter) {
        if (!set.valid()) return;
        const bool inherits = set.def().globalForces;
        for (const Generator& generator : own(set.forceGenerators(), inherits)) {
            if (!isLocalOn(set, *generator) && dynamic_cast<Steering*>(generator.get()) == nullptr)
                writer_.code.push_back(join("'", generator->name(), "' on the particles of '", emitter.name(), "'"));
        }
        if (inherits && !writeOptOuts(set).list().empty())
            writer_.code.push_back(join("the lifting of a global force from the particles of '", emitter.name(), "'"));
    }

    Json writeEmitter(const Emitter& emitter) {
        for (const Particles& set : emitter.particleSets()) noteChangesTo(set, emitter);
        Emitter copy = emitter;
        const bool orphaned = emitter.attachedTo() && !emitter.attachedTo()->valid();
        if (orphaned) copy.detach();
        EmitterRecord record{emitter.effect(),
                             copy.attachedTo() ? copy.attachedTo()->id() : BodyId{},
                             copy.position(),
                             copy.angle(),
                             copy.scale(),
                             copy.tint(),
                             copy.alpha(),
                             copy.paused(),
                             orphaned || emitter.birthsStopped()};
        return writer_.write(std::move(record));
    }

    const World& world_;
    Writer& writer_;
    const std::vector<Generator> globals_ = world_.globalForceGenerators();
    std::unordered_set<Generator> scriptedGenerators_;
    std::vector<Generator> savedGlobals_;
    Roster globalNames_{"global force"};
    std::vector<ConstParticles> sets_;
    std::vector<const Emitter*> emitters_;
    std::unordered_map<ParticlesId, int> emittersBefore_;
    std::vector<const IBehavior*> behaviors_;
    std::unordered_map<Generator, std::size_t> uses_;
    std::unordered_map<Generator, std::string> sharedNames_;
    Json shared_ = jsonObject();
};

/// The scene but for its scripts.
Json withoutScripts(const World& world, const Writer& settings) {
    Writer writer = settings.forWorld(world);
    Json scene = SceneWriter(world, writer).write();
    std::erase_if(std::get<Json::Object>(scene.value), [](const Json::Member& each) { return each.key == "scripts"; });
    return scene;
}

}  // namespace

Json writeScene(const World& world, Writer& writer) {
    // A script may have changed what it did not make, and will do so again. While nothing else has happened, the world
    // that it first found can be saved instead.
    const World* saved = &world;
    std::vector<const ISavedScript*> later;
    for (auto script = writer.scripts.rbegin(); script != writer.scripts.rend(); ++script) {
        const ISavedScript::FirstRun* run = (*script)->firstRun();
        if (run == nullptr || withoutScripts(run->after, writer) != withoutScripts(*saved, writer)) break;
        saved = &run->before;
        later.insert(later.begin(), *script);
    }
    Json scene = SceneWriter(world, writer).write();
    if (later.empty()) return scene;
    Writer earlier = writer.forWorld(*saved);
    earlier.scripts.assign(writer.scripts.begin(), writer.scripts.end() - std::ssize(later));
    return SceneWriter(*saved, earlier).write(later);
}

}  // namespace froth::detail
