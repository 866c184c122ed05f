#pragma once

#include <froth/app.hpp>
#include "mouse_drag.hpp"

#include <map>

namespace froth::detail {

/// All that the app does, apart from the window: it takes plain events and frame times, and draws on any canvas.
class Playback {
public:
    /// A frame that took longer slows the world down, instead of making the next frame longer still.
    static constexpr double longestFrame = 1.0 / 15;

    Playback(World& world, const AppDef& def);

    void setWorld(World& world, const AppDef& def);
    /// Takes the snapshot that restarts go back to, and frames the scene.
    void begin();
    /// Leaves nothing of the app's in the world.
    void end();

    void resize(PixelSize size);
    void press(Key key);
    void release(Key key);
    void releaseAll();
    void movePointer(Vec2 pixel);
    void scroll(float notches);

    void update(double frameSeconds);
    void draw(Canvas& canvas);

    void show(const std::shared_ptr<IRenderer>& renderer);
    void show(std::string_view rendererName);
    void setCamera(const Camera& camera);
    void setPaused(bool paused);
    void restartSoon() { restartWanted_ = true; }
    void quit() { finished_ = true; }

    [[nodiscard]] const AppDef& def() const { return def_; }
    [[nodiscard]] const Camera& camera() const { return viewport_.camera(); }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool running() const { return start_.has_value(); }
    [[nodiscard]] bool finished() const { return finished_; }
    [[nodiscard]] const std::string& problem() const { return problem_; }

    std::vector<std::function<void(const World&, Canvas&)>> overlays;
    std::multimap<Key, std::function<void()>> keyActions;

private:
    void act(Key key);
    void restart();
    void look(const Camera& camera);
    /// Pauses and shows the message if `action` throws.
    void guarded(const std::function<void()>& action);

    World* world_;
    AppDef def_;
    Viewport viewport_;
    Camera home_;
    bool cameraChosen_ = false;
    std::optional<Snapshot> start_;
    std::vector<std::shared_ptr<IRenderer>> ring_ = stockRenderers();
    std::size_t shown_ = 0;
    MouseDrag drag_;
    Input held_;
    std::uint64_t lastStep_ = 0;
    Vec2 pointer_{};
    std::optional<Key> panningWith_;
    bool paused_ = false;
    bool restartWanted_ = false;
    bool finished_ = false;
    std::string problem_;
};

}  // namespace froth::detail
