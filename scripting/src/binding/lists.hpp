// The keys of the tables that Lua gives and gets. Those of scene files serve as they are; the rest are here.
#pragma once

#include <froth/builders.hpp>
#include <froth/canvas.hpp>
#include <froth/character.hpp>
#include <froth/cutting.hpp>
#include <froth/easing.hpp>
#include <froth/follow.hpp>
#include <froth/look_ahead.hpp>
#include <froth/pairwise.hpp>
#include <froth/rigs.hpp>
#include <froth/sound.hpp>
#include <froth/tiles.hpp>
#include <froth/trace.hpp>
#include "format/records.hpp"

namespace froth::detail::lua {

/// Where `drawImage` puts one.
struct ImagePlacement {
    Vec2 position{};
    Vec2 size{1, 1};
    float angle = 0;
    Color tint{};
};

template <Record T>
void describe(Parameters& list, T& record) {
    declare(list, record);
}

void describe(Parameters& list, ParticleLook& look);
void describe(Parameters& list, Bounds& bounds);
void describe(Parameters& list, QueryDef& def);
void describe(Parameters& list, PredictionDef& def);
void describe(Parameters& list, PairwiseDef& def);
void describe(Parameters& list, SpringLink& link);
void describe(Parameters& list, TraceDef& def);
void describe(Parameters& list, ChainDef& def);
void describe(Parameters& list, ClothDef& def);
void describe(Parameters& list, BlobDef& def);
void describe(Parameters& list, RagdollDef& def);
void describe(Parameters& list, CarDef& def);
void describe(Parameters& list, CharacterDef& def);
void describe(Parameters& list, TilesDef& def);
void describe(Parameters& list, ShatterDef& def);
void describe(Parameters& list, FollowDef& def);
void describe(Parameters& list, SoundDef& def);
void describe(Parameters& list, TextStyle& style);
void describe(Parameters& list, ImagePlacement& placement);

// These are only ever given to Lua.
void describe(Parameters& list, Contact& contact);
void describe(Parameters& list, ContactPoint& contact);
void describe(Parameters& list, Break& broken);
void describe(Parameters& list, Hit& hit);
void describe(Parameters& list, Prediction& prediction);
void describe(Parameters& list, ParticleEvent& event);
void describe(Parameters& list, LiquidSample& sample);
void describe(Parameters& list, Wrench& wrench);
void describe(Parameters& list, ForceBreakdown& forces);
void describe(Parameters& list, TouchPoint& touch);

template <class T>
concept Described = requires(Parameters& list, T& record) {
    describe(list, record);
};

/// How Lua spells the values of an enumeration, in their order.
std::span<const std::string_view> namesOf(Key /*any*/);
std::span<const std::string_view> namesOf(GamepadButton /*any*/);
std::span<const std::string_view> namesOf(BodyType /*any*/);
std::span<const std::string_view> namesOf(Blend /*any*/);
std::span<const std::string_view> namesOf(Easing /*any*/);
std::span<const std::string_view> namesOf(LoosePieces /*any*/);
std::span<const std::string_view> namesOf(Existing /*any*/);

/// As `visitOther`, with the type that only these lists have.
template <class Visit>
bool visitAnyOther(const Parameters::Other& other, const Visit& visit) {
    return visitOther(other, visit) || visitAmong<std::shared_ptr<IForceGenerator>>(other.pointer, visit);
}

}  // namespace froth::detail::lua
