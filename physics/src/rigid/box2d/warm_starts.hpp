#pragma once

#include "rigid/box2d/convert.hpp"

#include <map>

namespace froth::detail {

/// A body that is built anew gets new contacts, which would bear no load at first, and a stack on it would sag at each
/// change. This hands the old contacts' impulses to the new ones.
class WarmStarts {
public:
    explicit WarmStarts(const BodyTable& table) : table_(table) {}

    /// Call it before the body is destroyed.
    void keep(b2Body& body);
    void handOver(b2Contact& contact) {
        if (!kept_.empty()) handOverKept(contact);
    }
    void forget() { kept_.clear(); }

private:
    using Bodies = std::pair<BodyId, BodyId>;
    struct Impulse {
        b2Vec2 point;
        float normal;
        float tangent;
    };

    [[nodiscard]] Bodies bodiesOf(b2Contact& contact) const;
    void handOverKept(b2Contact& contact);

    const BodyTable& table_;
    std::multimap<Bodies, Impulse> kept_;
};

}  // namespace froth::detail
