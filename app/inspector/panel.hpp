#pragma once

// A panel is one tab of the inspector. To add one, declare its maker here and list it in inspector.cpp.

#include "director.hpp"

namespace froth::detail {

/// What the widgets of one frame work on.
struct PanelContext {
    Director& director;
    Playback& playback;
    World& world;
    std::string& editError;              ///< why the last edit was not made
    std::function<void()> afterFrame{};  ///< for what replaces the world

    /// Runs `action`. If it throws, the message is shown and the result is false.
    bool attempt(const std::function<void()>& action);
    /// The same for a change to the world, after which the timeline's future no longer holds.
    void edit(const std::function<void()>& change) {
        if (attempt(change)) playback.edited();
    }
};

class Panel {
public:
    virtual ~Panel() = default;

    [[nodiscard]] virtual const char* title() const = 0;
    /// Whether it has a tab at present.
    [[nodiscard]] virtual bool applies(const PanelContext& /*context*/) const { return true; }
    /// Whether it comes to the front when a body is selected.
    [[nodiscard]] virtual bool showsSelection() const { return false; }
    virtual void layOut(PanelContext& context) = 0;
};

std::unique_ptr<Panel> makeGalleryPanel();
std::unique_ptr<Panel> makeWorldPanel();
std::unique_ptr<Panel> makeBodyPanel();
std::unique_ptr<Panel> makeEffectPanel();
std::unique_ptr<Panel> makeViewPanel();
std::unique_ptr<Panel> makePlotsPanel();
std::unique_ptr<Panel> makeFilePanel();
std::unique_ptr<Panel> makeEditPanel();

/// The buttons and the timeline under the scene.
void layOutTransport(PanelContext& context);
/// What the editor asks before work would be lost, if it does.
void layOutQuestion(PanelContext& context);

}  // namespace froth::detail
