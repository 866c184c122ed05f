#include "cli/commands.hpp"

#include "cli/report.hpp"
#include "cli/subject.hpp"

#include <cstdio>
#include <filesystem>
#include <iostream>
#include <sstream>

namespace cli {

// The files that the build embeds.
std::string_view newLuaToy();
std::string_view newJsonToy();

namespace {

using namespace froth;

int finishOutput() {
    if (!std::cout.flush()) throw Error("cannot write to standard output");
    return 0;
}

/// In a build, or in an install. It is empty if there is none.
std::string playerPath(const Options& options) {
    if (!options.player.empty()) return options.player;
    const std::filesystem::path prefix = options.program.parent_path().parent_path();
    for (const char* place : {"web/player.html", "share/froth/player.html"}) {
        if (std::error_code missing; std::filesystem::exists(prefix / place, missing)) return (prefix / place).string();
    }
    return "";
}

}  // namespace

std::uint64_t stepsIn(double seconds, const World& world, const std::string& flag) {
    const double steps = std::round(seconds / world.timeStep());
    if (!(seconds >= 0 && steps <= limits::maxStepsInAdvance)) {
        std::ostringstream message;
        message << flag << " is " << seconds << ", but must be from 0 to "
                << std::floor(limits::maxStepsInAdvance * world.timeStep());
        throw Error(message.str());
    }
    return static_cast<std::uint64_t>(steps);
}

std::string extensionOf(const std::string& path) {
    std::string extension = std::filesystem::path(path).extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return extension;
}

void stepTo(World& world, std::uint64_t steps) {
    while (world.stepCount() < steps) world.step();
}

std::shared_ptr<IRenderer> rendererFor(const World& world, std::string name) {
    std::vector<std::shared_ptr<IRenderer>> known = stockRenderers();
    std::ranges::move(scriptRenderers(world), std::back_inserter(known));
    if (name.empty()) name = scriptRendererName(world);
    return name.empty() ? known.front() : findRenderer(known, name);
}

World build(const demos::Demo& demo, const WorldDef& def) {
    World world(def);
    demo.build(world);
    return world;
}

int list() {
    for (const demos::Demo& demo : demos::all()) std::cout << demo.name << '\n';
    return finishOutput();
}

int schema(const Options& options) {
    std::cout << (options.lua ? luaAnnotations() : sceneSchema());
    return finishOutput();
}

int newToy(const Options& options) {
    const std::string extension = extensionOf(options.output);
    if (extension != ".lua" && extension != ".json")
        throw Error("the file is '" + options.output + "', but must end in .lua or .json");
    const std::string_view text = extension == ".lua" ? newLuaToy() : newJsonToy();
    std::FILE* file = std::fopen(options.output.c_str(), "wx");
    if (file == nullptr)
        throw Error("cannot make '" + options.output +
                    "': " + (errno == EEXIST ? "it exists already" : std::generic_category().message(errno)));
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
    if (std::fclose(file) != 0 || !written) {
        std::remove(options.output.c_str());
        throw Error("cannot write '" + options.output + "'");
    }
    std::cerr << "Now open it with: froth run " << options.output << '\n';
    return 0;
}

int convert(const Options& options) {
    Subject subject(options);
    if (!namesFile(options.scene)) subject.world.setCamera(subject.camera());
    if (const Color color = subject.demo.background; color != defaultBackground)
        subject.world.addBehavior(Decoration{Backdrop{color, color}});
    for (const std::string& name : (options.embed ? saveEmbeddedScene : saveScene)(
             subject.world, options.output, options.skipCode ? Unsavable::Skip : Unsavable::Refuse))
        std::cerr << "froth: warning: left out " << name << '\n';
    return 0;
}

int exportPage(const Options& options) {
    const Subject subject(options);
    static_cast<void>(rendererFor(subject.world, options.renderer));
    const std::string name = std::filesystem::path(options.scene).stem().string();
    const PageDef page{playerPath(options), options.title.value_or(name), options.renderer};
    if (page.player.empty())
        throw Error(
            "the web player has not been built: run ./dev web in Froth's checkout, or give its path with --player");
    namesFile(options.scene) ? savePage(subject.world, options.output, page)
                             : saveDemoPage(options.scene, options.world, options.output, page);
    return 0;
}

int edit(const Options& options) { return runEditor({options.scene, options.load, playerPath(options)}); }

int run(const Options& options) {
    if (namesFile(options.scene)) {
        App app(std::make_shared<SceneScreen>(options.scene, options.load, AppDef{.title = "Froth: " + options.scene}));
        if (!options.renderer.empty()) app.setRenderer(options.renderer);
        return app.run();
    }
    return demos::run(demos::find(options.scene), options.world, options.renderer);
}

int sim(const Options& options) {
    World world = Subject(options).world;
    const std::uint64_t last = stepsIn(options.seconds, world, "--seconds");
    if (!options.csvEvery) {
        stepTo(world, last);
        std::cout << stateAsJson(world) << '\n';
        return finishOutput();
    }
    if (stepsIn(*options.csvEvery, world, "--every") == 0)
        throw Error("--every must be at least one step, " + std::to_string(world.timeStep()) + " s");
    writeCsvHeader(std::cout);
    writeCsvRows(std::cout, world);
    for (std::uint64_t row = 1; std::cout; ++row) {
        const auto step =
            static_cast<std::uint64_t>(std::round(static_cast<double>(row) * *options.csvEvery / world.timeStep()));
        if (step > last) break;
        if (step == world.stepCount()) continue;
        stepTo(world, step);
        writeCsvRows(std::cout, world);
    }
    return finishOutput();
}

}  // namespace cli
