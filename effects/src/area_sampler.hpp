#pragma once

#include <froth/effect_def.hpp>
#include <froth/outline.hpp>

namespace froth::detail {

/// Draws points of a birth area, evenly.
class AreaSampler {
public:
    /// Throws if the area is not allowed.
    explicit AreaSampler(const BirthArea& area);

    /// The points that go with these seeds.
    void fill(std::span<const std::uint32_t> seeds, float* x, float* y) const;

private:
    enum class Form : std::uint8_t { Triangle, Segment, Disc, Circle };

    struct Patch {
        Form form = Form::Triangle;
        Vec2 origin{};
        Vec2 first{};  ///< a side, or for the round ones the radius along x
        Vec2 second{};
        std::size_t piece = 0;
    };

    template <Form Kind>
    static Vec2 pointOn(const Patch& patch, std::uint32_t seed, std::uint32_t draw);
    /// Calls `use` with the patch's form as a constant.
    template <class Use>
    static auto withForm(const Patch& patch, const Use& use);
    [[nodiscard]] Vec2 at(std::uint32_t seed) const;

    void addShape(const Shape& shape, bool rim);
    void addPixels(const Image& image, float width, bool rim);
    void add(const Patch& patch, double size);
    void addLine(const std::vector<Vec2>& points, bool closed);
    [[nodiscard]] bool isCovered(const Patch& patch, Vec2 point) const;

    std::vector<Patch> patches_;
    std::vector<double> sizesSoFar_;
    std::vector<Outline> pieces_;  ///< one solid each, to tell where they overlap

    std::vector<std::uint32_t> pixels_;
    PixelSize imageSize_{};
    float pixelSide_ = 0;
};

}  // namespace froth::detail
