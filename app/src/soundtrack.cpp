#include "soundtrack.hpp"

#include <froth/emitter.hpp>

#include <utility>

namespace froth::detail {

void Soundtrack::setSpeaker(ISpeaker* speaker) {
    update(nullptr, 0);
    speaker_ = speaker;
}

void Soundtrack::noticeStarts(const World& world) {
    const auto before = std::exchange(starts_, {});
    for (const auto& behavior : world.behaviors()) {
        const auto* emitter = dynamic_cast<const Emitter*>(behavior.get());
        if (emitter == nullptr) continue;
        const auto known = before.find(behavior);
        const int starts = starts_[behavior] = emitter->starts();
        if (starts > (known == before.end() ? 0 : known->second)) due_.insert(emitter->effect().startSound);
    }
}

void Soundtrack::skipStarts(const World& world) {
    const Names due = due_;
    noticeStarts(world);
    due_ = due;
}

void Soundtrack::update(const World* world, float volume) {
    const Names due = std::exchange(due_, {});
    if (speaker_ == nullptr) return;
    Names wanted;
    if (world != nullptr && volume > 0) {
        for (const auto& behavior : world->behaviors()) {
            const auto* emitter = dynamic_cast<const Emitter*>(behavior.get());
            if (emitter != nullptr && emitter->emitting()) wanted.insert(emitter->effect().loopSound);
        }
    }
    speaker_->setVolume(volume);
    for (const std::string& name : Names(looping_)) {
        if (wanted.contains(name)) continue;
        speaker_->stopLoop(name);
        looping_.erase(name);
    }
    if (volume == 0) return;
    for (const std::string& name : due) tryStart(&ISpeaker::play, name);
    for (const std::string& name : wanted) {
        if (!looping_.contains(name) && tryStart(&ISpeaker::startLoop, name)) looping_.insert(name);
    }
}

bool Soundtrack::tryStart(void (ISpeaker::*start)(const std::string&), const std::string& name) {
    if (name.empty() || unreadable_.contains(name)) return false;
    try {
        (speaker_->*start)(name);
        return true;
    } catch (const Error& error) {
        unreadable_.insert(name);
        reportError_(error.what());
        return false;
    }
}

}  // namespace froth::detail
