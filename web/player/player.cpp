// The program in every exported page. The page writes what it is to show to a file, as `savePage` put it there.

#include "demo.hpp"
#include "json/json.hpp"
#include "loading.hpp"
#include "playground.hpp"

#include <iostream>

using namespace froth;
using namespace froth::detail;

namespace {

int play(const Json& toy) {
    const auto text = [&](std::string_view key) { return toy.find(key) != nullptr ? toy.find(key)->text() : ""; };
    if (toy.find("playground") != nullptr) return runPlayground(toy.find("narrow")->flag());
    if (toy.find("demo") != nullptr) {
        const WorldDef def{.engine = text("engine") == "box2d" ? Engine::Box2D : Engine::Wide,
                           .seed = std::strtoull(text("seed").c_str(), nullptr, 10)};
        return demos::run(demos::find(text("demo")), def, text("renderer"));
    }
    if (toy.find("scene") == nullptr) fail("this player has no toy in it: make a page with froth export");
    Scene scene = loadBytes(text("scene"), "toy.json");
    for (const std::string& warning : scene.warnings) std::cerr << "froth: warning: " << warning << '\n';
    App app(scene.world);
    if (!text("renderer").empty()) app.setRenderer(text("renderer"));
    return app.run();
}

}  // namespace

int main() try { return play(parseJson(readFile("/toy.settings"))); } catch (const Error& error) {
    std::cerr << "froth: " << error.what() << '\n';
    return 1;
}
