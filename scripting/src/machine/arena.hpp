#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

namespace froth::detail::lua {

/// All the memory of one Lua state, in one block that also holds its free lists. Copying the block's bytes out and back
/// in rewinds the state, with its closures and coroutines. They hold pointers, so they go back to this block alone.
class Arena {
public:
    explicit Arena(std::size_t capacity);

    /// As `lua_Alloc`. It gives null when the block is full.
    void* reallocate(void* old, std::size_t oldSize, std::size_t newSize);

    [[nodiscard]] std::span<const std::byte> bytes() const { return {block_.get(), header().used}; }
    void load(std::span<const std::byte> saved);
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] bool holds(const void* pointer) const;

    /// Allocations are numbered, which gives tables and functions an order that does not depend on addresses.
    [[nodiscard]] std::uint64_t lastSerial() const { return header().lastSerial; }
    static std::uint64_t serialOf(const void* allocation);

private:
    static constexpr std::size_t sizeClasses = 128;

    struct Header {
        std::size_t used = 0;
        std::uint64_t lastSerial = 0;
        std::array<std::uint32_t, sizeClasses> firstFree{};  ///< offsets; 0 for none
    };

    [[nodiscard]] Header& header() const { return *reinterpret_cast<Header*>(block_.get()); }
    void* allocate(std::size_t size);
    void release(void* allocation, std::size_t size);

    std::size_t capacity_;
    /// From `malloc`, whose pages cost nothing until they are touched.
    std::unique_ptr<std::byte, void (*)(void*)> block_;
};

}  // namespace froth::detail::lua
