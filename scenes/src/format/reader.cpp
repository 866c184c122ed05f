#include "format/reader.hpp"

#include <froth/stock_effects.hpp>
#include "text.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

/// `{"type": settings}`, or just `"type"`.
struct Tagged {
    std::string type;
    const Json* settings = nullptr;
};

Tagged tagOf(const Json& json, std::string_view example, std::initializer_list<std::string_view> options = {}) {
    if (json.is<std::string>()) return {json.text()};
    if (!json.is<Json::Object>()) json.expected(example);
    Tagged tagged;
    for (const auto& [key, value] : json.object()) {
        if (std::ranges::count(options, key) > 0) continue;
        if (tagged.settings != nullptr)
            value.refuse(join("expected ", example, ", with one type, but found ", inQuotes(tagged.type), " and ",
                              inQuotes(key)));
        tagged = {key, &value};
    }
    if (tagged.settings == nullptr) json.refuse(join("expected ", example, ", but found no type"));
    return tagged;
}

/// No fewer than flattening will make.
std::size_t piecesIn(const Bezier& curve) {
    double pieces = 0;
    for (std::size_t i = 1; i + 1 < curve.points.size(); ++i) {
        const Vec2 bend = curve.points[i - 1] - curve.points[i] * 2 + curve.points[i + 1];
        if (i % 3 != 0) pieces += std::sqrt(0.75 * length(bend) / curve.tolerance);
    }
    return static_cast<std::size_t>(std::fmin(pieces, 1e9));
}

}  // namespace

Reader::Reader(Loading& file) : loading(file) {
    for (const GeneratorType& type : registry_->generators) generatorTypes_.add(type.name);
    for (const BehaviorType& type : registry_->behaviors) behaviorTypes_.add(type.name);
    for (const std::string_view name : jointNames) jointTypes_.add(name);
    for (const std::string_view name : shapeNames) shapeTypes_.add(name);
}

void Reader::refillBudgets() {
    for (Budget* budget : {&effects, &items, &loading.points}) budget->refill();
}

void Reader::read(const Json& json, Image& image) {
    const bool tagged = json.is<Json::Object>() && json.object().size() == 1;
    if (json.isNull()) {
        image = {};
    } else if (const auto* given = json.native<Image>()) {
        image = *given;
    } else if (json.is<std::string>()) {
        image = loading.picture(json.text(), crossedFrame());
    } else if (const Json* name = tagged ? json.find("stock") : nullptr) {
        image = effects::image(name->text());
    } else if (const Json* index = tagged && !embedded.empty() ? json.find("embedded") : nullptr) {
        image = embedded[static_cast<std::size_t>(index->whole(0, static_cast<std::int64_t>(embedded.size()) - 1))];
    } else {
        json.expected(R"(a picture's path, {"stock": name}, or {"embedded": its place in "images"})");
    }
}

void Reader::read(const Json& json, Font& font) {
    font = json.native<Font>() != nullptr ? *json.native<Font>() : Font{};
    if (json.isNull() || json.native<Font>() != nullptr) return;
    const auto [entry, isNew] = fonts_.try_emplace(loading.locate(json.text()).string());
    if (isNew)
        loading.tolerate("the font " + inQuotes(json.text()), [&, entry = entry] {
            loading.spendOnFile(entry->first);
            entry->second = Font::load(entry->first);
        });
    font = entry->second;
}

void Reader::read(const Json& json, Shape& shape) {
    const Tagged tagged = tagOf(json, R"(a shape, such as {"circle": 0.5})");
    shape = blankShape(shapeTypes_.find(tagged.type, json));
    if (tagged.settings == nullptr) return;
    const Json& settings = *tagged.settings;
    const auto readBrief = [&]<class Kind>(Kind& kind) {
        if constexpr (std::same_as<Kind, Circle>) kind.radius = settings.real();
        if constexpr (std::same_as<Kind, Capsule>) settings.expected(R"({"length": ..., "radius": ...})");
        if constexpr (std::same_as<Kind, Compound>) read(settings, kind.parts);
        if constexpr (requires { kind.points; }) read(settings, kind.points);
        if constexpr (std::same_as<Kind, Box>) {
            Vec2 size;
            read(settings, size);
            kind = {size.x, size.y};
        }
    };
    if (settings.is<Json::Object>()) {
        read(settings, [&](Parameters& list) { declareKind(list, shape); });
    } else {
        std::visit(readBrief, shape);
    }
    if (const auto* curve = std::get_if<Bezier>(&shape)) loading.points.spend(piecesIn(*curve));
}

void Reader::read(const Json& json, JointDef& joint) {
    const Tagged tagged = tagOf(json, R"(a joint, such as {"revolute": {"a": "wheel"}})");
    joint = blank<JointDef>(jointTypes_.find(tagged.type, json));
    if (tagged.settings != nullptr) read(*tagged.settings, [&](Parameters& list) { declareKind(list, joint); });
}

void Reader::read(const Json& json, EffectDef& effect) {
    effects.spend();
    if (json.is<std::string>()) {
        Roster names("stock effect");
        for (const effects::Stock& stock : effects::all()) names.add(stock.name);
        effect = effects::all()[names.find(json)].make();
        return;
    }
    read(json, declarationOf(effect = {}));
}

ForceReading Reader::readForce(const Json& json) {
    const Tagged tagged =
        tagOf(json, R"(a force, such as {"drag": {"coefficient": 1}})", {"limit", "enabled", "local"});
    const GeneratorType& type = registry_->generators[generatorTypes_.find(tagged.type, json)];
    ForceReading force{&type, type.prototype};
    if (tagged.settings == nullptr) return force;
    tagged.settings->blame([&] { read(*tagged.settings, declarationOf(force.generator.get())); });
    read(json, declarationOf(force.options), tagged.type);
    return force;
}

void Reader::read(const Json& json, AnyGenerator& generator) {
    if (const auto* make = json.native<std::function<AnyGenerator()>>()) {
        generator = (*make)();
        return;
    }
    const ForceReading force = readForce(json);
    if (!force.options.enabled) json.refuse("an effect's force cannot be switched off");
    generator = force.type->hold(force.generator.get(), force.options.limit);
}

std::pair<const BehaviorType*, std::unique_ptr<IBehavior>> Reader::readBehavior(const Json& json) {
    const Tagged tagged = tagOf(json, R"(a behavior, such as {"caption": {"text": "Hello"}})");
    const BehaviorType& type = registry_->behaviors[behaviorTypes_.find(tagged.type, json)];
    std::unique_ptr<IBehavior> behavior = type.copy(*type.prototype);
    if (tagged.settings != nullptr) read(*tagged.settings, declarationOf(*behavior));
    return {&type, std::move(behavior)};
}

void Reader::read(const Json& json, Body& body) {
    if (json.isNull() || world == nullptr) {
        body = json.isNull() ? Body{} : bodies[bodyNames.find(json)];
    } else if (const auto* given = json.native<Body>()) {
        body = *given;
    } else {
        if (!json.is<std::string>()) json.expected("a body, or the name of one");
        const std::optional<Body> found = world->find(json.text());
        if (!found) json.refuse("there is no body " + inQuotes(json.text()));
        body = *found;
    }
}

void Reader::read(const Json& json, BodyId& body) {
    Body handle;
    read(json, handle);
    body = handle.id();
}

void Reader::read(const Json& json, Joint& joint) {
    if (world != nullptr) {
        if (json.native<Joint>() == nullptr) json.expected("a joint");
        joint = *json.native<Joint>();
        return;
    }
    if (joints.empty() || !json.isNumber()) json.expected("the place of an earlier joint in the list, from 0");
    joint = joints[static_cast<std::size_t>(json.whole(0, static_cast<std::int64_t>(joints.size()) - 1))];
}

void Reader::read(const Json& json, JointId& joint) {
    Joint handle;
    if (!json.isNull()) read(json, handle);
    joint = handle.id();
}

void Reader::read(const Json& json, SpringEnd& end) {
    if (const auto* particle = json.native<ParticleId>()) return void(end = *particle);
    if (json.is<Json::List>()) return read(json, end.emplace<Vec2>());
    if (!json.is<Json::Object>()) return read(json, end.emplace<BodyId>());
    const Json* set = json.find("set");
    const Json* index = json.find("particle");
    if (set == nullptr || index == nullptr || json.object().size() != 2)
        json.expected(R"(a point, a body, or {"set": ..., "particle": ...})");
    end = sets[setNames.find(*set)].idOf(static_cast<std::size_t>(index->whole(0, limits::maxFileValues)));
}

Emitter emitterOf(EmitterRecord record, World& world) {
    Emitter emitter(std::move(record.effect), record.position);
    if (record.on != BodyId{}) emitter.attachTo(world.body(record.on), record.position);
    emitter.setAngle(record.angle);
    emitter.setScale(record.scale);
    emitter.setTint(record.tint);
    emitter.setAlpha(record.alpha);
    if (record.paused) emitter.pause();
    if (record.stopped) emitter.stopBirths();
    return emitter;
}

}  // namespace froth::detail
