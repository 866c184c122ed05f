#include "support/heap.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

#ifdef __SANITIZE_ADDRESS__
#include <malloc.h>
#endif

namespace {

std::atomic<std::size_t> allocationCount{0};
std::atomic<std::size_t> byteCount{0};
std::atomic<std::size_t> peak{0};

#ifdef __SANITIZE_ADDRESS__
// A header would hide an underrun, and here a block's true size is the one that was asked for.
void* obtain(std::size_t size, std::size_t alignment) {
    void* memory = nullptr;
    return posix_memalign(&memory, alignment, std::min<std::size_t>(size, PTRDIFF_MAX)) == 0 ? memory : nullptr;
}
std::size_t sizeOf(void* memory) { return malloc_usable_size(memory); }
void* blockOf(void* memory) { return memory; }
#else
/// Lies just before what the caller gets.
struct Header {
    void* block;
    std::size_t size;
};

void* obtain(std::size_t size, std::size_t alignment) {
    if (size > PTRDIFF_MAX / 2) return nullptr;
    std::size_t room = size + alignment;
    void* block = std::malloc(sizeof(Header) + room);
    if (block == nullptr) return nullptr;
    void* memory = static_cast<Header*>(block) + 1;
    std::align(alignment, size, memory, room);
    static_cast<Header*>(memory)[-1] = {block, size};
    return memory;
}
std::size_t sizeOf(void* memory) { return static_cast<Header*>(memory)[-1].size; }
void* blockOf(void* memory) { return static_cast<Header*>(memory)[-1].block; }
#endif

void* allocate(std::size_t size, std::size_t alignment) noexcept {
    void* memory = obtain(size, std::max(alignment, alignof(std::max_align_t)));
    if (memory == nullptr) return nullptr;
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

[[gnu::noinline]] void release(void* memory) noexcept {
    if (memory == nullptr) return;
    byteCount -= sizeOf(memory);
    std::free(blockOf(memory));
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
