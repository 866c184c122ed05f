// Emitters, tweens and paths.

#include <froth/drive.hpp>
#include <froth/stock_effects.hpp>
#include "binding/library.hpp"
#include "components.hpp"

namespace froth::detail::lua {
namespace {

/// "slanted-rain" becomes "slantedRain".
std::string camelCase(std::string_view name) {
    const std::size_t dash = name.find('-');
    return dash == std::string_view::npos ? std::string(name)
                                          : join(name.substr(0, dash), camelCase(capitalized(name.substr(dash + 1))));
}

BehaviorObject makeEmitter(Any<"EmitterRecord|any[]"> def) {
    static const std::array<std::string, 2> positions{"effect", "position"};
    EmitterRecord record;
    readValue(
        def.lua, def.index, [&](Reader& reader, const Json& json) { reader.read(json, record); }, positions);
    return newBehavior(emitterOf(std::move(record), Call::current().world()));
}

void bindEmitters(Library& library) {
    Group& globals = library.globals();
    globals.reads("Emitter", makeEmitter, "def");
    globals.functions.back().component = [](Parameters& list) {
        EmitterRecord usual;
        declare(list, usual);
    };
    globals.changes(
        "play",
        [](World& world, const EffectDef& effect, std::optional<Vec2> position) {
            return play(world, effect, position.value_or(Vec2{}));
        },
        "world, effect, position");
    for (const effects::Stock& stock : effects::all())
        library.table("effects").reads(camelCase(stock.name), stock.make);
    library.table("effects").reads("image", effects::image, "name");

    Group& emitter = library.methods(Tag::Emitter);
    emitter.reads("effect", &Emitter::effect);
    emitter.reads("position", &Emitter::position);
    emitter.reads("angle", &Emitter::angle);
    emitter.reads("scale", &Emitter::scale);
    emitter.reads("attachedTo", &Emitter::attachedTo);
    emitter.reads("tint", &Emitter::tint);
    emitter.reads("alpha", &Emitter::alpha);
    emitter.reads("paused", &Emitter::paused);
    emitter.reads("birthsStopped", &Emitter::birthsStopped);
    emitter.reads("emitting", &Emitter::emitting);
    emitter.reads("finished", &Emitter::finished);
    emitter.reads("starts", &Emitter::starts);
    emitter.reads("liveCount", &Emitter::liveCount);
    emitter.reads("particles", &Emitter::particles);
    emitter.reads("particleSets", &Emitter::particleSets);
    emitter.changes("setEffect", &Emitter::setEffect, "effect");
    emitter.changes("setPosition", &Emitter::setPosition, "position");
    emitter.changes("jumpTo", &Emitter::jumpTo, "position");
    emitter.changes("setAngle", &Emitter::setAngle, "angle");
    emitter.changes("setScale", &Emitter::setScale, "scale");
    emitter.changes("detach", &Emitter::detach);
    emitter.changes("setTint", &Emitter::setTint, "tint");
    emitter.changes("setAlpha", &Emitter::setAlpha, "alpha");
    emitter.changes("start", &Emitter::start);
    emitter.changes("clear", &Emitter::clear);
    emitter.changes("stopBirths", &Emitter::stopBirths);
    emitter.changes("resumeBirths", &Emitter::resumeBirths);
    emitter.changes("pause", &Emitter::pause);
    emitter.changes("resume", &Emitter::resume);
    emitter.changes(
        "attachTo",
        [](Emitter& self, const Body& body, std::optional<Vec2> offset) {
            self.attachTo(body, offset.value_or(Vec2{}));
        },
        "body, offset");
    emitter.changes(
        "burst",
        [](Emitter& self, int count) {
            Call::current().machine.meter.spendParticles(static_cast<std::size_t>(std::max(count, 0)));
            self.burst(count);
        },
        "count");
}

template <class T>
using ValueOf = decltype(std::declval<T>().value());

/// Changes a copy, since snapshots share the original, and returns the tween for a chain of calls.
template <class Change>
Result<"Tween"> extend(const Raw& self, const Change& change, int more = 1) {
    constexpr int mostParts = 1000;  // each may nest a call
    auto& object = self.as<TweenObject>();
    if (object.parts + more > mostParts) fail("a tween can have at most ", mostParts, " parts");
    TweenObject::Any copy = *object.tween;
    std::visit(change, copy);
    object = {std::make_shared<const TweenObject::Any>(std::move(copy)), object.parts + more};
    lua_pushvalue(self.lua, self.index);
    return {};
}

void bindTweenMethods(Group& tween) {
    using Self = RawAs<TweenObject>;
    using Ease = std::optional<Easing>;
    tween.acts(
        "to",
        [](Self self, Raw value, float seconds, Ease easing) {
            return extend(self, [&]<class T>(T& each) {
                each.to(value.as<ValueOf<T>>(), seconds, easing.value_or(Easing::Linear));
            });
        },
        "value, seconds, easing");
    tween.acts(
        "along",
        [](Self self, const Path& path, float seconds, Ease easing) {
            return extend(self, [&]<class T>(T& each) {
                if constexpr (std::same_as<T, Tween<Vec2>>)
                    return void(each.along(path, seconds, easing.value_or(Easing::Linear)));
                fail("only a tween of points can go along a path");
            });
        },
        "path, seconds, easing");
    tween.acts(
        "wait", [](Self self, float seconds) { return extend(self, [&](auto& each) { each.wait(seconds); }); },
        "seconds");
    // `then` and `repeat` are words of Lua's own.
    tween.acts(
        "andThen",
        [](Self self, const TweenObject& next) {
            return extend(
                self,
                [&]<class T>(T& each) {
                    if (!std::holds_alternative<T>(*next.tween)) fail("the two tweens are of different kinds of value");
                    each.then(std::get<T>(*next.tween));
                },
                next.parts + 1);
        },
        "next");
    tween.acts(
        "times", [](Self self, int times) { return extend(self, [&](auto& each) { each.repeat(times); }); }, "times");
    tween.acts("andBack", [](Self self) { return extend(self, [](auto& each) { each.andBack(); }); });
    tween.acts("loop", [](Self self) { return extend(self, [](auto& each) { each.loop(); }); });
    tween.reads("duration", [](const TweenObject& self) {
        return std::visit([](const auto& each) { return each.duration(); }, *self.tween);
    });
    tween.reads(
        "at",
        [](Self self, double seconds) {
            std::visit([&](const auto& each) { push(self.lua, each.at(seconds)); }, *self.as<TweenObject>().tween);
            return Pushed<>{};
        },
        "seconds");
}

template <class T>
TweenObject tweenObject(Tween<T> tween) {
    return {std::make_shared<const TweenObject::Any>(std::move(tween))};
}

/// Gives a track's value to a Lua function.
struct ToFunction {
    ScriptFunction function;

    template <class V>
    void operator()(World& world, const V& value) const {
        Runtime* runtime = function.machine->runtimeIn(world);
        if (runtime == nullptr) return;
        runtime->run(&world, Purpose::Step, [&](lua_State* lua) {
            push(lua, function.callback);
            push(lua, world);
            push(lua, value);
            lua_call(lua, 2, 0);
        });
    }
};

BehaviorObject makeDrive(Any<"Body|Emitter|fun(world: World, value: any)"> target, const TweenObject& track) {
    return std::visit(
        [&]<class T>(const Tween<T>& tween) {
            const Site site{Call::current().machine.origin.name.c_str(), 0};
            if (target.isFunction())
                return newBehavior(drive(ToFunction{scriptFunction(target.as<Callback>(), "drive")}, tween, site));
            if constexpr (!std::same_as<T, Color>) {
                if (target.is(Tag::Body)) return newBehavior(drive(target.as<Body>(), tween));
            }
            if constexpr (std::same_as<T, Vec2>) {
                if (target.is(Tag::Emitter)) {
                    const auto emitter = Call::current().world().own(
                        std::get<BehaviorObject>(*objectAt(target.lua, target.index)).behavior);
                    if (!emitter) fail("add the emitter to the world before it is driven");
                    return newBehavior(drive(std::static_pointer_cast<Emitter>(emitter), tween));
                }
            }
            failExpected(target.lua, target.index,
                         "a function, a kinematic body for points or angles, or an emitter for points");
        },
        *track.tween);
}

void bindTweens(Library& library) {
    Group& globals = library.globals();
    globals.reads(
        "Tween",
        [](Any<"number|Point|Color|string"> start) {
            if (lua_type(start.lua, start.index) == LUA_TNUMBER) return tweenObject(Tween(start.as<float>()));
            return vectorAt(start.lua, start.index) ? tweenObject(Tween(start.as<Vec2>()))
                                                    : tweenObject(Tween(start.as<Color>()));
        },
        "start");
    globals.reads(
        "travel", [](const Path& path, float speed) { return tweenObject(travel(path, speed)); }, "path, speed");
    globals.reads("ease", ease, "easing, share");
    globals.acts("drive", makeDrive, "target, tween");
    bindTweenMethods(library.methods(Tag::Tween));

    library.table("Path").reads("lines", Path::lines, "points");
    library.table("Path").reads("quadratic", Path::quadratic, "points");
    library.table("Path").reads("cubic", Path::cubic, "points");
    Group& path = library.methods(Tag::Path);
    path.reads("length", &Path::length);
    path.reads("at", &Path::at, "distance");
    path.reads("directionAt", &Path::directionAt, "distance");
}

}  // namespace

void bindEffects(Library& library) {
    bindEmitters(library);
    bindTweens(library);
}

}  // namespace froth::detail::lua
