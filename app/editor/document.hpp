#pragma once

#include <froth/editor.hpp>
#include "history.hpp"
#include "json/json.hpp"

namespace froth::detail::editor {

/// Text that outlasts the program, by a key. With no text, the key is forgotten.
struct Storage {
    std::function<std::optional<std::string>(const std::string& key)> recall = [](const std::string&) {
        return std::nullopt;
    };
    std::function<void(const std::string& key, const std::optional<std::string>& text)> remember = [](const auto&,
                                                                                                      const auto&) {};
};

/// In the user's folder for the state of programs.
Storage storageOnDisk();

/// A screen for the editor, on which the window's own keys are off.
std::shared_ptr<Screen> screenOn(World world);
std::shared_ptr<Screen> emptyScreen();
/// A ramp, a tower and a pond, to play with.
std::shared_ptr<Screen> firstScreen();

/// The file behind a scene, and the copy of its unsaved work.
class Document {
public:
    Document(EditorDef def, Storage storage);

    /// Throws if the file cannot be read.
    [[nodiscard]] std::shared_ptr<Screen> open(const std::string& from);
    /// Work on this file that was never saved, if there is any that can be read.
    [[nodiscard]] std::shared_ptr<Screen> recover() const;
    /// The scene with this text in place of its first script's, or as its first script.
    [[nodiscard]] std::shared_ptr<Screen> withScript(History& history, const std::string& text) const;

    /// Returns the names of the C++ code that is left out.
    std::vector<std::string> save(History& history);
    /// Returns its path.
    std::string exportPage(History& history) const;
    /// With all its files in it.
    [[nodiscard]] std::string embeddedText(History& history) const;
    /// Keeps the copy up to date with the history.
    void keepCopy(History& history);
    void discardCopy();

    [[nodiscard]] bool hasUnsavedWork(const History& history) const {
        return history.present().revision != savedRevision_;
    }
    void markSaved(const History& history) { savedRevision_ = history.present().revision; }
    /// For a scene that has no file yet.
    void beginAnew(const History& history);
    /// Whether saving would replace a file that was not opened or saved here.
    [[nodiscard]] bool wouldReplaceAnother() const;

    std::string path;  ///< to save to
    std::vector<std::string> warnings;
    /// Takes the place of `savePage`, in a page.
    std::function<void(const std::string& name, const std::string& scene)> offerPage;

private:
    [[nodiscard]] std::shared_ptr<Screen> fromText(const std::string& text) const;

    EditorDef def_;
    Storage storage_;
    std::string key_;
    std::string ownFile_;
    std::uint64_t savedRevision_ = 0;
    std::uint64_t copiedRevision_ = 0;
};

}  // namespace froth::detail::editor
