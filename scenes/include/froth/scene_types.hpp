#pragma once

// How your own generators and behaviors get into scene files. A file holds what they declare in `parameters`.
//
//     registerGenerator<Booster>("booster");  // then: "forces": [{"booster": {"power": 30}}]

#include <froth/any_generator.hpp>
#include <froth/limited.hpp>

#include <typeindex>

namespace froth {
namespace detail {

struct GeneratorType {
    std::string name;
    std::type_index type;
    AnyGenerator prototype;
    // Each copies a generator of this type, and limits the copy if there is a scope.
    AnyGenerator (*hold)(const IForceGenerator&, const std::optional<Scope>&);
    Stored<IForceGenerator> (*share)(const IForceGenerator&, const std::optional<Scope>&);

    template <class G>
    static GeneratorType of(std::string name, G prototype) {
        return {std::move(name), typeid(G), std::move(prototype),
                [](const IForceGenerator& any, const std::optional<Scope>& scope) {
                    const G& generator = static_cast<const G&>(any);
                    return scope ? AnyGenerator(limited(generator, *scope)) : AnyGenerator(generator);
                },
                [](const IForceGenerator& any, const std::optional<Scope>& scope) {
                    const G& generator = static_cast<const G&>(any);
                    return scope ? store<IForceGenerator>(std::make_shared<Limited<G>>(generator, *scope))
                                 : store<IForceGenerator>(std::make_shared<G>(generator));
                }};
    }
};

struct BehaviorType {
    std::string name;
    std::type_index type;
    std::shared_ptr<const IBehavior> prototype;
    std::unique_ptr<IBehavior> (*copy)(const IBehavior&);
    std::shared_ptr<IBehavior> (*addCopy)(const IBehavior&, World&);

    template <class B>
    static BehaviorType of(std::string name, B prototype) {
        return {std::move(name), typeid(B), std::make_shared<B>(std::move(prototype)),
                [](const IBehavior& any) -> std::unique_ptr<IBehavior> {
                    return std::make_unique<B>(static_cast<const B&>(any));
                },
                [](const IBehavior& any, World& world) -> std::shared_ptr<IBehavior> {
                    return world.addBehavior(static_cast<const B&>(any));
                }};
    }
};

void enroll(GeneratorType type);
void enroll(BehaviorType type);

}  // namespace detail

/// Lets all files from now on hold generators of this type, under this name. What a file leaves out is as in the
/// prototype. A type has one name and a name one type; saying the same again does nothing.
template <std::derived_from<IForceGenerator> G>
void registerGenerator(std::string name, G prototype = G()) {
    detail::enroll(detail::GeneratorType::of(std::move(name), std::move(prototype)));
}

/// The same for a behavior.
template <std::derived_from<IBehavior> B>
void registerBehavior(std::string name, B prototype = B()) {
    detail::enroll(detail::BehaviorType::of(std::move(name), std::move(prototype)));
}

}  // namespace froth
