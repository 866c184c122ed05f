#include "geometry/proximity.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

/// The same in the frame that `frame` is given in, with the two shapes swapped. A face that it has must be of a.
Proximity swapped(const Proximity& seen, const Transform& frame) {
    Proximity result{seen.separation, -frame.turned(seen.normal), seen.count,
                     seen.feature == Feature::Corners ? Feature::Corners : Feature::FaceOfB};
    for (std::size_t i = 0; i < seen.count; ++i)
        result.points[seen.count - 1 - i] = {frame.toWorld(seen.points[i].onB), frame.toWorld(seen.points[i].onA)};
    return result;
}

Proximity betweenPoints(Vec2 a, float radiusA, Vec2 b, float radiusB, Vec2 normalIfSame) {
    const float distance = length(b - a);
    const Vec2 normal = distance > 1e-9f ? (b - a) / distance : normalIfSame;
    return {
        distance - radiusA - radiusB, normal, 1, Feature::Corners, {{{a + normal * radiusA, b - normal * radiusB}}}};
}

Proximity::PointPair pointsOver(const Convex& owner, std::size_t face, Vec2 point, float radius) {
    const Vec2 normal = owner.normal(face);
    return {point - normal * (dot(point - owner.corner(face), normal) - owner.radius), point - normal * radius};
}

std::size_t greatestOf(const Convex::Row& values, std::size_t count) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < std::min(count, maxCorners); ++i) best = values[i] > values[best] ? i : best;
    return best;
}

Convex::Row heightsOf(Vec2 point, const Convex& over) {
    Convex::Row heights;
    for (std::size_t i = 0; i < maxCorners; ++i)
        heights[i] = (point.x - over.x[i]) * over.normalX[i] + (point.y - over.y[i]) * over.normalY[i];
    return heights;
}

Proximity toDisc(const Convex& a, Vec2 center, float radius) {
    if (a.count == 1) return betweenPoints(a.corner(0), a.radius, center, radius, {0, 1});
    const auto [face, height, corner] = a.featureNearest(center);
    if (corner) return betweenPoints(a.corner(*corner), a.radius, center, radius, a.normal(face));
    return {height - a.radius - radius, a.normal(face), 1, Feature::FaceOfA, {pointsOver(a, face, center, radius)}};
}

/// One polygon's faces against another polygon, in the frame of the first.
struct Faces {
    Faces(const Convex& owner, const Convex& other, const Transform& ofOther)
        : owner(owner), other(other), ofOther(ofOther) {
        gaps = heightsOf(ofOther.toWorld(other.corner(0)), owner);
        for (std::size_t corner = 1; corner < other.count; ++corner) {
            const Convex::Row heights = heightsOf(ofOther.toWorld(other.corner(corner)), owner);
            for (std::size_t i = 0; i < maxCorners; ++i) gaps[i] = heights[i] < gaps[i] ? heights[i] : gaps[i];
        }
        best = greatestOf(gaps, owner.count);
    }

    /// Cuts the other's most opposed edge to the width of the face.
    [[nodiscard]] Proximity clip(std::size_t face, float slop) const {
        const Vec2 normal = owner.normal(face);
        const Vec2 against = ofOther.unturned(-normal);
        Convex::Row opposition;
        for (std::size_t i = 0; i < maxCorners; ++i) opposition[i] = dot(other.normal(i), against);
        const std::size_t edge = greatestOf(opposition, other.count);
        const Vec2 first = ofOther.toWorld(other.corner(other.after(edge)));
        const Vec2 last = ofOther.toWorld(other.corner(edge));

        // Along the face, from the edge's first end.
        const Vec2 from = owner.corner(face);
        const Vec2 to = owner.corner(owner.after(face));
        const float width = cross(normal, last - first);
        const float low = std::max(0.0f, cross(normal, from - first));
        const float high = std::min(width, cross(normal, to - first));
        const float radii = owner.radius + other.radius;
        const auto heightOf = [&](Vec2 point) { return dot(point - from, normal); };
        Proximity result{gaps[face] - radii, normal, 1};
        if (low > high && width >= 0) {
            const Vec2 end = high < 0 ? to : from;
            const Vec2 nearest = lengthSquared(first - end) < lengthSquared(last - end) ? first : last;
            if (radii > 0) return betweenPoints(end, owner.radius, nearest, other.radius, normal);
            result.points[0] = pointsOver(owner, face, nearest, 0);
            return result;
        }
        const Vec2 left = low > 0 && width > 0 ? first + (last - first) * (low / width) : first;
        const Vec2 right = high < width && width > 0 ? first + (last - first) * (high / width) : last;
        const Vec2 deeper = heightOf(left) < heightOf(right) ? left : right;
        if (radii > 0 && gaps[face] > 0) {
            // Round ends can be nearer than anything over the face.
            const bool atFirst = heightOf(first) < heightOf(last);
            const Vec2 tip = atFirst ? first : last;
            const Vec2 end = atFirst ? from : to;
            if (length(tip - end) < heightOf(deeper) - slop / 10)
                return betweenPoints(end, owner.radius, tip, other.radius, normal);
        }
        result.count = high - low > slop ? 2 : 1;
        result.points = {pointsOver(owner, face, result.count == 2 ? left : deeper, other.radius),
                         pointsOver(owner, face, right, other.radius)};
        return result;
    }

    const Convex& owner;
    const Convex& other;
    Transform ofOther;
    Convex::Row gaps;  ///< between the cores, by face
    std::size_t best;
};

/// A face of either polygon, which may separate the two.
struct Axis {
    bool ofB = false;
    std::size_t face = 0;
    float gap = 0;
    Vec2 normal{};  ///< from a to b
};

Proximity betweenPolygons(const Convex& a, const Convex& b, const Transform& ofB, const ProximityDef& def) {
    const float radii = a.radius + b.radius;
    const Faces facesA(a, b, ofB);
    const auto axisOfA = [&](std::size_t face) { return Axis{false, face, facesA.gaps[face], a.normal(face)}; };
    Axis axis = axisOfA(facesA.best);
    if (axis.gap - radii > def.range) return {axis.gap - radii, axis.normal};
    const Faces facesB(b, a, ofB.toLocal(Transform{}));
    const auto axisOfB = [&](std::size_t face) {
        return Axis{true, face, facesB.gaps[face], -ofB.turned(b.normal(face))};
    };
    if (facesB.gaps[facesB.best] > axis.gap + def.slop / 20) axis = axisOfB(facesB.best);
    if (axis.gap - radii > def.range) return {axis.gap - radii, axis.normal};

    // Where corner meets corner, quite different axes separate about as well. The one that hinders least is taken.
    const float graze = -2 * def.slop;
    if (radii == 0 && axis.gap > graze && def.slop > 0) {
        const Axis widest = axis;
        const auto lastGap = [&](const Axis& of) { return of.gap + dot(def.travel, of.normal) - def.sway; };
        bool cornered = false;
        const auto consider = [&](const Axis& rival) {
            if (dot(rival.normal, widest.normal) > 0.9f) return;
            cornered = true;
            if (lastGap(rival) > lastGap(axis)) axis = rival;
        };
        for (std::size_t face = 0; face < a.count; ++face) {
            if (facesA.gaps[face] > graze) consider(axisOfA(face));
        }
        for (std::size_t face = 0; face < b.count; ++face) {
            if (facesB.gaps[face] > graze) consider(axisOfB(face));
        }
        if (cornered && lastGap(axis) > graze) return {widest.gap, widest.normal};
        // The plane of a face can pass close to a corner that is far from the face itself.
        if (widest.gap > axis.gap + 4 * def.slop) axis = widest;
    }
    return axis.ofB ? swapped(facesB.clip(axis.face, def.slop), ofB) : facesA.clip(axis.face, def.slop);
}

/// A round shape that rolls up to a corner would catch on the tangent there. If a face at that corner separates the two
/// about as well, and hinders less, it is taken instead.
Proximity smoothed(const Convex& a, const Convex& b, const Transform& ofB, const ProximityDef& def, Proximity corner) {
    const Vec2 coreA = corner.points[0].onA - corner.normal * a.radius;
    const Vec2 coreB = corner.points[0].onB + corner.normal * b.radius;
    const float graze = std::min(corner.separation, 0.0f) - 2 * def.slop;
    const auto consider = [&](Vec2 normal, Feature feature) {
        const float gain = dot(def.travel, normal - corner.normal) - corner.separation;
        if (dot(normal, corner.normal) < 0.5f) return;
        const float gap = dot(ofB.center, normal) - a.extent(normal) - b.extent(ofB.unturned(-normal));
        if (gap < graze || gap + gain <= 0) return;
        const Vec2 onB = b.radius > a.radius ? coreB - normal * b.radius : coreA + normal * (a.radius + gap);
        corner = {gap, normal, 1, feature, {{{onB - normal * gap, onB}}}};
    };
    for (std::size_t face = 0; a.count > 1 && face < a.count; ++face) consider(a.normal(face), Feature::FaceOfA);
    for (std::size_t face = 0; b.count > 1 && face < b.count; ++face)
        consider(-ofB.turned(b.normal(face)), Feature::FaceOfB);
    return corner;
}

}  // namespace

Proximity proximityOf(const Convex& a, const Convex& b, const Transform& ofB, const ProximityDef& def) {
    Proximity result = b.count == 1   ? toDisc(a, ofB.toWorld(b.corner(0)), b.radius)
                       : a.count == 1 ? swapped(toDisc(b, ofB.toLocal(a.corner(0)), a.radius), ofB)
                                      : betweenPolygons(a, b, ofB, def);
    if (result.separation > def.range) result.count = 0;
    const bool mayCatch = result.feature == Feature::Corners && result.count > 0 && a.count + b.count > 2 &&
                          def.slop > 0 && result.separation < 4 * def.slop && dot(def.travel, result.normal) < 0;
    return mayCatch ? smoothed(a, b, ofB, def, result) : result;
}

}  // namespace froth::detail
