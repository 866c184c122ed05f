#include "base/block_list.hpp"
#include "base/index_set.hpp"
#include "base/shared_rows.hpp"
#include "support/test.hpp"

#include <set>

TEST_CASE("an IndexSet holds what a std::set does") {
    Random random(3);
    detail::IndexSet ours;
    std::set<std::uint32_t> theirs;
    for (int i = 0; i < 20'000; ++i) {
        const auto index = static_cast<std::uint32_t>(random.uniform(0, i % 2 == 0 ? 200.0f : 20'000.0f));
        if (random.uniform(0, 1) < 0.5f) {
            ours.insert(index);
            theirs.insert(index);
        } else {
            ours.erase(index);
            theirs.erase(index);
        }
    }
    std::vector<std::uint32_t> listed;
    ours.forEach([&](std::uint32_t index) { listed.push_back(index); });
    CHECK(listed == std::vector(theirs.begin(), theirs.end()));
    CHECK(ours.size() == theirs.size());
    ours.clear();
    CHECK(ours.empty());
}

TEST_CASE("copies of SharedRows share all but the pages that they edit") {
    detail::SharedRows<int, 4> first;
    first.growTo(10);
    first.edit(1) = 7;
    detail::SharedRows<int, 4> second = first;
    second.edit(1) = 8;
    CHECK(first[1] == 7);
    CHECK(second[1] == 8);
    CHECK(&first[9] == &second[9]);
}

TEST_CASE("small BlockLists keep their own elements as they grow side by side") {
    struct Block {
        detail::Lane<float> x, y;
    };
    std::vector<detail::BlockList<Block>> lists(40);
    const auto valueOf = [](std::size_t list, std::size_t index) { return static_cast<float>(1000 * list + index); };
    for (std::size_t index = 0; index < 100; ++index) {
        for (std::size_t list = 0; list < lists.size(); ++list) {
            lists[list].fit(index + 1);
            lists[list][0].x[index] = valueOf(list, index);
            lists[list][0].y[index] = -valueOf(list, index);
        }
    }
    const auto copies = lists;
    int wrong = 0;
    for (std::size_t list = 0; list < lists.size(); ++list) {
        for (std::size_t i = 0; i < 100; ++i)
            wrong += copies[list][0].x[i] == valueOf(list, i) && copies[list][0].y[i] == -valueOf(list, i) ? 0 : 1;
    }
    CHECK(wrong == 0);
}
