#pragma once

#include <froth/transition.hpp>
#include "playback.hpp"

namespace froth::detail {

/// Makes a picture of what a function draws on a clear canvas.
using OffscreenRenderer = std::function<Image(PixelSize, const std::function<void(Canvas&)>&)>;

/// The one that needs no display.
Image renderInSoftware(PixelSize size, const std::function<void(Canvas&)>& draw);

/// The screens, bottom first, and the transition that is under way.
class ScreenStack {
public:
    ScreenStack(const std::shared_ptr<Screen>& first, const RendererRing& renderers, Playback::Listener& listener);

    void push(const std::shared_ptr<Screen>& screen, const Transition& transition);
    /// There must be a screen under the top one.
    void pop(const Transition& transition);
    /// Puts a screen in place of the top `count`.
    void replace(std::size_t count, const std::shared_ptr<Screen>& screen, const Transition& transition);

    /// Puts one that has begun already in the top one's place, at once.
    void swapTop(std::shared_ptr<Playback> playback);

    void resize(PixelSize size);
    /// Moves the transition on.
    void update(double seconds);
    void draw(Canvas& canvas, Color cleared = Color::transparent);
    void end();

    /// Hold the pointer while calling the user's code, which may take the screen off the stack.
    [[nodiscard]] std::shared_ptr<Playback> top() const { return layers_.back().playback; }
    [[nodiscard]] const Playback& bottom() const { return *layers_.front().playback; }
    [[nodiscard]] std::size_t size() const { return layers_.size(); }
    [[nodiscard]] PixelSize pixels() const { return pixels_; }

    OffscreenRenderer renderToImage = renderInSoftware;

private:
    struct Layer {
        std::shared_ptr<Playback> playback;
        Transition entrance;  ///< its last frame joins a see-through screen to what is under it
        Image under{};        ///< a picture of the screens under it, which stand still

        [[nodiscard]] bool seeThrough() const;
    };
    struct Change {
        Transition transition;
        Image from;
        bool isPush = false;
        double elapsed = 0;
    };

    [[nodiscard]] Layer layerFor(const std::shared_ptr<Screen>& screen, std::size_t staying) const;
    void beginChange(const Transition& transition, bool isPush);
    void drawAtRest(std::size_t index, Canvas& canvas);
    [[nodiscard]] Image pictureOf(const Layer& layer);
    void drawTransition(const Transition& transition, TransitionFrame frame, Canvas& canvas) const;

    const RendererRing& renderers_;
    Playback::Listener& listener_;
    PixelSize pixels_;
    std::vector<Layer> layers_;
    std::optional<Change> change_;
    bool drawing_ = false;
};

}  // namespace froth::detail
