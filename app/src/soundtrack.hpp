#pragma once

#include <froth/sound.hpp>

#include <functional>
#include <map>
#include <set>

namespace froth::detail {

/// Where sounds go. A name is that of a built-in sound, or else a file's path.
class ISpeaker {
public:
    virtual ~ISpeaker() = default;

    /// These two throw if the sound cannot be read.
    virtual void play(const std::string& name, const SoundDef& def) = 0;
    virtual void startLoop(const std::string& name) = 0;
    virtual void stopLoop(const std::string& name) = 0;
    virtual void setVolume(float volume) = 0;
};

/// Decides, from a world's emitters, hits and `playSound`, what is heard. Those that have one sound in one frame share
/// it.
class Soundtrack {
public:
    /// `reportError` is told once of each sound that cannot be read.
    explicit Soundtrack(std::function<void(const std::string&)> reportError) : reportError_(std::move(reportError)) {}

    /// Null is silence. The speaker must last until it is replaced.
    void setSpeaker(ISpeaker* speaker);

    /// Call it after each step, so that not even the shortest effect is missed.
    void noticeStarts(World& world);
    /// Takes all that has started as heard already, after a jump in time.
    void skipStarts(World& world);
    /// Call it once a frame. With no world, as during a pause, no loop plays.
    void update(const World* world, float volume);

private:
    using Names = std::set<std::string>;

    void queue(const std::string& name, const SoundDef& def);
    void noticeHits(World& world);
    bool tryStart(const std::string& name, const std::function<void()>& start);

    std::function<void(const std::string&)> reportError_;
    ISpeaker* speaker_ = nullptr;
    std::map<std::weak_ptr<IBehavior>, int, std::owner_less<>> starts_;
    std::map<std::string, SoundDef> due_;  ///< the loudest of each
    Names looping_;
    Names unreadable_;
};

}  // namespace froth::detail
