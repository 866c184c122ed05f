#pragma once

#include <cstdint>

namespace froth {

/// What may be changed in a world at this moment, from this thread. Anything more throws.
enum class Changes : std::uint8_t {
    None,   ///< in a field or a group force, in a step of its own fork, or once the world is gone
    Looks,  ///< in another force generator: looks, names, tags, lives, forces and removals
    Any,    ///< between steps, or in a behavior or a handler
};

}  // namespace froth
