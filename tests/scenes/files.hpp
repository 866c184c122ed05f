#pragma once

#include "support/test.hpp"

#include <fstream>
#include <sstream>

inline const std::filesystem::path sourceFolder = FROTH_SOURCE_DIR;
inline std::string sample(const std::string& name) { return (sourceFolder / "tests/scenes" / name).string(); }

inline Scene loadSample(const std::string& name) { return loadScene(sample(name), {.engine = engineUnderTest()}); }

inline std::string contentsOf(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

inline bool mentions(const std::vector<std::string>& messages, std::string_view words) {
    return std::ranges::any_of(messages,
                               [&](const std::string& text) { return text.find(words) != std::string::npos; });
}

struct Files : ScratchFolder {
    std::string write(const std::string& name, std::string_view text) const {
        std::ofstream(file(name), std::ios::binary) << text;
        return file(name);
    }

    [[nodiscard]] Scene load(const std::string& name, std::string_view text, LoadDef def = {}) const {
        def.engine = engineUnderTest();
        return loadScene(write(name, text), def);
    }

    /// A Froth scene with these keys.
    [[nodiscard]] Scene scene(const std::string& keys) const {
        return load("toy.json", "{\"froth\": 1,\n" + keys + "}");
    }

    [[nodiscard]] std::string saved(const World& world) const {
        saveScene(world, file("saved.json"));
        return contentsOf(file("saved.json"));
    }

    [[nodiscard]] World reopened(const World& world) const { return load("saved.json", saved(world)).world; }
};
