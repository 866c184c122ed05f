// Takes the place of froth::media in a build of the physics alone.

#include <froth/detail/checks.hpp>
#include <froth/detail/media.hpp>

namespace froth::detail {
namespace {

[[noreturn]] void refuse(std::string_view job) {
    fail(job, " needs froth::media, but this Froth was built with FROTH_PHYSICS_ONLY=ON, which leaves that out");
}

}  // namespace

PixelSize measureImage(std::string_view /*bytes*/) { refuse("reading an image"); }

std::vector<Pixel> decodeImage(std::string_view /*bytes*/, PixelSize /*size*/) { refuse("reading an image"); }

std::string encodePng(std::span<const Pixel> /*pixels*/, PixelSize /*size*/) { refuse("writing a PNG"); }

std::unique_ptr<Typeface> openTypeface(const std::string& /*path*/, std::string_view /*bytes*/) {
    refuse("using a font");
}

}  // namespace froth::detail
