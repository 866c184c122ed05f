#pragma once

#include <optional>

namespace froth::detail {

/// How far apart two convex shapes are, at some share of a straight move of one against the other.
template <class Real>
struct Gap {
    Real distance = 0;
    Real closing = 0;      ///< how much of that the whole move would take away, along the present normal
    bool touches = false;  ///< it counts as a hit, whichever way they move
};

template <class Real>
struct AdvancementDef {
    Real target = 0;     ///< the gap that each advance aims for
    Real missGap = 0;    ///< a move that must end this far apart, or farther, is a miss
    Real hitGap = 0;     ///< a gap below this ends the search
    Real lastShare = 1;  ///< of the move, past which a hit does not matter
    int maxAdvances = 0;
};

/// Conservative advancement (Mirtich, "Impulse-based Dynamic Simulation of Rigid Body Systems", 1996): a convex shape
/// lies behind the plane at its nearest point, so it is safe to move up to that plane, again and again.
/// Returns the share of the move at which the shapes meet, which is the last one that `gapAt` was called with.
/// Shapes that also turn need `timeOfImpact`.
template <class Real, class GapAt>
std::optional<Real> advanceToContact(const AdvancementDef<Real>& def, const GapAt& gapAt) {
    Real share = 0;
    for (int advances = 0; share <= def.lastShare; ++advances) {
        const Gap<Real> gap = gapAt(share);
        if (gap.touches) return share;
        if (!(gap.distance - gap.closing * (1 - share) < def.missGap)) break;
        if (gap.distance < def.hitGap || advances == def.maxAdvances) return share;
        share += (gap.distance - def.target) / gap.closing;
    }
    return std::nullopt;
}

}  // namespace froth::detail
