#pragma once

#include <cstddef>

namespace froth::detail {

/// Asks for the next block a few cache lines at a time, from inside the loops that work on this one, so that memory
/// and arithmetic overlap. The hardware does not do it alone: a block's loops leave memory idle too long.
class Prefetcher {
public:
    Prefetcher() = default;

    /// Spreads `bytes` over about as many calls of `advance` as given.
    Prefetcher(const void* start, std::size_t bytes, std::size_t calls)
        : next_(static_cast<const char*>(start)), linesLeft_(bytes / lineSize), linesPerCall_((linesLeft_ + calls - 1) / calls) {}

    void advance() { fetch(linesPerCall_ < linesLeft_ ? linesPerCall_ : linesLeft_); }
    void finish() { fetch(linesLeft_); }

private:
    static constexpr std::size_t lineSize = 64;

    void fetch(std::size_t lines) {
        linesLeft_ -= lines;
        for (; lines > 0; --lines, next_ += lineSize) __builtin_prefetch(next_);
    }

    const char* next_ = nullptr;
    std::size_t linesLeft_ = 0;
    std::size_t linesPerCall_ = 0;
};

}  // namespace froth::detail
