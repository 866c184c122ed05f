#include <froth/detail/splat.hpp>
#include <froth/sfml_canvas.hpp>
#include "textures.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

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
        begin({}, nullptr, blend);
        const sf::Color tint = toSfml(toPixel(color));
        for (const Vec2 corner : corners) vertices_.emplace_back(toSfml(corner), tint);
    }

    void addSprites(const Image& image, std::span<const Sprite> sprites, Blend blend, PixelSize screen) {
        const bool continuesLayer = layer_ != nullptr && image == image_ && blend == blend_;
        if ((continuesLayer || sprites.size() >= crowd) && detail::areMostlyPoints(image, sprites)) {
            if (!continuesLayer) beginLayer(image, blend, screen);
            return detail::splat(layer_->pixels, screen, image, sprites, blend);
        }
        begin(image, &detail::textureOf(image), blend);
        for (const Sprite& sprite : sprites) addQuad(sprite);
    }

    void draw() {
        if (vertices_.empty()) return;
        if (layer_ != nullptr) layer_->texture.update(reinterpret_cast<const sf::Uint8*>(layer_->pixels.data()));
        const sf::View usersView = target_.getView();
        target_.setView(sf::View(sf::FloatRect({}, toSfml(toVec2(target_.getSize())))));
        sf::RenderStates states(texture_);
        states.blendMode = {sf::BlendMode::One,
                            blend_ == Blend::Add ? sf::BlendMode::One : sf::BlendMode::OneMinusSrcAlpha};
        target_.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
        target_.setView(usersView);
        vertices_.clear();
        layer_ = nullptr;
    }

private:
    void begin(const Image& image, const sf::Texture* texture, Blend blend) {
        if (texture != texture_ || blend != blend_) draw();
        image_ = image;
        texture_ = texture;
        blend_ = blend;
    }

    void beginLayer(const Image& image, Blend blend, PixelSize screen) {
        draw();
        detail::Layer& layer = detail::blankLayer(screen);
        begin(image, &layer.texture, blend);
        layer_ = &layer;
        const Vec2 size = toVec2(layer.texture.getSize());
        addQuad({.position = size / 2, .size = size});
    }

    void addQuad(const Sprite& sprite) {
        const Vec2 across = sprite.angle == 0 ? Vec2{1, 0} : rotate({1, 0}, -sprite.angle);
        const Vec2 texels = toVec2(texture_->getSize());
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            const Vec2 place = sprite.position + across * ((corner.x - 0.5f) * sprite.size.x) +
                               perp(across) * ((corner.y - 0.5f) * sprite.size.y);
            vertices_.emplace_back(toSfml(place), toSfml(sprite.tint),
                                   sf::Vector2f(corner.x * texels.x, corner.y * texels.y));
        }
    }

    sf::RenderTarget& target_;
    std::vector<sf::Vertex> vertices_;
    Image image_;  ///< keeps its texture alive
    const sf::Texture* texture_ = nullptr;
    detail::Layer* layer_ = nullptr;
    Blend blend_ = Blend::Alpha;
};

SfmlCanvas::SfmlCanvas(sf::RenderTarget& target, const Camera& camera)
    : Canvas({static_cast<int>(target.getSize().x), static_cast<int>(target.getSize().y)}, camera),
      queue_(std::make_unique<Queue>(target)) {}

SfmlCanvas::~SfmlCanvas() = default;

void SfmlCanvas::paintPolygon(std::span<const Points> rings, Color color, Blend blend) {
    queue_->addTriangles(triangulate(rings), color, blend);
}

void SfmlCanvas::paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) {
    queue_->addSprites(image, sprites, blend, size());
}

void SfmlCanvas::flush() { queue_->draw(); }

}  // namespace froth
