#include "support/heap.hpp"

#include <malloc.h>
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

std::atomic<std::size_t> allocationCount{0};
std::atomic<std::size_t> byteCount{0};
std::atomic<std::size_t> peak{0};

// A block's true size varies with the heap's history, so its last bytes hold the size that was asked for.
#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t slotSize = 0;  // here the two are the same, and a slot would hide an overrun
#else
constexpr std::size_t slotSize = sizeof(std::size_t);
#endif

void* slotOf(void* memory) { return static_cast<char*>(memory) + malloc_usable_size(memory) - slotSize; }

std::size_t sizeOf(void* memory) {
    std::size_t size = malloc_usable_size(memory);
    std::memcpy(&size, slotOf(memory), slotSize);
    return size;
}

void* allocate(std::size_t size, std::size_t alignment) noexcept {
    void* memory = nullptr;
    const std::size_t room = std::clamp<std::size_t>(size, 1, PTRDIFF_MAX) + slotSize;
    if (posix_memalign(&memory, std::max(alignment, sizeof(void*)), room) != 0) return nullptr;
    std::memcpy(slotOf(memory), &size, slotSize);
    ++allocationCount;
    const std::size_t now = byteCount += sizeOf(memory);
    std::size_t most = peak;
    while (now > most && !peak.compare_exchange_weak(most, now)) {
    }
    return memory;
}

void* orThrow(void* memory) {
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

void release(void* memory) noexcept {
    if (memory != nullptr) byteCount -= sizeOf(memory);
    std::free(memory);
}

}  // namespace

std::size_t heap::allocations() { return allocationCount; }
std::size_t heap::bytesInUse() { return byteCount; }
std::size_t heap::takePeak() { return peak.exchange(byteCount); }

void* operator new(std::size_t size) { return orThrow(allocate(size, alignof(std::max_align_t))); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return allocate(size, alignof(std::max_align_t));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return orThrow(allocate(size, static_cast<std::size_t>(alignment)));
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept { release(memory); }
