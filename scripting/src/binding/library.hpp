// All that a script can call. Lua's globals and the annotations for editors are both made from it.
#pragma once

#include "binding/type_names.hpp"

namespace froth::detail::lua {

/// What a call does besides giving its result.
enum class Effect : std::uint8_t {
    None,    ///< so it can be traced
    Script,  ///< it changes the script or the canvas, but not the world
    World,   ///< so a drawing may not make it
};

struct Function {
    using TypeName = std::string (*)(Catalog&);

    std::string name;
    Effect effect;
    std::string argumentNames;  ///< parted by commas, without `self`; "..." takes any number
    std::vector<TypeName> argumentTypes;
    TypeName resultType;
    std::function<int(lua_State*)> call;
    bool isMethod = false;
    Declaration component{};  ///< for a constructor: the keys of its table
};

template <class T>
decltype(auto) getArgument(lua_State* lua, int index) {
    Call::current().argument = index;
    return get<std::remove_cvref_t<T>>(lua, index);
}

template <class R, class... Arguments, class F>
Function makeFunction(std::string name, Effect effect, std::string argumentNames, F function) {
    const auto call = [function](lua_State* lua) {
        return [&]<std::size_t... I>(std::index_sequence<I...>) {
            std::tuple<decltype(getArgument<Arguments>(lua, 0))...> arguments{
                getArgument<Arguments>(lua, int{I} + 1)...};
            Call::current().argument = 0;
            if constexpr (std::is_void_v<R>) {
                std::apply(function, arguments);
                return 0;
            } else if constexpr (isPushed<R>) {
                return std::apply(function, arguments).count;
            } else {
                push<std::remove_cvref_t<R>>(lua, std::apply(function, arguments));
                return 1;
            }
        }
        (std::index_sequence_for<Arguments...>{});
    };
    return {std::move(name),
            effect,
            std::move(argumentNames),
            {&typeName<std::remove_cvref_t<Arguments>>...},
            &typeName<std::remove_cvref_t<R>>,
            call};
}

/// A table of functions, or the methods of one kind of userdata.
struct Group {
    std::string name;  ///< empty for the globals
    std::optional<Tag> tag{};
    std::deque<Function> functions{};
    /// Pushes the field of the userdata at 1 that has this name; false if there is none.
    bool (*field)(lua_State*, std::string_view) = nullptr;
    std::vector<std::string> (*fieldNames)(lua_State*) = nullptr;
    std::string fieldAnnotations{};

    template <class F>
    void reads(std::string called, F function, std::string arguments = {}) {
        add(std::move(called), Effect::None, std::move(arguments), function);
    }
    template <class F>
    void acts(std::string called, F function, std::string arguments = {}) {
        add(std::move(called), Effect::Script, std::move(arguments), function);
    }
    template <class F>
    void changes(std::string called, F function, std::string arguments = {}) {
        add(std::move(called), Effect::World, std::move(arguments), function);
    }

private:
    void keep(Function function) {
        function.isMethod = tag.has_value();
        functions.push_back(std::move(function));
    }
    template <class R, class C, class... A>
    void add(std::string called, Effect effect, std::string arguments, R (C::*method)(A...) const) {
        keep(makeFunction<R, C, A...>(std::move(called), effect, std::move(arguments), method));
    }
    template <class R, class C, class... A>
    void add(std::string called, Effect effect, std::string arguments, R (C::*method)(A...)) {
        keep(makeFunction<R, C, A...>(std::move(called), effect, std::move(arguments), method));
    }
    template <class F>
    void add(std::string called, Effect effect, std::string arguments, F function) {
        [&]<class R, class... A>(const std::function<R(A...)>* /*signature*/) {
            keep(makeFunction<R, A...>(std::move(called), effect, std::move(arguments), function));
        }(static_cast<const decltype(std::function(function))*>(nullptr));
    }
};

struct Library {
    Group& table(const std::string& name);
    Group& methods(Tag tag);
    Group& globals() { return table(""); }
    /// What only the prelude sees.
    Group& internals() { return table("internals"); }

    std::deque<Group> groups;
};

/// It never changes, and holds what was registered when it was first asked for with this registry.
std::shared_ptr<const Library> libraryFor(const std::shared_ptr<const Registry>& registry);

/// What Lua calls a type that files know by this name.
std::string capitalized(std::string_view name);

// Each is in a file of api/.
void bindMath(Library& library);
void bindWorld(Library& library);
void bindBodies(Library& library);
void bindParticles(Library& library);
void bindComponents(Library& library, const Registry& registry);
void bindEffects(Library& library);
void bindKit(Library& library);
void bindInput(Library& library);
void bindDrawing(Library& library);
void bindApp(Library& library);
void bindSandbox(Library& library);

/// What Lua calls for any of the library's functions.
int callBound(lua_State* lua);
/// Likewise for a field or a method of a userdata.
int indexUserdata(lua_State* lua);
/// Fills a new Lua state.
void openLibrary(lua_State* lua);

/// Puts the generator at that argument on something, by `attach`, and pushes it. It may be a function of an element, or
/// be spelled as in a file.
Result<"Generator"> attachGenerator(const Raw& generator,
                                    const std::function<void(const Stored<IForceGenerator>&)>& attach);
void attachGenerator(ForceInTable& force, const std::function<void(const Stored<IForceGenerator>&)>& attach);
using GeneratorArgument = Any<"Generator|fun(e: Element)|table|string">;

}  // namespace froth::detail::lua
