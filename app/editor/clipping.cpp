#include "clipping.hpp"

#include <froth/decoration.hpp>
#include <froth/definitions.hpp>
#include "format/reader.hpp"

#include <algorithm>

namespace froth::detail::editor {
namespace {

template <class Type>
const Type* typeOf(const Component& component, const std::vector<Type>& types) {
    const auto found = std::ranges::find(types, std::type_index(typeid(component)), &Type::type);
    return found == types.end() ? nullptr : &*found;
}

/// The same joint between the copies.
JointDef shifted(JointDef def, Vec2 shift, const std::map<BodyId, Body>& bodies,
                 const std::map<JointId, Joint>& joints) {
    std::visit(
        [&]<class Kind>(Kind& kind) {
            if constexpr (std::same_as<Kind, GearJoint>) {
                kind = {joints.at(kind.a.id()), joints.at(kind.b.id()), kind.ratio, kind.collide};
            } else {
                const bool toWorld = kind.b == Body{};
                kind.a = bodies.at(kind.a.id());
                if (!toWorld) kind.b = bodies.at(kind.b.id());
                const auto move = [shift](OptionalPoint& point) {
                    point = point ? OptionalPoint(*point + shift) : point;
                };
                if constexpr (requires { kind.anchor; }) move(kind.anchor);
                if constexpr (requires { kind.anchorA; }) move(kind.anchorA), move(kind.anchorB);
                if constexpr (requires { kind.groundA; }) kind.groundA += shift, kind.groundB += shift;
                if constexpr (requires { kind.local; }) {
                    if (kind.local && toWorld) kind.local->anchorB += shift;
                } else if (kind.target && toWorld) {
                    kind.target->position += shift;
                }
            }
        },
        def);
    return def;
}

}  // namespace

Clipping::Clipping(World& world, const Things& things)
    : registry_(Registry::current()), center_(boundsOf(world, things).center()) {
    copyBodies(world, allOf<BodyId>(things));
    copyBehaviors(world, things);
    for (const ParticlesId id : allOf<ParticlesId>(things)) {
        const Particles set = world.particles(id);
        auto& [def, particles] = sets_.emplace_back(set.def(), std::vector<SpawnDef>{});
        for (std::size_t i = 0; i < set.size(); ++i) particles.push_back(defOf(set, i));
    }
    if (bodies_.empty() && behaviors_.empty() && emitters_.empty() && sets_.empty())
        fail("select what is to be copied; a joint or a spring goes with its bodies");
}

std::pair<bool, int> Clipping::referencesOf(Component& component) const {
    std::pair<bool, int> found{true, 0};
    const auto count = [&](bool copied) { found = {found.first && copied, found.second + 1}; };
    visitReferences(component, {[&](BodyId& id) { count(bodies_.contains(id)); },
                                [&](JointId& id) { count(joints_.contains(id)); }});
    return found;
}

void Clipping::copyBodies(World& world, const std::vector<BodyId>& bodies) {
    for (const BodyId id : bodies) bodies_.emplace(id, BodyCopy{defOf(world.body(id))});
    const auto globals = world.globalForceGenerators();
    std::map<JointId, GearJoint> gears;
    for (auto& [id, copy] : bodies_) {
        for (const JointId each : world.body(id).joints()) {
            const Joint joint = world.joint(each);
            if (const JointDef def = defOf(joint); std::holds_alternative<GearJoint>(def)) {
                gears.emplace(each, std::get<GearJoint>(def));
            } else if (bodies_.contains(joint.a()) && (joint.b() == BodyId{} || bodies_.contains(joint.b()))) {
                joints_.emplace(each, def);
            }
        }
        for (const auto& generator : world.body(id).forceGenerators()) {
            const auto* limiter = dynamic_cast<const ILimited*>(generator.get());
            const IForceGenerator& bare = limiter != nullptr ? limiter->generator() : *generator;
            const GeneratorType* type = typeOf(bare, registry_->generators);
            if (type == nullptr || std::ranges::count(globals, generator) > 0 || !referencesOf(*generator).first)
                continue;
            copy.generators.push_back({type, type->share(bare, {}).object,
                                       limiter != nullptr ? std::optional(limiter->scope()) : std::nullopt});
        }
    }
    for (const auto& [id, gear] : gears) {
        if (joints_.contains(gear.a.id()) && joints_.contains(gear.b.id())) joints_.emplace(id, gear);
    }
}

void Clipping::copyBehaviors(World& world, const Things& things) {
    const auto chosen = allOf<std::shared_ptr<IBehavior>>(things);
    for (const auto& behavior : world.behaviors()) {
        const bool isChosen = std::ranges::count(chosen, behavior) > 0;
        if (const auto* emitter = dynamic_cast<const Emitter*>(behavior.get())) {
            const bool rides = emitter->attachedTo() && bodies_.contains(emitter->attachedTo()->id());
            if (isChosen || rides)
                emitters_.push_back({emitter->effect(), rides ? emitter->attachedTo()->id() : BodyId{},
                                     rides ? emitter->position() : boundsOf(world, Thing(behavior)).center(),
                                     emitter->angle(), emitter->scale(), emitter->tint(), emitter->alpha()});
        } else if (const BehaviorType* type = typeOf(*behavior, registry_->behaviors)) {
            const auto [inside, count] = referencesOf(*behavior);
            if (inside && (isChosen || count > 0)) behaviors_.push_back({type, type->copy(*behavior)});
        }
    }
}

Things Clipping::paste(World& world, Vec2 shift) const {
    Things made;
    std::map<BodyId, Body> bodies;
    std::map<JointId, Joint> joints;
    for (const auto& [id, copy] : bodies_) {
        BodyDef def = copy.def;
        def.position += shift;
        made.emplace_back((bodies[id] = world.addBody(def)).id());
    }
    for (const auto& [id, def] : joints_) joints[id] = world.addJoint(shifted(def, shift, bodies, joints));
    const References toCopies{[&](BodyId& id) { id = bodies.at(id).id(); },
                              [&](JointId& id) { id = joints.at(id).id(); }};
    for (const auto& [id, copy] : bodies_) {
        for (const Generator& generator : copy.generators) {
            const Stored<IForceGenerator> fresh = generator.type->share(*generator.bare, generator.scope);
            visitReferences(*fresh.object, toCopies);
            if (auto* spring = dynamic_cast<SpringBase*>(fresh.object.get());
                spring != nullptr && std::holds_alternative<Vec2>(spring->to))
                std::get<Vec2>(spring->to) += shift;
            bodies[id].addForceGenerator(fresh);
        }
    }
    for (const auto& [type, original] : behaviors_) {
        const std::unique_ptr<IBehavior> behavior = type->copy(*original);
        visitReferences(*behavior, toCopies);
        if (auto* caption = dynamic_cast<Decoration<Caption>*>(behavior.get())) caption->position += shift;
        if (auto* poster = dynamic_cast<Decoration<Poster>*>(behavior.get())) poster->position += shift;
        if (const Thing added = type->addCopy(*behavior, world); !boundsOf(world, added).empty()) made.push_back(added);
    }
    for (EmitterRecord record : emitters_) {
        record.on != BodyId{} ? toCopies.body(record.on) : void(record.position += shift);
        made.emplace_back(world.addBehavior(emitterOf(std::move(record), world)));
    }
    for (auto [def, particles] : sets_) {
        for (SpawnDef& particle : particles) particle.position += shift;
        const Particles set = world.addParticles(def);
        set.spawnAll(particles);
        made.emplace_back(set.id());
    }
    return made;
}

}  // namespace froth::detail::editor
