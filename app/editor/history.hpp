#pragma once

#include <froth/screen.hpp>

#include <deque>

namespace froth::detail::editor {

/// The states of a scene before and after its edits. A state is a snapshot, so every kind of edit is undone exactly,
/// with no code of its own.
class History {
public:
    /// The oldest states are forgotten once all take more than this.
    static constexpr std::size_t budget = std::size_t{512} << 20;

    struct State {
        std::shared_ptr<Screen> screen;  ///< whose world it is of; a new script makes a new one
        Snapshot snapshot;
        std::optional<Snapshot> built{};  ///< while the world runs: where it began, and where a stop goes back to
        std::uint64_t revision = 0;       ///< of the scene as it was built
    };

    explicit History(const std::shared_ptr<Screen>& screen) : present_{screen, screen->world().snapshot()} {}

    [[nodiscard]] World& world() const { return present_.screen->world(); }
    [[nodiscard]] const State& present() const { return present_; }
    [[nodiscard]] bool running() const { return present_.built.has_value(); }
    [[nodiscard]] bool canUndo() const { return !past_.empty(); }
    [[nodiscard]] bool canRedo() const { return !future_.empty(); }

    /// Runs a command as one edit. If it throws, the world is as it was.
    void perform(const std::function<void(World&)>& command);
    /// For an edit that is made elsewhere: the first before it, and the second after it.
    void prepare();
    void commit();
    /// As an edit.
    void replace(const std::shared_ptr<Screen>& screen);
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Call it once the world runs, or is about to.
    void start();
    /// Goes back to the scene as it was built. If it was edited on the run, that is an edit too.
    void stop();
    /// Calls `action` with the world as it was built, even while it runs.
    void withBuilt(const std::function<void(const World&)>& action);

private:
    void push(State next);
    void travel(std::deque<State>& from, std::deque<State>& to);

    State present_;
    std::deque<State> past_;
    std::deque<State> future_;
    std::size_t bytes_ = 0;  ///< of the past and the future
    std::uint64_t lastRevision_ = 0;
};

}  // namespace froth::detail::editor
