// The page owns the loop, and calls the functions at the end of this file. web/page/program.ts has their other side.

#include <froth/detail/checks.hpp>
#include <froth/detail/draft_file.hpp>
#include <froth/detail/key_names.hpp>
#include <froth/detail/webgl_canvas.hpp>
#include <froth/page.hpp>
#include "backend.hpp"
#include "chrome.hpp"
#include "frontend.hpp"
#include "host.hpp"
#include "web_speaker.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/html5_webgl.h>

namespace froth::detail {
namespace {

void openContext() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.enableExtensionsByDefault = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
    if (context == 0) fail("this toy needs WebGL 2, which this browser lacks or has switched off");
    emscripten_webgl_make_context_current(context);
}

struct Window {
    explicit Window(Director& shown) : director(shown) {
        director.soundtrack.setSpeaker(&speaker);
        director.screens.renderToImage = [this](PixelSize size, const auto& draw) {
            return WebGlDevice::renderToImage(size, [&](const WebGlDevice::Target& target) {
                WebGlCanvas canvas(*device, target, size);
                draw(canvas);
            });
        };
    }

    void runFrame(double seconds, const WebGlDevice::Target& target) {
        const Vec2 extent = toVec2(target.pixels) / target.density;
        const PixelSize size{static_cast<int>(std::ceil(extent.x - 0.01f)),
                             static_cast<int>(std::ceil(extent.y - 0.01f))};
        frontend->resize(size);
        director.update(seconds);
        if (director.finished()) director.begin();  // a page cannot close
        frontend->resize(size);
        const std::vector<GuiBatch> widgets = frontend->draw(seconds);

        const Color background = director.top()->def().background.withAlpha(1);
        WebGlDevice::clear(target, background);
        WebGlCanvas canvas(*device, target, director.screens.pixels());
        director.draw(canvas, background);
        for (const auto& [clip, image, corners] : widgets) {
            const Vec2 texels = toVec2(image.size());
            std::vector<WebGlDevice::Vertex> vertices;
            vertices.reserve(corners.size());
            for (const auto& [position, texel, tint] : corners)
                vertices.push_back({position, {texel.x / texels.x, texel.y / texels.y}, tint});
            device->draw(target, clip, {image}, vertices);
        }
    }

    [[nodiscard]] bool toyUses(Key key) const {
        return keysAsked[static_cast<std::size_t>(key)] || director.keyActions.contains(key);
    }

    /// Whether the browser should leave it alone. Tab stays the browser's, so that one can leave the canvas by it.
    [[nodiscard]] bool takes(Key key) const {
        const AppKeys& keys = director.top()->def().keys;
        return frontend->takes(key) || toyUses(key) ||
               std::ranges::count(std::array{keys.nextRenderer, keys.pause, keys.step, keys.restart, keys.frame,
                                             keys.stepBack, keys.inspector, keys.help, keys.screenshot, keys.record},
                                  key) > 0;
    }

    Director& director;
    WebSpeaker speaker;
    std::optional<WebGlDevice> device{std::in_place};
    std::unique_ptr<Frontend> frontend = makeFrontend(director, {host::readClipboard, host::writeClipboard});
    std::string answer;  ///< the page only borrows it
};

Window* window = nullptr;

std::optional<Key> keyNamed(std::string_view name) {
    const auto found = std::ranges::find(keyNames(), name);
    return found == keyNames().end() ? std::nullopt : std::optional(static_cast<Key>(found - keyNames().begin()));
}

}  // namespace

void runInWindow(Director& director) {
    openContext();
    Window shown(director);
    window = &shown;
    DraftFile::onCommit = host::download;
    director.begin();
    host::started();
    // A toy keeps its world on main's stack, so main must neither return nor unwind. A trap does neither.
    __builtin_trap();
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void frothFrame(double seconds, int width, int height, float density, bool hasKeyboard) {
    window->director.hasKeyboard = hasKeyboard;
    window->runFrame(seconds, {0, {width, height}, density});
}

EMSCRIPTEN_KEEPALIVE void frothRestoreGraphics() { window->device.emplace(); }

EMSCRIPTEN_KEEPALIVE void frothKey(const char* name, bool down) {
    if (const std::optional<Key> key = keyNamed(name))
        down ? window->frontend->press(*key) : window->frontend->release(*key);
}

/// With Ctrl or Cmd.
EMSCRIPTEN_KEEPALIVE bool frothTakesChord(const char* name) {
    const std::optional<Key> key = keyNamed(name);
    return key && window->frontend->takesChord(*key);
}

EMSCRIPTEN_KEEPALIVE void frothCancelDrag() { window->frontend->cancelDrag(); }

EMSCRIPTEN_KEEPALIVE bool frothTakes(const char* name) {
    const std::optional<Key> key = keyNamed(name);
    return key && window->takes(*key);
}

EMSCRIPTEN_KEEPALIVE void frothType(int letter) { window->frontend->type(static_cast<char32_t>(letter)); }
EMSCRIPTEN_KEEPALIVE void frothReleaseAll() { window->frontend->releaseAll(); }
EMSCRIPTEN_KEEPALIVE void frothPoint(float x, float y) { window->frontend->movePointer({x, y}); }
EMSCRIPTEN_KEEPALIVE void frothScroll(float notches) { window->frontend->scroll(notches); }

EMSCRIPTEN_KEEPALIVE void frothTouch(int finger, float x, float y, bool down) {
    window->director.top()->touch(finger, down ? std::optional(Vec2{x, y}) : std::nullopt);
}

/// Two fingers have moved by so much, and spread by that factor around that pixel.
EMSCRIPTEN_KEEPALIVE void frothPinch(float right, float down, float factor, float x, float y) {
    Playback& playback = *window->director.top();
    if (!playback.def().mouseCamera) return;
    playback.view.pan({right, down});
    playback.view.zoom(std::log(factor) / std::log(View::zoomPerNotch), {x, y});
}

/// `buttons` has a bit for each `GamepadButton`.
EMSCRIPTEN_KEEPALIVE void frothGamepad(std::size_t index, bool connected, unsigned buttons, float leftX, float leftY,
                                       float rightX, float rightY, float leftTrigger, float rightTrigger) {
    Gamepad pad;
    for (unsigned button = 0; button <= static_cast<unsigned>(GamepadButton::Down); ++button)
        pad.set(static_cast<GamepadButton>(button), (buttons >> button & 1) != 0);
    std::tie(pad.connected, pad.leftStick, pad.rightStick, pad.leftTrigger, pad.rightTrigger) =
        std::tuple(connected, Vec2{leftX, leftY}, Vec2{rightX, rightY}, leftTrigger, rightTrigger);
    window->director.top()->setGamepad(index, pad);
}

EMSCRIPTEN_KEEPALIVE void frothPause(bool paused) { window->director.top()->setPaused(paused); }
EMSCRIPTEN_KEEPALIVE void frothNextRenderer() { window->director.renderers.next(); }
EMSCRIPTEN_KEEPALIVE void frothToggleInspector() { window->director.inspecting = !window->director.inspecting; }

EMSCRIPTEN_KEEPALIVE void frothRestart() {
    const std::shared_ptr<Playback> playback = window->director.top();
    const bool paused = playback->paused();
    playback->restartSoon();
    playback->update(0);
    playback->setPaused(paused);
}

/// Returns the error that stopped it, or nothing.
EMSCRIPTEN_KEEPALIVE const char* frothStep(int count) {
    Director& director = window->director;
    for (int step = 0; step < count; ++step) {
        // A screen that has just come on top would otherwise wait for the next frame.
        if (director.top()->covered()) director.update(0);
        const std::shared_ptr<Playback> playback = director.top();
        const bool paused = playback->paused();
        director.stepForward();
        if (playback->problem()) return (window->answer = playback->problem()->message).c_str();
        playback->setPaused(paused);
    }
    return "";
}

EMSCRIPTEN_KEEPALIVE const char* frothState() {
    return (window->answer = stateAsJson(window->director.top()->world())).c_str();
}

/// One line of flags, and then a line for each key that the toy uses.
EMSCRIPTEN_KEEPALIVE const char* frothStatus() {
    const Frontend& frontend = *window->frontend;
    window->answer = join(window->director.top()->paused() ? "paused " : "", frontend.typing() ? "typing " : "",
                          frontend.inspects() ? "inspectable " : "", frontend.editing() ? "editing " : "",
                          window->director.inspecting ? "inspecting" : "");
    for (std::size_t key = 0; key < static_cast<std::size_t>(Key::MouseLeft); ++key) {
        if (window->toyUses(static_cast<Key>(key))) window->answer += join("\n", keyNames()[key]);
    }
    return window->answer.c_str();
}
}

}  // namespace froth::detail
