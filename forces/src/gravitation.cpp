#include <froth/attractor.hpp>
#include <froth/gravitation.hpp>
#include <froth/world.hpp>

namespace froth {

void Gravitation::generate(Element& element) {
    const ConstBody source = element.world().body(toward);
    if (!source.valid()) return;
    Attractor(source.centerOfMass(), constant * source.mass(), softening).generate(element);
}

void Gravitation::parameters(Parameters& list) {
    list.addOther("toward", toward);
    list.add("constant", constant, {.unit = "m^3/(kg s^2)"});
    list.add("softening", softening, {.unit = "m", .min = 0});
}

}  // namespace froth
