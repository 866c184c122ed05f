#include "cli/subject.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <iostream>

namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

/// In decimal only: CLI11 would read 010 as eight, and -1 as the largest unsigned number.
template <class Number>
Number wholeNumber(const std::string& flag, std::string_view text) {
    Number number{};
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc{} || end != text.data() + text.size()) {
        throw CLI::ValidationError(flag, "'" + std::string(text) + "' is not a whole number from 0 to " +
                                             std::to_string(std::numeric_limits<Number>::max()));
    }
    return number;
}

template <class Number>
void addWholeNumber(CLI::App& command, const std::string& flag, Number& target, const std::string& help) {
    command
        .add_option_function<std::string>(
            flag, [flag, &target](const std::string& text) { target = wholeNumber<Number>(flag, text); }, help)
        ->type_name("N");
}

void addWorldFlags(CLI::App& command, cli::Options& options) {
    const auto setEngine = [&options](const std::string& name) {
        options.load.engine = options.world.engine = name == "wide" ? froth::Engine::Wide : froth::Engine::Box2D;
        options.load.forceEngine = true;
    };
    command
        .add_option_function<std::string>(
            "--engine", setEngine,
            "The rigid engine; by default a file's own, or else wide for a demo or Lua, and box2d for the rest")
        ->check(CLI::IsMember({"box2d", "wide"}));
    addWholeNumber(command, "--threads", options.world.threads,
                   "Threads for particles and the wide engine; 0, the default, is all cores");
    addWholeNumber(command, "--seed", options.world.seed,
                   "The seed of all random numbers; by default the file's, or 0");
}

void addScene(CLI::App& command, cli::Options& options) {
    command.add_option("SCENE", options.scene, "A demo's name, or a .json, .lua, .svg, .png, .pex or .plist file")
        ->required();
    command.add_option_function<float>(
        "--scale", [&options](float scale) { options.load.scale = scale; },
        "Meters for each pixel of an SVG, PNG or Particle Designer file");
    command.add_flag_function(
        "--flip-y,!--no-flip-y", [&options](std::int64_t count) { options.load.flipY = count > 0; },
        "Whether y points down in an SVG or Particle Designer file; by default it is guessed");
}

void addSize(CLI::App& command, froth::PixelSize& size) {
    const auto parse = [&size](const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        if (cross == std::string::npos) throw CLI::ValidationError("--size", "'" + text + "' is not like 1280x720");
        size = {wholeNumber<int>("--size", text.substr(0, cross)), wholeNumber<int>("--size", text.substr(cross + 1))};
    };
    command.add_option_function<std::string>("--size", parse, "The picture's size in pixels; 1280x720 by default")
        ->type_name("WxH");
}

/// Linux tells where the program lies. Elsewhere, its first argument does, if it was started by a path.
std::filesystem::path programPath(const char* firstArgument) {
    std::error_code unknown;
    const std::filesystem::path path = std::filesystem::canonical("/proc/self/exe", unknown);
    return unknown ? std::filesystem::weakly_canonical(firstArgument, unknown) : path;
}

int dispatch(int count, char** arguments) {
    cli::Options options{.program = programPath(arguments[0])};
    CLI::App program("Froth, a 2D physics framework for toys and demos. With no command, it opens the gallery.",
                     "froth");
    program.set_version_flag("--version", "froth " FROTH_VERSION);
    program.require_subcommand(0, 1);
    CLI::App* list = program.add_subcommand("list", "Print the demos' names");
    CLI::App* run = program.add_subcommand("run", "Open a scene in a window");
    CLI::App* render = program.add_subcommand("render", "Draw a scene to a PNG, SVG or GIF file, with no display");
    CLI::App* sim = program.add_subcommand("sim", "Simulate a scene and print its final state as JSON");
    CLI::App* convert = program.add_subcommand("convert", "Save a demo or any file that Froth reads as a Froth scene");
    CLI::App* schema = program.add_subcommand("schema", "Print the JSON Schema of Froth scenes");
    CLI::App* exportPage = program.add_subcommand("export", "Save a scene as one web page, which needs no server");
    exportPage->add_option("-o,--output", options.output, "The .html file to write")->required();
    exportPage->add_option_function<std::string>(
        "--title", [&options](const std::string& title) { options.title = title; },
        "The page's title; by default the scene's name");
    exportPage->add_option("--player", options.player,
                           "The player.html to use; by default the one that was built or installed with froth");
    CLI::App* edit = program.add_subcommand("edit", "Draw a toy in the editor");
    edit->add_option("FILE", options.scene, "The file to open, or a .json file to begin");
    CLI::App* make = program.add_subcommand("new", "Write a small toy to start from");
    make->add_option("FILE", options.output, "The .lua or .json file to make; it must not exist")->required();
    schema->add_flag("--lua", options.lua, "Print annotations for the Lua language server instead");
    convert->add_flag("--embed", options.embed, "Put its pictures, sounds and scripts into the file");

    const std::array commands{&program, list, run, render, sim, convert, schema, exportPage, edit, make};
    for (CLI::App* command : commands) addWorldFlags(*command, options);
    for (CLI::App* command : {run, render, sim, convert, exportPage}) addScene(*command, options);
    convert->add_option("OUT", options.output, "The .json file to write")->required();
    convert->add_flag("--skip-code", options.skipCode, "Leave out lambdas and the like, instead of refusing");
    for (CLI::App* command : {run, render, exportPage})
        command->add_option("--renderer", options.renderer,
                            "sprite, the default, wireframe, debug, forces or trails; or several, like sprite+debug");
    for (CLI::App* command : {render, sim})
        command->add_option("--seconds", options.seconds, "Simulated time, to the nearest step; 2 by default");
    render
        ->add_option("-o,--output", options.output, "The file to write: .png or .svg for the last frame, .gif for all")
        ->required();
    addSize(*render, options.size);
    double every = 0.1;
    CLI::Option* csv = sim->add_flag("--csv")->description("Print the bodies' trajectories as CSV instead");
    sim->add_option("--every", every, "Seconds between rows; 0.1 by default")->needs(csv);

    try {
        program.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : badUsage;
    }
    if (*csv) options.csvEvery = every;
    for (const CLI::App* command : commands) {
        if (command->count("--seed") > 0) options.load.seed = options.world.seed;
    }
    options.load.threads = options.world.threads;
    if ((options.load.scale || options.load.flipY) && !cli::namesFile(options.scene)) {
        std::cerr << "froth: --scale and --flip-y are for files, not for demos\n";
        return badUsage;
    }
    if (*convert) return cli::convert(options);
    if (*exportPage) return cli::exportPage(options);
    if (*edit) return cli::edit(options);
    if (*schema) return cli::schema(options);
    if (*make) return cli::newToy(options);
    if (*list) return cli::list();
    if (*run) return cli::run(options);
    if (*render) return cli::render(options);
    if (*sim) return cli::sim(options);
    return cli::gallery(options);
}

}  // namespace

int main(int count, char** arguments) try { return dispatch(count, arguments); } catch (const std::exception& error) {
    std::cerr << "froth: " << error.what() << '\n';
    return badInput;
}
