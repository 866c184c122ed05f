#pragma once

#include <froth/sample.hpp>
#include "geometry/point.hpp"
#include "springs/mesh_solver.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace froth::detail {

/// Solves springs for one substep.
///
/// An explicit force keeps energy but explodes when stiff, and an implicit one is stable but loses energy. So each
/// spring is split: as much stiffness as is safe acts explicitly, and the rest, with all damping, is solved for the
/// end of the step as a compliant constraint on positions (Macklin, Mueller and Chentanez, "XPBD", 2016).
struct SpringSolver {
    struct Place {
        Point position{};
        double angle = 0;
    };

    struct Node {
        Place start{};
        Place free{};  ///< where it would end without springs
        double inverseMass = 0;
        double inverseInertia = 0;
        Place end{};
        int links = 0;
    };

    /// What a link measures. A spring with no rest length is one link along each axis, which has no kink at zero.
    enum class Measure : std::uint8_t { Distance, AlongX, AlongY, Angle };

    struct Link {
        std::uint32_t a = 0;
        std::uint32_t b = 0;
        Vec2 armA{};  ///< from the center of mass to the anchor, at the start
        Vec2 armB{};
        float stiffness = 0;
        float damping = 0;
        float rest = 0;
        float maxForce = 0;
        Measure measure = Measure::Distance;
        bool pullOnly = false;
        bool oneWay = false;
        bool taut = false;

        // Pushes are forces times the step squared.
        double startStretch = 0;
        double explicitPush = 0;
        double implicitPush = 0;
        double implicitStiffness = 0;
    };

    /// A link's stretch, and how it changes with its nodes.
    struct Jacobian {
        double stretch = 0;
        Point direction{};
        double leverA = 0;
        double leverB = 0;
    };

    /// A link's equation in a chain, after elimination.
    struct Row {
        Jacobian jacobian{};
        double coupling = 0;  ///< with the link before
        double pivot = 0;
        double target = 0;
    };

    /// Its nodes must be there already.
    void add(const Link& link) {
        ++nodes[link.a].links;
        ++nodes[link.b].links;
        links.push_back(link);
    }

    /// Sets each node's `end`, and each link's pushes.
    void solve(double seconds, ThreadPool& threads, InstructionSet instructions);

    /// About what a solved link put on its ends `a` and `b`. Its direction turned as it was solved.
    [[nodiscard]] std::array<Wrench, 2> wrenchesOf(const Link& link, double seconds) const;

    std::vector<Node> nodes;
    std::vector<Link> links;

private:
    void solveChain(std::span<Link> chain, double seconds);
    bool solveAsMesh(double seconds, ThreadPool& threads, InstructionSet instructions);

    MeshSolver mesh_;
    std::vector<Row> rows_;
    std::vector<Place> savedEnds_;
};

}  // namespace froth::detail
