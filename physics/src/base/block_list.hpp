#pragma once

#include <froth/detail/lanes.hpp>

#include <algorithm>
#include <bit>
#include <memory>
#include <vector>

namespace froth::detail {

/// Copies the first `count` elements of each lane of a block.
template <class Block>
void copyBlock(const Block& from, Block& to, std::size_t count) {
    for (std::size_t lane = 0; lane < sizeof(Block); lane += sizeof(Lane<float>))
        std::memcpy(reinterpret_cast<char*>(&to) + lane, reinterpret_cast<const char*>(&from) + lane,
                    count * sizeof(float));
}

/// A list of large blocks of lanes, whose room grows a sixteenth at a time. A vector would hold up to twice the room,
/// and stall a step while it moved them all.
///
/// A small set has only a strip: the first few elements of each lane, in a block that starts inside that of another
/// set. So nothing may touch a block past the elements that it was fitted for.
template <class Block>
class BlockList {
public:
    BlockList() = default;
    BlockList(const BlockList& other) {
        fit(other.fitted_);
        for (std::size_t i = 0; i * blockSize < fitted_; ++i)
            copyBlock(other[i], (*this)[i], std::min(fitted_, blockSize));
    }
    BlockList(BlockList&& other) noexcept { swap(other); }
    BlockList& operator=(BlockList other) noexcept {
        swap(other);
        return *this;
    }
    ~BlockList() = default;

    [[nodiscard]] std::size_t bytes() const { return fitted_ * sizeof(Block) / blockSize; }
    Block& operator[](std::size_t index) { return *blocks_[index]; }
    const Block& operator[](std::size_t index) const { return *blocks_[index]; }

    /// Makes room for at least so many elements, and keeps those that it has.
    void fit(std::size_t count) {
        if (count <= fitted_) return;
        if (fitted_ >= blockSize) return addBlocks(count);
        BlockList wider;
        count <= widestStrip ? wider.addStrip(std::max(narrowestStrip, std::bit_ceil(count))) : wider.addBlocks(count);
        if (fitted_ > 0) copyBlock((*this)[0], wider[0], fitted_);
        swap(wider);
    }

    void swap(BlockList& other) noexcept {
        chunks_.swap(other.chunks_);
        blocks_.swap(other.blocks_);
        std::swap(fitted_, other.fitted_);
    }

private:
    static constexpr std::size_t narrowestStrip = 16;  // a cache line
    static constexpr std::size_t widestStrip = 64;

    struct Strips {
        Block first;
        Lane<float> overhang;  ///< of the last
    };

    void addBlocks(std::size_t count) {
        const std::size_t wanted = (count + blockSize - 1) / blockSize;
        if (wanted > blocks_.size()) {
            const std::size_t more = std::max(wanted - blocks_.size(), blocks_.size() / 16);
            const std::shared_ptr<Block[]> chunk(new Block[more]);
            chunks_.emplace_back(chunk, chunk.get());
            for (std::size_t i = 0; i < more; ++i) blocks_.push_back(chunk.get() + i);
        }
        fitted_ = wanted * blockSize;
    }

    void addStrip(std::size_t width) {
        thread_local std::weak_ptr<Strips> latest;
        thread_local std::size_t used = 0;
        std::shared_ptr<Strips> strips = latest.lock();
        if (!strips || used + width > blockSize) {
            latest = strips = std::shared_ptr<Strips>(new Strips);
            used = 0;
        }
        chunks_.push_back(strips);
        blocks_.push_back(reinterpret_cast<Block*>(reinterpret_cast<float*>(strips.get()) + used));
        used += width;
        fitted_ = width;
    }

    std::vector<std::shared_ptr<void>> chunks_;
    std::vector<Block*> blocks_;
    std::size_t fitted_ = 0;  ///< elements
};

}  // namespace froth::detail
