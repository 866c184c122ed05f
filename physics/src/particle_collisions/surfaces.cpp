#include "particle_collisions/surfaces.hpp"

#include <numeric>

namespace froth::detail {
namespace {

bool meets(const BodyState& body, const ParticlesDef& set) {
    const Collider& collider = body.collider;
    return body.activity != Activity::Absent && collider.collides && !collider.sensor &&
           (collider.filter.category & set.collision.mask) != 0 && (collider.filter.mask & set.category) != 0;
}

Obstacle obstacleFrom(const BodyState& body, Slot slot, const Pose& start, bool pushed) {
    const Motion& motion = body.motion;
    const bool gives = pushed && body.type == BodyType::Dynamic;
    return {.slot = slot,
            .center = motion.center,
            .shift = motion.center - start.position,
            .turn = motion.angle - start.angle,
            .velocity = motion.velocity,
            .spin = motion.spin,
            .surfaceSpeed = body.collider.surfaceSpeed,
            .inverseMass = gives ? 1 / body.inertia.mass : 0,
            .inverseMoment = gives && body.inertia.turns ? 1 / body.inertia.moment : 0,
            .top = body.collider.oneWay ? rotate({0, 1}, motion.angle) : Vec2{},
            .moved = motion.center != start.position || motion.angle != start.angle};
}

}  // namespace

void Surfaces::gather(const BodyTable& bodies, std::span<const Pose> starts, const ParticlesDef& set,
                      const Bounds& region, float margin) {
    obstacles_.clear();
    surfaces_.clear();
    corners_.clear();
    travels_.clear();
    for (Slot slot = 0; slot < bodies.states.size(); ++slot) {
        const BodyState& body = bodies.states[slot];
        if (!meets(body, set)) continue;
        const Pose start = starts.empty() ? Pose{body.motion.center, body.motion.angle} : starts[slot];
        const float reach = body.inertia.reach + length(body.motion.center - start.position);
        if (!region.grown(reach + margin).contains(body.motion.center)) continue;
        obstacles_.push_back(obstacleFrom(body, slot, start, set.collision.pushBodies));
        addPieces(*bodies.infos[slot].geometry, body.pose(), body.seed, region.grown(margin));
    }
    if (!empty()) fillGrid(region, margin, std::min<std::size_t>(64 * surfaces_.size() + 192, 1 << 18));
}

void Surfaces::addPieces(const Geometry& geometry, const Pose& pose, std::uint32_t key, const Bounds& region) {
    const Vec2 across = rotate({1, 0}, pose.angle);
    const auto addCorner = [&](Vec2 local) {
        corners_.push_back({pose.position + across * local.x + perp(across) * local.y, {0, 1}});
    };
    const auto finish = [&](std::size_t corners, float radius, bool oneSided) {
        finishPiece({.firstCorner = static_cast<std::uint32_t>(corners_.size() - corners),
                     .corners = static_cast<std::uint32_t>(corners),
                     .obstacle = static_cast<std::uint32_t>(obstacles_.size() - 1),
                     .key = ++key,
                     .radius = radius,
                     .oneSided = oneSided},
                    region);
    };
    for (const auto* discs : {&geometry.outline.discs, &geometry.caps}) {
        for (const Outline::Disc& disc : *discs) {
            addCorner(disc.center);
            finish(1, disc.radius, false);
        }
    }
    for (const Ring& part : geometry.convexParts) {
        for (const Point point : part) addCorner(toVec2(point));
        finish(part.size(), 0, false);
    }
    for (const Outline::Line& line : geometry.outline.lines) {
        for (std::size_t i = line.closed ? 0 : 1; i < line.points.size(); ++i) {
            addCorner(line.points[i == 0 ? line.points.size() - 1 : i - 1]);
            addCorner(line.points[i]);
            finish(2, 0, line.oneSided);
        }
    }
}

void Surfaces::finishPiece(Surface surface, const Bounds& region) {
    const Obstacle& body = obstacles_.back();
    // Far from the origin, corners that are close can round to one point, which has no edge.
    const auto first = corners_.begin() + surface.firstCorner;
    corners_.erase(
        std::unique(first, corners_.end(), [](const Corner& a, const Corner& b) { return a.point == b.point; }),
        corners_.end());
    if (corners_.end() - first > 1 && corners_.back().point == first->point) corners_.pop_back();
    const std::span corners(first, corners_.end());
    surface.corners = static_cast<std::uint32_t>(corners.size());

    float lever = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 edge = corners[i + 1 == corners.size() ? 0 : i + 1].point - corners[i].point;
        if (corners.size() > 1) corners[i].normal = -perp(normalize(edge));
        surface.swept.include(corners[i].point);
        lever = std::max(lever, lengthSquared(corners[i].point - body.center));
    }
    const float swing = std::sqrt(lever) * std::min(std::fabs(body.turn), 2.0f);
    surface.swept.include({surface.swept.min - body.shift, surface.swept.max - body.shift});
    surface.swept = surface.swept.grown(surface.radius + swing);
    if (!surface.swept.overlaps(region)) return corners_.resize(surface.firstCorner);
    surfaces_.push_back(surface);
    travels_.push_back(length(body.shift) + swing);
}

void Surfaces::fillGrid(const Bounds& region, float margin, std::size_t cellsWanted) {
    Bounds all;
    for (const Surface& surface : surfaces_) all.include(surface.swept.grown(margin));
    all = all.within(region);
    corner_ = all.min;
    const Vec2 size{std::max(all.size().x, 0.0f), std::max(all.size().y, 0.0f)};
    const auto cells = static_cast<float>(cellsWanted);
    side_ = std::max({std::sqrt(size.x * size.y / cells), (size.x + size.y) / cells, margin, 1e-3f});
    perMeter_ = 1 / side_;
    // A rim of cells all round takes the particles that are off the grid.
    corner_ -= Vec2{side_, side_};
    columns_ = static_cast<std::int32_t>(size.x * perMeter_) + 3;
    rows_ = static_cast<std::int32_t>(size.y * perMeter_) + 3;

    entries_.clear();
    for (std::uint32_t index = 0; index < surfaces_.size(); ++index) {
        const Bounds box = surfaces_[index].swept.grown(margin);
        const float reach = margin + travels_[index] + 0.71f * side_;
        const std::int32_t left = columnOf(box.min.x);
        const std::int32_t right = columnOf(box.max.x);
        for (std::int32_t row = rowOf(box.min.y); row <= rowOf(box.max.y); ++row) {
            for (std::int32_t column = left; column <= right; ++column) {
                if (right - left > 7) {
                    // A long, slanted surface is far from most of its box.
                    const Vec2 middle =
                        corner_ + Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f} * side_;
                    const float spare = nearest(surfaces_[index], middle).distance - reach;
                    if (spare > 0) {
                        column += cellOf(spare * perMeter_, columns_);
                        continue;
                    }
                }
                entries_.emplace_back(static_cast<std::uint32_t>(row * columns_ + column), index);
            }
        }
    }
    cellStarts_.assign(static_cast<std::size_t>(rows_) * static_cast<std::size_t>(columns_) + 2, 0);
    for (const auto& [cell, index] : entries_) ++cellStarts_[cell + 2];
    std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
    members_.resize(entries_.size());
    for (const auto& [cell, index] : entries_) members_[cellStarts_[cell + 1]++] = index;
}

std::size_t Surfaces::findNear(const MotionLanes& from, const MotionLanes& to, std::size_t count,
                               Lane<std::uint16_t>& lanes, InstructionSet instructions) const {
    // Cells lie row by row, so a run of them is empty if its members start where they end.
    Lane<std::int32_t> low, high, width;
    runKernel(instructions, [&] {
        forEachLane(count, [&, corner = corner_, scale = perMeter_, columns = columns_, rows = rows_](std::size_t i) {
            const std::int32_t left = cellOf((std::min(from.x[i], to.x[i]) - corner.x) * scale, columns);
            low[i] = cellOf((std::min(from.y[i], to.y[i]) - corner.y) * scale, rows) * columns + left;
            high[i] = cellOf((std::max(from.y[i], to.y[i]) - corner.y) * scale, rows) * columns + left;
            width[i] = cellOf((std::max(from.x[i], to.x[i]) - corner.x) * scale, columns) - left + 1;
        });
    });
    std::size_t found = 0;
    const std::uint32_t* starts = cellStarts_.data();
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t members =
            (starts[low[i] + width[i]] - starts[low[i]]) | (starts[high[i] + width[i]] - starts[high[i]]);
        for (std::int32_t cell = low[i] + columns_; cell < high[i]; cell += columns_)
            members |= starts[cell + width[i]] - starts[cell];
        lanes[found] = static_cast<std::uint16_t>(i);
        found += members != 0 ? 1 : 0;
    }
    return found;
}

Nearest wayOut(const Geometry& geometry, const Pose& pose, Vec2 point) {
    const Vec2 inside = pose.toLocal(point);
    Nearest best{-forever, {0, 1}};
    Nearest anyRim = best;
    const auto consider = [&](Vec2 rim, Vec2 outward) {
        const float depth = length(rim - inside);
        const Nearest exit{-depth, depth > 1e-6f ? (rim - inside) / depth : outward};
        if (exit.distance > anyRim.distance) anyRim = exit;
        if (exit.distance > best.distance && !geometry.contains(rim + exit.normal * 1e-3f)) best = exit;
    };
    for (const Outline::Disc& disc : geometry.outline.discs) {
        const Vec2 outward = inside == disc.center ? Vec2{0, 1} : normalize(inside - disc.center);
        consider(disc.center + outward * disc.radius, outward);
    }
    for (const Outline::Area& area : geometry.outline.areas) {
        for (const std::vector<Vec2>& ring : area.rings) {
            forEachEdge(ring, [&](Vec2 a, Vec2 b) {
                if (a == b) return;
                const float along = std::clamp(dot(inside - a, b - a) / lengthSquared(b - a), 0.0f, 1.0f);
                consider(a + (b - a) * along, -perp(normalize(b - a)));
            });
        }
    }
    if (best.distance == -forever) best = anyRim;
    return {best.distance, rotate(best.normal, pose.angle)};
}

}  // namespace froth::detail
