#pragma once

#include "liquid/run_layout.hpp"
#include "tables/body_table.hpp"
#include "tables/joint_table.hpp"

namespace froth::detail::liquid {

/// A solid as the liquid meets it.
struct WetBody {
    /// How the point moves along `direction`, and what an impulse there does.
    [[nodiscard]] Triple rowAt(Vec2 point, Vec2 direction) const {
        return {direction.x, direction.y, cross(point - center, direction)};
    }
    [[nodiscard]] Vec2 velocityAt(Vec2 point) const {
        return {static_cast<float>(dot(rowAt(point, {1, 0}), velocity)),
                static_cast<float>(dot(rowAt(point, {0, 1}), velocity))};
    }
    /// The velocity that an impulse gives it.
    [[nodiscard]] Triple response(Triple to) const {
        return {dot(mobility[0], to), dot(mobility[1], to), dot(mobility[2], to)};
    }
    void push(Triple by) {
        velocity += response(by);
        impulse += by;
    }
    /// Makes a mass move with it along a row, from now on. Unlike a push, this is stable however light the body is.
    void absorb(Triple row, double mass, double speed);

    Slot slot = none;  ///< none for all static bodies
    bool dynamic = false;
    bool seated = false;
    Vec2 center{};
    Triple velocity{};                 ///< that it is expected to have after this substep
    std::array<Triple, 3> mobility{};  ///< the inverse of its mass and inertia
    Triple impulse{};                  ///< from the liquid so far
};

/// The share of a cell's rim that a moving body covers, as a sum of outward normals, and the moment of that.
struct Coupling {
    Cell cell = 0;
    std::uint32_t body = 0;
    Triple row{};
};

/// A face that a thin part of a dynamic body closes. The liquid there moves with the body.
struct CarriedFace {
    Cell cell = 0;
    std::uint32_t axis = 0;
    std::uint32_t body = 0;
};

/// The solids near the liquid in one substep.
class WetBodies {
public:
    /// Leaves only the scenery, at index 0.
    void clear();
    /// The index of a body, which is taken in if it is new.
    std::uint32_t take(const BodyTable& bodies, Slot slot);

    /// Works out how each will move without the liquid, and how it answers to a push.
    void predict(BodyTable& bodies, const JointTable& joints, const LiquidTable& kept, float seconds);
    /// Adds the liquid's impulses to the bodies' loads.
    void load(BodyTable& bodies, float seconds);
    /// Once the engine has moved them: notes what contacts and joints added.
    void remember(const BodyTable& bodies, LiquidTable& kept);

    std::vector<WetBody> all;
    std::vector<Coupling> couplings;
    std::vector<CarriedFace> carried;

private:
    std::vector<std::uint32_t> indices_;  ///< by slot
    std::vector<WetBody> alone_;          ///< each as it would move with no contacts, and carrying no liquid
    std::vector<WetBodyRecord> records_;
};

}  // namespace froth::detail::liquid
