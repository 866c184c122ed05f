#pragma once

#include <froth/app.hpp>
#include "capture.hpp"
#include "readings.hpp"
#include "screen_stack.hpp"
#include "soundtrack.hpp"
#include "toy_widgets.hpp"

#include <map>

namespace froth::detail {

namespace editor {
class Editor;
}

/// All that the app does, apart from the window and the inspector: it takes plain events and frame times, gives them
/// to the top screen, and draws on any canvas.
class Director final : private Playback::Listener {
public:
    /// A frame that took longer slows the world down, instead of making the next frame longer still.
    static constexpr double longestFrame = 1.0 / 15;
    static constexpr float slowest = 0.01f;
    static constexpr float fastest = 10;

    Director(App& app, const std::shared_ptr<Screen>& first);
    static Director& of(App& app) { return *app.director_; }

    void begin();
    /// Saves a recording that is under way, and leaves nothing of the app's in the worlds.
    void end();

    void press(Key key);
    void release(Key key);
    void releaseAll();
    void movePointer(Vec2 pixel);
    void scroll(float notches) { top()->scroll(notches); }

    void update(double frameSeconds);
    /// The canvas must have the size that the screens were given. If it was `cleared` to the top screen's background,
    /// that is not drawn again, which is dear without a graphics card.
    void draw(Canvas& canvas, Color cleared = Color::transparent);

    /// Puts a screen in the top one's place, and plays it up to the present. If a step fails, it throws and changes
    /// nothing.
    void continueIn(const std::shared_ptr<Screen>& screen);
    /// The top world's scripts' renderers join the ring, and their wishes take effect.
    void followScripts();

    void quit() { finished_ = !mayQuit || std::function(mayQuit)(); }
    void stepForward();
    void setTimeScale(float scale);
    void takeScreenshotSoon() { screenshotWanted_ = true; }
    void toggleRecording();
    /// Shows a message for a few seconds.
    void notify(std::string message, bool isError);

    [[nodiscard]] std::shared_ptr<Playback> top() const { return screens.top(); }
    [[nodiscard]] float timeScale() const { return timeScale_; }
    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] bool finished() const { return finished_; }
    [[nodiscard]] bool recording() const { return capture_.recording(); }
    /// Of a big world they are taken only while `inspecting`.
    [[nodiscard]] const Readings& readings() const { return readings_; }
    [[nodiscard]] const std::string& notice() const { return notice_.message; }

    RendererRing renderers;
    ScreenStack screens;
    Soundtrack soundtrack{[this](const std::string& message) { notify(message, true); }};
    std::vector<std::function<void(const World&, Canvas&)>> overlays;
    std::multimap<Key, std::function<void()>> keyActions;
    ToyWidgets widgets;
    std::vector<GalleryEntry> gallery;
    std::function<void(Canvas&)> drawTools;  ///< over the scene, but not in captures
    std::function<bool()> mayQuit;
    std::shared_ptr<editor::Editor> editor;  ///< while the tools are out
    bool inspecting = false;
    bool showsPanel = true;  ///< the editor can put the inspector's side away
    bool helping = false;
    bool hasKeyboard = true;  ///< without one, the status line is left out

private:
    struct Notice {
        std::string message{};
        bool isError = false;
        double secondsLeft = 0;
    };

    void stepped(World& world) override;
    void jumped(World& world) override;
    void restarted() override { widgets.reapply(); }

    /// Wakes a screen that has come on top.
    void activateTop();
    void act(Key key, Playback& playback);
    void select(Playback& playback) const;
    [[nodiscard]] bool showsForces() const;
    void drawScene(Canvas& canvas, Color cleared);
    void drawChrome(Canvas& canvas) const;
    void capture(const Image& picture);
    /// Says where `save` put a file, or why it could not.
    void reportSave(const std::function<std::string()>& save);

    App& app_;
    Capture capture_;
    Readings readings_;
    Notice notice_;
    std::optional<Vec2> pointer_;
    std::string scriptsRenderer_;  ///< that they last asked for
    float scriptsTimeScale_ = 1;
    float timeScale_ = 1;
    bool running_ = false;
    bool finished_ = false;
    bool screenshotWanted_ = false;
    bool recordingWanted_ = false;
};

}  // namespace froth::detail
