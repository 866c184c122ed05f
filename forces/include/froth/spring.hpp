#pragma once

#include <froth/detail/steady_spring.hpp>
#include <froth/force_generator.hpp>
#include <froth/spring_link.hpp>

#include <map>

namespace froth {

/// What a `Spring`, `Bungee` or `TorsionSpring` is made from. For torsion, read N m for N and rad for m.
struct SpringDef {
    SpringEnd to{};                      ///< a body, a particle or a fixed point
    float stiffness = 100;               ///< N/m
    float damping = 0;                   ///< N s/m
    std::optional<float> restLength{};   ///< m; by default the distance when it is added
    OptionalPoint anchor{};              ///< m, in the frame of the body that it is on; by default the center of mass
    OptionalPoint toAnchor{};            ///< the same for the other body
    bool oneWay = false;                 ///< the other end feels nothing
    float breakForce = forever;          ///< N; see `World::onBreak`
    Color color = Color::hex(0xb9c0d4);  ///< of its line
    float width = 2;                     ///< pixels; at 0 it is not drawn
    bool coiled = true;                  ///< whether a `Spring` is drawn as a coil
};

namespace detail {

/// The fields of the definition stay public, and can change at any time.
class SpringBase : public ISteadySpring, public SpringDef {
public:
    void added(const Element& element) override;
    void prepare(const World& world) override;
    void generate(Element& element) override;
    void draw(const World& world, Sketch& sketch) const override;
    void parameters(Parameters& list) override;
    [[nodiscard]] const SpringLink* steadyLink() const override;

protected:
    enum class Kind : std::uint8_t { Spring, Bungee, Torsion };
    SpringBase(const SpringDef& def, Kind kind) : SpringDef(def), kind_(kind) {}

private:
    /// Sets `restLength` if it would no longer come out as it did when the spring was added, so that a copy of its
    /// parameters makes the same spring. Returns false if that takes a different one for each element.
    friend bool pinRestLength(SpringBase& spring, const World& world);

    struct Held {
        SpringEnd end{};
        float firstLength = 0;
        bool seen = true;
    };

    [[nodiscard]] float lengthFrom(const World& world, const SpringEnd& end) const;

    /// What a spring on just one particle last gave, and the parameters that this does not show.
    struct Steady {
        SpringLink link{};
        Color color{};
        float width = 0;
        bool hadRestLength = false;
    };

    std::optional<Steady> steady_;
    Kind kind_;
    std::map<std::uint32_t, Held> held_;  ///< by each element's seed
};

}  // namespace detail

/// Hooke's law, stable at any stiffness. It ends when either end is removed.
///
///     ball.addForceGenerator(Spring{{.to = {0, 5}, .stiffness = 40, .damping = 1}});
struct Spring final : detail::SpringBase {
    explicit Spring(const SpringDef& def) : SpringBase(def, Kind::Spring) {}
};

/// A spring that pulls when it is stretched, and is slack otherwise.
struct Bungee final : detail::SpringBase {
    explicit Bungee(const SpringDef& def) : SpringBase(def, Kind::Bungee) {}
};

/// A spring on the angle between two bodies or, if `to` is a point, on a body's own angle.
struct TorsionSpring final : detail::SpringBase {
    explicit TorsionSpring(const SpringDef& def) : SpringBase(def, Kind::Torsion) {}
};

}  // namespace froth
