#pragma once

#include <froth/canvas.hpp>
#include <froth/world.hpp>

namespace froth::detail {

/// The mouse's hold on a body.
class MouseDrag {
public:
    /// Takes hold of the dynamic body under the pointer, if there is one.
    void grab(World& world);
    void release();
    void draw(const World& world, Canvas& canvas) const;

private:
    class Pull;

    Body body_;
    std::shared_ptr<Pull> pull_;
};

}  // namespace froth::detail
