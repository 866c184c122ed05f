// Generators and behaviors. Each registered type gets a constructor, and its parameters are its fields.

#include "components.hpp"
#include <froth/formula.hpp>
#include "binding/library.hpp"

namespace froth::detail::lua {
namespace {

Component& componentOf(Object& object) {
    if (auto* generator = std::get_if<GeneratorObject>(&object)) return *generator->stored.object;
    return *std::get<BehaviorObject>(object).behavior;
}

/// A formula's one parameter has no name in files.
std::string keyFor(Component& component, std::string_view name) {
    return name == "text" && keysOf(declarationOf(component)) == std::vector<std::string>{""} ? "" : std::string(name);
}

void bindParameters(Group& group) {
    group.field = [](lua_State* lua, std::string_view name) {
        Component& component = componentOf(*objectAt(lua, 1));
        return pushParameter(lua, declarationOf(component), keyFor(component, name));
    };
    group.fieldNames = [](lua_State* lua) { return keysOf(declarationOf(componentOf(*objectAt(lua, 1)))); };
    group.changes("__newindex", [](Raw self, std::string_view name, Raw value) {
        Object& object = *objectAt(self.lua, self.index);
        const World& world = Call::current().world();
        if (world.allowedChanges() != Changes::Any) fail("a force generator cannot set ", name, ": use a behavior");
        std::holds_alternative<GeneratorObject>(object) ? std::get<GeneratorObject>(object).claim(world)
                                                        : std::get<BehaviorObject>(object).claim(world);
        Component& component = componentOf(object);
        setParameter(self.lua, declarationOf(component), keyFor(component, name), value.index);
    });
    group.reads("__eq", [](Raw a, Raw b) {
        const auto isComponent = [](const Raw& raw) {
            return headAt(raw.lua, raw.index)->tag >= Tag::Generator && headAt(raw.lua, raw.index)->tag < Tag::Tween;
        };
        return isComponent(a) && isComponent(b) &&
               &componentOf(*objectAt(a.lua, a.index)) == &componentOf(*objectAt(b.lua, b.index));
    });
    const auto nameOf = [tag = *group.tag](Raw self) {
        requireValue<std::uint32_t>(self.lua, self.index, tag);
        return componentOf(*objectAt(self.lua, self.index)).name();
    };
    group.reads("name", nameOf);
    group.reads("__tostring", nameOf);
}

/// Values with no key go to the parameters in order, as in C++: `Friction{2}`.
void readSettings(const Raw& def, Component& component) {
    if (def.isNil()) return;
    const Declaration declaration = declarationOf(component);
    const std::vector<std::string> keys = keysOf(declaration);
    Json json = toJson(def.lua, def.index, keys);
    if (keys == std::vector<std::string>{""} && json.is<Json::Object>() && json.find("") != nullptr)
        json = Json(*json.find(""));
    readJson(json, [&](Reader& reader, const Json& settings) { reader.read(settings, declaration); });
}

/// Its name in files with a capital, unless C++ has another. Empty for those that only a builder makes.
std::string constructorName(const std::string& registered) {
    static const std::map<std::string, std::string> others{{"skin", "BlobSkin"}, {"follow", "FollowCamera"},
                                                           {"character", ""},    {"car", ""},
                                                           {"sections", ""},     {"sound", ""}};
    return others.contains(registered) ? others.at(registered) : capitalized(registered);
}

void bindConstructors(Group& globals, const Registry& registry) {
    const auto isFree = [&](const std::string& name) {
        return std::ranges::count(globals.functions, name, &Function::name) == 0;
    };
    for (const GeneratorType& type : registry.generators) {
        const std::string name = constructorName(type.name);
        if (!isFree(name)) continue;
        globals.reads(
            name,
            [&type](Raw def) {
                AnyGenerator made = type.prototype;
                readSettings(def, made.get());
                return GeneratorObject{type.share(made.get(), {}), &type};
            },
            "def");
        if (type.type != typeid(LuaFormula))
            globals.functions.back().component = [&type](Parameters& list) {
                AnyGenerator(type.prototype).get().parameters(list);
            };
    }
    for (const BehaviorType& type : registry.behaviors) {
        const std::string name = constructorName(type.name);
        if (name.empty() || !isFree(name)) continue;
        globals.reads(
            name,
            [&type](Raw def) {
                BehaviorObject made{type.copy(*type.prototype), &type};
                readSettings(def, *made.behavior);
                return made;
            },
            "def");
        globals.functions.back().component = [&type](Parameters& list) {
            type.copy(*type.prototype)->parameters(list);
        };
    }
}

/// Takes a name off the front of the arguments, if one is there.
ScriptFunction namedFunction(lua_State* lua, std::string_view kind) {
    std::optional<std::string> name;
    if (lua_type(lua, 1) == LUA_TSTRING) {
        name = get<std::string>(lua, 1);
        lua_remove(lua, 1);
    }
    return scriptFunction(get<Callback>(lua, 1), kind, std::move(name));
}

void bindFunctions(Group& globals) {
    globals.acts(
        "field",
        [](Any<"string|fun(s: Sample): Point?, number?"> first, Any<"(fun(s: Sample): Point?, number?)?"> /*second*/) {
            ScriptField field(namedFunction(first.lua, "field"));
            // It may be sampled before the first step. If that fails, the step says why.
            field.trace(Call::current().runtime, Call::current().worldIfAny);
            return newGenerator(std::move(field));
        },
        "nameOrFunction, f");
    globals.acts(
        "generator",
        [](Any<"string|fun(e: Element)"> first, Any<"fun(e: Element)?"> /*second*/) {
            return newGenerator(ScriptElementGenerator(namedFunction(first.lua, "function")));
        },
        "nameOrFunction, f");
    globals.acts(
        "pairwise",
        [](Any<"string|fun(a: Sample, b: Sample): Point?"> first) {
            ScriptFunction function = namedFunction(first.lua, "pairwise");
            return newGenerator(ScriptPairwise(std::move(function), get<PairwiseDef>(first.lua, 2).range));
        },
        "nameOrFunction, ...");
    globals.acts(
        "limited",
        [](GeneratorArgument generator, const Scope& scope) {
            const GeneratorObject inner =
                generator.isFunction()
                    ? newGenerator(ScriptElementGenerator(scriptFunction(generator.as<Callback>(), "function")))
                    : generator.as<GeneratorObject>();
            if (inner.type == nullptr || inner.parts().second)
                fail("'", inner.stored.object->name(), "' is limited already, or cannot be copied");
            return GeneratorObject{inner.type->share(*inner.stored.object, scope), inner.type};
        },
        "generator, scope");
    globals.acts(
        "decoration",
        [](Any<"fun(world: World, canvas: Canvas)"> drawing, std::optional<float> z) {
            return newBehavior(ScriptDecoration(scriptFunction(drawing.as<Callback>(), "decoration"), z.value_or(0)));
        },
        "drawing, z");
}

void bindElements(Group& element) {
    using Name = std::optional<std::string_view>;
    element.reads("position", &Element::position);
    element.reads("velocity", &Element::velocity);
    element.reads("angle", &Element::angle);
    element.reads("angularVelocity", &Element::angularVelocity);
    element.reads("mass", &Element::mass);
    element.reads("sample", &Element::sample);
    element.reads("springEnd", &Element::springEnd);
    element.reads("world", &Element::world);
    element.reads("body", &Element::body);
    element.acts("addSpring", &Element::addSpring, "spring");
    element.acts("addForceOn", &Element::addForceOn, "other, force");
    element.acts("addForceAtPointOn", &Element::addForceAtPointOn, "other, force, point");
    element.acts("addTorqueOn", &Element::addTorqueOn, "other, torque");
    element.acts(
        "addForce",
        [](Element& self, Vec2 force, Name name) { name ? self.addForce(force, *name) : self.addForce(force); },
        "force, name");
    element.acts(
        "addForceAtPoint",
        [](Element& self, Vec2 force, Vec2 point, Name name) {
            name ? self.addForceAtPoint(force, point, *name) : self.addForceAtPoint(force, point);
        },
        "force, point, name");
    element.acts(
        "addTorque",
        [](Element& self, float torque, Name name) { name ? self.addTorque(torque, *name) : self.addTorque(torque); },
        "torque, name");
}

}  // namespace

void attachGenerator(ForceInTable& force, const std::function<void(const Stored<IForceGenerator>&)>& attach) {
    Call& call = Call::current();
    GeneratorObject& object = force.object();
    const bool isNew = !call.world().own(object.stored.object);
    object.claim(call.world());
    attach(object.stored);
    if (isNew) call.runtime.noteMade(object.stored.object);
    if (!force.options.enabled) call.world().setEnabled(object.stored.object, false);
}

Result<"Generator"> attachGenerator(const Raw& generator,
                                    const std::function<void(const Stored<IForceGenerator>&)>& attach) {
    ForceInTable force;
    if (generator.isFunction()) {
        force.made = newGenerator(ScriptElementGenerator(scriptFunction(generator.as<Callback>(), "function")));
    } else if (lua_istable(generator.lua, generator.index) || lua_type(generator.lua, generator.index) == LUA_TSTRING) {
        readValue(generator.lua, generator.index,
                  [&](Reader& reader, const Json& json) { force = readForce(reader, json); });
    } else {
        force.held = &generator.as<GeneratorObject>();
    }
    attachGenerator(force, attach);
    force.held != nullptr ? lua_pushvalue(generator.lua, generator.index) : push(generator.lua, force.made);
    return {};
}

void bindComponents(Library& library, const Registry& registry) {
    for (const Tag tag : {Tag::Generator, Tag::Behavior, Tag::Emitter, Tag::Character, Tag::WorkTable})
        bindParameters(library.methods(tag));
    bindFunctions(library.globals());
    bindElements(library.methods(Tag::Element));
    bindConstructors(library.globals(), registry);
}

}  // namespace froth::detail::lua
