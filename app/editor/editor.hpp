#pragma once

#include "clipping.hpp"
#include "director.hpp"
#include "document.hpp"
#include "hand.hpp"
#include "toolbar.hpp"

namespace froth::detail::editor {

/// The editor, apart from its panel: it takes plain events, runs commands on the top screen's world, and draws its
/// tools on any canvas. So the window, the page and the tests all drive this one.
class Editor {
public:
    /// Something that would lose work, and waits for the user's word.
    struct Question {
        std::string text;
        std::function<void()> proceed;
        bool offersSaving = true;
    };

    /// It pauses the world. Only one that `owns` the window asks before that closes, and stays on show.
    Editor(Director& director, Document file, bool owns);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    /// Returns whether the key or button was for it.
    bool press(Key key);
    void release(Key key);
    void releaseAll();
    void movePointer(Vec2 pixel);
    [[nodiscard]] bool takes(Key key) const;
    [[nodiscard]] static bool takesChord(Key key);
    /// Call it once a frame. While a widget is `busy`, all its changes become one edit.
    void update(double seconds, bool busy);
    /// Call it before a widget may change the world.
    void prepare();

    /// Runs a command as one edit. If it is refused, the message is shown.
    void perform(const Hand::Command& command);
    void undo();
    void redo();
    void playOrPause();
    void stop();
    void copy();
    void paste(Vec2 center);
    void duplicate();
    void removeSelection();

    void save();
    void exportPage();
    /// Each first asks, if there is unsaved work.
    void open(const std::string& path);
    void openEmpty();
    /// Shows the work that a crash or a reload left, if there is any.
    void recover();
    /// Throws, and changes nothing, if the script fails.
    void setScript(const std::string& text);

    void showPanel(bool shown) { director_.showsPanel = shown; }

    [[nodiscard]] World& world() const { return history.world(); }
    [[nodiscard]] bool ownsWindow() const { return owns_; }
    [[nodiscard]] Toolbar toolbar();

    History history;
    Document document;
    Hand hand;
    std::optional<Question> question;

private:
    void place(const Clipping& clipping, Vec2 shift);
    [[nodiscard]] bool playing() const { return !director_.top()->paused(); }
    [[nodiscard]] Hand::Pointer pointer() const;
    bool pressMouse();
    bool pressKey(Key key);
    void pressChord(Key key);
    /// Shows an error as a message.
    void attempt(const std::function<void()>& action);
    void askFirst(std::function<void()> proceed);
    void show(const std::shared_ptr<Screen>& screen);
    /// After the history has put the world somewhere else.
    void followHistory();
    void commitWidgets();
    void dropWhatIsGone();
    void draw(Canvas& canvas);

    Director& director_;
    bool owns_;
    std::optional<Clipping> clipping_;
    Vec2 pixel_{-1, -1};
    bool control_ = false;
    bool shift_ = false;
    std::uint64_t seenEdits_ = 0;
    std::uint64_t builtStep_ = 0;
    double sinceEdit_ = 0;
};

/// Shows the editor on a document's first screen until the window is closed.
int runOn(const std::shared_ptr<Screen>& screen, Document document, const std::function<void(Editor&)>& begin);

}  // namespace froth::detail::editor
