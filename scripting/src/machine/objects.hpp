// What a script holds that cannot lie in Lua's memory, which is copied as bare bytes.
#pragma once

#include <froth/scene_types.hpp>
#include <froth/tween.hpp>

namespace froth::detail::lua {

/// A Lua function that C++ holds. It stays in the registry for as long as any copy of this lasts.
struct Callback {
    struct Anchor {
        int reference = 0;
        std::string site;  ///< such as "toy.lua:8"
    };

    std::shared_ptr<const Anchor> anchor;
};

// The world copies and rewinds a component that is in it. One that is not is shared among the script's copies, and so
// is copied before it is changed or added.

struct GeneratorObject {
    Stored<IForceGenerator> stored;
    const GeneratorType* type = nullptr;  ///< null if it cannot be copied

    /// Of the bare generator, and what that is limited to.
    [[nodiscard]] std::pair<const IForceGenerator&, std::optional<Scope>> parts() const;
    /// Makes it safe to change or to add.
    void claim(const World& world);
};

struct BehaviorObject {
    std::shared_ptr<IBehavior> behavior;
    const BehaviorType* type = nullptr;  ///< null if it cannot be copied

    void claim(const World& world);
    void addTo(World& world);
};

struct TweenObject {
    using Any = std::variant<Tween<float>, Tween<Vec2>, Tween<Color>>;

    std::shared_ptr<const Any> tween;
    int parts = 0;
};

using Object = std::variant<std::monostate, GeneratorObject, BehaviorObject, TweenObject, Image, Font, Path>;

/// The types of components that no file holds, and that have no prototype.
template <class G>
const GeneratorType& generatorType() {
    static const GeneratorType type = GeneratorType::of<G>("", G());
    return type;
}

template <class B>
const BehaviorType& behaviorType() {
    static const BehaviorType type{"", typeid(B), nullptr,
                                   [](const IBehavior& any) -> std::unique_ptr<IBehavior> {
                                       return std::make_unique<B>(static_cast<const B&>(any));
                                   },
                                   [](const IBehavior& any, World& world) -> std::shared_ptr<IBehavior> {
                                       return world.addBehavior(static_cast<const B&>(any));
                                   }};
    return type;
}

template <class G>
GeneratorObject newGenerator(G generator) {
    return {store<IForceGenerator>(std::make_shared<G>(std::move(generator))), &generatorType<G>()};
}

template <class B>
BehaviorObject newBehavior(B behavior) {
    return {std::make_shared<B>(std::move(behavior)), &behaviorType<B>()};
}

}  // namespace froth::detail::lua
