#pragma once

#include <froth/force_breakdown.hpp>
#include "tables/body_table.hpp"

#include <map>

namespace froth::detail {

/// A push on a body, before it has a name.
struct Push {
    BodyId body{};
    ForceSource source = ForceSource::Generator;
    Wrench wrench{};
    Vec2 offset{};
    BodyId other{};
    JointId joint{};
    Slot generatorSlot = 0;
    std::weak_ptr<IForceGenerator> generator{};
    std::string label{};  ///< that the generator gave this part of its push
};

/// What pushed the bodies in one step. It never changes, so snapshots share it.
struct ForceRecord {
    std::vector<Push> pushes;  ///< as mean forces, by body
    std::map<BodyId, Wrench> nets;
    std::map<BodyId, Pose> meanMoves;  ///< at the mean of the velocities before and after, which makes work add up
    std::vector<ContactPoint> contacts;
};

/// Collects the pushes of one step. It only reads the world, so recording cannot change a bit.
class ForceLedger {
public:
    ForceLedger(const BodyTable& bodies, const GeneratorTable& generators, float stepLength);

    /// Adds a push whose wrench is an impulse.
    void add(const Push& push);
    /// Adds a generator's force, which acts for `seconds`.
    void addGenerated(Slot body, Slot generator, const Wrench& wrench, float seconds, Vec2 offset = {},
                      BodyId other = {}, std::string label = {});
    /// Adds the forces that were put on the bodies directly.
    void addDirect();
    /// Adds the impulse at one point to both bodies. `key` is the same each time that this point is solved.
    void addContact(const ContactPoint& contact, Vec2 offsetA, Vec2 offsetB, std::uintptr_t key);

    /// Puts each change of velocity or load since the last mark down to `source`. Loads will act for `seconds`.
    void attribute(ForceSource source, float seconds);
    /// Notes the velocities, the loads, and which bodies sleep.
    void mark();

    [[nodiscard]] std::shared_ptr<const ForceRecord> close();

private:
    struct Account {
        BodyId body{};
        Motion start{};
        Motion marked{};
        Wrench load{};
        bool slept = false;
    };

    [[nodiscard]] Wrench gainSince(Slot slot, const Motion& before) const;
    void addHolds();

    const BodyTable& bodies_;
    const GeneratorTable& generators_;
    float stepLength_;
    std::vector<Account> accounts_;
    std::vector<Push> pushes_;
    std::vector<ContactPoint> contacts_;
    std::map<std::uintptr_t, std::size_t> contactIndices_;
};

}  // namespace froth::detail
