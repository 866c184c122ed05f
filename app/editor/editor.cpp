#include "editor.hpp"

#include "guides.hpp"

#include <iostream>

namespace froth::detail::editor {

Editor::Editor(Director& director, Document file, bool owns)
    : history(director.top()->sharedScreen()), document(std::move(file)), director_(director), owns_(owns) {
    followHistory();
    director.drawTools = [this](Canvas& canvas) { draw(canvas); };
    if (!owns) return;
    director.mayQuit = [this] {
        if (!document.hasUnsavedWork(history)) return true;
        askFirst([this] {
            document.discardCopy();
            director_.mayQuit = nullptr;
            director_.quit();
        });
        return false;
    };
}

Editor::~Editor() {
    director_.drawTools = nullptr;
    director_.mayQuit = nullptr;
}

void Editor::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        director_.notify(error.what(), true);
    }
}

void Editor::followHistory() {
    if (director_.top()->sharedScreen() != history.present().screen) {
        const Camera view = director_.top()->view.camera();
        director_.screens.replace(1, history.present().screen, {});
        director_.top()->view.choose(view);
        hand.selection.clear();
    }
    Playback& playback = *director_.top();
    playback.setPaused(true);
    playback.startOver(history.present().built.value_or(history.present().snapshot));
    seenEdits_ = playback.edits();
    builtStep_ = world().stepCount();
    sinceEdit_ = 0;
    hand.cancel();
    dropWhatIsGone();
}

void Editor::dropWhatIsGone() {
    std::erase_if(hand.selection, [this](const Thing& thing) { return !exists(world(), thing); });
    const std::vector<BodyId> bodies = allOf<BodyId>(hand.selection);
    director_.top()->selected = bodies.size() == 1 ? world().body(bodies[0]) : Body{};
}

void Editor::commitWidgets() {
    if (std::exchange(seenEdits_, director_.top()->edits()) == director_.top()->edits()) return;
    history.commit();
    if (!history.running()) director_.top()->startOver(history.present().snapshot);
    sinceEdit_ = 0;
}

void Editor::prepare() {
    if (playing() || world().stepCount() != builtStep_) history.start();
    if (seenEdits_ == director_.top()->edits()) history.prepare();
}

void Editor::update(double seconds, bool busy) {
    constexpr double copyAfter = 0.7;  // s with no edit
    // Another screen has come on top, as when the File tab opens a scene.
    if (director_.top()->sharedScreen() != history.present().screen) {
        history.replace(director_.top()->sharedScreen());
        hand.selection.clear();
        followHistory();
    }
    if (playing() || world().stepCount() != builtStep_) history.start();
    dropWhatIsGone();
    if (busy || hand.busy()) return;
    commitWidgets();
    if ((sinceEdit_ += seconds) > copyAfter) attempt([this] { document.keepCopy(history); });
}

void Editor::perform(const Hand::Command& command) {
    if (!command) return;
    commitWidgets();
    prepare();
    Playback& playback = *director_.top();
    attempt([&] { history.perform([&](World& edited) { hand.selection = command(edited); }); });
    history.running() ? playback.edited() : playback.startOver(history.present().snapshot);
    seenEdits_ = playback.edits();
    sinceEdit_ = 0;
    dropWhatIsGone();
}

void Editor::undo() {
    commitWidgets();
    history.undo();
    followHistory();
}

void Editor::redo() {
    commitWidgets();
    history.redo();
    followHistory();
}

void Editor::playOrPause() {
    commitWidgets();
    if (!history.running()) hand.selection.clear();
    history.start();
    director_.top()->setPaused(playing());
}

void Editor::stop() {
    commitWidgets();
    history.stop();
    followHistory();
}

void Editor::copy() {
    attempt([this] { clipping_ = Clipping(world(), hand.selection); });
}

void Editor::paste(Vec2 center) {
    if (clipping_) place(*clipping_, center - clipping_->center());
}

void Editor::duplicate() {
    if (hand.selection.empty()) return;
    attempt([this] { place(Clipping(world(), hand.selection), {hand.options.grid, hand.options.grid}); });
}

void Editor::place(const Clipping& clipping, Vec2 shift) {
    if (hand.options.snaps)
        shift =
            Vec2{std::round(shift.x / hand.options.grid), std::round(shift.y / hand.options.grid)} * hand.options.grid;
    hand.take(tools().front());
    perform([&](World& edited) { return clipping.paste(edited, shift); });
}

void Editor::removeSelection() {
    if (hand.selection.empty()) return;
    perform([things = hand.selection](World& edited) {
        remove(edited, things);
        return Things{};
    });
}

void Editor::save() {
    commitWidgets();
    const auto write = [this] {
        attempt([this] {
            const std::vector<std::string> leftOut = document.save(history);
            director_.notify(
                join("saved ", document.path,
                     leftOut.empty() ? ""
                                     : join(", but for ", leftOut.size(), " pieces of C++ code, such as ", leftOut[0])),
                !leftOut.empty());
        });
    };
    if (!document.wouldReplaceAnother()) return write();
    question = {join("There is a file ", document.path, " already. Replace it?"), write, false};
}

void Editor::exportPage() {
    commitWidgets();
    attempt([this] { director_.notify("saved " + document.exportPage(history), false); });
}

void Editor::askFirst(std::function<void()> proceed) {
    commitWidgets();
    if (!document.hasUnsavedWork(history)) return proceed();
    question = {join(document.path, " has changes that are not saved."), std::move(proceed)};
}

void Editor::show(const std::shared_ptr<Screen>& screen) {
    history.replace(screen);
    followHistory();
    director_.top()->view.choose(world().camera().value_or(frameScene(world())));
}

void Editor::open(const std::string& path) {
    askFirst([this, path] {
        attempt([&] {
            show(document.open(path));
            document.markSaved(history);
            for (const std::string& warning : document.warnings) director_.notify(warning, true);
        });
    });
}

void Editor::openEmpty() {
    askFirst([this] {
        show(emptyScreen());
        document.beginAnew(history);
    });
}

void Editor::recover() {
    const std::shared_ptr<Screen> screen = document.recover();
    if (!screen) return;
    show(screen);
    director_.notify("this is your work from last time; Undo goes back to what was opened", false);
}

void Editor::setScript(const std::string& text) {
    commitWidgets();
    const bool wasPlaying = playing();
    const std::shared_ptr<Screen> screen = document.withScript(history, text);
    screen->world().fork().step();
    history.replace(screen);
    followHistory();
    if (wasPlaying) playOrPause();
}

void Editor::draw(Canvas& canvas) {
    const Canvas::Batch batch(canvas);
    dropWhatIsGone();
    if (hand.options.snaps) drawGrid(canvas, hand.options.grid);
    drawGuides(world(), canvas);
    const Toolbar bars = toolbar();
    hand.move(pointer());
    // A finger that is lifted points at nothing.
    hand.draw(world(), canvas, director_.hasKeyboard && !bars.covers(pixel_));
    const bool throws = playing() && hand.tool().grip == Grip::Select;
    bars.draw(canvas, pixel_, std::string(hand.tool().name),
              throws ? "Drag a loose body to throw it. Keys now go to the toy, and Esc stops." : hand.tool().hint);
}

int runOn(const std::shared_ptr<Screen>& screen, Document document, const std::function<void(Editor&)>& begin) {
    App app(screen);
    Director& director = Director::of(app);
    director.inspecting = true;
    const auto editor = director.editor = std::make_shared<Editor>(director, std::move(document), true);
    begin(*editor);
    const int status = app.run();
    director.editor.reset();
    return status;
}

}  // namespace froth::detail::editor

int froth::runEditor(const EditorDef& def) {
    using namespace detail::editor;
    Document document(def, storageOnDisk());
    const std::shared_ptr<Screen> screen = def.path.empty() ? firstScreen() : document.open(def.path);
    return runOn(screen, document, [&](Editor& editor) {
        for (const std::string& warning : document.warnings) std::cerr << "froth: warning: " << warning << '\n';
        editor.recover();
    });
}
