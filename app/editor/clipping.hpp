#pragma once

#include <froth/scene_types.hpp>
#include "format/records.hpp"
#include "format/registry.hpp"
#include "things.hpp"

namespace froth::detail::editor {

/// A copy of some things, with the joints and springs between them, those to the world, and what rides on them.
class Clipping {
public:
    Clipping(World& world, const Things& things);

    /// Adds another copy, that far from the original, and returns it.
    Things paste(World& world, Vec2 shift) const;
    [[nodiscard]] Vec2 center() const { return center_; }

private:
    struct Generator {
        const GeneratorType* type;
        std::shared_ptr<IForceGenerator> bare;
        std::optional<Scope> scope;
    };
    struct BodyCopy {
        BodyDef def;
        std::vector<Generator> generators{};
    };
    struct BehaviorCopy {
        const BehaviorType* type;
        std::shared_ptr<IBehavior> behavior;
    };

    void copyBodies(World& world, const std::vector<BodyId>& bodies);
    void copyBehaviors(World& world, const Things& things);
    /// Whether it refers to nothing that was not copied, and how many things it refers to.
    [[nodiscard]] std::pair<bool, int> referencesOf(Component& component) const;

    std::shared_ptr<const Registry> registry_;
    std::map<BodyId, BodyCopy> bodies_;
    std::map<JointId, JointDef> joints_;
    std::vector<BehaviorCopy> behaviors_;
    std::vector<EmitterRecord> emitters_;
    std::vector<std::pair<ParticlesDef, std::vector<SpawnDef>>> sets_;
    Vec2 center_;
};

}  // namespace froth::detail::editor
