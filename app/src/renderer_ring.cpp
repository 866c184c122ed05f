#include "renderer_ring.hpp"

#include <froth/detail/checks.hpp>

#include <algorithm>

namespace froth::detail {

void RendererRing::show(const std::shared_ptr<IRenderer>& renderer) {
    if (!renderer) fail("the renderer's shared_ptr is empty");
    checkParameters(*renderer);
    if (std::ranges::find(ring_, renderer) == ring_.end()) ring_.push_back(renderer);
    shown_ = {renderer};
}

void RendererRing::show(std::string_view names) {
    const auto whole = std::ranges::find(ring_, names, &IRenderer::name);
    if (whole != ring_.end()) return show(*whole);
    List stack;
    for (std::size_t first = 0, end = 0; end != std::string_view::npos; first = end + 1) {
        end = names.find('+', first);
        const auto renderer = findRenderer(ring_, names.substr(first, end - first));
        if (std::ranges::find(stack, renderer) == stack.end()) stack.push_back(renderer);
    }
    shown_ = stack;
}

void RendererRing::next() {
    const auto after = std::next(std::ranges::find(ring_, shown_.back()));
    shown_ = {after == ring_.end() ? ring_.front() : *after};
}

void RendererRing::toggle(const std::shared_ptr<IRenderer>& renderer) {
    const auto found = std::ranges::find(shown_, renderer);
    if (found == shown_.end()) return shown_.push_back(renderer);
    if (shown_.size() > 1) shown_.erase(found);
}

void RendererRing::setScripted(const List& renderers) {
    const auto isAmong = [](const auto& renderer, const List& list) {
        return std::ranges::count(list, renderer->name(), &IRenderer::name) > 0;
    };
    for (const auto& old : List(scripted_)) {
        if (isAmong(old, renderers)) continue;
        for (List* list : {&ring_, &shown_, &scripted_}) std::erase(*list, old);
    }
    for (const auto& renderer : renderers) {
        if (!isAmong(renderer, ring_)) ring_.push_back(scripted_.emplace_back(renderer));
    }
    if (shown_.empty()) shown_ = {ring_.front()};
}

std::string RendererRing::name() const {
    std::string names;
    for (const auto& renderer : shown_) names += join(names.empty() ? "" : "+", renderer->name());
    return names;
}

}  // namespace froth::detail
