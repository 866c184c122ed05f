#include <froth/detail/checks.hpp>
#include <froth/detail/draft_file.hpp>
#include <froth/image.hpp>

// Static, so that this copy cannot clash with a user's own.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_FAILURE_USERMSG
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ASSERT(condition) static_cast<void>(0)
#define STBI_MAX_DIMENSIONS froth::Image::maxSide
#include <stb_image.h>
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace froth {
namespace {

std::string systemReason() { return std::generic_category().message(errno); }

std::vector<std::uint8_t> straightBytes(std::span<const Pixel> pixels) {
    std::vector<std::uint8_t> bytes;
    bytes.reserve(pixels.size() * 4);
    for (const Pixel pixel : pixels) {
        for (const int channel : {pixel.r, pixel.g, pixel.b}) {
            const int straight = pixel.a == 0 ? 0 : (channel * 255 + pixel.a / 2) / pixel.a;
            bytes.push_back(static_cast<std::uint8_t>(std::min(straight, 255)));
        }
        bytes.push_back(pixel.a);
    }
    return bytes;
}

}  // namespace

Image Image::load(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) detail::fail("cannot open the image '", path, "': ", systemReason());
    PixelSize size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
        stbi_load_from_file(file.get(), &size.width, &size.height, nullptr, 4), stbi_image_free);
    if (!bytes) {
        const char* reason = stbi_failure_reason();
        detail::fail("cannot read '", path, "' as a PNG or JPEG image of at most ", maxSide,
                     " pixels a side: ", reason != nullptr ? reason : "it is damaged");
    }
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    const stbi_uc* source = bytes.get();
    for (Pixel& pixel : pixels) {
        const auto faded = [source](int channel) {
            return static_cast<std::uint8_t>((source[channel] * source[3] + 127) / 255);
        };
        pixel = {faded(0), faded(1), faded(2), source[3]};
        source += 4;
    }
    return {size, std::move(pixels)};
}

void Image::savePng(const std::string& path) const {
    if (empty()) detail::fail("cannot write '", path, "': the image is empty");
    detail::DraftFile file(path);
    file.write(toPng());
    file.commit();
}

std::string Image::toPng() const {
    if (empty()) detail::fail("an empty image cannot be made a PNG");
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
    };
    std::string png;
    if (stbi_write_png_to_func(append, &png, size().width, size().height, 4, straightBytes(pixels()).data(), 0) == 0)
        detail::fail("there is not enough memory for a PNG of ", size().width, "x", size().height);
    return png;
}

}  // namespace froth
