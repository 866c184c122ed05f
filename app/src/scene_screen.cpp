#include <froth/app.hpp>
#include <froth/scene_screen.hpp>
#include <froth/script.hpp>
#include "director.hpp"
#include "loading.hpp"

#include <filesystem>
#include <iostream>
#include <utility>

namespace froth {

SceneScreen::SceneScreen(std::string path, const LoadDef& load, AppDef def)
    : Screen(std::move(def), {.threads = 1}), path_(std::move(path)), load_(load), stamps_{{path_, stampOf(path_)}} {
    Scene scene = loadScene(path_, load_);
    for (const std::string& warning : scene.warnings) std::cerr << "froth: warning: " << warning << '\n';
    world() = std::move(scene.world);
    warnings_ = std::move(scene.warnings);
    statedCamera_ = world().camera();
    watchScripts();
}

SceneScreen::Stamp SceneScreen::stampOf(const std::string& path) {
    std::error_code missing;  // which gives a stamp of its own
    return {std::filesystem::last_write_time(path, missing).time_since_epoch().count(),
            std::filesystem::file_size(path, missing)};
}

void SceneScreen::watchScripts() {
    for (const std::shared_ptr<LuaScript>& script : scriptsOf(world())) {
        for (const std::string& file : script->files()) {
            if (!stamps_.contains(file)) stamps_[file] = stampOf(file);
        }
    }
}

bool SceneScreen::filesChanged() {
    bool changed = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp now = stampOf(file);
        // An editor that saves in place first empties the file, and an empty script is a valid toy.
        if (now.second == 0) continue;
        changed = std::exchange(stamp, now) != now || changed;
    }
    return changed;
}

void SceneScreen::update(App& app) {
    watchScripts();
    if (!filesChanged()) return;
    const Camera view = app.camera();
    std::shared_ptr<SceneScreen> next;
    std::vector<std::filesystem::path> sought;
    try {
        const detail::FileWatch watch(sought);
        next = std::make_shared<SceneScreen>(path_, load_, def());
        scriptsOf(next->world()).empty() ? app.replace(next) : detail::Director::of(app).continueIn(next);
    } catch (const Error& error) {
        // The fault may lie in a module that is new, or missing.
        for (const std::filesystem::path& file : sought) stamps_.try_emplace(file.string(), stampOf(file.string()));
        std::cerr << "froth: " << error.what() << '\n';
        return app.showError(error.what());
    }
    // The view stays where it was put, unless the file now asks for another.
    const auto partsOf = [](const std::optional<Camera>& stated) {
        const Camera c = stated.value_or(Camera{});
        return std::tuple(c.center, c.size, c.depth.distance, c.depth.focus, c.depth.blur);
    };
    if (partsOf(next->statedCamera_) == partsOf(statedCamera_)) app.setCamera(view);
}

}  // namespace froth
