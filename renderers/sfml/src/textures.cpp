#include "textures.hpp"

#include <froth/detail/checks.hpp>

#include <map>
#include <mutex>

// These caches are never destroyed: by the time that statics are, OpenGL may be gone.

namespace froth::detail {
namespace {

void resize(sf::Texture& texture, PixelSize size) {
    const sf::Vector2u wanted(static_cast<unsigned>(size.width), static_cast<unsigned>(size.height));
    if (texture.getSize() != wanted && !texture.create(wanted.x, wanted.y)) {
        fail("the graphics card cannot make a texture of ", size.width, "x", size.height, "; its limit is ",
             sf::Texture::getMaximumSize());
    }
}

}  // namespace

const sf::Texture& textureOf(const Image& image) {
    static auto& textures = *new std::map<std::weak_ptr<const void>, sf::Texture, std::owner_less<>>;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (const auto found = textures.find(image.identity()); found != textures.end()) return found->second;

    std::erase_if(textures, [](const auto& entry) { return entry.first.expired(); });
    sf::Texture texture;
    resize(texture, image.size());
    texture.update(reinterpret_cast<const sf::Uint8*>(image.pixels().data()));
    texture.setSmooth(true);
    texture.generateMipmap();
    sf::Texture& kept = textures[image.identity()];
    kept.swap(texture);
    return kept;
}

Layer& blankLayer(PixelSize size) {
    thread_local auto& layer = *new Layer;
    resize(layer.texture, size);
    layer.pixels.assign(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), Pixel{});
    return layer;
}

}  // namespace froth::detail
