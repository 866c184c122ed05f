// Links froth::core or froth::physics alone, and still has the decoders, even before main.

#include <froth/font.hpp>
#include <froth/image.hpp>

#include <filesystem>

using namespace froth;

const Image word = textImage("Froth", 20);

int main() {
    word.savePng("word.png");
    const Image copy = Image::load("word.png");
    std::filesystem::remove("word.png");
    return copy.size() == word.size() && copy.size().width > 30 ? 0 : 1;
}
