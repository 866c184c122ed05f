#include <froth/definitions.hpp>
#include <froth/detail/saving.hpp>
#include "binding/library.hpp"
#include "components.hpp"
#include "machine/errors.hpp"
#include "text.hpp"

namespace froth::detail::lua {
namespace {

using ContactHandler = Any<"fun(c: Contact)">;

HandlerToken addHandler(World& world, Handlers::Kind kind, BodyId body, const Raw& handler) {
    Runtime& runtime = Call::current().runtime;
    return runtime.handlers.add(world, runtime.memory.machine(), kind, body, handler.as<Callback>());
}

std::shared_ptr<IForceGenerator> globalNamed(const World& world, const Json& json) {
    if (json.is<Json::Native>()) return readForce(Call::current().machine.reader, json).object().stored.object;
    std::vector<std::string> names;
    for (const auto& generator : world.globalForceGenerators()) {
        const GeneratorType* type = objectOf(generator).type;
        if (type != nullptr && type->name == json.text()) return generator;
        if (type != nullptr && !type->name.empty()) names.push_back(type->name);
    }
    json.refuse(join("there is no global force ", inQuotes(json.text()), "; ", suggestion(json.text(), names)));
}

template <class Target>
void applyPushes(World& world, Reader& reader, const Target& target, const Pushes& pushes) {
    for (const Json& json : pushes.without.items()) target.removeForceGenerator(globalNamed(world, json));
    for (const Json& json : pushes.forces.items()) {
        ForceInTable force = readForce(reader, json);
        attachGenerator(force, [&](const auto& stored) {
            if constexpr (std::same_as<Target, Particles>) {
                if (force.options.local) return void(target.addLocalForceGenerator(stored));
            }
            target.addForceGenerator(stored);
        });
    }
}

/// Makes a thing from its record, and takes it out again if the rest of the record is refused.
template <class Record, class Make, class Finish>
auto addRecord(World& world, const Raw& def, const Make& make, const Finish& finish) {
    decltype(make(Record{})) made;
    readJson(def.isNil() ? jsonObject() : toJson(def.lua, def.index), [&](Reader& reader, const Json& json) {
        Record record;
        reader.read(json, record);
        made = make(record);
        try {
            applyPushes(world, reader, made, record.pushes);
            finish(reader, made, record);
        } catch (const Error&) {
            world.remove(made);
            throw;
        }
    });
    return made;
}

Body addBody(World& world, RawAs<BodyRecord> def) {
    return addRecord<BodyRecord>(
        world, def, [&](const BodyRecord& record) { return world.addBody(record.def); },
        [](Reader& /*reader*/, const Body& body, const BodyRecord& record) {
            if (!record.collides) body.setCollides(false);
            if (!record.simulated) body.setSimulated(false);
            if (!record.awake) startAsleep(body);
        });
}

Particles addParticles(World& world, RawAs<SetRecord> def) {
    return addRecord<SetRecord>(
        world, def, [&](const SetRecord& record) { return world.addParticles(record.def); },
        [](Reader& reader, const Particles& set, const SetRecord& record) {
            set.setOrigin(record.origin, record.scale);
            for (const Json& json : record.particles.items()) {
                SpawnDef particle;
                reader.read(json, particle);
                set.spawn(particle);
            }
            for (const Json& json : record.fills.items()) {
                FillDef fill;
                reader.read(json, fill);
                Call::current().machine.meter.spendParticles(set.fill(fill));
            }
            set.setPaused(record.paused);
        });
}

Result<"Behavior"> addBehavior(World& world, Any<"Behavior|fun(world: World)|table"> given) {
    lua_State* lua = given.lua;
    if (given.isFunction()) {
        const std::string name = join("function at ", siteOfFunction(lua, given.index));
        pushInternal(lua, "asBehavior");
        lua_pushvalue(lua, given.index);
        lua_call(lua, 1, 1);
        push(lua, newBehavior(ScriptBehavior(scriptFunction(get<Callback>(lua, lua_gettop(lua)), "", name))));
    } else if (lua_istable(lua, given.index)) {
        readValue(lua, given.index, [&](Reader& reader, const Json& json) {
            auto [type, behavior] = reader.readBehavior(json);
            push(lua, BehaviorObject{std::move(behavior), type});
        });
    } else {
        lua_pushvalue(lua, given.index);
    }
    requireObject<BehaviorObject>(lua, lua_gettop(lua), Tag::Behavior).addTo(world);
    return {};
}

void remove(World& world, Any<"Body|Joint|Particles|Behavior|HandlerToken"> thing) {
    if (thing.is(Tag::Body)) return world.remove(thing.as<Body>());
    if (thing.is(Tag::Joint)) return world.remove(thing.as<Joint>());
    if (thing.is(Tag::Particles)) return world.remove(thing.as<Particles>());
    if (const auto* token = valueAt<HandlerToken>(thing.lua, thing.index, Tag::Handler))
        return Call::current().runtime.handlers.remove(*token);
    if (thing.is(Tag::Generator))
        fail(
            "a force generator is removed by removeGlobalForceGenerator, or by a body's or a set's "
            "removeForceGenerator");
    const auto* object = std::get_if<BehaviorObject>(objectAt(thing.lua, thing.index));
    if (object == nullptr)
        failExpected(thing.lua, thing.index, "a body, a joint, a set of particles, a behavior or a handler");
    world.remove(std::shared_ptr(object->behavior));
}

void bindChanges(Group& world) {
    world.changes("addBody", addBody, "def");
    world.changes("addJoint", &World::addJoint, "joint");
    world.changes("addParticles", addParticles, "def");
    world.changes("addBehavior", addBehavior, "behavior");
    world.changes(
        "addGlobalForceGenerator",
        [](World& self, GeneratorArgument generator, std::optional<Existing> existing) {
            return attachGenerator(generator, [&](const auto& stored) {
                self.addGlobalForceGenerator(stored, existing.value_or(Existing::Include));
            });
        },
        "generator, existing");
    world.changes(
        "removeGlobalForceGenerator",
        [](World& self, const std::shared_ptr<IForceGenerator>& generator, std::optional<Existing> existing) {
            self.removeGlobalForceGenerator(generator, existing.value_or(Existing::Include));
        },
        "generator, existing");
    world.changes("setEnabled", &World::setEnabled, "generator, enabled");
    world.changes("remove", remove, "thing");
    world.changes("setCamera", &World::setCamera, "camera");
    world.changes(
        "onContact",
        [](World& self, ContactHandler handler) { return addHandler(self, Handlers::Kind::Contact, {}, handler); },
        "handler");
    world.changes(
        "onHit", [](World& self, ContactHandler handler) { return addHandler(self, Handlers::Kind::Hit, {}, handler); },
        "handler");
    world.changes(
        "onBreak",
        [](World& self, Any<"fun(b: Break)"> handler) { return addHandler(self, Handlers::Kind::Break, {}, handler); },
        "handler");
    world.acts(
        "recordForces",
        [](const World& self, std::optional<float> seconds) { self.recordForces(seconds.value_or(forever)); },
        "seconds");
    world.acts("stopRecordingForces", &World::stopRecordingForces);
}

void bindLists(Group& world) {
    world.reads("time", &World::time);
    world.reads("stepCount", &World::stepCount);
    world.reads("timeStep", &World::timeStep);
    world.reads("liquidSpacing", &World::liquidSpacing);
    world.reads("camera", &World::camera);
    world.reads("enabled", &World::enabled, "generator");
    world.reads("input", [](const World& self) -> const Input& { return self.input(); });
    world.reads("random", &World::random);
    world.reads("bodies", [](World& self) { return self.bodies(); });
    world.reads("joints", [](World& self) { return self.joints(); });
    world.reads("particleSets", [](World& self) { return self.particleSets(); });
    world.reads("behaviors", [](const World& self) {
        std::vector<std::shared_ptr<IBehavior>> all = self.behaviors();
        std::erase_if(all, [](const auto& each) { return dynamic_cast<LuaScript*>(each.get()) != nullptr; });
        return all;
    });
    world.reads("globalForceGenerators", &World::globalForceGenerators);
    world.reads("forceGenerators", &World::forceGenerators);
    world.reads("contactEvents", &World::contactEvents);
    world.reads("hitEvents", &World::hitEvents);
    world.reads("breakEvents", &World::breakEvents);
    world.reads("contactPoints", &World::contactPoints);
    world.reads("contactCount", &World::contactCount);
    world.reads("stateHash", &World::stateHash);
}

void bindQueries(Group& world) {
    using Angle = std::optional<float>;
    world.reads(
        "find", [](World& self, std::string_view name) { return self.find(name); }, "name");
    world.reads(
        "bodyUnderPoint", [](World& self, Vec2 point, const QueryDef& def) { return self.bodyUnderPoint(point, def); },
        "point, def");
    world.reads(
        "bodiesUnderPoint",
        [](World& self, Vec2 point, const QueryDef& def) { return self.bodiesUnderPoint(point, def); }, "point, def");
    world.reads(
        "bodiesIn",
        [](World& self, const Shape& shape, Vec2 position, Angle angle, const QueryDef& def) {
            return self.bodiesIn(shape, position, angle.value_or(0), def);
        },
        "shape, position, angle, def");
    world.reads("bodiesInView", &World::bodiesInView, "view");
    world.reads("castRay", &World::castRay, "from, to, def");
    world.reads("castRayAll", &World::castRayAll, "from, to, def");
    world.reads(
        "castShape",
        [](const World& self, const Shape& shape, Vec2 from, Vec2 to, Angle angle, const QueryDef& def) {
            return self.castShape(shape, from, to, angle.value_or(0), def);
        },
        "shape, from, to, angle, def");
    world.reads("liquidAt", &World::liquidAt, "point");
}

/// One call into C++ is not metered until it returns.
float lookAheadSeconds(const World& world, float seconds) {
    constexpr float mostSteps = 1200;
    require("the time to look ahead", seconds, {0, mostSteps * world.timeStep(), "s"});
    return seconds;
}

void bindGlobals(Group& globals) {
    globals.acts(
        "predictPath",
        [](const World& world, Any<"Body|BodyDef"> body, float seconds, const PredictionDef& def) {
            const float span = lookAheadSeconds(world, seconds);
            return body.is(Tag::Body) ? predictPath(world, body.as<BodyId>(), span, def)
                                      : predictPath(world, body.as<BodyDef>(), span, def);
        },
        "world, body, seconds, def");
    globals.acts(
        "predictCollision",
        [](const World& world, const BodyDef& body, float seconds, const PredictionDef& def) {
            return predictCollision(world, body, lookAheadSeconds(world, seconds), def);
        },
        "world, body, seconds, def");
    globals.reads(
        "defOf",
        [](Any<"Body|Joint|World"> thing) {
            thing.is(Tag::Joint)   ? push(thing.lua, defOf(thing.as<Joint>()))
            : thing.is(Tag::World) ? push(thing.lua, defOf(thing.as<World>()))
                                   : push(thing.lua, defOf(thing.as<Body>()));
            return Result<"table">{};
        },
        "thing");
    globals.acts(
        "World",
        [](RawAs<WorldDef> settings) -> World& {
            Call& call = Call::current();
            auto def = settings.as<WorldDef>();
            if (!call.machine.mayChooseWorld) return call.world();
            if (settings.isNil() || rawField(settings.lua, settings.index, "engine") == LUA_TNIL)
                def.engine = Engine::Wide;
            call.machine.chosenWorld = def;
            call.machine.meter.stop("it begins again in the world that it asked for");
        },
        "def");
}

}  // namespace

void bindWorld(Library& library) {
    Group& world = library.methods(Tag::World);
    bindChanges(world);
    bindLists(world);
    bindQueries(world);
    bindGlobals(library.globals());

    Group& body = library.methods(Tag::Body);
    const auto onBody = [](Handlers::Kind kind) {
        return [kind](const Body& self, ContactHandler handler) {
            static_cast<void>(self.type());  // throws if it is gone
            return addHandler(Call::current().world(), kind, self.id(), handler);
        };
    };
    body.changes("onContact", onBody(Handlers::Kind::Contact), "handler");
    body.changes("onHit", onBody(Handlers::Kind::Hit), "handler");
}

}  // namespace froth::detail::lua
