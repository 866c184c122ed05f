#include "cli/subject.hpp"

#include <filesystem>
#include <iostream>

namespace cli {
namespace {

using namespace froth;

World load(const Options& options) {
    if (std::error_code missing; std::filesystem::equivalent(options.scene, options.output, missing))
        throw Error("the output '" + options.output + "' is the input, which would be lost: give another name");
    Scene scene = loadScene(options.scene, options.load);
    for (const std::string& warning : scene.warnings) std::cerr << "froth: warning: " << warning << '\n';
    return std::move(scene.world);
}

}  // namespace

bool namesFile(const std::string& scene) { return scene.find_first_of("./") != std::string::npos; }

Subject::Subject(const Options& options)
    : demo(namesFile(options.scene) ? demos::Demo{} : demos::find(options.scene)),
      world(namesFile(options.scene) ? load(options) : build(demo, options.world)) {
    if (namesFile(options.scene)) demo.camera = frameScene(world);
}

}  // namespace cli
