// The program of examples.html, which runs the example that its address names, as in examples.html#example=swirl.cpp.

#include "examples.hpp"

#include <froth/froth.hpp>
#include "json/json.hpp"
#include "loading.hpp"

#include <iostream>

using namespace froth;
using namespace froth::detail;

namespace {

auto& programs() {
    static std::map<std::string, std::function<int()>> all;
    return all;
}

}  // namespace

bool addExample(const std::string& name, int (*program)()) { return programs().emplace(name, program).second; }

bool addExample(const std::string& name, int (*program)(int, char**)) {
    const auto withoutArguments = [program, word = name]() mutable {
        std::array<char*, 2> arguments{word.data(), nullptr};
        return program(1, arguments.data());
    };
    return programs().emplace(name, withoutArguments).second;
}

int main() try {
    const Json settings = parseJson(readFile("/toy.settings"));
    const std::string name = settings.find("example") != nullptr ? settings.find("example")->text() : "";
    if (programs().contains(name)) return programs().at(name)();
    if (!name.ends_with(".lua")) fail("there is no example '", name, "'");
    Scene scene = loadScene(name);
    return App(scene.world).run();
} catch (const Error& error) {
    std::cerr << "froth: " << error.what() << '\n';
    return 1;
}
