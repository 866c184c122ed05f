#pragma once

#include <froth/app_def.hpp>
#include <froth/world.hpp>

#include <optional>

namespace froth {

class App;

/// One state of an app, such as a title, a level or a pause menu, with a world, a camera and keys of its own.
/// Only the top screen of the app's stack steps and gets input; those under it keep their state.
///
///     struct Title : Screen {
///         void onKey(Key, App& app) override { app.replace(std::make_shared<Level>(), transitions::crossFade()); }
///         void draw(Canvas& canvas) override { canvas.drawText("Press any key", {}); }
///     };
class Screen : public Component {
public:
    /// With an empty world of its own.
    explicit Screen(AppDef def = {}, const WorldDef& worldDef = {});
    /// On your world, which must stay where it is for as long as the screen is on the stack.
    explicit Screen(World& world, AppDef def = {});
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// What it steps and shows.
    [[nodiscard]] World& world() { return *world_; }
    [[nodiscard]] const World& world() const { return *world_; }
    /// How it is shown.
    [[nodiscard]] const AppDef& def() const { return def_; }

    /// Runs before its first frame on top, and again each time that it is uncovered.
    virtual void onShow(App& /*app*/) {}
    /// Runs between steps when a key or a button goes down, even while the world is paused.
    virtual void onKey(Key /*key*/, App& /*app*/) {}
    /// Runs once a frame, after the world's steps, unless the world is paused.
    virtual void update(App& /*app*/) {}
    /// Runs once a frame in its place, while the world is paused.
    virtual void updatePaused(App& /*app*/) {}
    /// Draws over the world, whatever the renderer.
    virtual void draw(Canvas& /*canvas*/) {}

private:
    AppDef def_;
    std::optional<World> ownWorld_;
    World* world_;
};

}  // namespace froth
