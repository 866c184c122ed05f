#pragma once

#include <froth/detail/handle.hpp>

#include <memory>
#include <string>
#include <vector>

namespace froth {
namespace detail {
struct SavedWorld;
}

/// A world's state at one moment, for `World::restore`. It never changes, and copies of it cost nothing.
class Snapshot {
public:
    /// The names of the generators and behaviors that could not be copied. Restoring leaves their members as they are.
    [[nodiscard]] std::vector<std::string> uncopied() const;
    /// About how much memory it holds, apart from shapes and images, which are shared.
    [[nodiscard]] std::size_t bytes() const;

private:
    friend class World;
    std::shared_ptr<const detail::SavedWorld> saved_;
};

}  // namespace froth
