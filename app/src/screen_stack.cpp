#include "screen_stack.hpp"

#include <froth/bitmap_canvas.hpp>
#include <froth/detail/checks.hpp>
#include "chrome.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

constexpr std::size_t maxScreens = 64;

/// Sets a flag for as long as it lives.
struct ScopedFlag {
    explicit ScopedFlag(bool& target) : flag(target) { flag = true; }
    ScopedFlag(const ScopedFlag&) = delete;
    ScopedFlag& operator=(const ScopedFlag&) = delete;
    ~ScopedFlag() { flag = false; }

    bool& flag;
};

}  // namespace

Image renderInSoftware(PixelSize size, const std::function<void(Canvas&)>& draw) {
    BitmapCanvas canvas(size, {}, Color::transparent);
    draw(canvas);
    return canvas.image();
}

bool ScreenStack::Layer::seeThrough() const {
    return playback->def().background.a < 1 || (entrance.draw && entrance.def.endAlpha < 1);
}

ScreenStack::ScreenStack(const std::shared_ptr<Screen>& first, const RendererRing& renderers,
                         Playback::Listener& listener)
    : renderers_(renderers), listener_(listener), pixels_(first ? first->def().size : PixelSize{}) {
    layers_.push_back(layerFor(first, 0));
}

ScreenStack::Layer ScreenStack::layerFor(const std::shared_ptr<Screen>& screen, std::size_t staying) const {
    if (!screen) fail("the screen's shared_ptr is empty");
    if (staying >= maxScreens) fail("the stack has ", maxScreens, " screens, and can take no more");
    for (std::size_t i = 0; i < staying; ++i) {
        if (&layers_[i].playback->screen() == screen.get())
            fail("the screen '", screen->name(), "' is on the stack already");
    }
    checkParameters(*screen);
    return {std::make_shared<Playback>(screen, pixels_, listener_), {}};
}

void ScreenStack::push(const std::shared_ptr<Screen>& screen, const Transition& transition) {
    Layer layer = layerFor(screen, size());
    layer.entrance = transition;
    beginChange(transition, true);
    layers_.push_back(std::move(layer));
}

void ScreenStack::pop(const Transition& transition) {
    beginChange(transition, false);
    layers_.pop_back();
}

void ScreenStack::replace(std::size_t count, const std::shared_ptr<Screen>& screen, const Transition& transition) {
    const std::size_t staying = size() - count;
    Layer layer = layerFor(screen, staying);
    // One menu in place of another leaves the game under them as dim as it was.
    if (screen->def().background.a < 1) layer.entrance = layers_[staying].entrance;
    beginChange(transition, false);
    layers_.resize(staying);
    layers_.push_back(std::move(layer));
}

void ScreenStack::swapTop(std::shared_ptr<Playback> playback) {
    beginChange({}, false);
    layers_.back().playback = std::move(playback);
}

void ScreenStack::beginChange(const Transition& transition, bool isPush) {
    if (drawing_) fail("the screens cannot be changed while they are drawn: do that in update or onKey");
    const TransitionDef& def = transition.def;
    require("TransitionDef.duration", def.duration, {0, 60, "s"});
    require("TransitionDef.startAlpha", def.startAlpha.value_or(0), {0, 1});
    require("TransitionDef.endAlpha", def.endAlpha, {0, 1});
    static_cast<void>(ease(def.easing, 0));  // throws if it has no name

    std::optional<Change> change;
    if (transition.draw && def.duration > 0)
        change = {transition, renderToImage(pixels_, [this](Canvas& canvas) { draw(canvas); }), isPush};
    top()->cover();
    change_ = std::move(change);
}

void ScreenStack::resize(PixelSize size) {
    pixels_ = {std::clamp(size.width, 1, Image::maxSide), std::clamp(size.height, 1, Image::maxSide)};
    for (const Layer& layer : layers_) layer.playback->view.resize(pixels_);
}

void ScreenStack::update(double seconds) {
    if (change_ && (change_->elapsed += seconds) >= change_->transition.def.duration) change_.reset();
}

void ScreenStack::end() {
    for (const Layer& layer : layers_) layer.playback->end();
    change_.reset();
}

void ScreenStack::draw(Canvas& canvas, Color cleared) {
    const ScopedFlag drawing(drawing_);
    const std::size_t last = size() - 1;
    if (!change_ && !layers_[last].seeThrough()) return layers_[last].playback->draw(canvas, renderers_, cleared);
    if (!change_) return drawAtRest(last, canvas);

    const TransitionDef& def = change_->transition.def;
    const Image to = change_->isPush ? pictureOf(layers_[last])
                                     : renderToImage(pixels_, [&](Canvas& blank) { drawAtRest(last, blank); });
    drawTransition(change_->transition,
                   {.from = change_->from,
                    .to = to,
                    .progress = ease(def.easing, static_cast<float>(change_->elapsed) / def.duration),
                    .lasting = change_->isPush && layers_[last].seeThrough()},
                   canvas);
}

void ScreenStack::drawAtRest(std::size_t index, Canvas& canvas) {
    Layer& layer = layers_[index];
    if (index == 0 || !layer.seeThrough()) {
        if (layer.seeThrough()) fillCanvas(canvas, Color::black);
        return layer.playback->draw(canvas, renderers_);
    }
    if (layer.under.size() != pixels_)
        layer.under = renderToImage(pixels_, [&](Canvas& blank) { drawAtRest(index - 1, blank); });
    if (layer.entrance.draw) {
        return drawTransition(layer.entrance,
                              {.from = layer.under, .to = pictureOf(layer), .progress = 1, .lasting = true}, canvas);
    }
    drawFullScreen(layer.under, canvas);
    layer.playback->draw(canvas, renderers_);
}

Image ScreenStack::pictureOf(const Layer& layer) {
    return renderToImage(pixels_, [&](Canvas& blank) { layer.playback->draw(blank, renderers_); });
}

void ScreenStack::drawTransition(const Transition& transition, TransitionFrame frame, Canvas& canvas) const {
    const TransitionDef& def = transition.def;
    frame.alpha = std::clamp(std::lerp(def.startAlpha.value_or(0), def.endAlpha, frame.progress), 0.0f, 1.0f);
    fillCanvas(canvas, Color::black);
    top()->guarded([&] { transition.draw(frame, canvas); });
}

}  // namespace froth::detail
