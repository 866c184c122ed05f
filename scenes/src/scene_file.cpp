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

enum class Format : std::uint8_t { Json, Svg, Png, Designer };

Format formatOf(const std::filesystem::path& path) {
    const std::string extension = lowercase(path.extension().string());
    if (extension == ".json" || extension == ".jsonc") return Format::Json;
    if (extension == ".svg") return Format::Svg;
    if (extension == ".png") return Format::Png;
    if (extension == ".pex" || extension == ".plist") return Format::Designer;
    if (extension == ".rube") fail(rubeDocumentAdvice);
    fail("its name must end in .json, .svg, .png, .pex or .plist");
}

template <class Action>
auto about(const std::string& subject, const Action& action) {
    try {
        return action();
    } catch (const Error& error) {
        fail(subject, ": ", error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        fail(subject, ": ", error.code().message());
    }
}

}  // namespace

Scene detail::loadBytes(std::string_view bytes, const std::filesystem::path& path, const LoadDef& def) {
    if (def.scale) require("the scale", *def.scale, {1e-6f, 1e3f, "m for each pixel"});
    Budget(limits::maxFileBytes, "bytes in a file").spend(bytes.size());
    const Format format = formatOf(path);
    Loading loading(path, def);
    if (def.scale && format == Format::Json) loading.warn("the scale is not used, since this file is in meters");
    if (def.flipY && (format == Format::Json || format == Format::Png))
        loading.warn("y is not flipped, since this kind of file leaves no doubt which way is up");
    World world = format == Format::Json  ? importJson(bytes, loading)
                  : format == Format::Svg ? importSvg(bytes, loading)
                  : format == Format::Png ? importPng(bytes, path, loading)
                                          : importDesignerEffect(bytes, loading);
    return {std::move(world), loading.warnings()};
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
    return about("cannot save " + path, [&] {
        if (!lowercase(path).ends_with(".json") && !lowercase(path).ends_with(".jsonc"))
            fail("its name must end in .json");
        Writer writer(world, path);
        const std::string text = printJson(writeScene(world, writer));
        std::vector<std::string> code = std::move(writer.code);
        std::ranges::sort(code);
        code.erase(std::unique(code.begin(), code.end()), code.end());
        if (!code.empty() && unsavable == Unsavable::Refuse) {
            std::string list;
            for (const std::string& name : code) list += (list.empty() ? "" : "; ") + name;
            fail("a file holds only stock and registered parts, and so not ", list);
        }
        // The limits of files are tighter than a world's, and what is saved must open.
        about("it could not be opened again", [&] { return loadBytes(text, path, {.threads = 1}); });
        DraftFile file(path);
        file.write(text);
        file.commit();
        return code;
    });
}

void saveEffect(const EffectDef& effect, const std::string& path) {
    World world({.threads = 1});
    world.addBehavior(Emitter{effect});
    saveScene(world, path);
}

}  // namespace froth
