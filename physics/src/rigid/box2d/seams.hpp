#pragma once

class b2Contact;

namespace froth::detail {

/// Box2D lets a sliding body catch on the hidden side of the next tile, or of the next part of a split shape.
/// Where two such polygons have a face in one plane, this makes them act as one surface. Call it before solving.
void smoothSeam(b2Contact& contact);

}  // namespace froth::detail
