#pragma once

#include <froth/scene_types.hpp>

namespace froth::detail {

/// The types that files can hold. It never changes: registering a type makes a new one.
struct Registry {
    std::vector<GeneratorType> generators;
    std::vector<BehaviorType> behaviors;

    static std::shared_ptr<const Registry> current();
};

Registry stockTypes();

}  // namespace froth::detail
