#pragma once

#include "tables/body_table.hpp"

#include <memory>

namespace froth::detail {

/// Sleeping bodies that have the same fields and no other generators, laid out for those to run on, with the loads that
/// they sleep under. It never changes, so forks and snapshots share it.
struct SleeperBlock {
    MotionLanes motion;
    TraitLanes traits;
    ForceLanes loads;
    Lane<float> roundness;
    Lane<BodyId> ids;  ///< in the order of their slots
    std::size_t count = 0;
    Attachments generators;
    std::uint32_t category = 0;
};

/// A field must be able to wake a sleeper, so it runs on it in every step. Here that costs what a particle does.
class SleeperLanes {
public:
    /// Fewer than this are not worth a block.
    static constexpr std::size_t fewest = 24;

    [[nodiscard]] std::span<const std::shared_ptr<const SleeperBlock>> blocks() const { return blocks_; }

    /// Takes these sleepers out of the table's active set. They are alike, in rising order, and at most a block.
    void add(BodyTable& bodies, std::span<const Slot> sleepers);
    /// Gives up each block of which a member has been edited, and makes its members active.
    void dropEdited(BodyTable& bodies);

private:
    std::vector<std::shared_ptr<const SleeperBlock>> blocks_;
    IndexSet members_;
};

}  // namespace froth::detail
