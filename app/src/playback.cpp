#include "playback.hpp"

#include <froth/detail/checks.hpp>
#include "status_line.hpp"

#include <algorithm>
#include <iostream>

namespace froth::detail {

Playback::Playback(World& world, const AppDef& def) : world_(&world), viewport_({}, def.size) { setWorld(world, def); }

void Playback::setWorld(World& world, const AppDef& def) {
    require("AppDef.background", def.background);
    const Viewport viewport(def.camera.value_or(frameScene(world)), viewport_.screen());
    const bool running = start_.has_value();
    end();
    world_ = &world;
    def_ = def;
    viewport_ = viewport;
    cameraChosen_ = def.camera.has_value();
    setPaused(false);
    if (running) begin();
}

void Playback::begin() {
    if (!cameraChosen_) look(frameScene(*world_));
    home_ = camera();
    start_ = world_->snapshot();
    finished_ = false;
}

void Playback::end() {
    drag_.release();
    start_.reset();
}

void Playback::resize(PixelSize size) {
    viewport_ =
        Viewport(camera(), {std::clamp(size.width, 1, Image::maxSide), std::clamp(size.height, 1, Image::maxSide)});
}

void Playback::press(Key key) {
    held_.press(key);
    world_->input().press(key);
    if (key == Key::MouseLeft && def_.mouseDrag) drag_.grab(*world_);
    const bool pans = key == Key::MouseRight || key == Key::MouseMiddle;
    if (pans && def_.mouseCamera) panningWith_ = key;
    guarded([&] { act(key); });
}

void Playback::act(Key key) {
    const AppKeys keys = def_.keys;
    if (key == keys.nextRenderer) shown_ = (shown_ + 1) % ring_.size();
    if (key == keys.pause) setPaused(!paused_);
    if (key == keys.restart) restartSoon();
    if (key == keys.frame) look(home_);
    if (key == keys.quit) quit();
    if (key == keys.step) {
        paused_ = true;
        problem_.clear();
        world_->step();
    }
    const auto [first, last] = keyActions.equal_range(key);
    for (const auto& entry : std::vector<std::pair<Key, std::function<void()>>>(first, last))
        entry.second();  // a copy, since an action may add actions
}

void Playback::release(Key key) {
    held_.release(key);
    world_->input().release(key);
    if (key == Key::MouseLeft) drag_.release();
    if (key == panningWith_) panningWith_.reset();
}

void Playback::releaseAll() {
    held_.releaseAll();
    world_->input().releaseAll();
    drag_.release();
    panningWith_.reset();
}

void Playback::movePointer(Vec2 pixel) {
    const Vec2 moved = pixel - std::exchange(pointer_, pixel);
    look(panningWith_ ? viewport_.panned(moved) : camera());
}

void Playback::scroll(float notches) {
    if (def_.mouseCamera) look(viewport_.zoomed(std::pow(1.15f, std::clamp(notches, -50.0f, 50.0f)), pointer_));
}

void Playback::update(double frameSeconds) {
    if (std::exchange(restartWanted_, false)) guarded([this] { restart(); });
    if (world_->stepCount() < lastStep_) {
        // A restore brought back the keys that were held then.
        held_.clearChanges();
        world_->input() = held_;
        look(camera());
    }
    if (!paused_) guarded([&] { world_->advance(std::min(frameSeconds, longestFrame)); });
    lastStep_ = world_->stepCount();
}

void Playback::restart() {
    if (!start_) return;
    drag_.release();
    world_->restore(*start_);
    if (!problem_.empty()) setPaused(false);
}

void Playback::draw(Canvas& canvas) {
    canvas.setCamera(camera());
    canvas.setStepFraction(paused_ ? 1 : world_->stepFraction());
    const std::shared_ptr<IRenderer> renderer = ring_[shown_];
    guarded([&] { renderer->render(*world_, canvas); });
    drag_.draw(*world_, canvas);
    for (const auto& overlay : std::vector(overlays)) guarded([&] { overlay(*world_, canvas); });
    if (def_.statusLine) drawStatusLine(canvas, def_, renderer->name(), paused_);
    if (!problem_.empty()) drawProblem(canvas, problem_);
}

void Playback::show(const std::shared_ptr<IRenderer>& renderer) {
    if (!renderer) fail("the renderer's shared_ptr is empty");
    checkParameters(*renderer);
    shown_ = static_cast<std::size_t>(std::ranges::find(ring_, renderer) - ring_.begin());
    if (shown_ == ring_.size()) ring_.push_back(renderer);
}

void Playback::show(std::string_view rendererName) { show(findRenderer(ring_, rendererName)); }

void Playback::setCamera(const Camera& camera) {
    look(camera);
    cameraChosen_ = true;
}

void Playback::setPaused(bool paused) {
    paused_ = paused;
    if (!paused) problem_.clear();
}

void Playback::look(const Camera& camera) {
    viewport_ = Viewport(camera, viewport_.screen());
    if (start_) world_->input().setPointer(viewport_.toWorld(pointer_));
}

void Playback::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        paused_ = true;
        if (!problem_.empty()) return;
        problem_ = error.what();
        std::cerr << "froth: " << problem_ << '\n';
    }
}

}  // namespace froth::detail
