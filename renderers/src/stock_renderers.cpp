#include <froth/sprite_renderer.hpp>
#include <froth/wireframe_renderer.hpp>

namespace froth {

std::vector<std::shared_ptr<IRenderer>> stockRenderers() {
    return {std::make_shared<SpriteRenderer>(), std::make_shared<WireframeRenderer>()};
}

std::shared_ptr<IRenderer> findRenderer(const std::vector<std::shared_ptr<IRenderer>>& renderers,
                                        std::string_view name) {
    std::string names;
    for (const auto& renderer : renderers) {
        if (!renderer) continue;
        if (renderer->name() == name) return renderer;
        names += (names.empty() ? "" : ", ") + renderer->name();
    }
    throw Error("there is no renderer '" + std::string(name) + "'; there are: " + names);
}

}  // namespace froth
