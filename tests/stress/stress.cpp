#include "stress.hpp"

#include <cstdio>
#include <map>

using namespace froth;

void stress::requireFinite(const char* owner, std::initializer_list<float> numbers) {
    for (std::size_t place = 1; const float number : numbers) {
        if (!std::isfinite(number))
            throw Fault{"number " + std::to_string(place) + " of " + owner + " is " + std::to_string(number)};
        ++place;
    }
}

void stress::requireFinite(const World& world) {
    for (const ConstBody& body : world.bodies())
        requireFinite("a body", {body.position().x, body.position().y, body.velocity().x, body.velocity().y,
                                 body.angle(), body.angularVelocity(), body.mass(), body.inertia()});
    for (const ConstJoint& joint : world.joints()) {
        const Wrench reaction = joint.reaction();
        requireFinite("a joint",
                      {joint.angle(), joint.translation(), reaction.force.x, reaction.force.y, reaction.torque});
    }
    for (const ConstParticles& set : world.particleSets()) {
        for (std::size_t i = 0; i < set.size(); ++i) {
            const Sample s = set.sample(i);
            requireFinite("a particle",
                          {s.position.x, s.position.y, s.velocity.x, s.velocity.y, s.angle, s.angularVelocity, s.age});
        }
    }
}

bool stress::holds(const std::function<void()>& trial) {
    try {
        trial();
        return true;
    } catch (const Fault& fault) {
        std::printf("  FAILED: %s", fault.what.c_str());
    } catch (const std::exception& error) {
        std::printf("  FAILED: it threw '%s'", error.what());
    }
    return false;
}

int main(int count, char** arguments) try {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const std::vector<std::string> words(arguments + 1, arguments + count);
    const auto word = [&](std::size_t place, const char* absent) {
        return place < words.size() ? words[place] : absent;
    };
    const std::map<std::string, Engine> engines{{"box2d", Engine::Box2D}, {"wide", Engine::Wide}};
    const Engine engine = engines.at(word(1, ""));
    if (words[0] == "demos") return stress::playDemos(engine, word(2, "")) ? 0 : 1;
    const std::map<std::string, bool (*)(Engine, std::uint64_t, std::uint64_t)> monkeys{
        {"calls", stress::makeRandomCalls}, {"lua", stress::makeRandomLuaCalls}, {"edits", stress::makeRandomEdits}};
    return monkeys.at(words[0])(engine, std::stoull(word(2, "1000000")), std::stoull(word(3, "0"))) ? 0 : 1;
} catch (const std::logic_error&) {
    std::fputs(
        "usage: froth-stress calls box2d|wide [COUNT [FIRST_SEED]]   a COUNT of 1 plays one world and prints its "
        "calls\n"
        "       froth-stress lua|edits box2d|wide [COUNT [FIRST_SEED]]\n"
        "       froth-stress demos box2d|wide [NAME]\n",
        stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "froth-stress: %s\n", error.what());
    return 1;
}
