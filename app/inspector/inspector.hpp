#pragma once

#include "frontend.hpp"
#include "gui.hpp"

namespace froth::detail {

class Panel;
struct PanelContext;

/// The inspector, which stands between the window and the director: it keeps the events that are meant for its widgets,
/// passes on the rest, and leaves the scene the part of the window that it does not cover.
class Inspector final : public Frontend {
public:
    Inspector(Director& director, GuiPlatform platform);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector() override;

    void resize(PixelSize window) override;
    void press(Key key) override;
    void release(Key key) override;
    void releaseAll() override;
    void holdSuper(bool down) override;
    void movePointer(Vec2 pixel) override;
    void scroll(float notches) override;
    void type(char32_t letter) override;

    [[nodiscard]] bool typing() const override { return gui_ && director_.inspecting && gui_->typing(); }
    [[nodiscard]] bool takes(Key key) const override;
    [[nodiscard]] bool takesChord(Key key) const override;
    [[nodiscard]] bool editing() const override { return director_.editor != nullptr; }
    void cancelDrag() override;
    [[nodiscard]] bool inspects() const override { return true; }
    [[nodiscard]] std::vector<GuiBatch> draw(double seconds) override;

private:
    /// Null while it is closed.
    Gui* openGui();
    [[nodiscard]] bool showsTransport() const;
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
    bool wasEditing_ = false;
    bool mouseDown_ = false;
    std::string editError_;
};

}  // namespace froth::detail
