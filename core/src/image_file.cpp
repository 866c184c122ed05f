#include <froth/detail/checks.hpp>
#include <froth/detail/draft_file.hpp>
#include <froth/detail/media.hpp>
#include <froth/image.hpp>

#include <cerrno>
#include <filesystem>
#include <sstream>

namespace froth {

Image Image::load(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) detail::fail("cannot open the image '", path, "': ", std::generic_category().message(errno));
    std::ostringstream bytes;
    bytes << file.rdbuf();
    try {
        return decode(std::move(bytes).str(), std::filesystem::absolute(path).string());
    } catch (const Error& error) {
        detail::fail("cannot read '", path, "': ", error.what());
    }
}

PixelSize Image::measure(std::string_view bytes) {
    const PixelSize size = detail::measureImage(bytes);
    detail::require("the image's size", size);
    return size;
}

Image Image::decode(std::string_view bytes, std::string path) {
    const PixelSize size = measure(bytes);
    return {size, detail::decodeImage(bytes, size), std::move(path)};
}

void Image::savePng(const std::string& path) const {
    if (empty()) detail::fail("cannot write '", path, "': the image is empty");
    detail::DraftFile file(path);
    file.write(toPng());
    file.commit();
}

std::string Image::toPng() const {
    if (empty()) detail::fail("an empty image cannot be made a PNG");
    return detail::encodePng(pixels(), size());
}

}  // namespace froth
