#include <froth/detail/draft_file.hpp>
#include <froth/emitter.hpp>
#include "format/reader.hpp"
#include "format/writer.hpp"
#include "rube/rube.hpp"
#include "text.hpp"

#include <algorithm>

namespace froth {
namespace {

using namespace detail;

World importJson(std::string_view text, Loading& loading) {
    const Json root = parseJson(text);
    try {
        if (root.find("froth") != nullptr) return readScene(root, loading);
        if (isRubeExport(root)) return root.blame([&] { return importRube(root, loading); });
        if (root.find("metaworld") != nullptr) fail(rubeDocumentAdvice);
        fail(R"(it has no "froth": 1 to make it a Froth scene, and is no R.U.B.E. export either)");
    } catch (const JsonError& error) {
        fail(error.within(root));
    }
}

enum class Format : std::uint8_t { Json, Svg, Png, Designer, Lua };

Format formatOf(const std::filesystem::path& path) {
    const std::string extension = lowercase(path.extension().string());
    if (extension == ".json" || extension == ".jsonc") return Format::Json;
    if (extension == ".lua") return Format::Lua;
    if (extension == ".svg") return Format::Svg;
    if (extension == ".png") return Format::Png;
    if (extension == ".pex" || extension == ".plist") return Format::Designer;
    if (extension == ".rube") fail(rubeDocumentAdvice);
    fail("its name must end in .json, .lua, .svg, .png, .pex or .plist");
}

template <class Action>
auto about(const std::string& subject, const Action& action) {
    try {
        return action();
    } catch (const Error& error) {
        // A script's error begins with its name and its line already.
        const std::string name = std::filesystem::path(subject).filename().string() + ":";
        if (const std::string_view message = error.what(); message.starts_with(name))
            fail(subject, message.substr(name.size() - 1));
        fail(subject, ": ", error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        fail(subject, ": ", error.code().message());
    }
}

Scene load(std::string_view bytes, const std::filesystem::path& path, Loading& loading) {
    const LoadDef& def = loading.def;
    if (def.scale) require("the scale", *def.scale, {1e-6f, 1e3f, "m for each pixel"});
    Budget(limits::maxFileBytes, "bytes in a file").spend(bytes.size());
    const Format format = formatOf(path);
    const bool inMeters = format == Format::Json || format == Format::Lua;
    if (def.scale && inMeters) loading.warn("the scale is not used, since this file is in meters");
    if (def.flipY && (inMeters || format == Format::Png))
        loading.warn("y is not flipped, since this kind of file leaves no doubt which way is up");
    World world = format == Format::Json  ? importJson(bytes, loading)
                  : format == Format::Lua ? scriptSupport().import(scriptInFile(path, std::string(bytes)), loading)
                  : format == Format::Svg ? importSvg(bytes, loading)
                  : format == Format::Png ? importPng(bytes, path, loading)
                                          : importDesignerEffect(bytes, loading);
    return {std::move(world), loading.warnings()};
}

std::vector<std::string> save(const World& world, const std::string& path, Unsavable unsavable, Embed embed) {
    return about("cannot save " + path, [&] {
        if (!lowercase(path).ends_with(".json") && !lowercase(path).ends_with(".jsonc"))
            fail("its name must end in .json");
        SceneText scene = sceneText(world, path, unsavable, embed);
        DraftFile file(path);
        file.write(scene.text);
        file.commit();
        return std::move(scene.leftOut);
    });
}

}  // namespace

Scene detail::loadBytes(std::string_view bytes, const std::filesystem::path& path, const LoadDef& def) {
    Loading loading(path, def);
    return load(bytes, path, loading);
}

SceneText detail::sceneText(const World& world, const std::filesystem::path& path, Unsavable unsavable, Embed embed) {
    Writer writer(world, path, embed);
    SceneText scene{printJson(writeScene(world, writer)), std::move(writer.code)};
    std::vector<std::string>& code = scene.leftOut;
    std::ranges::sort(code);
    code.erase(std::unique(code.begin(), code.end()), code.end());
    if (!code.empty() && unsavable == Unsavable::Refuse) {
        std::string list;
        for (const std::string& name : code) list += (list.empty() ? "" : "; ") + name;
        fail("a file holds only scripts, and stock and registered parts, and so not ", list);
    }
    // The limits of files are tighter than a world's, and what is saved must open.
    Loading trial(path, {.threads = 1});
    trial.quiet = true;
    about("it could not be opened again", [&] { return load(scene.text, path, trial); });
    return scene;
}

Scene loadScene(const std::string& path, const LoadDef& def) {
    return about(path, [&] { return loadBytes(readFile(path), path, def); });
}

EffectDef loadEffect(const std::string& path, const LoadDef& def, std::vector<std::string>* warnings) {
    const Scene scene = loadScene(path, def);
    for (const std::shared_ptr<IBehavior>& behavior : scene.world.behaviors()) {
        const auto* emitter = dynamic_cast<const Emitter*>(behavior.get());
        if (emitter == nullptr) continue;
        if (warnings != nullptr) warnings->insert(warnings->end(), scene.warnings.begin(), scene.warnings.end());
        return emitter->effect();
    }
    fail(path, ": it has no emitter");
}

std::vector<std::string> saveScene(const World& world, const std::string& path, Unsavable unsavable) {
    return save(world, path, unsavable, Embed::No);
}

std::vector<std::string> saveEmbeddedScene(const World& world, const std::string& path, Unsavable unsavable) {
    return save(world, path, unsavable, Embed::Yes);
}

void saveEffect(const EffectDef& effect, const std::string& path) {
    World world({.threads = 1});
    world.addBehavior(Emitter{effect});
    saveScene(world, path);
}

}  // namespace froth
