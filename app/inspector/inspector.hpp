#pragma once

#include "director.hpp"
#include "gui.hpp"

namespace froth::detail {

class Panel;
struct PanelContext;

/// The inspector, which stands between the window and the director: it keeps the events that are meant for its widgets,
/// passes on the rest, and leaves the scene the part of the window that it does not cover.
class Inspector {
public:
    Inspector(Director& director, GuiPlatform platform);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector();

    void resize(PixelSize window);
    void press(Key key);
    void release(Key key);
    void releaseAll();
    /// Cmd, or the Windows key. It is no `Key`, so only text fields hear of it.
    void holdSuper(bool down);
    void movePointer(Vec2 pixel);
    void scroll(float notches);
    void type(char32_t letter);

    /// Nothing, while it is closed.
    [[nodiscard]] std::vector<GuiBatch> draw(double seconds);

private:
    /// Null while it is closed.
    Gui* openGui();
    void layOut();
    void layOutSide(PanelContext& context);

    Director& director_;
    GuiPlatform platform_;
    std::vector<std::unique_ptr<Panel>> panels_;
    std::optional<Gui> gui_;  ///< made when it is first opened
    PixelSize window_{1, 1};
    Vec2 pointer_{-1, -1};
    double frameSeconds_ = 1.0 / 60;  ///< smoothed
    Body lastSelected_;
    std::string editError_;
};

}  // namespace froth::detail
