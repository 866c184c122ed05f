#pragma once

// The keys of a scene file. Reading, writing and the schema all go by these lists, and by the components' own.

#include <froth/effect_def.hpp>
#include <froth/limited.hpp>
#include "json/json.hpp"

#include <array>

namespace froth::detail {

inline constexpr int formatVersion = 1;

/// A part of a file that is dealt with by itself, since it refers to things that must exist first.
struct Section {
    std::string_view schema;      ///< the name of its definition there
    const Json* found = nullptr;  ///< when reading
    Json made{};                  ///< when writing; null or empty to leave it out

    [[nodiscard]] const Json::List& items() const;
};

struct SceneRecord {
    std::string schema{};
    int version = 0;
    WorldDef world{};
    std::optional<Camera> camera{};
    Section forces{"forces"};
    Section sharedForces{"sharedForces"};
    Section bodies{"bodies"};
    Section joints{"joints"};
    Section particleSets{"particleSets"};
    Section emitters{"emitters"};
    Section behaviors{"behaviors"};
    Section scripts{"scripts"};
    Section images{"images"};
    Section files{"files"};
};

/// One of `file` and `source` is given.
struct ScriptRecord {
    std::string file{};
    std::string source{};
    std::string name{};    ///< of a source, for messages
    std::string folder{};  ///< among the scene's `files`, where a source finds what it names
    Section parameters{"scriptParameters"};
};

/// The generators on a body or a set.
struct Pushes {
    Section forces{"forces"};
    Section without{"without"};
};

struct BodyRecord {
    BodyDef def{};
    bool awake = true;
    bool simulated = true;
    bool collides = true;
    Pushes pushes{};
};

struct ParticleRecord {
    SpawnDef def{};
    Section forces{"forces"};
};

struct SetRecord {
    ParticlesDef def{};
    bool paused = false;
    Vec2 origin{};
    float scale = 1;
    Pushes pushes{};
    Section particles{"particles"};
    Section fills{"fills"};  ///< only for reading: what they made is saved as particles
    int afterEmitters = 0;   ///< how many of the scene's emitters have their sets before this one
};

struct EmitterRecord {
    EffectDef effect{};
    BodyId on{};
    Vec2 position{};
    float angle = 0;
    float scale = 1;
    Color tint{};
    float alpha = 1;
    bool paused = false;
    bool stopped = false;
};

/// What stands beside a generator's type.
struct ForceOptions {
    std::optional<Scope> limit{};
    bool enabled = true;
    bool local = false;
};

/// In the order of the variants' types.
inline constexpr std::array<std::string_view, std::variant_size_v<JointDef>> jointNames{
    "revolute", "prismatic", "distance", "rope", "weld", "wheel", "pulley", "gear", "motor", "friction"};
inline constexpr std::array<std::string_view, 7> shapeNames{"circle",   "box",    "capsule", "polygon",
                                                            "polyline", "bezier", "compound"};

inline constexpr std::array<std::string_view, 3> bodyTypeNames{"dynamic", "static", "kinematic"};
inline constexpr std::array<std::string_view, 6> blendNames{"alpha", "add", "half", "subtract", "multiply", "none"};

/// The variant's type of that index, as it is by default.
template <class Variant, std::size_t Index = 0>
Variant blank(std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) return blank<Variant, Index + 1>(index);
    }
    return Variant(std::in_place_index<Index>);
}

Shape blankShape(std::size_t index);

/// Whether a list of an `EffectDef` holds more of them.
bool holdsEffects(std::string_view list);

/// Whether a parameter of an `EffectDef` is a sound, which may be a file.
bool namesEffectSound(std::string_view parameter);

/// Lists the parameters of one thing.
using Declaration = std::function<void(Parameters&)>;

void declare(Parameters& list, SceneRecord& scene);
void declare(Parameters& list, ScriptRecord& script);
void declare(Parameters& list, WorldDef& def);
void declare(Parameters& list, Look& look);
void declare(Parameters& list, BodyDef& def);
void declare(Parameters& list, SpawnDef& def);
void declare(Parameters& list, ParticlesDef& def);
void declare(Parameters& list, BodyRecord& body);
void declare(Parameters& list, ParticleRecord& particle);
void declare(Parameters& list, SetRecord& set);
void declare(Parameters& list, EmitterRecord& emitter);
void declare(Parameters& list, ForceOptions& options);
void declare(Parameters& list, Compound::Part& part);
void declare(Parameters& list, LiquidDef& liquid);
void declare(Parameters& list, FillDef& fill);
void declare(Parameters& list, Material& material);
void declare(Parameters& list, Filter& filter);
void declare(Parameters& list, Limits& limits);
void declare(Parameters& list, Motor& motor);
void declare(Parameters& list, Pose& pose);
void declare(Parameters& list, JointFrames& frames);
void declare(Parameters& list, Camera& camera);
void declare(Parameters& list, Scope& scope);
void declare(Parameters& list, EffectDef& effect);
/// Of the type that it holds.
void declareKind(Parameters& list, JointDef& joint);
void declareKind(Parameters& list, Shape& shape);

template <class T>
concept Record = requires(Parameters& list, T& record) {
    declare(list, record);
};

/// A group whose members a function declares.
template <class F>
void addGroup(Parameters& list, std::string_view name, const F& declareMembers) {
    struct {
        const F& declareMembers;
        void parameters(Parameters& /*list*/) const { declareMembers(); }
    } group{declareMembers};
    list.addGroup(name, group);
}

template <Record T>
Declaration declarationOf(T& record) {
    return [&record](Parameters& list) { declare(list, record); };
}

inline Declaration declarationOf(Component& component) {
    return [&component](Parameters& list) { component.parameters(list); };
}

template <class... Types, class Visit>
bool visitAmong(const std::any& pointer, const Visit& visit) {
    return ((pointer.type() == typeid(Types*) && (visit(*std::any_cast<Types*>(pointer)), true)) || ...);
}

/// Calls `visit` with what the parameter points to, if files know its type.
template <class Visit>
bool visitOther(const Parameters::Other& other, const Visit& visit) {
    using std::optional, std::vector;
    return visitAmong<Section, OptionalPoint, optional<Color>, Shape, std::uint64_t, vector<Vec2>, vector<vector<Vec2>>,
                      vector<Compound::Part>, optional<Material>, optional<Filter>, optional<bool>, Body, Joint, BodyId,
                      JointId, SpringEnd, optional<Limits>, optional<Motor>, optional<Pose>, optional<JointFrames>,
                      optional<Scope>, optional<Shape>, optional<Camera>, optional<LiquidDef>, AnyGenerator, EffectDef>(
        other.pointer, visit);
}

}  // namespace froth::detail
