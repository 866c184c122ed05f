#include <froth/app.hpp>
#include <froth/detail/checks.hpp>
#include "backend.hpp"

#include <iostream>

namespace froth {

App::App(World& world, const AppDef& def) : App(std::make_shared<Screen>(world, def)) {}

App::App(const std::shared_ptr<Screen>& screen) : director_(std::make_unique<detail::Director>(*this, screen)) {}

App::~App() = default;

int App::run() {
    if (director_->running()) detail::fail("App::run cannot be called while the app is running");
    int status = 0;
    try {
        detail::runInWindow(*director_);
    } catch (const Error& error) {
        std::cerr << "froth: " << error.what() << '\n';
        status = 1;
    }
    director_->end();
    return status;
}

void App::quit() { director_->quit(); }
void App::show(const std::shared_ptr<IRenderer>& renderer) { director_->renderers.show(renderer); }
void App::setRenderer(std::string_view name) {
    director_->followScripts();
    director_->renderers.show(name);
}

void App::addOverlay(std::function<void(const World&, Canvas&)> overlay) {
    detail::requireCallable(overlay, "the overlay");
    director_->overlays.push_back(std::move(overlay));
}

void App::onKey(Key key, std::function<void()> action) {
    detail::requireCallable(action, "the key's action");
    director_->keyActions.emplace(key, std::move(action));
}

void App::addSlider(std::string name, float& value, float min, float max) {
    detail::require("the slider's min", min);
    if (!(max > min && max < forever))
        detail::fail("the slider's max is ", max, ", but must be finite and above its min of ", min);
    director_->widgets.add({std::move(name), detail::Slider{&value, min, max}});
}

void App::addButton(std::string name, std::function<void()> action) {
    detail::requireCallable(action, "the button's action");
    director_->widgets.add({std::move(name), std::move(action)});
}

void App::addToggle(std::string name, bool& value) {
    director_->widgets.add({std::move(name), detail::Toggle{&value}});
}

void App::push(const std::shared_ptr<Screen>& screen, const Transition& transition) {
    director_->screens.push(screen, transition);
}

void App::pop(const Transition& transition) {
    if (director_->screens.size() == 1) return quit();
    director_->screens.pop(transition);
}

void App::replace(const std::shared_ptr<Screen>& screen, const Transition& transition) {
    director_->screens.replace(1, screen, transition);
}

void App::replaceAll(const std::shared_ptr<Screen>& screen, const Transition& transition) {
    director_->screens.replace(director_->screens.size(), screen, transition);
}

void App::setWorld(World& world, const AppDef& def) { replace(std::make_shared<Screen>(world, def)); }

Camera App::camera() const { return director_->top()->view.camera(); }
void App::setCamera(const Camera& camera) { director_->top()->view.choose(camera); }

void App::follow(const ConstBody& body) { follow(body, {}); }

void App::follow(const ConstBody& body, const FollowDef& def) {
    detail::requireAllowed(def);
    const World& world = director_->top()->world();
    if (body != ConstBody{} && (!body.valid() || world.body(body.id()) != body))
        detail::fail("App::follow's body is gone, or is not in the top screen's world");
    director_->top()->view.follow(body, def);
}

bool App::paused() const { return director_->top()->paused(); }
void App::setPaused(bool paused) { director_->top()->setPaused(paused); }
void App::restart() { director_->top()->restartSoon(); }
void App::showError(std::string message) { director_->top()->usersError = std::move(message); }
float App::timeScale() const { return director_->timeScale(); }
void App::setTimeScale(float scale) { director_->setTimeScale(scale); }
void App::showInspector(bool shown) { director_->inspecting = shown; }

void App::setGallery(std::vector<GalleryEntry> entries) {
    for (const GalleryEntry& entry : entries) detail::requireCallable(entry.open, "GalleryEntry.open");
    director_->gallery = std::move(entries);
}

int run(World& world, const AppDef& def) { return App(world, def).run(); }

}  // namespace froth
