#pragma once

#include <froth/renderer.hpp>

namespace froth {

/// Several renderers, each drawn over the one before it.
///
///     app.setRenderer(RendererStack{SpriteRenderer{}, DebugRenderer{}});
class RendererStack final : public IRenderer {
public:
    /// Shares these renderers, bottom first.
    explicit RendererStack(std::vector<std::shared_ptr<IRenderer>> layers);
    /// Keeps these renderers, bottom first.
    template <std::derived_from<IRenderer>... Layers>
    explicit RendererStack(Layers... layers)
        : RendererStack(std::vector<std::shared_ptr<IRenderer>>{std::make_shared<Layers>(std::move(layers))...}) {}

    /// Bottom first.
    [[nodiscard]] const std::vector<std::shared_ptr<IRenderer>>& layers() const { return layers_; }

    void render(const World& world, Canvas& canvas) override;
    /// The longest of the layers'.
    [[nodiscard]] float warmUp() const override;
    /// The layers' names, joined by '+'.
    [[nodiscard]] std::string name() const override;
    /// Each layer's parameters, as a group with its name.
    void parameters(Parameters& list) override;

private:
    std::vector<std::shared_ptr<IRenderer>> layers_;
};

}  // namespace froth
