#include "cloud.hpp"

#include <froth/field.hpp>

namespace bench {

using namespace laws;

std::vector<classic::Particle> laws::cloud() {
    Random random(1);
    std::vector<classic::Particle> particles(million);
    for (auto& particle : particles) particle = {random.inDisc(50), random.inDisc(5), {}, random.uniform(0.5f, 2)};
    return particles;
}

World fourFieldWorld(int threads, int millions) {
    return cloudsWith(threads, millions, field(gravity), field(friction), field(attractor), field(vortex));
}

}  // namespace bench
