#pragma once

#include <froth/screen.hpp>
#include <froth/step_error.hpp>
#include "input_log.hpp"
#include "kept_edits.hpp"
#include "mouse_drag.hpp"
#include "renderer_ring.hpp"
#include "timeline.hpp"
#include "view.hpp"

namespace froth::detail {

/// An error that paused a world.
struct Problem {
    std::string message;
    Culprit culprit{};
};

/// One screen as it is played: its time, its input and its view. It takes plain events, and draws on any canvas.
class Playback {
public:
    /// Told of all that happens to the world's time.
    struct Listener {
        virtual ~Listener() = default;
        virtual void stepped(World& world) = 0;
        /// The world was restored, or another has come on top.
        virtual void jumped(World& world) = 0;
        virtual void restarted() = 0;
    };

    static constexpr double longestReplay = 1;  ///< s

    Playback(std::shared_ptr<Screen> screen, PixelSize size, Listener& listener);

    /// Takes the snapshot that restarts go back to, and frames the scene, unless that is done already.
    void begin();
    /// Begins, takes over another's edited parameters, and plays its input up to its present, or for as long as
    /// `longestReplay` allows. It throws if a step fails.
    void replay(const Playback& earlier);
    /// Leaves nothing of the app's in the world.
    void end();
    /// Stops it, even in the middle of `update`, as another screen takes over. Its world may be gone already.
    void cover();
    void uncover();

    void press(Key key);
    void release(Key key);
    void releaseAll();
    /// Of one of the world's scripts.
    void pressButton(const std::string& name);
    void movePointer(Vec2 pixel);
    void scroll(float notches);
    /// The state of its sticks and buttons as they are now.
    void setGamepad(std::size_t index, const Gamepad& now);
    /// With no pixel, the finger is lifted.
    void touch(int finger, std::optional<Vec2> pixel);

    void update(double seconds);
    /// Gives the canvas this screen's camera and step fraction.
    void applyCamera(Canvas& canvas) const;
    /// Runs a user's drawing, with the camera set, guarded, and in a batch: else each line would be a draw call.
    void drawWith(Canvas& canvas, const std::function<void()>& drawing);
    /// Draws the background, the world and what the screen adds.
    void draw(Canvas& canvas, const RendererRing& renderers, Color cleared = Color::transparent);

    void setPaused(bool paused);
    void restartSoon() { restartWanted_ = true; }
    /// These three pause. Forward follows the timeline as far as it goes, and then takes a new step.
    void stepForward();
    void stepBack();
    /// Goes to the timeline's last checkpoint up to `step`, or to its first.
    void seek(std::uint64_t step);
    /// Call it when the world was changed by hand: the future that the timeline holds is no longer its own.
    void edited();
    /// How often that has been called.
    [[nodiscard]] std::uint64_t edits() const { return edits_; }
    /// Forgets the past, after the world was put somewhere else. A restart now goes to `start`.
    void startOver(const Snapshot& start);

    /// Pauses and shows the message if `action` throws.
    void guarded(const std::function<void()>& action);

    [[nodiscard]] Screen& screen() const { return *screen_; }
    [[nodiscard]] const std::shared_ptr<Screen>& sharedScreen() const { return screen_; }
    [[nodiscard]] World& world() const { return screen_->world(); }
    [[nodiscard]] const AppDef& def() const { return screen_->def(); }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool covered() const { return covered_; }
    [[nodiscard]] float stepFraction() const { return paused_ ? 1 : world().stepFraction(); }
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

    View view;
    KeptEdits keptEdits;
    Body selected;
    bool showsSelection = false;
    std::string usersError;
    bool showsForces = false;  ///< whether the steps are to record them

private:
    /// What a step does to the checkpoints that the timeline has after it.
    enum class Future : std::uint8_t { Dropped, Kept };

    [[nodiscard]] bool dragsBodies() const;
    void noticeOutsideEdits();
    /// Runs `advance`, which takes at most one step, with all that goes before and after a step.
    void stepBy(const std::function<void()>& advance, Future future);
    void releaseInput();
    void restore(const Snapshot& snapshot);
    void afterJump();
    void syncAfterRestore();
    void updateWorldPointer();
    void report(Problem problem);

    std::shared_ptr<Screen> screen_;
    Listener& listener_;
    Timeline timeline_;
    InputLog inputLog_;
    Timeline::StepInput lastStepInput_;
    std::optional<Snapshot> start_;
    MouseDrag drag_;
    Input held_;
    std::uint64_t lastStep_ = 0;
    std::uint64_t edits_ = 0;
    std::optional<std::uint64_t> restoredHash_;  ///< until the world steps again
    std::optional<Vec2> pointer_;
    std::optional<Key> panningWith_;
    bool scripted_ = false;  ///< whether the world began with a script, and so may be replayed
    bool paused_ = false;
    bool edited_ = false;
    bool covered_ = true;
    bool restartWanted_ = false;
    std::optional<Problem> problem_;
};

}  // namespace froth::detail
