#include "format/writer.hpp"

#include <froth/detail/base64.hpp>
#include <froth/spring.hpp>
#include <froth/stock_effects.hpp>

#include <algorithm>

namespace froth::detail {
namespace {

template <class Type>
const Type& typeOf(const Component& component, const std::vector<Type>& types, std::string_view kind) {
    const auto found = std::ranges::find(types, std::type_index(typeid(component)), &Type::type);
    if (found == types.end()) throw IsCode(join(kind, " '", component.name(), "'"));
    return *found;
}

template <class Action>
Json naming(const Component& component, const Action& action) {
    try {
        return action();
    } catch (const IsCode& error) {
        throw IsCode(join(error.what(), " of '", component.name(), "'"));
    }
}

}  // namespace

Writer::Writer(const World& world, const std::filesystem::path& file, Embed embed)
    : world_(world), folder_(std::filesystem::absolute(file).lexically_normal().parent_path()), embed_(embed) {
    for (const std::shared_ptr<IBehavior>& behavior : world.behaviors()) {
        if (const auto* script = dynamic_cast<const ISavedScript*>(behavior.get())) scripts.push_back(script);
    }
}

bool Writer::isScripted(std::uint64_t serial) const {
    return std::ranges::any_of(scripts, [serial](const ISavedScript* script) { return script->made(serial); });
}

void Writer::enter(const ConstBody& body) {
    bodies_.emplace(body.id(), bodies_.size());
    bodyNames_.add(body.name());
}

void Writer::enter(const ConstJoint& joint) { joints_.emplace(joint.id(), joints_.size()); }

void Writer::enter(const ConstParticles& set) {
    sets_.emplace(set.id(), sets_.size());
    setNames_.add(set.name());
}

std::optional<Json> Writer::attempt(const std::function<Json()>& write) {
    try {
        return write();
    } catch (const IsCode& error) {
        code.emplace_back(error.what());
    } catch (const IsSpent&) {
    }
    return std::nullopt;
}

Json Writer::write(const Image& image) {
    if (image.empty()) return {};
    const auto [entry, isNew] = images_.try_emplace(image.pixels().data(), image, Json{});
    Json& reference = entry->second.second;
    if (!isNew) return reference;
    if (!image.path().empty()) return reference = jsonText(relative(image.path()));
    for (const std::string_view name : effects::imageNames()) {
        if (effects::image(name) == image) return reference = jsonObject({{"stock", jsonText(name)}});
    }
    embedded.push_back({toBase64(image.toPng())});
    return reference = jsonObject({{"embedded", {std::uint64_t{embedded.size() - 1}}}});
}

Json Writer::write(const Font& font) { return font.path().empty() ? Json{} : jsonText(relative(font.path())); }

Json Writer::tagged(std::string_view type, const Declaration& declaration, const Declaration& byDefault) {
    const Json usual = write(byDefault);
    return std::move(jsonObject().add(type, write(declaration, &usual)));
}

Json Writer::write(const Shape& shape) {
    const auto brief = [&]<class Kind>(const Kind& kind) -> Json {
        if constexpr (std::same_as<Kind, Circle>) return toJson(kind.radius);
        if constexpr (std::same_as<Kind, Box>) return toJson(Vec2{kind.width, kind.height});
        if constexpr (std::same_as<Kind, Compound>) return write(kind.parts);
        return {};
    };
    const std::string_view type = shapeNames[shape.index()];
    Json settings = std::visit(brief, shape);
    if (!settings.isNull()) return std::move(jsonObject().add(type, std::move(settings)));

    Shape copy = shape;
    Shape usual = blankShape(shape.index());
    Json whole = tagged(
        type, [&](Parameters& list) { declareKind(list, copy); }, [&](Parameters& list) { declareKind(list, usual); });
    const Json::Object& keys = whole.object()[0].json.object();
    return keys.size() == 1 && keys[0].key == "points" ? jsonObject({{std::string(type), keys[0].json}}) : whole;
}

Json Writer::write(const JointDef& joint) {
    JointDef copy = joint;
    auto usual = blank<JointDef>(joint.index());
    return tagged(
        jointNames[joint.index()], [&](Parameters& list) { declareKind(list, copy); },
        [&](Parameters& list) { declareKind(list, usual); });
}

Json Writer::writeForce(const IForceGenerator& generator, ForceOptions options) {
    const auto* limiter = dynamic_cast<const ILimited*>(&generator);
    const IForceGenerator& inner = limiter != nullptr ? limiter->generator() : generator;
    const GeneratorType& type = typeOf(inner, registry_->generators, "the force generator");
    if (limiter != nullptr) {
        // A scene starts at time 0.
        Scope& scope = options.limit.emplace(limiter->scope());
        scope.until -= world_.time();
        scope.from = std::min(scope.until, std::max(0.0f, scope.from - world_.time()));
    }
    AnyGenerator copy = type.hold(inner, {});
    AnyGenerator usual = type.prototype;
    checkParameters(copy.get());
    if (auto* spring = copy.as<SpringBase>(); spring != nullptr && !pinRestLength(*spring, world_))
        throw IsCode(join("a '", inner.name(), "' that has a different rest length for each thing that it is on"));

    Json json = naming(inner, [&] { return tagged(type.name, declarationOf(copy.get()), declarationOf(usual.get())); });
    const Json more = write(options);
    for (const auto& [key, value] : more.object()) json.add(key, value);
    return json == jsonObject({{type.name, jsonObject()}}) ? jsonText(type.name) : json;
}

Json Writer::write(const AnyGenerator& generator) {
    return attempt([&] { return writeForce(generator.get(), {}); }).value_or(Json{});
}

Json Writer::writeBehavior(const IBehavior& behavior) {
    const BehaviorType& type = typeOf(behavior, registry_->behaviors, "the behavior");
    const std::unique_ptr<IBehavior> copy = type.copy(behavior);
    const std::unique_ptr<IBehavior> usual = type.copy(*type.prototype);
    checkParameters(*copy);
    return naming(behavior, [&] { return tagged(type.name, declarationOf(*copy), declarationOf(*usual)); });
}

Json Writer::write(BodyId body) {
    if (body == BodyId{}) return {};
    if (isScripted(body.serial) && world_.body(body).valid()) throw IsCode("a tie to a body that a script made");
    if (!bodies_.contains(body)) throw IsSpent();
    return bodyNames_.referenceTo(bodies_.at(body));
}

Json Writer::write(JointId joint) {
    if (joint == JointId{}) return {};
    if (!joints_.contains(joint)) throw IsSpent();
    return {std::uint64_t{joints_.at(joint)}};
}

Json Writer::write(const SpringEnd& end) {
    if (const auto* point = std::get_if<Vec2>(&end)) return toJson(*point);
    if (const auto* body = std::get_if<BodyId>(&end)) return write(*body);
    const ParticleId particle = std::get<ParticleId>(end);
    const auto index = sets_.contains(particle.set) ? world_.particles(particle.set).indexOf(particle) : std::nullopt;
    if (!index) throw IsSpent();
    return jsonObject({{"set", setNames_.referenceTo(sets_.at(particle.set))}, {"particle", {std::uint64_t{*index}}}});
}

}  // namespace froth::detail
