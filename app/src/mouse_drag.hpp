#pragma once

#include <froth/canvas.hpp>
#include <froth/world.hpp>

namespace froth::detail {

/// The mouse's hold on a body.
class MouseDrag {
public:
    /// Takes hold of the dynamic body under the pointer, if there is one.
    void grab(World& world);
    /// Also ends the earlier holds that a restored snapshot brought back.
    void release();
    void draw(const World& world, Canvas& canvas) const;

private:
    class Pull;

    Body body_;
    std::shared_ptr<Pull> pull_;
    std::vector<std::pair<Body, std::weak_ptr<Pull>>> holds_;  ///< all that a snapshot may still have
};

}  // namespace froth::detail
