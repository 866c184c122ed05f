#include <froth/app.hpp>
#include <froth/scene_screen.hpp>

#include <filesystem>
#include <iostream>
#include <utility>

namespace froth {

SceneScreen::SceneScreen(std::string path, const LoadDef& load, AppDef def)
    : Screen(std::move(def), {.threads = 1}), path_(std::move(path)), load_(load), stamp_(stampNow()) {
    Scene scene = loadScene(path_, load_);
    for (const std::string& warning : scene.warnings) std::cerr << "froth: warning: " << warning << '\n';
    world() = std::move(scene.world);
    warnings_ = std::move(scene.warnings);
    statedCamera_ = world().camera();
}

SceneScreen::Stamp SceneScreen::stampNow() const {
    std::error_code missing;  // which gives a stamp of its own
    return {std::filesystem::last_write_time(path_, missing).time_since_epoch().count(),
            std::filesystem::file_size(path_, missing)};
}

void SceneScreen::update(App& app) {
    if (const Stamp now = stampNow(); std::exchange(stamp_, now) == now) return;
    std::shared_ptr<SceneScreen> next;
    try {
        next = std::make_shared<SceneScreen>(path_, load_, def());
    } catch (const Error& error) {
        std::cerr << "froth: " << error.what() << '\n';
        return app.showError(error.what());
    }
    // The view stays where it was put, unless the file now asks for another.
    const auto partsOf = [](const std::optional<Camera>& stated) {
        const Camera c = stated.value_or(Camera{});
        return std::tuple(c.center, c.size, c.depth.distance, c.depth.focus, c.depth.blur);
    };
    const bool keepView = partsOf(next->statedCamera_) == partsOf(statedCamera_);
    const Camera view = app.camera();
    app.replace(next);
    if (keepView) app.setCamera(view);
}

}  // namespace froth
