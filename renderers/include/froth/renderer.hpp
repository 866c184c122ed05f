#pragma once

#include <froth/canvas.hpp>
#include <froth/parameters.hpp>
#include <froth/world.hpp>

#include <memory>
#include <vector>

namespace froth {

/// Decides what to draw. It cannot change the simulation, and it does not clear the canvas.
///
///     struct Dots : IRenderer {
///         void render(const World& world, Canvas& canvas) override {
///             for (const auto& body : world.bodies()) canvas.fillCircle(body.position(), 0.1f, Color::white);
///         }
///     };
class IRenderer : public Component {
public:
    /// Draws one frame.
    virtual void render(const World& world, Canvas& canvas) = 0;

    /// For one whose picture builds on earlier frames: the seconds that it should be shown before a still is taken.
    [[nodiscard]] virtual float warmUp() const { return 0; }
};

/// A new one of each renderer that comes with Froth, in the order that Q shows them.
std::vector<std::shared_ptr<IRenderer>> stockRenderers();

/// The one of that name, or a `RendererStack` of them for names joined by '+', like "sprite+debug".
/// If there is none, the error lists the names.
std::shared_ptr<IRenderer> findRenderer(const std::vector<std::shared_ptr<IRenderer>>& renderers,
                                        std::string_view name);

/// A camera that shows what moves in the world, and the ground around it.
Camera frameScene(const World& world);

}  // namespace froth
