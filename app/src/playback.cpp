#include "playback.hpp"

#include <froth/debug_renderer.hpp>
#include <froth/forces_renderer.hpp>
#include <froth/script.hpp>
#include <froth/wireframe_renderer.hpp>
#include "chrome.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <utility>

namespace froth::detail {

Playback::Playback(std::shared_ptr<Screen> screen, PixelSize size, Listener& listener)
    : view(screen->world(), screen->def().camera, size),
      screen_(std::move(screen)),
      listener_(listener),
      timeline_(def().timeline) {}

void Playback::begin() {
    if (start_) return;
    view.begin(world());
    start_ = world().snapshot();
    lastStep_ = world().stepCount();
    timeline_.record(world(), {});
    scripted_ = !scriptsOf(world()).empty();
}

void Playback::replay(const Playback& earlier) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(longestReplay);
    const std::uint64_t present = earlier.world().stepCount();
    begin();
    keptEdits = earlier.keptEdits.movedTo(earlier.world(), world());
    keptEdits.reapply();
    while (world().stepCount() < present && Clock::now() < deadline) {
        if (const InputLog::Entry* entry = earlier.inputLog_.at(world().stepCount())) {
            world().input() = entry->input;
            for (const std::string& button : entry->buttons) pressButton(button);
        }
        const Input input = world().input();
        if (input.pressed(Key::MouseLeft) && dragsBodies()) drag_.grab(world());
        if (!input.down(Key::MouseLeft)) drag_.release();
        inputLog_.record(world().stepCount(), input);
        world().step();
        if (static_cast<float>(present - world().stepCount()) * world().timeStep() <= def().timeline.seconds)
            timeline_.record(world(), {input});
    }
    drag_.release();
    lastStep_ = world().stepCount();
    paused_ = earlier.paused_ && !earlier.problem_;
}

void Playback::end() {
    cover();
    start_.reset();
    timeline_.forgetFrom(0);
}

void Playback::cover() {
    covered_ = true;
    releaseInput();
}

void Playback::uncover() {
    covered_ = false;
    world().input() = held_ = {};
    listener_.jumped(world());
}

void Playback::press(Key key) {
    held_.press(key);
    world().input().press(key);
    if (key == Key::MouseLeft && dragsBodies()) drag_.grab(world());
    if ((key == Key::MouseRight || key == Key::MouseMiddle) && def().mouseCamera) panningWith_ = key;
}

bool Playback::dragsBodies() const {
    const auto allows = [](const auto& script) { return ScriptAccess::stage(*script).mouseDrag; };
    return def().mouseDrag && std::ranges::all_of(scriptsOf(world()), allows);
}

void Playback::pressButton(const std::string& name) {
    inputLog_.recordButton(world().stepCount(), world().input(), name);
    for (const std::shared_ptr<LuaScript>& script : scriptsOf(world())) {
        const std::vector<std::string>& names = ScriptAccess::stage(*script).buttons;
        if (const auto found = std::ranges::find(names, name); found != names.end())
            ScriptAccess::pressButton(*script, world(), static_cast<std::size_t>(found - names.begin()));
    }
}

void Playback::release(Key key) {
    held_.release(key);
    world().input().release(key);
    if (key == Key::MouseLeft) drag_.release();
    if (key == panningWith_) panningWith_.reset();
}

void Playback::releaseAll() {
    world().input().releaseAll();
    releaseInput();
}

void Playback::releaseInput() {
    held_.releaseAll();
    drag_.release();
    panningWith_.reset();
}

void Playback::movePointer(Vec2 pixel) {
    if (panningWith_ && pointer_) view.pan(pixel - *pointer_);
    pointer_ = pixel;
    updateWorldPointer();
}

void Playback::setGamepad(std::size_t index, const Gamepad& now) {
    for (Gamepad* pad : {&held_.gamepad(index), &world().input().gamepad(index)}) {
        for (int button = 0; button <= static_cast<int>(GamepadButton::Down); ++button)
            pad->set(static_cast<GamepadButton>(button), now.down(static_cast<GamepadButton>(button)));
        std::tie(pad->connected, pad->leftStick, pad->rightStick, pad->leftTrigger, pad->rightTrigger) =
            std::tie(now.connected, now.leftStick, now.rightStick, now.leftTrigger, now.rightTrigger);
    }
}

void Playback::touch(int finger, std::optional<Vec2> pixel) {
    for (Input* input : {&held_, &world().input()})
        pixel ? input->touch({finger, view.viewport().toWorld(*pixel), *pixel}) : input->lift(finger);
}

void Playback::scroll(float notches) {
    world().input().turnWheel(notches);
    if (def().mouseCamera) view.zoom(notches, pointer_.value_or(toVec2(view.viewport().size()) / 2));
    updateWorldPointer();
}

void Playback::updateWorldPointer() {
    if (!pointer_) return;
    world().input().setPointer(view.viewport().toWorld(*pointer_));
    world().input().setPointerPixel(*pointer_);
}

void Playback::update(double seconds) {
    if (std::exchange(restartWanted_, false) && start_) {
        const bool hadFailed = problem_.has_value();
        guarded([&] {
            restore(*start_);
            keptEdits.reapply();
            listener_.restarted();
            inputLog_.forgetFrom(0);
            timeline_.forgetFrom(0);
            timeline_.record(world(), {});
            if (hadFailed) setPaused(false);
        });
    }
    if (world().stepCount() < lastStep_) {  // the user restored a snapshot
        edited();
        afterJump();
    }
    // A step at a time, since any step may pause the world or cover the screen.
    for (double left = seconds; left > 0 && !paused_ && !covered_; left -= world().timeStep()) {
        stepBy([&] { world().advance(std::min<double>(left, world().timeStep())); }, Future::Dropped);
        if (covered_) return;
    }
    view.track(world(), stepFraction(), static_cast<float>(seconds));
    updateWorldPointer();
}

void Playback::stepBy(const std::function<void()>& advance, Future future) {
    const Timeline::StepInput stepInput{world().input(), showsForces};
    restoredHash_.reset();
    if (scripted_) inputLog_.record(world().stepCount(), stepInput.input);
    guarded([&] {
        if (std::exchange(edited_, false)) timeline_.record(world(), lastStepInput_);
        if (showsForces) world().recordForces(world().timeStep());
        advance();
    });
    if (covered_ || std::exchange(lastStep_, world().stepCount()) == world().stepCount()) return;
    lastStepInput_ = stepInput;
    guarded([&] {
        if (future == Future::Dropped) timeline_.record(world(), stepInput);
        listener_.stepped(world());
    });
}

void Playback::edited() {
    timeline_.forgetFrom(world().stepCount());
    edited_ = true;
    ++edits_;
}

void Playback::startOver(const Snapshot& start) {
    if (!start_) view.begin(world());
    start_ = start;
    keptEdits = {};
    problem_.reset();
    drag_.release();
    inputLog_.forgetFrom(0);
    timeline_.forgetFrom(0);
    edited_ = true;
    afterJump();
}

void Playback::noticeOutsideEdits() {
    if (restoredHash_ && *restoredHash_ != world().stateHash()) edited();
}

void Playback::stepForward() {
    paused_ = true;
    noticeOutsideEdits();
    const Timeline::Checkpoint* ahead = timeline_.atOrAfter(world().stepCount() + 1);
    const bool adjacent = ahead != nullptr && ahead->step == world().stepCount() + 1;
    if (adjacent && (ahead->stepInput.forcesRecorded || !showsForces)) return seek(ahead->step);

    problem_.reset();
    if (ahead == nullptr) return stepBy([this] { world().step(); }, Future::Dropped);
    // The step was not kept, or its forces were not, so it is taken again with the keys that were held about then.
    world().input() = ahead->stepInput.input;
    if (!adjacent) world().input().clearChanges();
    stepBy([this] { world().step(); }, Future::Kept);
    if (!covered_) syncAfterRestore();
}

void Playback::stepBack() { seek(std::max<std::uint64_t>(world().stepCount(), 1) - 1); }

void Playback::seek(std::uint64_t step) {
    paused_ = true;
    guarded([&] {
        noticeOutsideEdits();
        timeline_.keepPresent(world(), lastStepInput_);
        const Timeline::Checkpoint* checkpoint = timeline_.atOrBefore(step);
        if (checkpoint == nullptr) checkpoint = timeline_.atOrAfter(step);
        if (checkpoint != nullptr && checkpoint->step != world().stepCount()) restore(checkpoint->snapshot);
    });
}

void Playback::restore(const Snapshot& snapshot) {
    world().restore(snapshot);
    edited_ = false;
    lastStepInput_ = {};
    drag_.release();
    problem_.reset();
    afterJump();
}

void Playback::afterJump() {
    lastStep_ = world().stepCount();
    syncAfterRestore();
    listener_.jumped(world());
}

void Playback::syncAfterRestore() {
    restoredHash_ = world().stateHash();
    // The past brought back the keys that were held then.
    held_.clearChanges();
    world().input() = held_;
    updateWorldPointer();
}

void Playback::applyCamera(Canvas& canvas) const {
    canvas.setCamera(view.camera());
    canvas.setStepFraction(stepFraction());
}

void Playback::drawWith(Canvas& canvas, const std::function<void()>& drawing) {
    applyCamera(canvas);
    const Canvas::Batch batch(canvas);
    guarded(drawing);
}

void Playback::draw(Canvas& canvas, const RendererRing& renderers, Color cleared) {
    if (def().background != cleared) fillCanvas(canvas, def().background);
    bool outlined = !showsSelection || !selected.valid();
    const auto outlineSelection = [&] {
        if (std::exchange(outlined, true)) return;
        drawOutline(selected, canvas, Color::black, 6);
        drawOutline(selected, canvas, Color::white, 2.5f);
    };
    for (const auto& renderer : RendererRing::List(renderers.shown())) {
        // It must not cover their labels.
        if (dynamic_cast<ForcesRenderer*>(renderer.get()) != nullptr ||
            dynamic_cast<DebugRenderer*>(renderer.get()) != nullptr)
            drawWith(canvas, outlineSelection);
        drawWith(canvas, [&] { renderer->render(world(), canvas); });
    }
    drawWith(canvas, outlineSelection);
    drawWith(canvas, [&] { drag_.draw(world(), canvas); });
    drawWith(canvas, [&] { drawScriptOverlays(world(), canvas); });
    drawWith(canvas, [&] { screen_->draw(canvas); });
}

void Playback::setPaused(bool paused) {
    paused_ = paused;
    if (!paused) problem_.reset();
}

void Playback::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const StepError& error) {
        report({error.what(), error.culprit});
    } catch (const std::exception& error) {
        report({error.what()});
    }
}

void Playback::report(Problem problem) {
    paused_ = true;
    if (problem_) return;
    std::cerr << "froth: " << problem.message << '\n';
    if (problem.culprit.body != BodyId{}) selected = world().body(problem.culprit.body);
    problem_ = std::move(problem);
}

}  // namespace froth::detail
