#include "bench.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <iostream>
#include <span>

namespace {

using bench::Figure;
using Json = nlohmann::ordered_json;

constexpr const char* usage =
    "usage: froth-bench [FILTER] [--json]\nRuns each case whose name contains FILTER beside its baseline.\n";

Json toJson(const Figure& figure) {
    return {{"what", figure.what},
            {"value", figure.value},
            {figure.bound == Figure::Bound::AtLeast ? "atLeast" : "atMost", figure.goal},
            {"holds", figure.holds()}};
}

Json toJson(const std::string& name, const bench::Result& result) {
    Json json{{"name", name}, {"result", toJson(result.headline)}, {"accuracy", toJson(result.accuracy)}};
    if (result.memory) json["memory"] = toJson(*result.memory);
    if (result.times) json["milliseconds"] = {{"froth", result.times->froth}, {"baseline", result.times->baseline}};
    return json;
}

void print(const Figure& figure, const char* ifOff) {
    std::printf("    %.3g %s (%s %g)%s\n", figure.value, figure.what.c_str(),
                figure.bound == Figure::Bound::AtLeast ? "at least" : "at most", figure.goal,
                figure.holds() ? "" : ifOff);
}

void print(const std::string& name, const bench::Result& result) {
    std::printf("%s", name.c_str());
    if (result.times) std::printf(": Froth %.3f ms, baseline %.3f ms", result.times->froth, result.times->baseline);
    std::printf("\n");
    print(result.headline, "  MISSED");
    if (result.memory) print(*result.memory, "  MISSED");
    print(result.accuracy, "  WRONG");
    std::fflush(stdout);
}

int run(const std::string& filter, bool asJson) {
    Json report = Json::array();
    bool accurate = true;
    for (const auto& group :
         {bench::particleCases(), bench::gravitationCases(), bench::rigidCases(), bench::levelCases(),
          bench::queryCases(), bench::crowdCases(), bench::liquidCases(), bench::kitCases(), bench::drawingCases(),
          bench::loadingCases(), bench::effectCases(), bench::editingCases(), bench::scorecardCases()}) {
        for (const bench::Case& entry : group) {
            if (entry.name.find(filter) == std::string::npos) continue;
            const bench::Result result = entry.run();
            accurate = accurate && result.accuracy.holds();
            report.push_back(toJson(entry.name, result));
            if (!asJson) print(entry.name, result);
        }
    }
    if (report.empty()) throw std::runtime_error("no case has '" + filter + "' in its name");
    if (asJson) std::cout << report.dump(2) << '\n';
    return accurate ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) try {
    std::string filter;
    bool asJson = false;
    for (const std::string argument : std::span(arguments + 1, arguments + count)) {
        if (argument == "--json") {
            asJson = true;
        } else if (argument.starts_with('-') || !filter.empty()) {
            std::cerr << usage;
            return argument == "--help" ? 0 : 2;
        } else {
            filter = argument;
        }
    }
    return run(filter, asJson);
} catch (const std::exception& error) {
    std::cerr << "froth-bench: " << error.what() << '\n';
    return 1;
}
