#include <froth/page.hpp>

#include <froth/detail/draft_file.hpp>
#include "json/json.hpp"
#include "loading.hpp"
#include "text.hpp"

namespace froth {
namespace {

using namespace detail;

std::string htmlText(std::string_view text) {
    std::string safe;
    for (const char letter : text) safe += letter == '<' ? "&lt;" : letter == '&' ? "&amp;" : std::string(1, letter);
    return safe;
}

/// With no `<` in it, nothing can end the element that holds it.
std::string scriptText(std::string_view json) {
    std::string safe;
    for (const char letter : json) letter == '<' ? safe += "\\u003c" : safe += letter;
    return safe;
}

/// Replaces what stands between `opening` and the next tag.
void fill(std::string& page, std::string_view opening, const std::string& content) {
    const std::size_t start = page.find(opening);
    if (start == std::string::npos) fail("it is not Froth's player: it has no ", opening);
    const std::size_t first = start + opening.size();
    page.replace(first, page.find('<', first) - first, content);
}

void save(Json toy, const std::string& path, const PageDef& def) {
    if (!lowercase(path).ends_with(".html") && !lowercase(path).ends_with(".htm")) fail("its name must end in .html");
    const std::string settings = scriptText(printJson(toy.add("title", {def.title}).add("renderer", {def.renderer})));
    std::string page;
    try {
        page = readFile(def.player);
        fill(page, R"(<script id="toy" type="application/json">)", settings);
        fill(page, "<title>", htmlText(def.title));
    } catch (const Error& error) {
        fail("the player '", def.player, "': ", error.what());
    }
    DraftFile file(path);
    file.write(page);
    file.commit();
}

}  // namespace

void savePage(const World& world, const std::string& path, const PageDef& def) try {
    save(jsonObject({{"scene", {sceneText(world, path + ".json", Unsavable::Refuse, Embed::Yes).text}}}), path, def);
} catch (const Error& error) {
    fail("cannot save ", path, ": ", error.what());
}

void saveDemoPage(const std::string& demo, const WorldDef& settings, const std::string& path, const PageDef& def) try {
    // The seed is text, since JavaScript's numbers have fewer bits.
    save(jsonObject({{"demo", {demo}},
                     {"engine", jsonText(settings.engine == Engine::Wide ? "wide" : "box2d")},
                     {"seed", {toText(settings.seed)}}}),
         path, def);
} catch (const Error& error) {
    fail("cannot save ", path, ": ", error.what());
}

}  // namespace froth
