#pragma once

#include <froth/follow.hpp>
#include <froth/renderer.hpp>
#include <froth/screen.hpp>
#include <froth/transition.hpp>

#include <functional>
#include <memory>
#include <string_view>

namespace froth {
namespace detail {
class Director;
}

/// A line in the inspector's list of scenes.
struct GalleryEntry {
    std::string name{};            ///< it is marked while the bottom screen has this name
    std::string caption{};         ///< searched as well as the name
    std::function<void()> open{};  ///< runs between steps when it is chosen
};

/// A window on a world, or on a stack of screens: it steps in real time, draws smoothly, and lets the mouse drag
/// bodies.
///
///     App app(world);
///     app.setRenderer(Dots{});
///     return app.run();
class App {
public:
    /// The world must stay where it is for as long as it is shown.
    explicit App(World& world, const AppDef& def = {});
    /// Begins with this screen.
    explicit App(const std::shared_ptr<Screen>& screen);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// Opens the window, and returns an exit status for `main` when it is closed. With no display it says so on
    /// standard error and returns 1. An error in a step pauses the world and is shown in the window.
    int run();
    /// Closes the window after this frame.
    void quit();

    /// Shows a renderer, which joins the ring that Q cycles through. Returns a `shared_ptr` to it.
    template <std::derived_from<IRenderer> T>
    std::shared_ptr<T> setRenderer(T renderer) {
        return setRenderer(std::make_shared<T>(std::move(renderer)));
    }
    template <std::derived_from<IRenderer> T>
    std::shared_ptr<T> setRenderer(std::shared_ptr<T> renderer) {
        show(renderer);
        return renderer;
    }
    /// Shows the renderer of that name in the ring, or several over each other: "sprite+debug".
    void setRenderer(std::string_view name);

    /// Draws over every renderer and every screen: a score, a menu. It is passed the top screen's world.
    void addOverlay(std::function<void(const World&, Canvas&)> overlay);
    /// Calls `action` between steps when the key goes down, on any screen, even while the world is paused.
    void onKey(Key key, std::function<void()> action);

    /// Shows a slider at the right edge, on every screen. The value must outlast the app. It keeps what it was set to
    /// through a restart, and a click on a widget does not reach the world.
    void addSlider(std::string name, float& value, float min, float max);
    /// Likewise a button, whose action runs between steps.
    void addButton(std::string name, std::function<void()> action);
    /// Likewise a switch.
    void addToggle(std::string name, bool& value);

    /// Covers the top screen with another. The stack changes at once; it cannot be changed while it is drawn.
    void push(const std::shared_ptr<Screen>& screen, const Transition& transition = {});
    /// Uncovers the screen under the top one. If there is none, the app quits.
    void pop(const Transition& transition = {});
    /// Puts a screen in the top one's place.
    void replace(const std::shared_ptr<Screen>& screen, const Transition& transition = {});
    /// Makes it the only screen.
    void replaceAll(const std::shared_ptr<Screen>& screen, const Transition& transition = {});
    /// Replaces the top screen with a plain one on this world.
    void setWorld(World& world, const AppDef& def = {});

    /// The top screen's camera. The calls from here to `showError` are all about the top screen.
    [[nodiscard]] Camera camera() const;
    /// Moves the camera, and ends `follow`.
    void setCamera(const Camera& camera);
    /// Keeps the camera on a body of the top screen's world until the view is set. `{}` ends that. After a pan, the
    /// frame key takes it up again.
    void follow(const ConstBody& body);
    void follow(const ConstBody& body, const FollowDef& def);
    /// Whether its world stands still.
    [[nodiscard]] bool paused() const;
    /// Stops its world, or lets it go on.
    void setPaused(bool paused);
    /// Goes back to how the world was when it was first shown, before the next frame.
    void restart();
    /// Shows a message as errors are shown, but does not pause. An empty one takes it away.
    void showError(std::string message);

    /// Seconds of the world for each real second.
    [[nodiscard]] float timeScale() const;
    /// From 0.01 to 10. The length of a step stays the same.
    void setTimeScale(float scale);
    /// Opens or closes the inspector, as its key does.
    void showInspector(bool shown = true);
    /// Gives the inspector a list of scenes to search and choose from.
    void setGallery(std::vector<GalleryEntry> entries);

private:
    friend class detail::Director;
    void show(const std::shared_ptr<IRenderer>& renderer);

    std::unique_ptr<detail::Director> director_;
};

/// Shows the world until the window is closed: `return run(world);`.
int run(World& world, const AppDef& def = {});

}  // namespace froth
