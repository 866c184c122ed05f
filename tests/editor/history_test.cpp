#include "random_edits.hpp"
#include "scenes/files.hpp"

using namespace detail::editor;

TEST_CASE("random edits are all undone and redone exactly, and each state saves and opens") {
    const Files files;
    int made = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        INFO("seed " << seed);
        Random random(seed);
        History history(firstScreen());
        const std::string first = files.saved(history.world());
        std::vector<std::uint64_t> hashes{history.world().stateHash()};
        for (int edit = 0; edit < 150; ++edit) {
            try {
                history.perform([&](World& world) { editAtRandom(world, random); });
                hashes.push_back(history.world().stateHash());
            } catch (const Error&) {
                REQUIRE(history.world().stateHash() == hashes.back());
            }
        }
        made += static_cast<int>(hashes.size()) - 1;
        const std::string last = files.saved(history.world());
        CHECK(files.saved(loadScene(files.file("saved.json")).world) == last);
        CHECK(loadScene(files.file("saved.json")).world.stateHash() == hashes.back());

        for (std::size_t state = hashes.size() - 1; state-- > 0;) {
            history.undo();
            REQUIRE(history.world().stateHash() == hashes[state]);
        }
        CHECK_FALSE(history.canUndo());
        CHECK(files.saved(history.world()) == first);
        while (history.canRedo()) history.redo();
        CHECK(files.saved(history.world()) == last);
    }
    CHECK(made > 2000);
}
