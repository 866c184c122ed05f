#include <froth/builders.hpp>
#include <froth/detail/all_or_nothing.hpp>
#include <froth/detail/checks.hpp>
#include <froth/skin.hpp>
#include <froth/spring.hpp>

namespace froth {
namespace {

void weave(const Particles& knots, const ClothDef& def) {
    const auto columns = static_cast<std::size_t>(def.columns);
    const float damping = 0.2f * std::sqrt(def.stiffness * def.mass);
    for (std::size_t i = 0; i < knots.capacity(); ++i) {
        const std::size_t row = i / columns;
        knots.spawn(
            {.position = def.topLeft + Vec2{static_cast<float>(i % columns), -static_cast<float>(row)} * def.spacing});
        const auto tie = [&](const SpringEnd& to, float stiffness, float breakForce) {
            knots.addForceGenerator(knots.idOf(i), Bungee{{.to = to,
                                                           .stiffness = stiffness,
                                                           .damping = damping,
                                                           .breakForce = breakForce,
                                                           .color = def.color,
                                                           .width = 1.2f}});
        };
        if (i % columns > 0) tie(knots.idOf(i - 1), def.stiffness, def.breakForce);
        if (row > 0) tie(knots.idOf(i - columns), def.stiffness, def.breakForce);
        if (row == 0 && def.pinEvery > 0 && i % static_cast<std::size_t>(def.pinEvery) == 0)
            tie(knots.position(i), 1e9f, forever);
    }
}

}  // namespace

std::vector<Body> addChain(World& world, const ChainDef& def) {
    detail::require("ChainDef.links", static_cast<float>(def.links), {1, 10'000});
    const Vec2 pitch = (def.to - def.from) / static_cast<float>(def.links);
    detail::require("the length of a link, from ChainDef.from and to,", length(pitch), {1e-3f, 1e4f, "m"});
    return detail::allOrNothing<Body>(world, [&](std::vector<Body>& links) {
        for (int i = 0; i < def.links; ++i) {
            const Vec2 start = def.from + pitch * static_cast<float>(i);
            const Body before = links.empty() ? Body{} : links.back();
            links.push_back(world.addBody({.shape = Box{length(pitch), def.thickness},
                                           .position = start + pitch / 2,
                                           .angle = angleOf(pitch),
                                           .material = def.material,
                                           .look = def.look}));
            if (i > 0 || def.pinFrom)
                world.addJoint(
                    RevoluteJoint{.a = links.back(), .b = before, .anchor = start, .breakForce = def.breakForce});
        }
        if (def.pinTo) world.addJoint(RevoluteJoint{.a = links.back(), .anchor = def.to, .breakForce = def.breakForce});
    });
}

Particles addCloth(World& world, const ClothDef& def) {
    detail::require("ClothDef.columns", static_cast<float>(def.columns), {1, 300});
    detail::require("ClothDef.rows", static_cast<float>(def.rows), {1, 300});
    detail::require("ClothDef.spacing", def.spacing, {1e-3f, 1e3f, "m"});
    detail::require("ClothDef.pinEvery", static_cast<float>(def.pinEvery), {.min = 0});
    const std::size_t count = static_cast<std::size_t>(def.columns) * static_cast<std::size_t>(def.rows);
    return detail::allOrNothing<Particles>(world, [&](std::vector<Particles>& sets) {
        weave(sets.emplace_back(world.addParticles({.capacity = count,
                                                    .mass = def.mass,
                                                    .radius = def.spacing / 5,
                                                    .look = {.color = def.color, .blend = Blend::Alpha},
                                                    .lastingIds = true})),
              def);
    })[0];
}

std::vector<Body> addBlob(World& world, const BlobDef& def) {
    detail::require("BlobDef.beads", static_cast<float>(def.beads), {6, 1000});
    detail::require("BlobDef.frequency", def.frequency, {0.01f, 1000, "Hz"});
    const auto count = static_cast<std::size_t>(def.beads);
    const float slice = 2 * pi / static_cast<float>(count);
    const float bead = def.radius * slice / (2 + slice) * 0.9f;
    return detail::allOrNothing<Body>(world, [&](std::vector<Body>& parts) {
        const auto add = [&](Vec2 offset, float radius) {
            parts.push_back(world.addBody({.shape = Circle{radius},
                                           .position = def.center + offset,
                                           .material = def.material,
                                           .look = {.color = def.color, .visible = !def.skin},
                                           .fixedRotation = true}));
        };
        for (std::size_t i = 0; i < count; ++i)
            add(rotate({def.radius - bead, 0}, slice * static_cast<float>(i)), bead);
        add({}, def.radius / 4);
        const float rate = 2 * pi * def.frequency;
        const float mass = parts[0].mass();
        for (std::size_t i = 0; i < count; ++i) {
            const auto tie = [&](const Body& to, float firmness) {
                parts[i].addForceGenerator(Spring{{.to = to,
                                                   .stiffness = firmness * mass * rate * rate,
                                                   .damping = 0.2f * mass * rate,
                                                   .color = def.color,
                                                   .width = def.skin ? 0.0f : 2,
                                                   .coiled = false}});
            };
            tie(parts[(i + 1) % count], 20);
            tie(parts[(i + 2) % count], 4);
            tie(parts.back(), 1);
        }
        BlobSkin skin;
        for (std::size_t i = 0; i < count; ++i) skin.beads.push_back(parts[i].id());
        skin.area = static_cast<float>(count) / 2 * (def.radius - bead) * (def.radius - bead) * fastSin(slice);
        skin.pressure = def.pressure;
        skin.margin = bead;
        skin.color = !def.skin ? Color::transparent : def.image.empty() ? def.color : Color::white;
        skin.image = def.image;
        parts.back().addForceGenerator(std::move(skin));
    });
}

}  // namespace froth
