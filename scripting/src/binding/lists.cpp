#include "binding/lists.hpp"

#include <froth/detail/key_names.hpp>
#include "format/key_identifiers.hpp"
#include "text.hpp"

namespace froth::detail::lua {
namespace {

constexpr ParameterDef meters{.unit = "m"};
constexpr ParameterDef speed{.unit = "m/s"};
constexpr ParameterDef radians{.unit = "rad"};
constexpr ParameterDef strength{.unit = "N", .endless = true};

template <class T>
void addRecord(Parameters& list, std::string_view name, T& record) {
    addGroup(list, name, [&] { describe(list, record); });
}

/// One that is there once a table is given for it.
template <class T, class Declare>
void addOptional(Parameters& list, std::string_view name, std::optional<T>& record, const Declare& declareMembers) {
    addGroup(list, name, [&] { declareMembers(record ? *record : record.emplace(T{})); });
}

struct TileRecord {
    TileDef def;

    void parameters(Parameters& list) {
        std::string symbol(1, def.symbol);
        list.add("symbol", symbol);
        if (symbol.size() != 1) fail("a tile's symbol is ", inQuotes(symbol), ", but must be one ASCII character");
        def.symbol = symbol[0];
        addRecord(list, "body", def.body);
    }
};

struct ForceRecord {
    ForcePart part;

    void parameters(Parameters& list) {
        static constexpr std::array<std::string_view, 9> sources{
            "generator", "direct", "impulse", "contact", "joint", "particles", "fixedRotation", "sleep", "liquid"};
        list.addChoice("source", part.source, sources);
        list.add("name", part.name);
        list.add("force", part.force, {.unit = "N"});
        list.add("torque", part.torque, {.unit = "N m"});
        list.add("offset", part.offset, meters);
        list.addOther("other", part.other);
        list.addOther("joint", part.joint);
        list.add("work", part.work, {.unit = "J"});
    }
};

/// A list whose items have their keys in a wrapper.
template <class Wrapper, class T>
void addWrapped(Parameters& list, std::string_view name, std::vector<T>& items, T Wrapper::*inner) {
    std::vector<Wrapper> wrapped;
    wrapped.reserve(items.size());
    for (T& item : items) wrapped.push_back({std::move(item)});
    list.addList(name, wrapped);
    items.clear();
    for (Wrapper& each : wrapped) items.push_back(std::move(each.*inner));
}

}  // namespace

void describe(Parameters& list, ParticleLook& look) { look.parameters(list); }

void describe(Parameters& list, Bounds& bounds) {
    list.add("min", bounds.min, meters);
    list.add("max", bounds.max, meters);
}

void describe(Parameters& list, QueryDef& def) {
    list.add("mask", def.mask);
    list.add("sensors", def.sensors);
    list.addOther("ignore", def.ignore);
}

void describe(Parameters& list, PredictionDef& def) { list.add("particles", def.particles); }
void describe(Parameters& list, PairwiseDef& def) { list.add("range", def.range, {.unit = "m", .min = 1e-3f}); }

void describe(Parameters& list, SpringLink& link) {
    list.addOther("to", link.to);
    list.add("stiffness", link.stiffness, {.unit = "N/m"});
    list.add("damping", link.damping, {.unit = "N s/m"});
    list.add("restLength", link.restLength, meters);
    list.addOther("anchor", link.anchor);
    list.addOther("toAnchor", link.toAnchor);
    list.add("oneWay", link.oneWay);
    list.add("breakForce", link.breakForce, strength);
    list.add("maxForce", link.maxForce, strength);
    list.add("pullOnly", link.pullOnly);
    list.add("torsion", link.torsion);
}

void describe(Parameters& list, TraceDef& def) {
    list.add("width", def.width, meters);
    list.add("tolerance", def.tolerance, {.unit = "pixels"});
    list.add("threshold", def.threshold);
}

void describe(Parameters& list, ChainDef& def) {
    list.add("from", def.from, meters);
    list.add("to", def.to, meters);
    list.add("links", def.links);
    list.add("thickness", def.thickness, meters);
    list.add("pinFrom", def.pinFrom);
    list.add("pinTo", def.pinTo);
    addRecord(list, "material", def.material);
    addRecord(list, "look", def.look);
    list.add("breakForce", def.breakForce, strength);
}

void describe(Parameters& list, ClothDef& def) {
    list.add("topLeft", def.topLeft, meters);
    list.add("columns", def.columns);
    list.add("rows", def.rows);
    list.add("spacing", def.spacing, meters);
    list.add("mass", def.mass, {.unit = "kg"});
    list.add("stiffness", def.stiffness, {.unit = "N/m"});
    list.add("pinEvery", def.pinEvery);
    list.add("breakForce", def.breakForce, strength);
    list.add("color", def.color);
}

void describe(Parameters& list, BlobDef& def) {
    list.add("center", def.center, meters);
    list.add("radius", def.radius, meters);
    list.add("beads", def.beads);
    list.add("frequency", def.frequency, {.unit = "Hz"});
    addRecord(list, "material", def.material);
    list.add("color", def.color);
    list.add("pressure", def.pressure);
    list.add("image", def.image);
    list.add("skin", def.skin);
}

void describe(Parameters& list, RagdollDef& def) {
    list.add("position", def.position, meters);
    list.add("height", def.height, meters);
    list.add("angle", def.angle, radians);
    list.add("velocity", def.velocity, speed);
    addRecord(list, "material", def.material);
    list.add("color", def.color);
    list.add("breakForce", def.breakForce, strength);
}

void describe(Parameters& list, CarDef& def) {
    list.add("position", def.position, meters);
    list.add("length", def.length, meters);
    list.add("wheelRadius", def.wheelRadius, meters);
    list.add("speed", def.speed, speed);
    list.add("acceleration", def.acceleration, {.unit = "m/s^2"});
    list.add("frequency", def.frequency, {.unit = "Hz"});
    addRecord(list, "look", def.look);
    list.add("controlled", def.controlled);
}

void describe(Parameters& list, CharacterDef& def) {
    list.add("position", def.position, meters);
    list.add("size", def.size, meters);
    list.add("speed", def.speed, speed);
    list.add("jumpHeight", def.jumpHeight, meters);
    list.add("maxSlope", def.maxSlope, radians);
    list.add("stepHeight", def.stepHeight, meters);
    addOptional(list, "controls", def.controls, [&](CharacterControls& controls) {
        list.addChoice("left", controls.left, keyNames());
        list.addChoice("right", controls.right, keyNames());
        list.addChoice("jump", controls.jump, keyNames());
        list.addChoice("drop", controls.drop, keyNames());
        int countedFromOne = controls.gamepad + 1;
        list.add("gamepad", countedFromOne, {.min = 0, .max = Input::maxGamepads});
        controls.gamepad = countedFromOne - 1;
    });
    list.add("acceleration", def.acceleration, {.unit = "m/s^2"});
    list.add("airAcceleration", def.airAcceleration, {.unit = "m/s^2"});
    addRecord(list, "look", def.look);
    list.add("name", def.name);
    list.add("mass", def.mass, {.unit = "kg"});
    addRecord(list, "filter", def.filter);
}

void describe(Parameters& list, TilesDef& def) {
    list.addList("rows", def.rows);
    addWrapped(list, "legend", def.legend, &TileRecord::def);
    list.add("size", def.size, meters);
    list.add("origin", def.origin, meters);
}

void describe(Parameters& list, ShatterDef& def) {
    list.addOther("point", def.point);
    list.add("pieces", def.pieces);
    list.addChoice("loose", def.loose, namesOf(def.loose));
}

void describe(Parameters& list, FollowDef& def) {
    addOptional(list, "bounds", def.bounds, [&](Bounds& bounds) { describe(list, bounds); });
    list.add("lag", def.lag, {.unit = "s"});
}

void describe(Parameters& list, SoundDef& def) {
    list.add("volume", def.volume);
    list.add("pitch", def.pitch);
}

void describe(Parameters& list, TextStyle& style) {
    list.add("height", style.height, {.unit = "pixels"});
    list.add("color", style.color);
    list.add("anchor", style.anchor);
}

void describe(Parameters& list, ImagePlacement& placement) {
    list.add("position", placement.position);
    list.add("size", placement.size);
    list.add("angle", placement.angle, radians);
    list.add("tint", placement.tint);
}

void describe(Parameters& list, Contact& contact) {
    static constexpr std::array<std::string_view, 2> phases{"begin", "end"};
    list.addOther("a", contact.a);
    list.addOther("b", contact.b);
    list.addChoice("phase", contact.phase, phases);
    list.add("point", contact.point, meters);
    list.add("normal", contact.normal);
    list.add("impulse", contact.impulse, {.unit = "N s"});
    list.add("sensor", contact.sensor);
    list.add("approachSpeed", contact.approachSpeed, speed);
}

void describe(Parameters& list, ContactPoint& contact) {
    list.addOther("a", contact.a);
    list.addOther("b", contact.b);
    list.add("point", contact.point, meters);
    list.add("normal", contact.normal);
    list.add("impulse", contact.impulse, {.unit = "N s"});
    list.add("frictionImpulse", contact.frictionImpulse, {.unit = "N s"});
}

void describe(Parameters& list, Break& broken) {
    list.addOther("joint", broken.joint);
    list.addOther("spring", broken.spring);
    list.addOther("a", broken.a);
    list.addOther("b", broken.b);
    list.add("point", broken.point, meters);
    list.add("force", broken.force, {.unit = "N"});
}

void describe(Parameters& list, Hit& hit) {
    list.addOther("body", hit.body);
    list.add("point", hit.point, meters);
    list.add("normal", hit.normal);
    list.add("distance", hit.distance, meters);
    list.add("inside", hit.inside);
}

void describe(Parameters& list, Prediction& prediction) {
    list.add("seconds", prediction.seconds, {.unit = "s"});
    list.addOther("body", prediction.body);
    list.add("point", prediction.point, meters);
}

void describe(Parameters& list, ParticleEvent& event) {
    list.add("position", event.position, meters);
    list.add("velocity", event.velocity, speed);
    list.add("color", event.color);
    list.add("normal", event.normal);
    list.addOther("body", event.body);
}

void describe(Parameters& list, LiquidSample& sample) {
    list.add("fill", sample.fill);
    list.add("velocity", sample.velocity, speed);
    list.add("pressure", sample.pressure, {.unit = "N/m"});
}

void describe(Parameters& list, Wrench& wrench) {
    list.add("force", wrench.force, {.unit = "N"});
    list.add("torque", wrench.torque, {.unit = "N m"});
}

void describe(Parameters& list, ForceBreakdown& forces) {
    list.add("recorded", forces.recorded);
    addWrapped(list, "parts", forces.parts, &ForceRecord::part);
    addRecord(list, "net", forces.net);
}

void describe(Parameters& list, TouchPoint& touch) {
    list.add("id", touch.id);
    list.add("position", touch.position, meters);
    list.add("pixel", touch.pixel, {.unit = "pixels"});
}

std::span<const std::string_view> namesOf(Key /*any*/) { return keyIdentifiers(); }
std::span<const std::string_view> namesOf(BodyType /*any*/) { return bodyTypeNames; }
std::span<const std::string_view> namesOf(Blend /*any*/) { return blendNames; }

std::span<const std::string_view> namesOf(GamepadButton /*any*/) {
    static constexpr std::array<std::string_view, 12> names{"south",      "east",        "west",   "north",
                                                            "leftBumper", "rightBumper", "select", "start",
                                                            "left",       "right",       "up",     "down"};
    return names;
}

std::span<const std::string_view> namesOf(Easing /*any*/) {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all{"linear"};
        for (const char* curve :
             {"quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"}) {
            for (const char* ends : {"In", "Out", "InOut"}) all.push_back(join(curve, ends));
        }
        return all;
    }();
    static const std::vector<std::string_view> views(names.begin(), names.end());
    return views;
}

std::span<const std::string_view> namesOf(LoosePieces /*any*/) {
    static constexpr std::array<std::string_view, 2> names{"stay", "fall"};
    return names;
}

std::span<const std::string_view> namesOf(Existing /*any*/) {
    static constexpr std::array<std::string_view, 2> names{"include", "skip"};
    return names;
}

}  // namespace froth::detail::lua
