#pragma once

// How the add... calls take a value, a shared_ptr or a lambda, and record how to copy it.

#include <froth/behavior.hpp>
#include <froth/detail/mistakes.hpp>
#include <froth/force_generator.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace froth::detail {

/// Where a lambda was written, to name it by. Clang 14 lacks std::source_location.
struct Site {
    const char* file;
    int line;

    static constexpr Site here(const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
        return {file, line};
    }
    [[nodiscard]] std::string nameFor(std::string_view kind) const;
};

[[noreturn]] void failEmpty(std::string_view what);

template <class F>
void requireCallable([[maybe_unused]] const F& function, [[maybe_unused]] std::string_view what) {
    if constexpr (std::is_pointer_v<F> || requires { function.target_type(); }) {
        if (!function) failEmpty(what);
    }
}

/// Copies objects of one type, given the addresses of whole objects.
struct Copier {
    std::shared_ptr<void> (*clone)(const void* source);
    void (*moveInto)(void* target, void* source) noexcept;
    std::size_t (*heldBytes)(const void* object);
};

/// A base for what holds so much memory that a snapshot must count it.
struct IBulky {
    virtual ~IBulky() = default;
    [[nodiscard]] virtual std::size_t heldBytes() const = 0;
};

template <class T>
inline constexpr Copier copierOf{
    [](const void* source) -> std::shared_ptr<void> { return std::make_shared<T>(*static_cast<const T*>(source)); },
    [](void* target, void* source) noexcept {
        T& from = *static_cast<T*>(source);
        if constexpr (std::is_move_assignable_v<T>) {
            *static_cast<T*>(target) = std::move(from);
        } else {  // a lambda cannot be assigned
            std::destroy_at(static_cast<T*>(target));
            std::construct_at(static_cast<T*>(target), std::move(from));
        }
    },
    []([[maybe_unused]] const void* object) -> std::size_t {
        if constexpr (std::derived_from<T, IBulky>)
            return static_cast<const IBulky*>(static_cast<const T*>(object))->heldBytes();
        return 0;
    }};

template <class Interface>
struct Stored {
    std::shared_ptr<Interface> object;
    const Copier* copier = nullptr;  ///< null if it cannot be copied
};

template <class Interface, class T>
Stored<Interface> store(const std::shared_ptr<T>& object) {
    if constexpr (std::is_copy_constructible_v<T>) {
        // Through a pointer to a base class, a copy would lose the derived part.
        const T* const pointer = object.get();
        if (pointer != nullptr && typeid(*pointer) == typeid(T)) return {object, &copierOf<T>};
    }
    return {object, nullptr};
}

template <class Interface, class F>
class Lambda : public Interface {
public:
    Lambda(F function, Site site) : function_(std::move(function)), site_(site) {}
    [[nodiscard]] std::string name() const override { return site_.nameFor("lambda"); }

protected:
    F function_;

private:
    Site site_;
};

template <class F>
struct LambdaGenerator final : Lambda<IForceGenerator, F> {
    using Lambda<IForceGenerator, F>::Lambda;
    void generate(Element& element) override { this->function_(element); }
};

template <class F>
struct LambdaBehavior final : Lambda<IBehavior, F> {
    using Lambda<IBehavior, F>::Lambda;
    void update(World& world) override { this->function_(world); }
};

/// The argument of an add... call as a shared_ptr. A function is wrapped in `Adapter`.
template <class Interface, template <class> class Adapter, class T>
auto share(T argument, Site site) {
    if constexpr (PointerTo<T, Interface>) {
        return std::shared_ptr<typename T::element_type>(std::move(argument));
    } else if constexpr (std::derived_from<T, Interface>) {
        return std::make_shared<T>(std::move(argument));
    } else {
        requireCallable(argument, "the function");
        return std::make_shared<Adapter<T>>(std::move(argument), site);
    }
}

/// Gives the generator to `attach`, and returns the pointer that the user keeps.
template <class T, class Attach>
auto addGenerator(T generator, Site site, const Attach& attach) {
    if constexpr (ForceGeneratorLike<T>) {
        auto shared = share<IForceGenerator, LambdaGenerator>(std::move(generator), site);
        attach(store<IForceGenerator>(shared));
        return shared;
    } else {
        return explainGenerator<T>();
    }
}

/// For one whose type is known only at run time, as in a file.
template <class Attach>
auto addGenerator(const Stored<IForceGenerator>& generator, Site /*site*/, const Attach& attach) {
    attach(generator);
    return generator.object;
}

}  // namespace froth::detail
