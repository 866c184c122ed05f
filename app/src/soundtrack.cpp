#include "soundtrack.hpp"

#include <froth/emitter.hpp>

#include <utility>

namespace froth::detail {

void Soundtrack::setSpeaker(ISpeaker* speaker) {
    update(nullptr, 0);
    speaker_ = speaker;
}

void Soundtrack::queue(const std::string& name, const SoundDef& def) {
    SoundDef& loudest = due_.try_emplace(name, def).first->second;
    if (def.volume > loudest.volume) loudest = def;
}

void Soundtrack::noticeHits(World& world) {
    constexpr std::array names{"", "wood", "stone", "metal", "glass", "rubber"};
    constexpr float loudestSpeed = 10;  // m/s
    for (const Contact& hit : world.hitEvents()) {
        for (const Body& body : {hit.a, hit.b}) {
            if (!body.valid() || body.material().sound == ImpactSound::None) continue;
            // A smaller body rings higher.
            const float pitch = std::clamp(std::pow(length(body.outline().bounds.size()), -0.3f), 0.6f, 1.8f);
            queue(names[static_cast<std::size_t>(body.material().sound)],
                  {std::min(hit.approachSpeed / loudestSpeed, 1.0f), pitch});
        }
    }
}

void Soundtrack::noticeStarts(World& world) {
    noticeHits(world);
    const auto before = std::exchange(starts_, {});
    for (const auto& behavior : world.behaviors()) {
        if (const auto* due = dynamic_cast<const DueSound*>(behavior.get())) {
            starts_[behavior] = 1;
            if (!before.contains(behavior)) queue(due->sound, due->def);
        }
        const auto* emitter = dynamic_cast<const Emitter*>(behavior.get());
        if (emitter == nullptr) continue;
        const auto known = before.find(behavior);
        const int starts = starts_[behavior] = emitter->starts();
        if (starts > (known == before.end() ? 0 : known->second)) queue(emitter->effect().startSound, {});
    }
}

void Soundtrack::skipStarts(World& world) {
    const auto due = due_;
    noticeStarts(world);
    due_ = due;
}

void Soundtrack::update(const World* world, float volume) {
    const auto due = std::exchange(due_, {});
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
    for (const auto& sound : due) tryStart(sound.first, [&] { speaker_->play(sound.first, sound.second); });
    for (const std::string& name : wanted) {
        if (!looping_.contains(name) && tryStart(name, [&] { speaker_->startLoop(name); })) looping_.insert(name);
    }
}

bool Soundtrack::tryStart(const std::string& name, const std::function<void()>& start) {
    if (name.empty() || unreadable_.contains(name)) return false;
    try {
        start();
        return true;
    } catch (const Error& error) {
        unreadable_.insert(name);
        reportError_(error.what());
        return false;
    }
}

}  // namespace froth::detail
