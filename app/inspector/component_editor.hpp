#pragma once

#include "panel.hpp"
#include "value_editors.hpp"

namespace froth::detail {

/// A heading, and the name of the parameter that it goes before.
struct SectionHeading {
    const char* heading;
    std::string_view first;
};

/// Makes a widget for each parameter that `declare` declares, and returns whether any was changed.
/// A value is changed only to one that its declaration allows.
bool editParameters(PanelContext& context, const std::function<void(Parameters&)>& declare,
                    std::span<const SectionHeading> sections = {});

/// How a component's line looks.
struct ComponentLine {
    bool* on = nullptr;   ///< if given, a box to tick before its name
    bool open = false;    ///< whether it is unfolded at first
    std::string aside{};  ///< written at the right
};

/// A line with its name, which folds open to its parameters. Returns whether one of those was changed.
bool editComponent(PanelContext& context, Component& component, const ComponentLine& line = {});

/// The same for a generator of the context's world, with a box that switches it off.
void editGenerator(PanelContext& context, const std::shared_ptr<IForceGenerator>& generator, ComponentLine line = {});

bool hasParameters(Component& component);

/// Its name, or else its kind and number.
std::string labelOf(const ConstBody& body);
std::string labelOf(const ConstParticles& set);

}  // namespace froth::detail
