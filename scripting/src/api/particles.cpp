// Sets of particles, and liquids.

#include "binding/library.hpp"

namespace froth::detail::lua {
namespace {

/// So that the error counts as Lua does.
std::size_t placeIn(const ConstParticles& set, Index index) {
    if (index.fromZero >= set.size())
        fail("the index is ", index.fromZero + 1, ", but the set has ", set.size(), " particles");
    return index.fromZero;
}

template <class R, class C, class... A>
auto ofOne(R (C::*method)(std::size_t, A...) const) {
    return [method](const Particles& set, Index index, A... rest) -> R {
        return (set.*method)(placeIn(set, index), rest...);
    };
}

std::vector<Index> indicesIn(const Particles& set, Any<"Shape|Body"> region, std::optional<Vec2> position,
                             std::optional<float> angle) {
    std::vector<Index> indices;
    for (const std::size_t index :
         region.is(Tag::Body) ? set.indicesIn(region.as<Body>())
                              : set.indicesIn(region.as<Shape>(), position.value_or(Vec2{}), angle.value_or(0)))
        indices.push_back({index});
    return indices;
}

void bindReads(Group& set) {
    set.reads("valid", &ConstParticles::valid);
    set.reads("name", &ConstParticles::name);
    set.reads("look", &ConstParticles::look);
    set.reads("size", &ConstParticles::size);
    set.reads("capacity", &ConstParticles::capacity);
    set.reads("def", &ConstParticles::def);
    set.reads("paused", &ConstParticles::paused);
    set.reads("bounds", &ConstParticles::bounds);
    set.reads("deaths", &ConstParticles::deaths);
    set.reads("hits", &ConstParticles::hits);
    set.reads("entries", &ConstParticles::entries);
    set.reads("hasForceGenerator", &ConstParticles::hasForceGenerator, "generator");
    set.reads("position", ofOne(&ConstParticles::position), "index");
    set.reads("velocity", ofOne(&ConstParticles::velocity), "index");
    set.reads("color", ofOne(&ConstParticles::color), "index");
    set.reads("sample", ofOne(&ConstParticles::sample), "index");
    set.reads("idOf", ofOne(&ConstParticles::idOf), "index");
    set.reads("foam", ofOne(&ConstParticles::foam), "index");
    set.reads("restPosition", ofOne(&ConstParticles::restPosition), "index");
    set.reads(
        "indexOf",
        [](const Particles& self, ParticleId particle) {
            const std::optional<std::size_t> index = self.indexOf(particle);
            return index ? std::optional(Index{*index}) : std::nullopt;
        },
        "particle");
    set.reads("indicesIn", indicesIn, "region, position, angle");
    set.reads(
        "forceGenerators",
        [](const Particles& self, std::optional<ParticleId> particle) {
            return particle ? self.forceGenerators(*particle) : self.forceGenerators();
        },
        "particle");
}

void bindGenerators(Group& set) {
    set.changes(
        "addForceGenerator",
        [](const Particles& self, Any<"Generator|function|ParticleId"> first, Any<"Generator?"> second) {
            if (second.isNil())
                return attachGenerator(first, [&](const auto& stored) { self.addForceGenerator(stored); });
            return attachGenerator(second,
                                   [&](const auto& stored) { self.addForceGenerator(first.as<ParticleId>(), stored); });
        },
        "generatorOrParticle, generator");
    set.changes(
        "removeForceGenerator",
        [](const Particles& self, Any<"Generator|ParticleId"> first,
           std::optional<std::shared_ptr<IForceGenerator>> second) {
            second ? self.removeForceGenerator(first.as<ParticleId>(), *second)
                   : self.removeForceGenerator(first.as<std::shared_ptr<IForceGenerator>>());
        },
        "generatorOrParticle, generator");
    set.changes(
        "addLocalForceGenerator",
        [](const Particles& self, GeneratorArgument generator) {
            return attachGenerator(generator, [&](const auto& stored) { self.addLocalForceGenerator(stored); });
        },
        "generator");
    set.changes(
        "setOrigin",
        [](const Particles& self, Vec2 origin, std::optional<float> scale) {
            self.setOrigin(origin, scale.value_or(1));
        },
        "origin, scale");
}

void bindSetChanges(Group& set) {
    set.changes("spawn", &Particles::spawn, "def");
    set.changes("clear", &Particles::clear);
    set.changes("setLook", &Particles::setLook, "look");
    set.changes("setColor", &Particles::setColor, "color");
    set.changes("setDef", &Particles::setDef, "def");
    set.changes("setPaused", &Particles::setPaused, "paused");
    set.changes("carry", &Particles::carry, "from, to");
    set.changes("stepAlone", &Particles::stepAlone);
    set.changes(
        "spawnAll", [](const Particles& self, const std::vector<SpawnDef>& defs) { return self.spawnAll(defs); },
        "defs");
    set.changes(
        "fill",
        [](const Particles& self, const FillDef& def) {
            const std::size_t made = self.fill(def);
            Call::current().machine.meter.spendParticles(made);
            return made;
        },
        "def");
    set.changes(
        "drain",
        [](const Particles& self, const Shape& shape, Vec2 position, std::optional<float> angle) {
            return self.drain(shape, position, angle.value_or(0));
        },
        "shape, position, angle");
    set.changes("kill", ofOne(&Particles::kill), "index");
    set.changes("setPosition", ofOne(&Particles::setPosition), "index, position");
    set.changes("setVelocity", ofOne(&Particles::setVelocity), "index, velocity");
}

}  // namespace

void bindParticles(Library& library) {
    Group& set = library.methods(Tag::Particles);
    bindReads(set);
    bindGenerators(set);
    bindSetChanges(set);

    for (const auto& [name, liquid] : {std::pair{"water", liquids::water()},
                                       {"oil", liquids::oil()},
                                       {"honey", liquids::honey()},
                                       {"jelly", liquids::jelly()},
                                       {"clay", liquids::clay()},
                                       {"wetSand", liquids::wetSand()}})
        library.table("liquids").reads(name, [liquid = liquid] { return liquid; });
}

}  // namespace froth::detail::lua
