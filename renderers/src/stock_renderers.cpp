#include <froth/debug_renderer.hpp>
#include <froth/forces_renderer.hpp>
#include <froth/renderer_stack.hpp>
#include <froth/sprite_renderer.hpp>
#include <froth/trails_renderer.hpp>
#include <froth/wireframe_renderer.hpp>

namespace froth {

std::vector<std::shared_ptr<IRenderer>> stockRenderers() {
    return {std::make_shared<SpriteRenderer>(), std::make_shared<WireframeRenderer>(),
            std::make_shared<DebugRenderer>(), std::make_shared<ForcesRenderer>(), std::make_shared<TrailsRenderer>()};
}

std::shared_ptr<IRenderer> findRenderer(const std::vector<std::shared_ptr<IRenderer>>& renderers,
                                        std::string_view name) {
    std::string names;
    for (const auto& renderer : renderers) {
        if (!renderer) continue;
        if (renderer->name() == name) return renderer;
        names += (names.empty() ? "" : ", ") + renderer->name();
    }
    if (name.find('+') != std::string_view::npos) {
        std::vector<std::shared_ptr<IRenderer>> layers;
        for (std::size_t first = 0, end = 0; first <= name.size(); first = end + 1) {
            end = std::min(name.find('+', first), name.size());
            layers.push_back(findRenderer(renderers, name.substr(first, end - first)));
        }
        return std::make_shared<RendererStack>(std::move(layers));
    }
    throw Error("there is no renderer '" + std::string(name) + "'; there are: " + names);
}

}  // namespace froth
