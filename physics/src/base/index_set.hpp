#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace froth::detail {

/// A bit for each index, and one for each 64 of those, so that a few members among many are quick to go through.
class IndexSet {
public:
    [[nodiscard]] bool contains(std::uint32_t index) const {
        return index / 64 < words_.size() && (words_[index / 64] & bitOf(index)) != 0;
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    void insert(std::uint32_t index) {
        if (contains(index)) return;
        if (index / 64 >= words_.size()) {
            words_.resize(index / 64 + 1);
            summary_.resize(index / 4096 + 1);
        }
        words_[index / 64] |= bitOf(index);
        summary_[index / 4096] |= bitOf(index / 64);
        ++size_;
    }

    void erase(std::uint32_t index) {
        if (!contains(index)) return;
        if ((words_[index / 64] &= ~bitOf(index)) == 0) summary_[index / 4096] &= ~bitOf(index / 64);
        --size_;
    }

    void clear() {
        forEach([this](std::uint32_t index) { erase(index); });
    }

    /// In rising order. `visit` may insert and erase.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (std::uint32_t group = 0; group < summary_.size(); ++group) {
            forEachBit(summary_, group, [&](std::uint32_t word) { forEachBit(words_, word, visit); });
        }
    }

private:
    static std::uint64_t bitOf(std::uint32_t index) { return std::uint64_t{1} << index % 64; }

    template <class Visit>
    static void forEachBit(const std::vector<std::uint64_t>& words, std::uint32_t word, const Visit& visit) {
        for (std::uint64_t left = words[word]; left != 0;) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(left));
            visit(64 * word + bit);
            left = words[word] & (~std::uint64_t{1} << bit);
        }
    }

    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> summary_;
    std::size_t size_ = 0;
};

}  // namespace froth::detail
