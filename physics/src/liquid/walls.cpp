#include "liquid/walls.hpp"

#include <froth/portable_math.hpp>

namespace froth::detail::liquid {
namespace {

Vec2 pointOf(const Grid& grid, Cell cell, std::size_t axis) {
    return grid.centerOf(cell) - unitAlong(axis) * (grid.cellSize / 2);
}

/// Of the face between the cells `a` and `b`.
Vec2 normalAt(const Grid& grid, Stencil a, Stencil b, std::size_t axis) {
    const std::size_t wetter = grid.count[a.here] > grid.count[b.here] ? a.here : b.here;
    if (grid.screenOf[wetter] != 0) {
        const auto& [first, second] = grid.screens[grid.screenOf[wetter]];
        const bool facesSecond = second.distance < 1 && std::fabs(dot(second.normal, unitAlong(axis))) >
                                                            std::fabs(dot(first.normal, unitAlong(axis)));
        return facesSecond ? second.normal : first.normal;
    }
    const Field& open = grid.openness;
    const std::size_t other = 1 - axis;
    const float across =
        (open[a.after(other)] - open[a.before(other)]) + (open[b.after(other)] - open[b.before(other)]);
    const Vec2 slope = unitAlong(axis) * (open[b.here] - open[a.here]) + unitAlong(other) * (across / 4);
    return lengthSquared(slope) > 1e-6f ? normalize(slope) : Vec2{};
}

/// The mean of the other axis's velocity around a face.
float sidewaysAt(const Grid& grid, Stencil a, Stencil b, std::size_t axis) {
    const Faces& other = grid.faces[1 - axis];
    float momentum = 0;
    float mass = 1e-30f;
    for (const std::size_t face : {a.here, a.after(1 - axis), b.here, b.after(1 - axis)}) {
        momentum += other.mass[face] * other.velocity[face];
        mass += other.mass[face];
    }
    return momentum / mass;
}

}  // namespace

void Walls::find(const Grid& grid) {
    constexpr float clear = 0.99f;  // the openness from which a center does not feel a wall
    faces_.clear();
    grips_.clear();
    for (const Run run : grid.runsNearSolids) {
        for (std::size_t lane = 0; lane < cellsInRun; ++lane) {
            const Stencil b = run.stencil(lane);
            for (std::uint32_t axis = 0; axis < 2; ++axis) {
                const Faces& faces = grid.faces[axis];
                const std::size_t a = b.before(axis);
                const bool closed = faces.open[b.here] < leastOpening;
                if (faces.mass[b.here] == 0 || (!closed && std::min(grid.openness[a], grid.openness[b.here]) > clear))
                    continue;
                const auto cell = static_cast<Cell>(b.here);
                faces_.push_back({cell, axis, grid.nearest[grid.openness[a] < grid.openness[cell] ? a : cell], closed,
                                  (grid.openness[a] + grid.openness[cell]) / 2, pointOf(grid, cell, axis),
                                  normalAt(grid, grid.layout.stencilOf(a), b, axis)});
            }
        }
    }
}

void Walls::addGrip(const Grid& grid, WetBodies& wet, Grip grip) {
    const Faces& faces = grid.faces[grip.axis];
    WetBody& body = wet.all[grip.body];
    grip.speed = faces.velocity[grip.cell];
    grip.row = body.rowAt(pointOf(grid, grip.cell, grip.axis), unitAlong(grip.axis));
    body.absorb(grip.row, grip.share * faces.mass[grip.cell], grip.speed);
    grips_.push_back(grip);
}

void Walls::carry(const Grid& grid, WetBodies& wet, Field& cohesion) {
    // If the suction that the solve finds under a light body were dropped, what is left would toss it about.
    constexpr float adhesion = 30;  // m/s^2, on a cell of liquid
    for (const Coupling& coupling : wet.couplings) {
        if (wet.all[coupling.body].dynamic)
            cohesion[coupling.cell] = adhesion * grid.density[coupling.cell] * grid.seconds;
    }
    for (const auto [cell, axis, body] : wet.carried) {
        const bool inLiquid = grid.liquid[cell] + grid.liquid[grid.layout.stencilOf(cell).before(axis)] > 0;
        if (inLiquid && wet.all[body].dynamic && grid.faces[axis].mass[cell] > 0)
            addGrip(grid, wet, {cell, axis, body, 1});
    }
}

void Walls::extendChanges(Grid& grid) {
    grid.fit(valid_, change_, nextValid_, nextChange_);
    for (Faces& faces : grid.faces) {
        const float* open = faces.open.data();
        const float* was = faces.splatted.data();
        float* is = faces.velocity.data();
        float* valid = valid_.data();
        float* change = change_.data();
        float* nextValid = nextValid_.data();
        float* nextChange = nextChange_.data();
        grid.forEachCell([=, give = faces.give.data()](Stencil c) {
            valid[c.here] = oneIf(give[c.here] > 0) * oneIf(open[c.here] >= leastOpening);
            change[c.here] = valid[c.here] * (is[c.here] - was[c.here]);
        });
        grid.forEachCell([=](Stencil c) {
            const float sources = c.sumAround(valid);
            nextChange[c.here] = select(valid[c.here] > 0, change[c.here], c.sumAround(change) / larger(sources, 1));
            nextValid[c.here] = larger(valid[c.here], oneIf(sources > 0));
            is[c.here] = select(valid[c.here] > 0, is[c.here], was[c.here] + nextChange[c.here]);
        });
        // A corner's closed faces lie one further out.
        forEachCell(grid.instructions, grid.runsNearSolids, [=](Stencil c) {
            const float left = (1 - nextValid[c.here]) * oneIf(open[c.here] < leastOpening);
            is[c.here] += left * c.sumAround(nextChange) / larger(c.sumAround(nextValid), 1);
        });
    }
}

void Walls::extend(Grid& grid, const WetBodies& wet) {
    extendChanges(grid);
    corrections_.assign(faces_.size(), 0);
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        const WallFace& face = faces_[i];
        if (!face.closed) continue;
        const Stencil b = grid.layout.stencilOf(face.cell);
        const Stencil a = grid.layout.stencilOf(b.before(face.axis));
        const Vec2 along = unitAlong(face.axis);
        const Vec2 relative = along * grid.faces[face.axis].velocity[face.cell] +
                              unitAlong(1 - face.axis) * sidewaysAt(grid, a, b, face.axis) -
                              wet.all[face.body].velocityAt(face.point);
        const Vec2 normal = face.normal == Vec2{} ? along : face.normal;
        const float leaving = dot(relative, normal);
        const bool pressed = face.normal == Vec2{} || grid.pressure[a.here] != 0 || grid.pressure[b.here] != 0;
        if (leaving < 0 || pressed) corrections_[i] = -leaving * dot(normal, along);
    }
    for (std::size_t i = 0; i < faces_.size(); ++i)
        grid.faces[faces_[i].axis].velocity[faces_[i].cell] += corrections_[i];
}

void Walls::rub(Grid& grid, WetBodies& wet) {
    float friction = 0;
    float lost = 0;  // in this substep, by that friction
    for (const WallFace& face : faces_) {
        if (grid.wallFriction[face.cell] != friction) {
            friction = grid.wallFriction[face.cell];
            lost = friction >= 1 ? 1 : 1 - portable::pow(1 - friction, 60 * grid.seconds);
        }
        const float sideways = dot(face.normal, unitAlong(1 - face.axis));
        float share = lost * (face.closed ? 1 : std::min(4 * (1 - face.openness), 1.0f) * sideways * sideways);
        // Nothing drags on the liquid within a wall, but the particles beside it read its velocity.
        const bool sticks = face.closed && !grid.viscosity.empty();
        if (sticks) {
            const float stickiness = 4 * grid.seconds / (grid.density[face.cell] * grid.cellSize) *
                                     (grid.viscosity[face.cell] / grid.cellSize + 100 * grid.yieldStress[face.cell]);
            share = std::max(share, stickiness / (1 + stickiness));
        }
        if (share == 0) continue;
        const WetBody& body = wet.all[face.body];
        if (body.dynamic && !sticks) {
            addGrip(grid, wet, {face.cell, face.axis, face.body, share});
        } else {
            float& velocity = grid.faces[face.axis].velocity[face.cell];
            velocity += share * (dot(body.velocityAt(face.point), unitAlong(face.axis)) - velocity);
        }
    }
    for (const Grip& grip : grips_) {
        Faces& faces = grid.faces[grip.axis];
        WetBody& body = wet.all[grip.body];
        const auto speed = static_cast<float>(dot(grip.row, body.velocity));
        body.impulse += grip.row * (grip.share * faces.mass[grip.cell] * (grip.speed - speed));
        faces.velocity[grip.cell] += grip.share * (speed - faces.velocity[grip.cell]);
    }
}

void addSeepage(const Grid& grid, WetBodies& wet) {
    struct Patch {
        Triple area{};
        double rim = 0;
        double pressure = 0;  ///< summed along the rim
    };
    // Couplings come tile by tile, so a body's are not together. Each body has a patch for each of four directions.
    thread_local std::vector<std::array<Patch, 4>> patches;
    patches.assign(wet.all.size(), {});
    for (const auto& [cell, body, row] : wet.couplings) {
        if (grid.liquid[cell] > 0 && grid.count[cell] == 0 && grid.openness[cell] > 0.5f) wet.all[body].seated = true;
        if (grid.sealed[cell] == 0 || !wet.all[body].dynamic) continue;
        const std::size_t axis = std::fabs(row.x) > std::fabs(row.y) ? 0 : 1;
        const double size = axis == 0 ? row.x : row.y;
        Patch& patch = patches[body][2 * axis + (size > 0 ? 1 : 0)];
        patch.area += row;
        const Stencil around = grid.layout.stencilOf(cell);
        for (const std::size_t beside : {around.before(1 - axis), around.after(1 - axis)}) {
            if (grid.sealed[beside] > 0 || beside < RunLayout::firstCell) continue;
            patch.rim += std::fabs(size);
            patch.pressure += std::fabs(size) * grid.liquid[beside] * grid.pressure[beside];
        }
    }
    for (std::size_t body = 1; body < wet.all.size(); ++body) {
        for (const Patch& patch : patches[body]) {
            if (!(patch.pressure > 0)) continue;
            wet.all[body].push(patch.area * (patch.pressure / patch.rim * grid.cellSize * grid.cellSize));
            wet.all[body].seated = true;
        }
    }
}

}  // namespace froth::detail::liquid
