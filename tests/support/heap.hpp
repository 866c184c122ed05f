#pragma once

#include <cstddef>

/// Linking `heap.cpp` replaces operator new with one that counts.
namespace heap {

std::size_t allocations();
std::size_t bytesInUse();
/// The most that were in use at once since this was last called.
std::size_t takePeak();

}  // namespace heap
