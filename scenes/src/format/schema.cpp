#include <froth/scene_file.hpp>
#include <froth/stock_effects.hpp>
#include "format/writer.hpp"

namespace froth {
namespace {

using namespace detail;

/// The spellings in plain_values.cpp and reader.cpp.
constexpr std::string_view valueDefinitions = R"({
  "point": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
  "color": {"type": ["string", "array"], "items": {"type": "number"}, "minItems": 3, "maxItems": 4},
  "range": {"anyOf": [{"type": "number"}, {"const": "forever"}, {"$ref": "#/definitions/point"}]},
  "curve": {"type": "array", "items": {"type": "array", "minItems": 2, "maxItems": 2,
                                       "items": [{"type": "number"}, {"$ref": "#/definitions/range"}]}},
  "gradient": {"type": "array", "items": {"type": "array", "minItems": 2, "maxItems": 3,
    "items": [{"type": "number"}, {"$ref": "#/definitions/color"}, {"$ref": "#/definitions/color"}]}},
  "count": {"type": "integer", "minimum": 0},
  "reference": {"description": "a name, or a place in the list from 0", "type": ["string", "integer", "null"]},
  "springEnd": {"anyOf": [{"$ref": "#/definitions/point"}, {"$ref": "#/definitions/reference"},
    {"type": "object", "required": ["set", "particle"], "additionalProperties": false,
     "properties": {"set": {"$ref": "#/definitions/reference"}, "particle": {"$ref": "#/definitions/count"}}}]},
  "without": {"type": "array", "items": {"$ref": "#/definitions/reference"}},
  "images": {"type": "array", "items": {"type": "string", "contentEncoding": "base64"}},
  "files": {"type": "object", "additionalProperties": {"anyOf": [{"type": "string", "contentEncoding": "base64"},
    {"type": "object", "required": ["text"], "properties": {"text": {"type": "string"}}}]}},
  "scriptParameters": {"type": "object"},
  "sharedForces": {"type": "object", "additionalProperties": {"$ref": "#/definitions/force"}}
})";

Json typed(std::string_view type) { return jsonObject({{"type", jsonText(type)}}); }
Json reference(std::string_view name) { return jsonObject({{"$ref", jsonText(join("#/definitions/", name))}}); }
Json anyOf(Json::List choices) { return jsonObject({{"anyOf", jsonList(std::move(choices))}}); }
Json arrayOf(Json item) { return typed("array").add("items", std::move(item)); }
Json objectOf(Json properties) {
    return typed("object").add("properties", std::move(properties)).add("additionalProperties", {false});
}

template <class Names>
Json enumOf(const Names& names) {
    Json::List list;
    for (const auto& name : names) list.push_back(jsonText(name));
    return jsonObject({{"enum", jsonList(std::move(list))}});
}

/// An object with one of these types as a key, or the type's name alone.
Json taggedOf(Json types, const Json& options = jsonObject()) {
    std::vector<std::string> names;
    for (const Json::Member& type : types.object()) names.push_back(type.key);
    for (const auto& [key, schema] : options.object()) types.add(key, schema);
    return anyOf({enumOf(names), objectOf(std::move(types)).add("minProperties", toJson(1))});
}

class Describer final : public Parameters {
public:
    Json describe(const Declaration& declaration) {
        return collect([&] { declaration(*this); });
    }

    template <class T>
    Json of(T& value) {
        using std::same_as;
        if constexpr (same_as<T, Section>)
            return reference(value.schema);
        else if constexpr (same_as<T, Choice>)
            return enumOf(value.names);
        else if constexpr (same_as<T, float>)
            return typed("number");
        else if constexpr (same_as<T, int>)
            return typed("integer");
        else if constexpr (same_as<T, bool>)
            return typed("boolean");
        else if constexpr (same_as<T, std::string>)
            return typed("string");
        else if constexpr (same_as<T, Font>)
            return anyOf({typed("string"), typed("null")});
        else if constexpr (same_as<T, EffectDef>)
            return anyOf({reference("stockEffect"), reference("effect")});
        else if constexpr (!nameOf<T>().empty())
            return reference(nameOf<T>());
        else if constexpr (Record<T>)
            return describe(declarationOf(value));
        else if constexpr (requires { value.has_value(); })
            return anyOf({of<typename T::value_type>(), typed("null")});
        else
            return arrayOf(of<typename T::value_type>());
    }

    Json of(Other& other) {
        Json schema = jsonObject();
        visitOther(other, [&](auto& member) { schema = of(member); });
        return schema;
    }

    template <class T>
    Json of() {
        T value{};
        return of(value);
    }

    bool inEffect = false;

private:
    template <class T>
    static constexpr std::string_view nameOf() {
        using std::same_as;
        if (same_as<T, Vec2>) return "point";
        if (same_as<T, Color>) return "color";
        if (same_as<T, Range>) return "range";
        if (same_as<T, Curve>) return "curve";
        if (same_as<T, Gradient>) return "gradient";
        if (same_as<T, Image>) return "image";
        if (same_as<T, Shape>) return "shape";
        if (same_as<T, AnyGenerator>) return "force";
        if (same_as<T, SpringEnd>) return "springEnd";
        if (same_as<T, Body> || same_as<T, BodyId>) return "reference";
        return std::unsigned_integral<T> || same_as<T, Joint> || same_as<T, JointId> ? "count" : "";
    }

    Json collect(const std::function<void()>& declare) {
        Json outer = std::exchange(properties_, jsonObject());
        ++depth_;
        declare();
        --depth_;
        const Json made = std::exchange(properties_, std::move(outer));
        const Json* lone = made.find("");
        return lone != nullptr ? *lone : objectOf(made);
    }

    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        Json schema = std::visit([&](auto* member) { return of(*member); }, value);
        if (def.endless) schema = anyOf({schema, enumOf(std::array{"forever"})});
        if (std::isfinite(def.min)) schema.add("minimum", {def.min});
        if (std::isfinite(def.max)) schema.add("maximum", {def.max});
        if (!def.unit.empty()) schema.add("description", jsonText(join("in ", def.unit)));
        const auto addDefault = [&]<class T>(T* member) {
            if constexpr (PlainValue<T>) schema.add("default", toJson(*member));
            if constexpr (std::same_as<T, Choice>) schema.add("default", Writer::write(*member));
        };
        if (name != "froth") std::visit(addDefault, value);
        properties_.add(name, std::move(schema));
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        Json group = collect(declare);
        properties_.add(name, std::move(group));
    }

    void visitList(std::string_view name, const List& list) override {
        constexpr int deepest = 6;  // a user's type may hold a list of itself
        Json item = inEffect && holdsEffects(name) ? reference("effect") : jsonObject();
        if (item.object().empty() && depth_ < deepest) {
            list.append();
            item = collect([&] { list.declare(list.size() - 1); });
            list.erase(list.size() - 1);
        }
        properties_.add(name, arrayOf(std::move(item)));
    }

    Json properties_ = jsonObject();
    int depth_ = 0;
};

Json shapeSchema(Describer& describer) {
    const Json points = arrayOf(reference("point"));
    const std::array<Json, shapeNames.size()> briefs{
        typed("number"), reference("point"), {}, points, points, points, arrayOf(describer.of<Compound::Part>())};
    Json types = jsonObject();
    for (std::size_t i = 0; i < shapeNames.size(); ++i) {
        Shape shape = blankShape(i);
        const Json full = describer.describe([&](Parameters& list) { declareKind(list, shape); });
        types.add(shapeNames[i], briefs[i].isNull() ? full : anyOf({briefs[i], full}));
    }
    return taggedOf(types);
}

void defineComponents(Json& definitions, Describer& describer) {
    const std::shared_ptr<const Registry> registry = Registry::current();
    Json forces = jsonObject();
    for (GeneratorType type : registry->generators)
        forces.add(type.name, describer.describe(declarationOf(type.prototype.get())));
    Json options = *describer.of<ForceOptions>().find("properties");
    definitions.add("force", taggedOf(forces, options.add("shared", typed("string"))));
    definitions.add("forces", arrayOf(reference("force")));

    Json behaviors = jsonObject();
    for (const BehaviorType& type : registry->behaviors)
        behaviors.add(type.name, describer.describe(declarationOf(*type.copy(*type.prototype))));
    definitions.add("behaviors", arrayOf(taggedOf(behaviors)));

    Json joints = jsonObject();
    for (std::size_t i = 0; i < jointNames.size(); ++i) {
        auto joint = blank<JointDef>(i);
        joints.add(jointNames[i], describer.describe([&](Parameters& list) { declareKind(list, joint); }));
    }
    definitions.add("joints", arrayOf(taggedOf(joints)));
}

}  // namespace

std::string sceneSchema() {
    Describer describer;
    Json definitions = parseJson(valueDefinitions);
    const Json picture = jsonObject({{"stock", enumOf(effects::imageNames())}, {"embedded", reference("count")}});
    definitions.add("image", anyOf({typed("string"), typed("null"), objectOf(picture)}));
    definitions.add("shape", shapeSchema(describer));
    definitions.add("bodies", arrayOf(describer.of<BodyRecord>()));
    definitions.add("particleSets", arrayOf(describer.of<SetRecord>()));
    definitions.add("particles", arrayOf(describer.of<ParticleRecord>()));
    definitions.add("fills", arrayOf(describer.of<FillDef>()));
    definitions.add("emitters", arrayOf(describer.of<EmitterRecord>()));
    definitions.add("scripts", arrayOf(describer.of<ScriptRecord>()));
    defineComponents(definitions, describer);

    std::vector<std::string_view> stockNames;
    for (const effects::Stock& stock : effects::all()) stockNames.push_back(stock.name);
    definitions.add("stockEffect", enumOf(stockNames));
    EffectDef effect;
    describer.inEffect = true;
    definitions.add("effect", describer.describe(declarationOf(effect)));

    Json schema = jsonObject({{"$schema", jsonText("http://json-schema.org/draft-07/schema#")},
                              {"title", jsonText("Froth scene")},
                              {"allowComments", {true}},
                              {"required", jsonList({jsonText("froth")})}});
    const Json scene = describer.of<SceneRecord>();
    for (const auto& [key, value] : scene.object()) schema.add(key, value);
    return printJson(schema.add("definitions", std::move(definitions)));
}

}  // namespace froth
