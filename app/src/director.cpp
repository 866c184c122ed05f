#include "director.hpp"

#include <froth/bitmap_canvas.hpp>
#include <froth/detail/checks.hpp>
#include <froth/forces_renderer.hpp>
#include <froth/limits.hpp>
#include <froth/script.hpp>
#include <froth/sprite_renderer.hpp>
#include "chrome.hpp"
#include "script_widgets.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

namespace froth::detail {

Director::Director(App& app, const std::shared_ptr<Screen>& first) : screens(first, renderers, *this), app_(app) {}

void Director::begin() {
    running_ = true;
    finished_ = false;
    activateTop();
}

void Director::end() {
    if (recording()) toggleRecording();
    widgets.setScripted({});
    editor.reset();
    screens.end();
    running_ = false;
}

void Director::activateTop() {
    const std::shared_ptr<Playback> playback = top();
    if (!playback->covered()) return;
    readings_.clear();
    playback->guarded([&] {
        playback->uncover();
        if (pointer_) playback->movePointer(*pointer_);
        playback->screen().onShow(app_);
    });
    if (!playback->covered()) playback->guarded([&] { playback->begin(); });
}

void Director::continueIn(const std::shared_ptr<Screen>& screen) {
    const auto next = std::make_shared<Playback>(screen, screens.pixels(), static_cast<Playback::Listener&>(*this));
    next->replay(*top());
    // A mistake in a drawing shows only when that is drawn.
    BitmapCanvas trial({16, 9}, top()->view.camera());
    SpriteRenderer{}.render(next->world(), trial);
    for (const auto& renderer : scriptRenderers(next->world())) renderer->render(next->world(), trial);
    drawScriptOverlays(next->world(), trial);
    if (next->world().stepCount() < top()->world().stepCount())
        notify(join("there was time to replay only ", static_cast<int>(next->world().time()), " of ",
                    static_cast<int>(top()->world().time()), " s"),
               false);
    screens.swapTop(next);
}

void Director::followScripts() {
    const std::shared_ptr<Playback> playback = top();
    renderers.setScripted(scriptRenderers(playback->world()));
    const std::string wanted = scriptRendererName(playback->world());
    if (std::exchange(scriptsRenderer_, wanted) != wanted && !wanted.empty()) renderers.show(wanted);
    scriptsTimeScale_ = 1;
    for (const std::shared_ptr<LuaScript>& script : scriptsOf(playback->world())) {
        scriptsTimeScale_ *= ScriptAccess::stage(*script).timeScale;
        if (ScriptAccess::stage(*script).restart && !playback->paused()) playback->restartSoon();
    }
}

void Director::press(Key key) {
    activateTop();
    widgets.setScripted(scriptWidgets(top()));
    const std::shared_ptr<Playback> playback = top();
    playback->guarded([&] {
        if (key == Key::MouseLeft && pointer_ && widgets.covers(*pointer_, screens.pixels())) {
            playback->edited();
            return widgets.press(*pointer_, screens.pixels());
        }
        playback->press(key);
        act(key, *playback);
        if (!playback->covered()) playback->screen().onKey(key, app_);
        const auto [first, last] = keyActions.equal_range(key);
        for (const auto& entry : std::vector<std::pair<Key, std::function<void()>>>(first, last))
            entry.second();  // a copy, since an action may add actions
    });
}

void Director::release(Key key) {
    if (key == Key::MouseLeft) widgets.release();
    top()->release(key);
}

void Director::releaseAll() {
    widgets.release();
    top()->releaseAll();
}

void Director::act(Key key, Playback& playback) {
    const AppKeys& keys = playback.def().keys;
    if (key == Key::MouseLeft && inspecting && !editor) select(playback);
    if (key == keys.nextRenderer) renderers.next();
    if (key == keys.pause) playback.setPaused(!playback.paused());
    if (key == keys.restart) playback.restartSoon();
    if (key == keys.frame) playback.view.goHome();
    if (key == keys.quit && !std::exchange(helping, false) && !std::exchange(inspecting, false)) quit();
    if (key == keys.inspector) inspecting = !inspecting;
    if (key == keys.help) helping = !helping;
    if (key == keys.screenshot) takeScreenshotSoon();
    if (key == keys.record) toggleRecording();
    if (key == keys.stepBack) playback.stepBack();
    if (key == keys.step) stepForward();
}

void Director::stepForward() {
    const std::shared_ptr<Playback> playback = top();
    playback->showsForces = showsForces();
    playback->stepForward();
}

bool Director::showsForces() const {
    const auto isForces = [](const auto& renderer) { return dynamic_cast<ForcesRenderer*>(renderer.get()) != nullptr; };
    return (inspecting && top()->selected.valid()) || std::ranges::any_of(renderers.shown(), isForces);
}

void Director::select(Playback& playback) const {
    constexpr float reach = 6;  // pixels, for ground lines and tiny bodies
    World& world = playback.world();
    const Vec2 point = world.input().pointer();
    if (std::max(std::fabs(point.x), std::fabs(point.y)) > limits::maxPosition) return;
    std::vector<Body> found = world.bodiesUnderPoint(point, {.sensors = true});
    const float radius = std::clamp(reach / playback.view.viewport().pixelsPerMeter(), limits::minSize, 100.0f);
    if (found.empty()) found = world.bodiesIn(Circle{radius}, point, 0, {.sensors = true});
    playback.selected = found.empty() ? Body{} : found.front();
}

void Director::movePointer(Vec2 pixel) {
    pointer_ = pixel;
    if (widgets.held()) widgets.setScripted(scriptWidgets(top()));
    if (widgets.drag(pixel, screens.pixels())) top()->edited();
    top()->movePointer(pixel);
}

void Director::update(double frameSeconds) {
    activateTop();
    screens.update(std::min(frameSeconds, longestFrame));
    if ((notice_.secondsLeft -= frameSeconds) <= 0) notice_ = {};
    capture_.update(frameSeconds);
    if (capture_.recordedSeconds() >= Capture::longestRecording) toggleRecording();

    const std::shared_ptr<Playback> playback = top();
    playback->showsForces = showsForces();
    if (!playback->covered())
        playback->update(std::min(frameSeconds, longestFrame) * std::min(timeScale_ * scriptsTimeScale_, fastest));
    if (!playback->covered())
        playback->guarded(
            [&] { (playback->screen().*(playback->paused() ? &Screen::updatePaused : &Screen::update))(app_); });
    activateTop();
    top()->guarded([this] { followScripts(); });
    top()->guarded([this] { soundtrack.update(top()->paused() ? nullptr : &top()->world(), top()->def().volume); });
}

void Director::stepped(World& world) {
    soundtrack.noticeStarts(world);
    if (inspecting || top()->timeline().keepsEveryStep()) readings_.add(readingOf(world));
}

void Director::jumped(World& world) { soundtrack.skipStarts(world); }

void Director::setTimeScale(float scale) {
    require("the time scale", scale, {slowest, fastest});
    timeScale_ = scale;
}

void Director::draw(Canvas& canvas, Color cleared) {
    const bool capturing = screenshotWanted_ || recordingWanted_ || recording();
    top()->showsSelection = inspecting && !capturing && !editor;
    if (screenshotWanted_ || recordingWanted_ || capture_.wantsFrame()) {
        const Image picture =
            screens.renderToImage(screens.pixels(), [this](Canvas& blank) { drawScene(blank, Color::transparent); });
        drawFullScreen(picture, canvas);
        capture(picture);
    } else {
        drawScene(canvas, cleared);
    }
    widgets.setScripted(scriptWidgets(top()));
    if (drawTools) top()->drawWith(canvas, [&] { drawTools(canvas); });
    drawChrome(canvas);
}

void Director::drawScene(Canvas& canvas, Color cleared) {
    screens.draw(canvas, cleared);
    for (const auto& overlay : std::vector(overlays)) {
        const std::shared_ptr<Playback> playback = top();
        playback->drawWith(canvas, [&] { overlay(playback->world(), canvas); });
    }
}

void Director::drawChrome(Canvas& canvas) const {
    constexpr Color errorBackground = Color::hex(0x9c2233);
    const Playback& playback = *top();
    playback.applyCamera(canvas);
    widgets.draw(canvas);
    if (playback.problem() && playback.problem()->culprit.position)
        drawMarker(canvas, *playback.problem()->culprit.position);

    const bool statusLine = playback.def().statusLine && !inspecting && hasKeyboard;
    if (statusLine) drawStatusLine(canvas, playback.def(), renderers.name(), playback.paused());
    Banners banners(canvas, statusLine || editor);
    if (playback.problem()) banners.add(playback.problem()->message, errorBackground);
    banners.add(playback.usersError, errorBackground);
    banners.add(notice_.message, notice_.isError ? errorBackground : Color::hex(0x1f6f54));
    if (recording())
        banners.add(join("● Recording, ", static_cast<int>(capture_.recordedSeconds()), " s"), Color::hex(0x3a2f5c));
    if (helping) drawHelp(canvas, playback.def());
}

void Director::toggleRecording() {
    recordingWanted_ = !recording() && !recordingWanted_;
    if (recording()) reportSave([this] { return capture_.finishRecording(); });
    capture_.discard();  // if it could not be finished
}

void Director::capture(const Image& picture) {
    const std::string& folder = top()->def().captureFolder;
    if (std::exchange(screenshotWanted_, false)) reportSave([&] { return Capture::saveScreenshot(picture, folder); });
    try {
        if (std::exchange(recordingWanted_, false)) capture_.beginRecording(picture, folder);
        if (capture_.wantsFrame()) capture_.addFrame(picture);
    } catch (const Error& error) {
        capture_.discard();
        notify(error.what(), true);
    }
}

void Director::reportSave(const std::function<std::string()>& save) {
    try {
        notify("saved " + save(), false);
    } catch (const Error& error) {
        notify(error.what(), true);
    }
}

void Director::notify(std::string message, bool isError) {
    std::cerr << "froth: " << message << '\n';
    notice_ = {std::move(message), isError, isError ? 8.0 : 3.0};
}

}  // namespace froth::detail
