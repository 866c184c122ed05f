#include <froth/detail/checks.hpp>
#include <froth/detail/splat.hpp>
#include <froth/pose.hpp>
#include <froth/sfml_canvas.hpp>
#include "blend_states.hpp"
#include "textures.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTarget.hpp>

#include <map>

namespace froth {
namespace {

/// From this many points on, one screen of pixels is less to send than their vertices.
constexpr std::size_t crowd = 8192;

sf::Color toSfml(Pixel pixel) { return {pixel.r, pixel.g, pixel.b, pixel.a}; }
sf::Vector2f toSfml(Vec2 point) { return {point.x, point.y}; }
Vec2 toVec2(sf::Vector2u size) { return {static_cast<float>(size.x), static_cast<float>(size.y)}; }

}  // namespace

/// Gathers a run of drawing with one texture and blend into one draw call.
class SfmlCanvas::Queue {
public:
    explicit Queue(sf::RenderTarget& target) : target_(target) {}

    void addTriangles(const Points& corners, Color color, Blend blend) {
        static const Image white({1, 1}, {toPixel(Color::white)});
        begin(white, detail::textureOf(white), blend);
        const sf::Color tint = toSfml(toPixel(color));
        for (const Vec2 corner : corners) addVertex({toSfml(corner), tint});
    }

    void addSprites(const Image& image, std::span<const Sprite> sprites, Blend blend, PixelSize screen) {
        if (const auto own = usersTextures.find(image.identity()); own != usersTextures.end()) {
            begin(image, *own->second, blend, detail::Alpha::Straight);
        } else if (suitsLayer(image, sprites, blend)) {
            if (!continuesLayer(image, blend)) beginLayer(image, blend, screen);
            return detail::splat(layer_->pixels, screen, image, sprites, blend);
        } else {
            begin(image, detail::textureOf(image), blend);
        }
        for (const Sprite& sprite : sprites) addQuad(sprite);
    }

    void addPattern(const Points& corners, const ImagePattern& pattern, Blend blend) {
        // The texture is shared with sprites, so it is put back as it was.
        auto& texture = const_cast<sf::Texture&>(detail::textureOf(pattern.image));
        const bool special = pattern.tiled || pattern.crisp;
        if (special) draw();
        begin(pattern.image, texture, blend);
        const Sprite& place = pattern.placement;
        for (const Vec2 corner : corners) {
            const Vec2 local = Pose{place.position, -place.angle}.toLocal(corner);
            addVertex({toSfml(corner),
                       toSfml(place.tint),
                       {(local.x / place.size.x + 0.5f) * texels_.x, (local.y / place.size.y + 0.5f) * texels_.y}});
        }
        if (!special) return;
        texture.setRepeated(pattern.tiled);
        texture.setSmooth(!pattern.crisp);
        draw();
        texture.setRepeated(false);
        texture.setSmooth(true);
    }

    void draw() {
        if (vertices_.empty()) return;
        if (layer_ != nullptr) layer_->texture.update(reinterpret_cast<const sf::Uint8*>(layer_->pixels.data()));
        const sf::View usersView = target_.getView();
        target_.setView(sf::View(sf::FloatRect({}, toSfml(toVec2(target_.getSize())))));
        target_.draw(vertices_.data(), vertices_.size(), sf::Triangles, states_);
        target_.setView(usersView);
        vertices_.clear();
        layer_ = nullptr;
        ++drawCalls;
    }

    std::map<std::weak_ptr<const void>, const sf::Texture*, std::owner_less<>> usersTextures;
    std::size_t drawCalls = 0;

private:
    [[nodiscard]] bool continuesLayer(const Image& image, Blend blend) const {
        return layer_ != nullptr && image == image_ && blend == blend_;
    }

    /// Only these two modes give the same on a clear layer that is then drawn whole. A run that began as vertices goes
    /// on so, and one that began in a layer too, so that it stays one draw call.
    [[nodiscard]] bool suitsLayer(const Image& image, std::span<const Sprite> sprites, Blend blend) const {
        if (!vertices_.empty() && image == image_ && blend == blend_) return layer_ != nullptr;
        return (blend == Blend::Alpha || blend == Blend::Add) && sprites.size() >= crowd &&
               detail::areMostlyPoints(image, sprites);
    }

    void begin(const Image& image, const sf::Texture& texture, Blend blend,
               detail::Alpha alpha = detail::Alpha::Premultiplied) {
        if (&texture == states_.texture && blend == blend_ && image == image_) return;
        draw();
        states_ = detail::statesFor(blend, &texture, alpha);
        texels_ = toVec2(texture.getSize());
        image_ = image;
        blend_ = blend;
    }

    void addVertex(const sf::Vertex& vertex) {
        vertices_.push_back(vertex);
        if (blend_ != Blend::Subtract || vertices_.size() % 3 != 0) return;
        for (int corner = 0; corner < 3; ++corner) {
            sf::Vertex copy = vertices_[vertices_.size() - 3];
            copy.texCoords.x -= 2 * texels_.x;
            vertices_.push_back(copy);
        }
    }

    void beginLayer(const Image& image, Blend blend, PixelSize screen) {
        draw();
        detail::Layer& layer = detail::blankLayer(screen);
        begin(image, layer.texture, blend);
        layer_ = &layer;
        const Vec2 size = toVec2(layer.texture.getSize());
        addQuad({.position = size / 2, .size = size});
    }

    void addQuad(const Sprite& sprite) {
        const Vec2 across = sprite.angle == 0 ? Vec2{1, 0} : rotate({1, 0}, -sprite.angle);
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            const Vec2 place = sprite.position + across * ((corner.x - 0.5f) * sprite.size.x) +
                               perp(across) * ((corner.y - 0.5f) * sprite.size.y);
            addVertex({toSfml(place), toSfml(sprite.tint), {corner.x * texels_.x, corner.y * texels_.y}});
        }
    }

    sf::RenderTarget& target_;
    std::vector<sf::Vertex> vertices_;
    Image image_;  ///< keeps its texture alive
    sf::RenderStates states_;
    Vec2 texels_;
    detail::Layer* layer_ = nullptr;
    Blend blend_ = Blend::Alpha;
};

SfmlCanvas::SfmlCanvas(sf::RenderTarget& target, const Camera& camera)
    : Canvas({static_cast<int>(target.getSize().x), static_cast<int>(target.getSize().y)}, camera),
      queue_(std::make_unique<Queue>(target)) {}

SfmlCanvas::~SfmlCanvas() = default;

void SfmlCanvas::useTexture(const Image& image, const sf::Texture& texture) {
    if (image.empty()) detail::fail("the image to replace with a texture is empty");
    if (texture.getSize().x == 0) detail::fail("the texture is empty");
    queue_->usersTextures[image.identity()] = &texture;
}

std::size_t SfmlCanvas::drawCalls() const { return queue_->drawCalls; }

void SfmlCanvas::paintPolygon(std::span<const Points> rings, Color color, Blend blend) {
    queue_->addTriangles(triangulate(rings), color, blend);
}

void SfmlCanvas::paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) {
    // The shader that subtracts has its own use for coordinates outside the texture.
    if (blend == Blend::Subtract) return Canvas::paintPattern(rings, pattern, blend);
    queue_->addPattern(triangulate(rings), pattern, blend);
}

void SfmlCanvas::paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) {
    queue_->addSprites(image, sprites, blend, size());
}

void SfmlCanvas::flush() { queue_->draw(); }

Camera cameraOf(const sf::View& view, float pixelsPerMeter) {
    detail::require("pixelsPerMeter", pixelsPerMeter, {1e-6f, 1e6f});
    if (view.getRotation() != 0) detail::fail("the view's rotation is ", view.getRotation(), ", but must be 0");
    const Vec2 size{view.getSize().x, view.getSize().y};
    detail::require("the view's size", size, {.min = 0, .unit = "pixels"});
    return {Vec2{view.getCenter().x, -view.getCenter().y} / pixelsPerMeter, size / pixelsPerMeter};
}

Image toImage(const sf::Texture& texture) {
    if (texture.getSize().x == 0) detail::fail("the texture is empty");
    const sf::Image copy = texture.copyToImage();
    std::vector<Pixel> pixels(std::size_t{copy.getSize().x} * copy.getSize().y);
    const sf::Uint8* bytes = copy.getPixelsPtr();
    for (Pixel& pixel : pixels) {
        const auto next = [&bytes] { return static_cast<float>(*bytes++) / 255; };
        pixel = toPixel({next(), next(), next(), next()});
    }
    return {{static_cast<int>(copy.getSize().x), static_cast<int>(copy.getSize().y)}, std::move(pixels)};
}

}  // namespace froth
