// Linked with the forms of inflate.cpp and tiff.cpp that a build without zlib and libtiff has.
// Usage: without_libraries PEX_FILE, where the file has a compressed picture

#include <froth/detail/base64.hpp>
#include <froth/scene_file.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {

/// The effect must still open, and its first warning say why it has no picture.
bool warns(const std::string& path, std::string_view words) {
    const froth::Scene scene = froth::loadScene(path);
    for (const std::string& warning : scene.warnings) std::cout << warning << '\n';
    return scene.world.particleSets().size() == 1 && !scene.warnings.empty() &&
           scene.warnings[0].find(words) != std::string::npos;
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 2) return 2;
    std::ostringstream file;
    file << std::ifstream(arguments[1]).rdbuf();
    std::string pex = file.str();
    const std::size_t picture = pex.find("H4sI");
    pex.replace(picture, pex.find('"', picture) - picture, froth::detail::toBase64({"II*\0", 4}));
    std::ofstream("plain_tiff.pex") << pex;

    const bool namesZlib = warns(arguments[1], "built without zlib");
    const bool namesTiff = warns("plain_tiff.pex", "built without libtiff");
    std::filesystem::remove("plain_tiff.pex");
    return namesZlib && namesTiff ? 0 : 1;
}
