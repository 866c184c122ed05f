// Builders, characters, cutting, tiles and sound.

#include "binding/library.hpp"
#include "text.hpp"

namespace froth::detail::lua {
namespace {

void bindBuilders(Group& globals) {
    globals.changes("addChain", addChain, "world, def");
    globals.changes("addCloth", addCloth, "world, def");
    globals.changes("addBlob", addBlob, "world, def");
    globals.changes("addRagdoll", addRagdoll, "world, def");
    globals.changes("addCar", addCar, "world, def");
    globals.changes("addCharacter", addCharacter, "world, def");
    globals.changes("addTiles", addTiles, "world, def");
    globals.reads(
        "placesOf",
        [](const TilesDef& def, std::string_view symbol) {
            if (symbol.size() != 1) fail("the symbol is ", inQuotes(symbol), ", but must be one ASCII character");
            return placesOf(def, symbol[0]);
        },
        "def, symbol");
}

void bindCutting(Group& globals) {
    using Loose = std::optional<LoosePieces>;
    globals.changes(
        "slice",
        [](World& world, const Body& body, Vec2 from, Vec2 to, Loose loose) {
            return slice(world, body, from, to, loose.value_or(LoosePieces::Stay));
        },
        "world, body, from, to, loose");
    globals.changes(
        "carve",
        [](World& world, const Body& body, const Shape& shape, Vec2 at, Loose loose) {
            return carve(world, body, shape, at, loose.value_or(LoosePieces::Stay));
        },
        "world, body, shape, at, loose");
    globals.changes("shatter", shatter, "world, body, def");
    globals.changes("cut", cut, "world, from, to");
}

}  // namespace

void bindKit(Library& library) {
    Group& globals = library.globals();
    bindBuilders(globals);
    bindCutting(globals);
    globals.changes(
        "playSound",
        [](World& world, const std::string& name, const SoundDef& def) {
            Loading& loading = Call::current().machine.loading;
            if (!std::filesystem::path(name).has_extension() && std::ranges::count(soundNames(), name) == 0)
                fail("there is no built-in sound ", inQuotes(name), "; ",
                     suggestion(name, std::vector<std::string>(soundNames().begin(), soundNames().end())));
            playSound(world, loading.locateSound(name), def);
        },
        "world, name, def");
    globals.reads("soundNames", soundNames);

    Group& character = library.methods(Tag::Character);
    character.changes("move", &CharacterController::move, "direction");
    character.changes("jump", &CharacterController::jump);
    character.changes("endJump", &CharacterController::endJump);
    character.changes("dropThrough", &CharacterController::dropThrough);
    character.reads("grounded", &CharacterController::grounded);
    character.reads("ground", &CharacterController::ground);
    character.reads("body", &CharacterController::bodyId);

    library.methods(Tag::WorkTable).reads("rows", [](RawAs<WorkTable> self) {
        const std::map<std::string, double> rows = self.as<WorkTable>().rows(Call::current().world());
        lua_newtable(self.lua);
        for (const auto& [name, joules] : rows) {
            push(self.lua, joules);
            lua_setfield(self.lua, -2, name.c_str());
        }
        return Result<"table<string, number>">{};
    });
}

}  // namespace froth::detail::lua
