#pragma once

#include <froth/world.hpp>

#include <functional>
#include <map>
#include <set>

namespace froth::detail {

/// Where sounds go. A name is that of a built-in sound, or else a file's path.
class ISpeaker {
public:
    virtual ~ISpeaker() = default;

    /// These two throw if the sound cannot be read.
    virtual void play(const std::string& name) = 0;
    virtual void startLoop(const std::string& name) = 0;
    virtual void stopLoop(const std::string& name) = 0;
    virtual void setVolume(float volume) = 0;
};

/// Decides, from a world's emitters, what is heard. Emitters that have one sound at one time share it.
class Soundtrack {
public:
    /// `reportError` is told once of each sound that cannot be read.
    explicit Soundtrack(std::function<void(const std::string&)> reportError) : reportError_(std::move(reportError)) {}

    /// Null is silence. The speaker must last until it is replaced.
    void setSpeaker(ISpeaker* speaker);

    /// Call it after each step, so that not even the shortest effect is missed.
    void noticeStarts(const World& world);
    /// Takes all that has started as heard already, after a jump in time.
    void skipStarts(const World& world);
    /// Call it once a frame. With no world, as during a pause, no loop plays.
    void update(const World* world, float volume);

private:
    using Names = std::set<std::string>;

    bool tryStart(void (ISpeaker::*start)(const std::string&), const std::string& name);

    std::function<void(const std::string&)> reportError_;
    ISpeaker* speaker_ = nullptr;
    std::map<std::weak_ptr<IBehavior>, int, std::owner_less<>> starts_;
    Names due_;
    Names looping_;
    Names unreadable_;
};

}  // namespace froth::detail
