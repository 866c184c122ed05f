#pragma once

#include "frontend.hpp"

namespace froth::detail {

/// Passes every event to the director. It has no widgets, and says so when the inspector is asked for.
class PlainFrontend final : public Frontend {
public:
    explicit PlainFrontend(Director& director) : director_(director) {}

    void resize(PixelSize window) override { director_.screens.resize(window); }
    void press(Key key) override;
    void release(Key key) override { director_.release(key); }
    void releaseAll() override { director_.releaseAll(); }
    void holdSuper(bool /*down*/) override {}
    void movePointer(Vec2 pixel) override { director_.movePointer(pixel); }
    void scroll(float notches) override { director_.scroll(notches); }
    void type(char32_t /*letter*/) override {}
    [[nodiscard]] std::vector<GuiBatch> draw(double seconds) override;

private:
    void refuseInspector();

    Director& director_;
};

}  // namespace froth::detail
