#include "machine/arena.hpp"

#include <froth/detail/checks.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <utility>

namespace froth::detail::lua {
namespace {

/// Before each allocation: its serial or, while it is free, the offset of the next free one.
using Prefix = std::uint64_t;

struct SizeClass {
    std::size_t index;
    std::size_t bytes;
};

/// Steps of 16 bytes, and above 256 four to each doubling.
SizeClass classOf(std::size_t size) {
    const std::size_t last = size + sizeof(Prefix) - 1;
    const auto shift = static_cast<std::size_t>(last < 256 ? 4 : static_cast<int>(std::bit_width(last)) - 3);
    const std::size_t steps = last >> shift;
    return {last < 256 ? steps : 4 * shift + steps - 12, (steps + 1) << shift};
}

Prefix& prefixAt(std::byte* start) { return *reinterpret_cast<Prefix*>(start); }

}  // namespace

Arena::Arena(std::size_t capacity)
    : capacity_(capacity), block_(static_cast<std::byte*>(std::malloc(capacity)), std::free) {
    if (!block_) fail("there is no memory left for another script");
    std::construct_at(&header())->used = (sizeof(Header) + 15) / 16 * 16;
}

void* Arena::allocate(std::size_t size) {
    const SizeClass kind = classOf(size);
    std::uint32_t& firstFree = header().firstFree[kind.index];
    std::byte* start = block_.get() + (firstFree != 0 ? firstFree : header().used);
    if (firstFree != 0) {
        firstFree = static_cast<std::uint32_t>(prefixAt(start));
    } else {
        if (kind.bytes > capacity_ - header().used) return nullptr;
        header().used += kind.bytes;
    }
    prefixAt(start) = ++header().lastSerial;
    return start + sizeof(Prefix);
}

void Arena::release(void* allocation, std::size_t size) {
    const SizeClass kind = classOf(size);
    std::byte* start = static_cast<std::byte*>(allocation) - sizeof(Prefix);
    const auto offset = static_cast<std::uint32_t>(start - block_.get());
    if (offset + kind.bytes == header().used) {
        header().used = offset;
    } else {
        prefixAt(start) = std::exchange(header().firstFree[kind.index], offset);
    }
}

void* Arena::reallocate(void* old, std::size_t oldSize, std::size_t newSize) {
    if (newSize > capacity_) return nullptr;
    if (old != nullptr && newSize > 0 && classOf(oldSize).index == classOf(newSize).index) return old;
    void* made = newSize > 0 ? allocate(newSize) : nullptr;
    if (old == nullptr || (made == nullptr && newSize > 0)) return made;
    if (made != nullptr) std::memcpy(made, old, std::min(oldSize, newSize));
    release(old, oldSize);
    return made;
}

void Arena::load(std::span<const std::byte> saved) { std::memcpy(block_.get(), saved.data(), saved.size()); }

bool Arena::holds(const void* pointer) const {
    const std::less<const void*> before;
    return !before(pointer, block_.get()) && before(pointer, block_.get() + capacity_);
}

std::uint64_t Arena::serialOf(const void* allocation) { return *(static_cast<const Prefix*>(allocation) - 1); }

}  // namespace froth::detail::lua
