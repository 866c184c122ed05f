#pragma once

#include <stdexcept>

namespace froth {

/// Every failure in Froth. The message names the field, its value and what is allowed.
/// The call that threw has changed nothing; `World::step` is the one exception.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace froth
