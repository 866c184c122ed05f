#include "document.hpp"

#include <froth/detail/draft_file.hpp>
#include <froth/gravity.hpp>
#include <froth/page.hpp>
#include "loading.hpp"
#include "text.hpp"

namespace froth::detail::editor {

namespace fs = std::filesystem;

/// The file beside this one, which the build embeds.
std::string_view firstScene();

namespace {

constexpr std::string_view untitled = "toy.json";

Json& memberOf(Json& object, std::string_view key, Json absent) {
    if (object.find(key) == nullptr) object.add(key, std::move(absent));
    return const_cast<Json&>(*object.find(key));
}

}  // namespace

Storage storageOnDisk() {
    const char* state = std::getenv("XDG_STATE_HOME");
    const char* home = std::getenv("HOME");
    if (state == nullptr && home == nullptr) return {};
    const fs::path folder = (state != nullptr ? fs::path(state) : fs::path(home) / ".local/state") / "froth";
    const auto fileOf = [folder](const std::string& key) {
        return folder / join("unsaved-", std::hash<std::string>{}(key), ".json");
    };
    return {[=](const std::string& key) {
                return isFile(fileOf(key)) ? std::optional(readFile(fileOf(key))) : std::nullopt;
            },
            [=](const std::string& key, const std::optional<std::string>& text) {
                std::error_code shownByTheDraft;
                if (!text) return void(fs::remove(fileOf(key), shownByTheDraft));
                fs::create_directories(folder, shownByTheDraft);
                DraftFile file(fileOf(key).string());
                file.write(*text);
                file.commit();
            }};
}

std::shared_ptr<Screen> screenOn(World world) {
    AppDef def{.title = "Froth editor", .statusLine = false};
    for (std::optional<Key>* key : {&def.keys.nextRenderer, &def.keys.pause, &def.keys.step, &def.keys.restart,
                                    &def.keys.quit, &def.keys.stepBack, &def.keys.inspector, &def.keys.help})
        key->reset();
    auto screen = std::make_shared<Screen>(def, WorldDef{.threads = 1});
    screen->world() = std::move(world);
    return screen;
}

std::shared_ptr<Screen> emptyScreen() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{60, 2},
                   .type = BodyType::Static,
                   .position = {0, -1},
                   .look = {.color = Color::hex(0x3a4259)},
                   .name = "ground"});
    world.setCamera(Camera{{0, 4}, {18, 11}});
    return screenOn(std::move(world));
}

std::shared_ptr<Screen> firstScreen() { return screenOn(loadBytes(firstScene(), untitled).world); }

Document::Document(EditorDef def, Storage storage)
    : path(untitled), def_(std::move(def)), storage_(std::move(storage)), key_(untitled) {}

std::shared_ptr<Screen> Document::open(const std::string& from) {
    const std::string extension = lowercase(fs::path(from).extension().string());
    const bool isNew = !isFile(from) && extension == ".json";
    Scene scene = isNew ? Scene{} : loadScene(from, def_.load);
    // An imported file, be it JSON too, is not saved over.
    const bool isOwn = isNew || (extension.starts_with(".json") && parseJson(readFile(from)).find("froth") != nullptr);
    discardCopy();
    path = isOwn ? from : fs::path(from).replace_extension(extension == ".json" ? ".froth.json" : ".json").string();
    ownFile_ = isOwn ? path : "";
    key_ = offerPage ? std::string(untitled) : fs::absolute(path).lexically_normal().string();
    warnings = std::move(scene.warnings);
    return isNew ? emptyScreen() : screenOn(std::move(scene.world));
}

void Document::beginAnew(const History& history) {
    discardCopy();
    path = key_ = untitled;
    ownFile_.clear();
    markSaved(history);
}

bool Document::wouldReplaceAnother() const { return !offerPage && path != ownFile_ && isFile(path); }

std::shared_ptr<Screen> Document::fromText(const std::string& text) const {
    return screenOn(loadBytes(text, path, {.threads = def_.load.threads}).world);
}

std::shared_ptr<Screen> Document::recover() const try {
    const std::optional<std::string> text = storage_.recall(key_);
    return text ? fromText(*text) : nullptr;
} catch (const Error&) {
    return nullptr;
}

std::string Document::embeddedText(History& history) const {
    std::string text;
    history.withBuilt([&](const World& world) { text = sceneText(world, path, Unsavable::Refuse, Embed::Yes).text; });
    return text;
}

std::shared_ptr<Screen> Document::withScript(History& history, const std::string& text) const {
    Json scene = parseJson(embeddedText(history));
    const Json* first = scene.find("scripts") != nullptr ? scene.find("scripts")->list().data() : nullptr;
    if (const Json* file = first != nullptr ? first->find("file") : nullptr) {
        const std::string name = file->text();
        memberOf(memberOf(scene, "files", jsonObject()), name, {}) = jsonObject({{"text", {text}}});
    } else {
        auto& scripts = std::get<Json::List>(
            memberOf(scene, "scripts", jsonList({jsonObject({{"name", jsonText("toy.lua")}})})).value);
        memberOf(scripts[0], "source", {}) = Json{text};
    }
    return fromText(printJson(scene));
}

std::vector<std::string> Document::save(History& history) {
    std::vector<std::string> leftOut;
    history.withBuilt([&](const World& world) {
        leftOut = (offerPage ? saveEmbeddedScene : saveScene)(world, path, Unsavable::Skip);
    });
    ownFile_ = path;
    markSaved(history);
    // In a page, the copy is also how the work comes back after a reload.
    if (!offerPage) discardCopy();
    return leftOut;
}

std::string Document::exportPage(History& history) const {
    const std::string name = fs::path(path).stem().string();
    std::string page = fs::path(path).replace_extension(".html").string();
    if (offerPage) {
        offerPage(name, embeddedText(history));
    } else {
        if (def_.player.empty()) fail("the web player has not been built: run ./dev web in Froth's checkout");
        history.withBuilt([&](const World& world) { savePage(world, page, {def_.player, name}); });
    }
    return page;
}

void Document::keepCopy(History& history) {
    if (std::exchange(copiedRevision_, history.present().revision) == history.present().revision) return;
    if (!hasUnsavedWork(history) && !offerPage) return discardCopy();
    history.withBuilt([&](const World& world) {
        storage_.remember(key_, sceneText(world, path, Unsavable::Skip, offerPage ? Embed::Yes : Embed::No).text);
    });
}

void Document::discardCopy() {
    if (copiedRevision_ != 0) storage_.remember(key_, std::nullopt);
}

}  // namespace froth::detail::editor
