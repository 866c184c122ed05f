#include <froth/detail/checks.hpp>
#include <froth/detail/media.hpp>
#include <froth/image.hpp>

#include <cstdint>
#include <cstdlib>

namespace {

/// stb unpacks all of a PNG's data, however much more that is than its header promised.
thread_local std::uint64_t largestBuffer = 0;

}  // namespace

// Static, so that this copy cannot clash with a user's own.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_FAILURE_USERMSG
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_MALLOC std::malloc
#define STBI_FREE std::free
#define STBI_REALLOC(pointer, size) ((size) > largestBuffer ? nullptr : std::realloc(pointer, size))
#define STBI_ASSERT(condition) static_cast<void>(0)
#define STBI_MAX_DIMENSIONS froth::Image::maxSide
#include <stb_image.h>
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <algorithm>

namespace froth::detail {
namespace {

/// Feeds stb, which would read zeros past the end of a file that is cut short, and say nothing.
struct Source {
    std::string_view rest;
    bool overrun = false;

    static int read(void* self, char* buffer, int wanted) {
        Source& source = *static_cast<Source*>(self);
        const std::size_t count = source.rest.copy(buffer, static_cast<std::size_t>(wanted));
        source.rest.remove_prefix(count);
        source.overrun = source.overrun || (count == 0 && wanted > 0);
        return static_cast<int>(count);
    }
    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<Source*>(self)->rest;
        rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(count)));
    }
    static int atEnd(void* self) { return static_cast<Source*>(self)->rest.empty() ? 1 : 0; }

    static constexpr stbi_io_callbacks callbacks{read, skip, atEnd};
};

[[noreturn]] void refuse(const char* reason) {
    fail("it is not a whole PNG, JPEG or BMP image of at most ", Image::maxSide,
         " pixels a side: ", reason != nullptr ? reason : "it is damaged");
}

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

PixelSize measureImage(std::string_view bytes) {
    Source file{bytes};
    PixelSize size;
    if (stbi_info_from_callbacks(&Source::callbacks, &file, &size.width, &size.height, nullptr) == 0)
        refuse(stbi_failure_reason());
    if (size.height < 0 && size.height >= -Image::maxSide) size.height = -size.height;  // a BMP with its top row first
    return size;
}

std::vector<Pixel> decodeImage(std::string_view bytes, PixelSize size) {
    // Up to 8 bytes a pixel, in a buffer that grows by doubling. That can be more than 32 bits can count.
    const std::uint64_t area = static_cast<std::uint64_t>(size.width + 8) * static_cast<std::uint64_t>(size.height + 8);
    largestBuffer = 16 * area + 2 * std::uint64_t{bytes.size()} + 4096;
    Source file{bytes};
    const std::unique_ptr<stbi_uc, void (*)(void*)> channels(
        stbi_load_from_callbacks(&Source::callbacks, &file, &size.width, &size.height, nullptr, 4), stbi_image_free);
    if (!channels || file.overrun) refuse(file.overrun ? "it is cut short" : stbi_failure_reason());
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    const stbi_uc* source = channels.get();
    for (Pixel& pixel : pixels) {
        const auto faded = [source](int channel) {
            return static_cast<std::uint8_t>((source[channel] * source[3] + 127) / 255);
        };
        pixel = {faded(0), faded(1), faded(2), source[3]};
        source += 4;
    }
    return pixels;
}

std::string encodePng(std::span<const Pixel> pixels, PixelSize size) {
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
    };
    std::string png;
    if (stbi_write_png_to_func(append, &png, size.width, size.height, 4, straightBytes(pixels).data(), 0) == 0)
        fail("there is not enough memory for a PNG of ", size.width, "x", size.height);
    return png;
}

}  // namespace froth::detail
