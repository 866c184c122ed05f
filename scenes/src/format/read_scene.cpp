#include <froth/detail/base64.hpp>
#include <froth/detail/saving.hpp>
#include "format/reader.hpp"
#include "format/scripts.hpp"

namespace froth::detail {
namespace {

/// Calls `visit` for each item. An error that names no place gets the item's.
template <class Visit>
void forEach(const Section& section, std::size_t limit, const Visit& visit) {
    if (section.items().size() > limit) section.found->refuse(PastLimit(limit, section.schema).what());
    for (const Json& item : section.items()) item.blame([&] { visit(item); });
}

class SceneReader {
public:
    SceneReader(const Json& root, Loading& loading) : reader_(loading) {
        reader_.read(root, scene_);
        const Json* settings = root.find("world");
        const bool named = settings != nullptr && settings->find("engine") != nullptr;
        world_ = loading.newWorld(scene_.world, named ? NamesEngine::Yes : NamesEngine::No);
        if (scene_.camera) root.find("camera")->blame([&] { world_.setCamera(scene_.camera); });
    }

    World read() && {
        mountFiles();
        forEach(scene_.emitters, limits::maxFileEffects, [](const Json&) {});
        forEach(scene_.images, limits::maxFileItems,
                [&](const Json& json) { reader_.embedded.push_back(reader_.loading.decode(fromBase64(json.text()))); });
        forEach(scene_.bodies, limits::maxFileItems, [&](const Json& json) { addBody(json); });
        forEach(scene_.particleSets, limits::maxFileEffects, [&](const Json& json) { addSet(json); });
        forEach(scene_.joints, limits::maxFileItems, [&](const Json& json) {
            JointDef def;
            reader_.read(json, def);
            reader_.joints.push_back(world_.addJoint(def));
        });
        makeSharedForces();
        addForces(scene_.forces, limits::maxFileGlobalForces, [&](const Force& force) {
            globals_.push_back(world_.addGlobalForceGenerator(force.stored));
            globalNames_.add(force.name);
        });
        for (const std::function<void()>& step : later_) step();
        addEmittersUpTo(scene_.emitters.items().size());
        forEach(scene_.behaviors, limits::maxFileItems, [&](const Json& json) {
            const auto [type, behavior] = reader_.readBehavior(json);
            type->addCopy(*behavior, world_);
        });
        forEach(scene_.scripts, limits::maxFileScripts, [&](const Json& json) { addScript(json); });
        return std::move(world_);
    }

private:
    struct Force {
        Stored<IForceGenerator> stored;
        std::string name;
        bool enabled;
        bool local;
    };

    Force makeForce(const Json& json) {
        const auto [type, generator, options] = reader_.readForce(json);
        return {type->share(generator.get(), options.limit), type->name, options.enabled, options.local};
    }

    void makeSharedForces() {
        if (scene_.sharedForces.found == nullptr) return;
        for (const Json::Member& member : scene_.sharedForces.found->object()) {
            shared_.emplace_back(member.json.blame([&] { return makeForce(member.json); })).name = member.key;
            sharedNames_.add(member.key);
        }
    }

    Force forceOf(const Json& json) {
        const Json* name = json.is<Json::Object>() ? json.find("shared") : nullptr;
        if (name == nullptr) return makeForce(json);
        Force force = shared_[sharedNames_.find(name->text(), *name)];
        reader_.read(
            json, [&](Parameters& list) { list.add("local", force.local); }, "shared");
        return force;
    }

    template <class Attach>
    void addForces(const Section& forces, std::size_t limit, const Attach& attach, bool onSet = false) {
        forEach(forces, limit, [&](const Json& json) {
            const Force force = forceOf(json);
            if (force.local && !onSet) fail("only a force on a particle set can be local");
            attach(force);
            if (!force.enabled) world_.setEnabled(force.stored.object, false);
        });
    }

    template <class Target>
    void optOut(const Target& target, const Section& without) {
        forEach(without, limits::maxFileGlobalForces,
                [&](const Json& json) { target.removeForceGenerator(globals_[globalNames_.find(json)]); });
    }

    void addBody(const Json& json) {
        BodyRecord record;
        reader_.read(json, record);
        const Body body = reader_.bodies.emplace_back(world_.addBody(record.def));
        reader_.bodyNames.add(record.def.name);
        body.setCollides(record.collides);
        later_.emplace_back([this, body, pushes = record.pushes, awake = record.awake, simulated = record.simulated] {
            optOut(body, pushes.without);
            addForces(pushes.forces, limits::maxFileForces, [&](const Force& f) { body.addForceGenerator(f.stored); });
            body.setSimulated(simulated);
            if (!awake) startAsleep(body);
        });
    }

    void addSet(const Json& json) {
        SetRecord record;
        reader_.read(json, record);
        addEmittersUpTo(static_cast<std::size_t>(record.afterEmitters));
        const Particles set = reader_.sets.emplace_back(world_.addParticles(record.def));
        reader_.setNames.add(record.def.name);
        set.setOrigin(record.origin, record.scale);
        later_.emplace_back([this, set, pushes = record.pushes] {
            optOut(set, pushes.without);
            const auto attach = [&](const Force& force) {
                force.local ? set.addLocalForceGenerator(force.stored) : set.addForceGenerator(force.stored);
            };
            addForces(pushes.forces, limits::maxFileForces, attach, true);
        });
        forEach(record.particles, record.def.capacity, [&](const Json& particle) { addParticle(particle, set); });
        forEach(record.fills, limits::maxFileEffects, [&](const Json& fill) { addFill(fill, set); });
        set.setPaused(record.paused);
    }

    void addFill(const Json& json, const Particles& set) {
        FillDef fill;
        reader_.read(json, fill);
        // With less room, a fill that is too large is refused before it is made.
        ParticlesDef def = set.def();
        const auto capacity = def.capacity;
        def.capacity = std::min(capacity, set.size() + reader_.loading.filled.left() + 1);
        set.setDef(def);
        reader_.loading.filled.spend(set.fill(fill));
        def.capacity = capacity;
        set.setDef(def);
    }

    void addParticle(const Json& json, const Particles& set) {
        ParticleRecord record;
        reader_.read(json, record);
        set.spawn(record.def);
        if (record.forces.items().empty()) return;
        later_.emplace_back([this, set, id = set.idOf(set.size() - 1), forces = record.forces] {
            addForces(forces, limits::maxFileForces, [&](const Force& f) { set.addForceGenerator(id, f.stored); });
        });
    }

    void addEmitter(const Json& json) {
        EmitterRecord record;
        reader_.read(json, record);
        world_.addBehavior(emitterOf(std::move(record), world_));
    }

    void addEmittersUpTo(std::size_t count) {
        const auto& all = scene_.emitters.items();
        if (count > all.size()) fail("afterEmitters is ", count, ", but the scene has ", all.size(), " emitters");
        for (; emitters_ < count; ++emitters_) all[emitters_].blame([&] { addEmitter(all[emitters_]); });
    }

    void mountFiles() {
        if (scene_.files.found == nullptr) return;
        FilePack pack;
        for (const Json::Member& file : scene_.files.found->object()) {
            const Json* text = file.json.is<Json::Object>() ? file.json.find("text") : nullptr;
            pack[file.key] =
                text != nullptr ? text->text() : file.json.blame([&] { return fromBase64(file.json.text()); });
        }
        reader_.loading.mount(std::move(pack));
    }

    void addScript(const Json& json) {
        ScriptRecord record;
        reader_.read(json, record);
        Loading& loading = reader_.loading;
        if ((json.find("file") == nullptr) == (json.find("source") == nullptr))
            fail(R"(a script needs either "file" or "source")");
        ScriptOrigin origin{record.name.empty() ? "script" : record.name, record.source, {}, loading.folder()};
        if (json.find("file") != nullptr) origin = scriptInFile(loading.locate(record.file));
        if (!record.folder.empty()) {
            origin.folder = (loading.pack() / record.folder).lexically_normal();
            if (!isPacked(origin.folder.generic_string()) || !origin.file.empty())
                fail(R"(only a "source" has a "folder", and that must be one among the scene's "files")");
        }
        scriptSupport().run(world_, std::move(origin), record.parameters.found, loading);
    }

    Reader reader_;
    SceneRecord scene_;
    World world_{{.threads = 1}};
    std::vector<std::function<void()>> later_;  ///< what must wait until all that a force can refer to exists
    std::size_t emitters_ = 0;                  ///< that are made
    std::vector<Force> shared_;
    std::vector<std::shared_ptr<IForceGenerator>> globals_;
    Roster sharedNames_{"shared force"};
    Roster globalNames_{"global force"};
};

}  // namespace

World readScene(const Json& root, Loading& loading) {
    // Before anything else, since a later version's keys would only confuse.
    const Json& version = *root.find("froth");
    if (version.number() > formatVersion)
        version.refuse(
            join("the file is of version ", version.number(), ", but this Froth reads up to ", formatVersion));
    return SceneReader(root, loading).read();
}

}  // namespace froth::detail
