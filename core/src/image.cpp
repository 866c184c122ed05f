#include <froth/detail/checks.hpp>
#include <froth/image.hpp>

#include <algorithm>
#include <array>
#include <mutex>

namespace froth {

struct Image::Data {
    PixelSize size;
    std::vector<Pixel> pixels;
    std::string path;
    std::once_flag halvedOnce;
    Image halved;
};

namespace {

std::size_t countOf(PixelSize size) {
    detail::require("an image's size", size);
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

// Each new pixel is the mean of the area that it covers, so an odd side neither shifts nor dims the picture.
Image halve(const Image& image) {
    const PixelSize from = image.size();
    const PixelSize to{std::max(1, from.width / 2), std::max(1, from.height / 2)};
    const auto overlap = [](int newIndex, int oldIndex, int oldSide, int newSide) {
        return std::min((newIndex + 1) * oldSide, (oldIndex + 1) * newSide) -
               std::max(newIndex * oldSide, oldIndex * newSide);
    };
    const auto area = static_cast<std::int64_t>(countOf(from));
    std::vector<Pixel> pixels;
    pixels.reserve(countOf(to));
    for (int y = 0; y < to.height; ++y) {
        for (int x = 0; x < to.width; ++x) {
            std::array<std::int64_t, 4> sum{};
            for (int row = y * from.height / to.height; row * to.height < (y + 1) * from.height; ++row) {
                for (int column = x * from.width / to.width; column * to.width < (x + 1) * from.width; ++column) {
                    const std::int64_t weight = std::int64_t{overlap(y, row, from.height, to.height)} *
                                                overlap(x, column, from.width, to.width);
                    const Pixel p = image.at(column, row);
                    sum = {sum[0] + p.r * weight, sum[1] + p.g * weight, sum[2] + p.b * weight, sum[3] + p.a * weight};
                }
            }
            const auto mean = [&](std::size_t channel) {
                return static_cast<std::uint8_t>((sum[channel] + area / 2) / area);
            };
            pixels.push_back({mean(0), mean(1), mean(2), mean(3)});
        }
    }
    return {to, std::move(pixels)};
}

}  // namespace

Image::Image(PixelSize size, std::vector<Pixel> pixels, std::string path) : data_(std::make_shared<Data>()) {
    if (pixels.size() != countOf(size)) {
        detail::fail("an image of ", size.width, "x", size.height, " needs ", countOf(size), " pixels, but got ",
                     pixels.size());
    }
    data_->size = size;
    data_->pixels = std::move(pixels);
    data_->path = std::move(path);
}

std::string Image::path() const { return data_ ? data_->path : ""; }

Image Image::generate(PixelSize size, const std::function<Color(Vec2)>& colorAt) {
    if (!colorAt) detail::fail("Image::generate's function is empty");
    const auto centerOf = [](int index, int side) {
        return static_cast<float>(2 * index + 1) / static_cast<float>(side) - 1;
    };
    std::vector<Pixel> pixels;
    pixels.reserve(countOf(size));
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            pixels.push_back(toPixel(colorAt({centerOf(x, size.width), -centerOf(y, size.height)})));
        }
    }
    return {size, std::move(pixels)};
}

const Image& Image::softDot() {
    static const Image dot = generate({64, 64}, [](Vec2 point) {
        const float inside = std::max(0.0f, 1 - lengthSquared(point));
        return Color::white.withAlpha(inside * inside * (3 - 2 * inside));
    });
    return dot;
}

std::vector<Image> Image::frames(int columns, int rows) const {
    const auto [width, height] = size();
    if (empty() || columns < 1 || rows < 1 || width % columns != 0 || height % rows != 0)
        detail::fail("an image of ", width, " by ", height, " pixels cannot be cut into ", columns, " by ", rows,
                     " equal frames");
    constexpr int mostFrames = 65'536;
    if (columns * rows > mostFrames)
        detail::fail("an image may be cut into at most ", mostFrames, " frames, not ", columns * rows);
    const PixelSize each{width / columns, height / rows};
    std::vector<Image> all;
    for (int frame = 0; frame < columns * rows; ++frame) {
        std::vector<Pixel> own;
        for (int y = frame / columns * each.height; y < (frame / columns + 1) * each.height; ++y) {
            const auto first =
                pixels().begin() + std::ptrdiff_t{y} * width + std::ptrdiff_t{frame % columns} * each.width;
            own.insert(own.end(), first, first + each.width);
        }
        all.emplace_back(each, std::move(own));
    }
    return all;
}

PixelSize Image::size() const { return data_ ? data_->size : PixelSize{}; }

std::span<const Pixel> Image::pixels() const { return data_ ? data_->pixels : std::span<const Pixel>{}; }

Pixel Image::at(int x, int y) const {
    const auto [width, height] = size();
    if (x < 0 || y < 0 || x >= width || y >= height) {
        detail::fail("pixel (", x, ", ", y, ") is outside the image of ", width, "x", height);
    }
    const int index = y * width + x;
    return data_->pixels[static_cast<std::size_t>(index)];
}

const Image& Image::halved() const {
    if (pixels().size() <= 1) return *this;
    std::call_once(data_->halvedOnce, [this] { data_->halved = halve(*this); });
    return data_->halved;
}

}  // namespace froth
