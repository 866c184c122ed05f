// The editor in a page. web/playground/main.ts calls the functions at the end of this file.

#include "playground.hpp"

#include <froth/script.hpp>
#include "editor.hpp"
#include "format/scripts.hpp"
#include "host.hpp"

#include <emscripten/emscripten.h>

using namespace froth;
using namespace froth::detail;
using namespace froth::detail::editor;

namespace {

Editor* shown = nullptr;

/// Text that the page only borrows. An error begins with a `!`, and any other answer with a space.
const char* answer(const std::function<std::string()>& make) {
    static std::string text;
    try {
        text = " " + make();
    } catch (const Error& error) {
        text = join("!", error.what());
    }
    return text.c_str();
}

}  // namespace

int runPlayground(bool narrow) {
    Document document({}, {host::recall, host::remember});
    document.offerPage = host::offerPage;
    return runOn(firstScreen(), document, [&](Editor& editor) {
        shown = &editor;
        editor.showPanel(!narrow);
        editor.recover();
    });
}

extern "C" {

/// A picture goes to the picture tool. Anything else is opened, which may first ask.
EMSCRIPTEN_KEEPALIVE const char* frothOpen(const char* path, bool isPicture) {
    return answer([&] {
        if (!isPicture) {
            shown->open(path);
            return "";
        }
        shown->hand.options.picture = Image::load(path);
        shown->hand.take(toolNamed("Picture"));
        return "";
    });
}

EMSCRIPTEN_KEEPALIVE const char* frothScene() {
    return answer([] { return shown->document.embeddedText(shown->history); });
}

EMSCRIPTEN_KEEPALIVE const char* frothScript() {
    return answer([] {
        const auto scripts = scriptsOf(shown->world());
        return scripts.empty() ? "" : dynamic_cast<const ISavedScript&>(*scripts[0]).origin().source;
    });
}

/// The text lies in a file, since an argument has only the stack's room.
EMSCRIPTEN_KEEPALIVE const char* frothSetScript(const char* path) {
    return answer([&] {
        shown->setScript(readFile(path));
        return "";
    });
}

EMSCRIPTEN_KEEPALIVE void frothShowPanel(bool visible) { shown->showPanel(visible); }

EMSCRIPTEN_KEEPALIVE void frothKeepCopy() {
    answer([] {
        shown->document.keepCopy(shown->history);
        return "";
    });
}
}
