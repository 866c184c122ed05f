#pragma once

#include <froth/body_def.hpp>
#include <froth/detail/lanes.hpp>
#include <froth/ids.hpp>
#include <froth/sample.hpp>
#include "base/index_set.hpp"
#include "base/slots.hpp"
#include "geometry/geometry.hpp"
#include "tables/generator_table.hpp"
#include "tables/rest.hpp"

namespace froth::detail {

/// The state of a center of mass.
struct Motion {
    Vec2 center{};
    float angle = 0;
    Vec2 velocity{};
    float spin = 0;
};

/// All zero, but for the reach and whether it turns, unless the body is dynamic.
struct Inertia {
    float mass = 0;
    float moment = 0;
    Vec2 localCenter{};
    float reach = 0;
    bool turns = true;
    float thinnest = 0;
};

/// How a body meets others.
struct Collider {
    Filter filter{};
    bool collides = true;
    bool sensor = false;
    bool oneWay = false;
    float surfaceSpeed = 0;
};

enum class Activity : std::uint8_t {
    Absent,  ///< not in the engine: removed, or not simulated
    Fixed,   ///< static
    Asleep,
    Awake,
};

/// What a step reads and writes. What its passes need most comes first, since a large world is not in the cache.
struct alignas(64) BodyState {
    Motion motion{};
    Pose previous{};  ///< of the center of mass, before the last step
    Wrench oneStepLoad{};
    Wrench load{};  ///< all that pushes it in this substep
    BodyType type = BodyType::Static;
    Activity activity = Activity::Absent;
    Integrator integrator = Integrator::SemiImplicit;
    Inertia inertia{};
    std::uint32_t birthStep = 0;
    Attachments generators{};
    std::uint32_t seed = 0;
    Collider collider{};
    Pose substepStart{};  ///< of the center of mass
    Vec2 correction{};    ///< by which its integrator ends this substep off the semi-implicit path
    std::uint64_t lastStep = ~std::uint64_t{0};  ///< of its life
    std::vector<Slot> joints{};                  ///< oldest first
    Rest rest{};

    void writeLane(std::size_t i, MotionLanes& lanes, TraitLanes& traits, Lane<float>& roundness) const {
        lanes.x[i] = motion.center.x;
        lanes.y[i] = motion.center.y;
        lanes.vx[i] = motion.velocity.x;
        lanes.vy[i] = motion.velocity.y;
        lanes.mass[i] = inertia.mass;
        traits.angle[i] = motion.angle;
        traits.spin[i] = motion.spin;
        traits.radius[i] = inertia.reach;
        traits.life[i] = forever;
        traits.birthStep[i] = birthStep;
        traits.ageAtBirth[i] = 0;
        traits.seed[i] = seed;
        roundness[i] = inertia.mass == 0 ? 0 : inertia.moment / (inertia.mass * inertia.reach * inertia.reach);
    }

    [[nodiscard]] bool isMortal() const { return lastStep < std::uint64_t{1} << 56; }
    [[nodiscard]] bool takesForces() const { return type == BodyType::Dynamic && activity != Activity::Absent; }
    [[nodiscard]] Pose pose() const { return originPose({motion.center, motion.angle}); }
    [[nodiscard]] Pose originPose(const Pose& ofCenter) const {
        return {ofCenter.toWorld(-inertia.localCenter), ofCenter.angle};
    }

    /// The motion after `seconds` under its load alone, by the same operations as the engine and the particles use.
    [[nodiscard]] Motion coasted(float seconds) const {
        Motion next = motion;
        if (type == BodyType::Dynamic) {
            next.velocity += seconds * (1 / inertia.mass) * load.force;
            if (inertia.turns) next.spin += seconds * (1 / inertia.moment) * load.torque;
        }
        next.center += seconds * next.velocity;
        next.angle += seconds * next.spin;
        return next;
    }
};

/// What a definition gave in place of what the shape would.
struct StatedMass {
    std::optional<float> mass{};
    OptionalPoint center{};
    std::optional<float> inertia{};
};

/// What a step does not need.
struct BodyInfo {
    std::shared_ptr<const Geometry> geometry{};
    Material material{};
    Look look{};
    std::string name{};
    std::uint64_t tag = 0;
    StatedMass stated{};
    CopyOnWrite<BodyInfo> first{};  ///< once this is a copy: keeps good the references that users took before
};

/// Every body, as plain data. An engine can be rebuilt from it.
struct BodyTable {
    /// For a change from outside the step's own passes, which then look at the body again.
    BodyState& edit(Slot slot) {
        active.insert(slot);
        edited.insert(slot);
        return states.edit(slot);
    }
    void setActivity(Slot slot, Activity activity) {
        if (states[slot].activity != activity) edit(slot).activity = activity;
    }

    [[nodiscard]] const BodyInfo& info(Slot slot) const { return *infos[slot]; }
    [[nodiscard]] const Geometry& geometry(Slot slot) const { return *info(slot).geometry; }
    BodyInfo& editInfo(Slot slot);
    /// Follows a change in the body's look, its shape, or whether it is simulated.
    void noteLook(Slot slot);

    template <class Visit>
    void forEachAwake(const Visit& visit) const {
        active.forEach([&](Slot slot) {
            if (states[slot].activity == Activity::Awake) visit(slot);
        });
    }

    /// How errors refer to a body.
    [[nodiscard]] std::string describe(Slot slot) const;

    /// How far a look may reach beyond its shape, in m, before its body is `conspicuous`.
    static constexpr float usualOverhang = 2;

    Slots<BodyId> slots;
    SharedRows<BodyState, 64> states;
    SharedRows<CopyOnWrite<BodyInfo>, 128> infos;
    IndexSet active;       ///< all that a step must look at: those that are awake, and a few more
    IndexSet edited;       ///< since this step began
    IndexSet conspicuous;  ///< they may be seen where the engine has nothing of them
};

}  // namespace froth::detail
