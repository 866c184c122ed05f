#include <froth/detail/checks.hpp>
#include <froth/detail/coverage.hpp>

#include <ft2build.h>
#include FT_OUTLINE_H

#include <memory>

namespace froth::detail {

std::vector<std::uint8_t> coverageOf(std::span<const std::vector<Vec2>> rings, Vec2 corner, PixelSize area) {
    thread_local const std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library = [] {
        FT_Library started = nullptr;
        if (FT_Init_FreeType(&started) != 0) fail("FreeType could not start");
        return std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)>(started, FT_Done_FreeType);
    }();
    FT_Outline outline{};
    std::vector<FT_Vector> points;
    std::vector<std::remove_pointer_t<decltype(outline.contours)>> ends;
    // An outline holds only so many points, and a finer ring looks no different.
    constexpr std::size_t mostPoints = 16'000;
    std::size_t count = 0;
    for (const std::vector<Vec2>& ring : rings) count += ring.size();
    for (const std::vector<Vec2>& ring : rings) {
        if (ring.empty() || points.size() > mostPoints) continue;
        for (std::size_t i = 0; i < ring.size(); i += count / mostPoints + 1)
            points.push_back({std::lround((ring[i].x - corner.x) * 64), std::lround((ring[i].y - corner.y) * 64)});
        ends.push_back(static_cast<decltype(ends)::value_type>(points.size() - 1));
    }
    std::vector<std::remove_pointer_t<decltype(outline.tags)>> tags(points.size(), FT_CURVE_TAG_ON);
    outline = {static_cast<decltype(outline.n_contours)>(ends.size()),
               static_cast<decltype(outline.n_points)>(points.size()),
               points.data(),
               tags.data(),
               ends.data(),
               FT_OUTLINE_EVEN_ODD_FILL};

    std::vector<std::uint8_t> coverage(static_cast<std::size_t>(area.width) * static_cast<std::size_t>(area.height));
    FT_Bitmap bitmap{};
    bitmap.rows = static_cast<unsigned>(area.height);
    bitmap.width = static_cast<unsigned>(area.width);
    bitmap.pitch = -area.width;  // which puts the lowest y first
    bitmap.buffer = coverage.data();
    bitmap.num_grays = 256;
    bitmap.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Get_Bitmap(library.get(), &outline, &bitmap);
    return coverage;
}

}  // namespace froth::detail
