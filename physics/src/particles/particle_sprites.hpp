#pragma once

#include <froth/detail/lanes.hpp>
#include <froth/particle_look.hpp>
#include <froth/sprite.hpp>

namespace froth::detail {

/// A look's pictures, cut into frames, or its words. It never changes, so forks and snapshots share it.
class SpriteFrames {
public:
    struct Frame {
        Image image;
        Vec2 shape;  ///< its size, in diameters
    };

    /// Throws if the look is not allowed.
    explicit SpriteFrames(const ParticleLook& look);

    /// `birth` counts the particles that were born before this one.
    [[nodiscard]] const Frame& frameFor(const Lifetime& when, std::uint32_t birth) const;
    /// The frame of all particles, or null if they differ.
    [[nodiscard]] const Frame* only() const { return frames_.size() == 1 ? frames_.data() : nullptr; }

private:
    struct Entry {
        float weightSoFar = 0;
        std::size_t first = 0;
        std::size_t count = 1;
        float frameRate = 0;
    };

    void addWords(const ParticleLook& look);
    void addPicture(const Picture& picture);

    std::vector<Frame> frames_;
    std::vector<Entry> entries_;  ///< none for words
};

struct ParticleSet;

/// The sprites of a block's lanes from `first` on, as they were `back` seconds ago.
void fillSprites(const ParticleSet& set, const Lanes& lanes, std::size_t first, std::span<Sprite> sprites, float back);

const Image& imageOfParticle(const ParticleSet& set, const Lanes& lanes, std::size_t lane);
float zOfParticle(const ParticleLook& look, std::uint32_t seed);

}  // namespace froth::detail
