#pragma once

#include <froth/error.hpp>
#include <froth/ids.hpp>
#include <froth/vec2.hpp>

#include <optional>
#include <string>

namespace froth {

/// What is known of a failure in a step.
struct Culprit {
    std::string generator{};         ///< the name of the one at fault; for a runaway body, of the one that drove it
    BodyId body{};                   ///< that it happened to, if any
    std::optional<Vec2> position{};  ///< m, where
};

/// What `World::step` throws once it has completed a step in which something failed.
class StepError : public Error {
public:
    explicit StepError(const std::string& message, Culprit known = {}) : Error(message), culprit(std::move(known)) {}

    Culprit culprit;  ///< who failed, and where
};

}  // namespace froth
