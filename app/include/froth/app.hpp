#pragma once

#include <froth/app_def.hpp>
#include <froth/renderer.hpp>

#include <functional>
#include <memory>
#include <string_view>

namespace froth {
namespace detail {
class Playback;
}

/// A window on a world: it steps in real time, draws smoothly, and lets the mouse drag bodies.
///
///     App app(world);
///     app.setRenderer(Dots{});
///     return app.run();
class App {
public:
    /// The world must stay where it is for as long as it is shown.
    explicit App(World& world, const AppDef& def = {});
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
    /// Shows the renderer of that name in the ring.
    void setRenderer(std::string_view name);

    /// Draws over every renderer: a score, a menu.
    void addOverlay(std::function<void(const World&, Canvas&)> overlay);
    /// Calls `action` between steps when the key goes down, even while the world is paused.
    void onKey(Key key, std::function<void()> action);

    /// Shows another world in the same window, with all of `def` but the size.
    void setWorld(World& world, const AppDef& def = {});

    [[nodiscard]] Camera camera() const;
    void setCamera(const Camera& camera);
    [[nodiscard]] bool paused() const;
    void setPaused(bool paused);
    /// Goes back to how the world was when it was first shown, before the next frame.
    void restart();

private:
    void show(const std::shared_ptr<IRenderer>& renderer);

    std::unique_ptr<detail::Playback> playback_;
};

/// Shows the world until the window is closed: `return run(world);`.
int run(World& world, const AppDef& def = {});

}  // namespace froth
