#pragma once

#include <froth/bounds.hpp>
#include <froth/image.hpp>
#include <froth/sprite.hpp>

#include <functional>
#include <map>

namespace froth::detail {

/// The shader, buffers and textures of the current WebGL 2 context. When that is lost and restored, make a new one.
class WebGlDevice {
public:
    /// Where drawing goes.
    struct Target {
        unsigned framebuffer = 0;  ///< 0 is the page's canvas
        PixelSize pixels{};        ///< the real ones
        float density = 1;         ///< real pixels to one of Froth's
    };

    /// What a run of drawing shares.
    struct Paint {
        Image image{};
        Blend blend = Blend::Alpha;
        bool tiled = false;
        bool crisp = false;

        friend bool operator==(const Paint&, const Paint&) = default;
    };

    /// A corner of a triangle.
    struct Vertex {
        Vec2 position;
        Vec2 place;  ///< in the image, from 0 to 1
        Pixel tint;
    };

    WebGlDevice();
    WebGlDevice(const WebGlDevice&) = delete;
    WebGlDevice& operator=(const WebGlDevice&) = delete;
    ~WebGlDevice() = default;

    static void clear(const Target& target, Color color);
    /// Both draw only within `clip`, which is in Froth's pixels. Triangles that subtract must not overlap.
    void draw(const Target& target, const Bounds& clip, const Paint& paint, std::span<const Vertex> triangles);
    /// A crowd costs one call, and 24 bytes for each.
    void draw(const Target& target, const Bounds& clip, const Paint& paint, std::span<const Sprite> sprites);
    /// What `drawing` leaves on a clear target of that size.
    static Image renderToImage(PixelSize size, const std::function<void(const Target&)>& drawing);

private:
    void begin(const Target& target, const Bounds& clip, const Paint& paint, bool sprites);
    void bindTexture(const Image& image);

    unsigned program_;
    unsigned stream_ = 0;  ///< the buffer that each call fills anew
    unsigned triangleLayout_ = 0;
    unsigned spriteLayout_ = 0;
    int screenUniform_;
    int modeUniform_;
    int largestTexture_ = 0;
    std::map<std::weak_ptr<const void>, unsigned, std::owner_less<>> textures_;
};

}  // namespace froth::detail
