#pragma once

#include <concepts>
#include <memory>

namespace froth::detail {

template <class T, class Interface>
concept PointerTo = std::convertible_to<T, std::shared_ptr<Interface>> && requires {
    typename T::element_type;
};

}  // namespace froth::detail
