#include "tiff.hpp"

#ifndef FROTH_NO_TIFF
#include <tiffio.h>
#endif

#include <algorithm>

namespace froth::detail {

bool isTiff(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("MM\0*"sv) || bytes.starts_with("II*\0"sv);
}

#ifdef FROTH_NO_TIFF

Image decodeTiff(std::string_view /*bytes*/, const std::string& /*path*/, Budget& /*pixels*/) {
    fail(
        "it is a TIFF image, but this Froth was built without libtiff: save the picture as a PNG, or install "
        "libtiff 4.5 or later and build Froth again");
}

#else

namespace {

/// A file in memory, as libtiff reads one.
struct Memory {
    std::string_view bytes;
    toff_t place = 0;

    static Memory& of(thandle_t handle) { return *static_cast<Memory*>(handle); }

    static tmsize_t read(thandle_t handle, void* buffer, tmsize_t wanted) {
        Memory& file = of(handle);
        if (file.place >= file.bytes.size()) return 0;
        const std::size_t count = file.bytes.copy(static_cast<char*>(buffer), static_cast<std::size_t>(wanted),
                                                  static_cast<std::size_t>(file.place));
        file.place += count;
        return static_cast<tmsize_t>(count);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        return of(handle).place = offset + (from == SEEK_SET ? 0 : from == SEEK_CUR ? of(handle).place : size(handle));
    }
    static toff_t size(thandle_t handle) { return of(handle).bytes.size(); }
    static int close(thandle_t /*handle*/) { return 0; }
};

/// Keeps libtiff from printing.
int hush(TIFF* /*file*/, void* /*user*/, const char* /*module*/, const char* /*format*/, va_list /*values*/) {
    return 1;
}

}  // namespace

Image decodeTiff(std::string_view bytes, const std::string& path, Budget& pixels) {
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), hush, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), hush, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), 4 * limits::maxFilePixels);
    Memory memory{bytes};
    const std::unique_ptr<TIFF, void (*)(TIFF*)> file(
        TIFFClientOpenExt("picture", "rm", &memory, Memory::read, Memory::read, Memory::seek, Memory::close,
                          Memory::size, nullptr, nullptr, options.get()),
        TIFFClose);
    if (!file) fail("it is a damaged TIFF image");

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    TIFFGetField(file.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(file.get(), TIFFTAG_IMAGELENGTH, &height);
    // The product may not fit in 32 bits.
    pixels.spend(static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{width} * height, SIZE_MAX)));
    std::vector<std::uint32_t> packed(std::size_t{width} * height);
    if (packed.empty() ||
        TIFFReadRGBAImageOriented(file.get(), width, height, packed.data(), ORIENTATION_TOPLEFT, 1) == 0)
        fail("it is a damaged TIFF image");

    // libtiff has premultiplied them, unless the file claims to have done so.
    std::vector<Pixel> unpacked(packed.size());
    std::ranges::transform(packed, unpacked.begin(), [](std::uint32_t bits) {
        const auto byte = [bits](std::uint32_t value) {
            return static_cast<std::uint8_t>(std::min(value, TIFFGetA(bits)));
        };
        return Pixel{byte(TIFFGetR(bits)), byte(TIFFGetG(bits)), byte(TIFFGetB(bits)), byte(TIFFGetA(bits))};
    });
    return {{static_cast<int>(width), static_cast<int>(height)}, std::move(unpacked), path};
}

#endif

}  // namespace froth::detail
