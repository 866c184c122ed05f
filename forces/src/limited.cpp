#include <froth/detail/checks.hpp>
#include <froth/limited.hpp>

namespace froth::detail {

ScopeTest::ScopeTest(const Scope& scope) : scope_(scope) {
    require("Scope.position", scope.position);
    require("Scope.from", scope.from);
    if (!(scope.until >= scope.from))
        fail("Scope.until is ", scope.until, ", but must be at least Scope.from, ", scope.from);
    if (scope.region) region_ = outlineOf(*scope.region);
}

void ScopeTest::run(IGroupForce& group, std::span<const Sample> elements, std::span<Vec2> forces) const {
    std::vector<Sample> chosen;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < elements.size(); ++i) {
        if (!(*this)(elements[i])) continue;
        chosen.push_back(elements[i]);
        places.push_back(i);
    }
    std::vector<Vec2> found(chosen.size());
    group.generateAll(chosen, found);
    for (std::size_t i = 0; i < found.size(); ++i) forces[places[i]] += found[i];
}

}  // namespace froth::detail
