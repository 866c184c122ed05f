#include "history.hpp"

namespace froth::detail::editor {

void History::prepare() {
    if (running()) present_.snapshot = world().snapshot();
}

void History::perform(const std::function<void(World&)>& command) {
    prepare();
    try {
        command(world());
    } catch (...) {
        world().restore(present_.snapshot);
        throw;
    }
    commit();
}

void History::commit() {
    push({present_.screen, world().snapshot(), present_.built, running() ? present_.revision : ++lastRevision_});
}

void History::replace(const std::shared_ptr<Screen>& screen) {
    stop();
    push({screen, screen->world().snapshot(), {}, ++lastRevision_});
}

void History::push(State next) {
    for (; !future_.empty(); future_.pop_back()) bytes_ -= future_.back().snapshot.bytes();
    bytes_ += past_.emplace_back(std::exchange(present_, std::move(next))).snapshot.bytes();
    for (; bytes_ > budget && past_.size() > 1; past_.pop_front()) bytes_ -= past_.front().snapshot.bytes();
}

void History::travel(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty()) return;
    prepare();
    bytes_ += to.emplace_back(std::exchange(present_, std::move(from.back()))).snapshot.bytes();
    bytes_ -= present_.snapshot.bytes();
    from.pop_back();
    world().restore(present_.snapshot);
}

void History::start() {
    if (!running()) present_.built = present_.snapshot;
}

void History::stop() {
    if (!running()) return;
    prepare();
    State stopped{present_.screen, *present_.built, {}, present_.revision};
    world().restore(stopped.snapshot);
    canUndo() && past_.back().built ? push(std::move(stopped)) : void(present_ = std::move(stopped));
}

void History::withBuilt(const std::function<void(const World&)>& action) {
    if (!running()) return action(world());
    const Snapshot now = world().snapshot();
    world().restore(*present_.built);
    try {
        action(world());
    } catch (...) {
        world().restore(now);
        throw;
    }
    world().restore(now);
}

}  // namespace froth::detail::editor
