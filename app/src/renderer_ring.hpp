#pragma once

#include <froth/renderer.hpp>

namespace froth::detail {

/// The renderers that the window can show, and which of them are on.
class RendererRing {
public:
    using List = std::vector<std::shared_ptr<IRenderer>>;

    /// Shows this one alone. It joins the ring if it is new.
    void show(const std::shared_ptr<IRenderer>& renderer);
    /// Shows the renderers whose names are joined by '+'.
    void show(std::string_view names);
    /// Shows only the one after the top one.
    void next();
    /// Puts a renderer on top of those that are on, or takes it off unless it is the only one.
    void toggle(const std::shared_ptr<IRenderer>& renderer);

    /// Makes the ring hold just these of the scripts' renderers. One that stays keeps its place, and stays on.
    void setScripted(const List& renderers);

    [[nodiscard]] const List& all() const { return ring_; }
    /// Bottom first, and never empty.
    [[nodiscard]] const List& shown() const { return shown_; }
    [[nodiscard]] std::string name() const;

private:
    List ring_ = stockRenderers();
    List scripted_;
    List shown_{ring_.front()};
};

}  // namespace froth::detail
