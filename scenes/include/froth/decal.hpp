#pragma once

#include <froth/decoration.hpp>
#include <froth/ids.hpp>

namespace froth {

/// A poster that rides on a body, with its position and angle in that body's frame. A body may carry any number.
///
///     world.addBehavior(Decal{car.id(), {.image = flames, .position = {1, 0}, .z = -1}});
class Decal final : public IDecoration, public Poster {
public:
    Decal() = default;
    Decal(BodyId body, Poster poster) : Poster(std::move(poster)), on(body) {}

    BodyId on{};  ///< once that is gone, nothing shows

    void draw(const World& world, Canvas& canvas) const override;
    [[nodiscard]] float zOrder() const override { return z; }
    void parameters(Parameters& list) override;
};

}  // namespace froth
