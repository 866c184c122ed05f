#include <froth/renderer_stack.hpp>

#include <algorithm>

namespace froth {

RendererStack::RendererStack(std::vector<std::shared_ptr<IRenderer>> layers) : layers_(std::move(layers)) {
    if (layers_.empty()) throw Error("a RendererStack needs at least one renderer");
    if (std::ranges::count(layers_, nullptr) > 0) throw Error("a RendererStack was given an empty shared_ptr");
}

void RendererStack::render(const World& world, Canvas& canvas) {
    for (const auto& layer : layers_) layer->render(world, canvas);
}

float RendererStack::warmUp() const {
    float longest = 0;
    for (const auto& layer : layers_) longest = std::max(longest, layer->warmUp());
    return longest;
}

std::string RendererStack::name() const {
    std::string names;
    for (const auto& layer : layers_) names.append(names.empty() ? "" : "+").append(layer->name());
    return names;
}

void RendererStack::parameters(Parameters& list) {
    for (const auto& layer : layers_) list.addGroup(layer->name(), *layer);
}

}  // namespace froth
