#pragma once

#include <cstddef>

namespace froth::detail {

/// Asks for the next block a few cache lines at a time, from inside the loops that work on this one, so that memory
/// and arithmetic overlap. The hardware does not do it alone: a block's loops leave memory idle too long.
class Prefetcher {
public:
    static constexpr std::size_t stride = 128;

    /// `object` is a whole number of strides long.
    template <class T>
    void aimAt(const T& object) {
        next_ = reinterpret_cast<const char*>(&object);
        end_ = next_ + sizeof(T);
    }

    void advance() {
        if (next_ == end_) return;
        __builtin_prefetch(next_);
        __builtin_prefetch(next_ + stride / 2);
        next_ += stride;
    }

private:
    const char* next_ = nullptr;
    const char* end_ = nullptr;
};

}  // namespace froth::detail
