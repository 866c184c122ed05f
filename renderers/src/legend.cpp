#include "legend.hpp"

#include <froth/font.hpp>
#include "annotations.hpp"

#include <algorithm>
#include <array>

namespace froth::detail {
namespace {

constexpr Vec2 corner{12, 40};  // below a window's caption
constexpr float rowHeight = 18;
constexpr std::size_t mostRows = 16;
constexpr std::size_t mostSeen = 256;

}  // namespace

Color Legend::colorOf(const std::string& name) {
    static constexpr std::array palette{Color::hex(0xffd23f), Color::hex(0x4cc9ff), Color::hex(0x5ee68a),
                                        Color::hex(0xff9a3c), Color::hex(0x6f8cff), Color::hex(0xff8ac2),
                                        Color::hex(0x2fd8c8), Color::hex(0xc9f25a), Color::hex(0xd9b38c)};
    if (seen_.size() > mostSeen) seen_.clear();
    const auto index = static_cast<std::size_t>(std::ranges::find(seen_, name) - seen_.begin());
    if (index == seen_.size()) seen_.push_back(name);
    return add({index, name, palette[index % palette.size()]});
}

Color Legend::enter(const std::string& name, Color color) { return add({mostSeen + 1, name, color}); }

Color Legend::add(const Row& row) {
    const auto key = [](const Row& some) { return std::tie(some.order, some.name); };
    const auto place = std::ranges::lower_bound(rows_, key(row), {}, key);
    if (rows_.size() < mostRows && (place == rows_.end() || key(*place) != key(row))) rows_.insert(place, row);
    return row.color;
}

Bounds Legend::area() const {
    float widest = 0;
    for (const Row& row : rows_) widest = std::max(widest, textWidth(row.name, labelHeight));
    return rows_.empty()
               ? Bounds{}
               : Bounds{corner, corner + Vec2{widest + 48, static_cast<float>(rows_.size()) * rowHeight + 10}};
}

void Legend::draw(Canvas& canvas) const {
    canvas.screen().fillBounds(area(), plateColor);
    Vec2 place = corner + Vec2{8, 5 + rowHeight / 2};
    for (const Row& row : rows_) {
        drawArrow(canvas, {place, place + Vec2{24, 0}}, row.color, 2);
        canvas.screen().drawText(row.name, place + Vec2{31, 0}, {labelHeight, row.color, {0, 0.5f}});
        place.y += rowHeight;
    }
}

}  // namespace froth::detail
