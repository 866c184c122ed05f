#include "cli/commands.hpp"

#include "cli/report.hpp"
#include "cli/subject.hpp"

#include <iostream>
#include <sstream>

namespace cli {
namespace {

using namespace froth;

int finishOutput() {
    if (!std::cout.flush()) throw Error("cannot write to standard output");
    return 0;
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

void stepTo(World& world, std::uint64_t steps) {
    while (world.stepCount() < steps) world.step();
}

World build(const demos::Demo& demo, const WorldDef& def) {
    World world(def);
    demo.build(world);
    return world;
}

AppDef appDefOf(const demos::Demo& demo) {
    return {.title = "Froth: " + demo.name,
            .camera = demo.camera,
            .mouseDrag = demo.mouseDrag,
            .background = demo.background};
}

int list() {
    for (const demos::Demo& demo : demos::all()) std::cout << demo.name << '\n';
    return finishOutput();
}

int schema() {
    std::cout << sceneSchema();
    return finishOutput();
}

int convert(const Options& options) {
    Subject subject(options);
    if (!namesFile(options.scene)) subject.world.setCamera(subject.camera());
    if (const Color color = subject.demo.background; color != defaultBackground)
        subject.world.addBehavior(Decoration{Backdrop{color, color}});
    for (const std::string& name :
         saveScene(subject.world, options.output, options.skipCode ? Unsavable::Skip : Unsavable::Refuse))
        std::cerr << "froth: warning: left out " << name << '\n';
    return 0;
}

int run(const Options& options) {
    if (namesFile(options.scene)) {
        App app(std::make_shared<SceneScreen>(options.scene, options.load, AppDef{.title = "Froth: " + options.scene}));
        app.setRenderer(options.renderer);
        return app.run();
    }
    const demos::Demo& demo = demos::find(options.scene);
    App app(screenOf(demo, options.world));
    app.setRenderer(options.renderer);
    app.addOverlay([&demo](const World& /*world*/, Canvas& canvas) {
        canvas.screen().drawText(demo.caption, {12, 10}, {.height = 16});
    });
    return app.run();
}

int sim(const Options& options) {
    World world = Subject(options).world;
    const std::uint64_t last = stepsIn(options.seconds, world, "--seconds");
    if (!options.csvEvery) {
        stepTo(world, last);
        writeJson(std::cout, world);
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
