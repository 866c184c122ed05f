#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace froth::detail {

/// A list of large blocks, whose room grows a sixteenth at a time. A vector would hold up to twice the room, and stall
/// a step while it moved them all.
template <class Block>
class BlockList {
public:
    BlockList() = default;
    BlockList(const BlockList& other) {
        if (other.size_ > 0) addRoom(other.size_);
        for (; size_ < other.size_; ++size_) (*this)[size_] = other[size_];
    }
    BlockList(BlockList&& other) noexcept { swap(other); }
    BlockList& operator=(BlockList other) noexcept {
        swap(other);
        return *this;
    }
    ~BlockList() = default;

    [[nodiscard]] std::size_t size() const { return size_; }
    Block& operator[](std::size_t index) { return *blocks_[index]; }
    const Block& operator[](std::size_t index) const { return *blocks_[index]; }

    /// New blocks are zero.
    void resize(std::size_t size) {
        if (size > blocks_.size()) addRoom(std::max(size - blocks_.size(), blocks_.size() / 16));
        for (; size_ < size; ++size_) (*this)[size_] = {};
        size_ = size;
    }

    void swap(BlockList& other) noexcept {
        chunks_.swap(other.chunks_);
        blocks_.swap(other.blocks_);
        std::swap(size_, other.size_);
    }

private:
    void addRoom(std::size_t count) {
        Block* chunk = chunks_.emplace_back(std::make_unique_for_overwrite<Block[]>(count)).get();
        for (std::size_t i = 0; i < count; ++i) blocks_.push_back(chunk + i);
    }

    std::vector<std::unique_ptr<Block[]>> chunks_;
    std::vector<Block*> blocks_;
    std::size_t size_ = 0;
};

}  // namespace froth::detail
