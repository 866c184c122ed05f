#pragma once

#include <cstddef>

/// Linking `heap.cpp` replaces operator new with one that counts.
namespace heap {

std::size_t allocations();
std::size_t bytesInUse();

}  // namespace heap
