#include <froth/app.hpp>
#include <froth/detail/checks.hpp>
#include "window.hpp"

#include <iostream>

namespace froth {

App::App(World& world, const AppDef& def) : playback_(std::make_unique<detail::Playback>(world, def)) {}

App::~App() = default;

int App::run() {
    if (playback_->running()) detail::fail("App::run cannot be called while the app is running");
    int status = 0;
    try {
        detail::runInWindow(*playback_);
    } catch (const Error& error) {
        std::cerr << "froth: " << error.what() << '\n';
        status = 1;
    }
    playback_->end();
    return status;
}

void App::quit() { playback_->quit(); }
void App::show(const std::shared_ptr<IRenderer>& renderer) { playback_->show(renderer); }
void App::setRenderer(std::string_view name) { playback_->show(name); }

void App::addOverlay(std::function<void(const World&, Canvas&)> overlay) {
    detail::requireCallable(overlay, "the overlay");
    playback_->overlays.push_back(std::move(overlay));
}

void App::onKey(Key key, std::function<void()> action) {
    detail::requireCallable(action, "the key's action");
    playback_->keyActions.emplace(key, std::move(action));
}

void App::setWorld(World& world, const AppDef& def) { playback_->setWorld(world, def); }
Camera App::camera() const { return playback_->camera(); }
void App::setCamera(const Camera& camera) { playback_->setCamera(camera); }
bool App::paused() const { return playback_->paused(); }
void App::setPaused(bool paused) { playback_->setPaused(paused); }
void App::restart() { playback_->restartSoon(); }

int run(World& world, const AppDef& def) { return App(world, def).run(); }

}  // namespace froth
