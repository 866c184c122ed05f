// The hard scenes on both engines. The wide one must keep each bound, and be at least as right as Box2D.
// Errors under a hundredth of the bound are only rounding, and count as equal.

#include "bench.hpp"
#include "hard/hard_scenes.hpp"

namespace bench {

std::vector<Case> scorecardCases() {
    std::vector<Case> cases;
    for (const hard::Scene& scene : hard::allScenes()) {
        cases.push_back({std::string("scorecard/") + scene.name, [scene] {
                             const double wide = hard::measure(scene, froth::Engine::Wide).value;
                             const double box2d = hard::measure(scene, froth::Engine::Box2D).value;
                             const double rounding = scene.bound / 100;
                             return Result{
                                 std::nullopt,
                                 {"on Wide, against Box2D's", wide, Figure::Bound::AtMost, std::max(box2d, rounding)},
                                 {scene.error, wide, Figure::Bound::AtMost, scene.bound}};
                         }});
    }
    return cases;
}

}  // namespace bench
