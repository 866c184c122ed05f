#pragma once

#include "geometry/time_of_impact.hpp"
#include "rigid/wide/state.hpp"

// The solver takes each separation to be linear in the bodies' moves. It matters where in the step that is exact.

namespace froth::detail::wide {

/// Where two parts meet along their paths. A miss by less than `margin` gets points too.
TimeOfImpact impactOf(const Part& a, const Path& pathA, const Part& b, const Path& pathB, float slop, float margin);

/// One that is exact at the time of impact.
Manifold manifoldOf(const TimeOfImpact& impact, const Path& pathA, const Path& pathB, float slop);

/// The impulses of an old manifold, for the points that are most like those that had them.
Manifold::Impulses carriedOver(const Manifold& old, std::size_t oldCount, const Manifold& next, std::size_t count);

/// For an impact at the very start of the step, in one point.
Pivot pivotOf(const TimeOfImpact& impact, float radiusA, float radiusB);

}  // namespace froth::detail::wide
