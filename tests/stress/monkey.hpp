#pragma once

#include "dice.hpp"
#include "stress.hpp"

#include <filesystem>
#include <map>

namespace stress {

class Monkey;

/// One use of the public API.
struct Call {
    enum class Kind : std::uint8_t {
        Reads,    ///< it must leave the world as it is
        Changes,  ///< it must if it throws
        Steps,    ///< it may change the world and still throw
    };

    Kind kind;
    int weight;  ///< how often it is picked, against the others
    const char* text;
    void (*make)(Monkey&, World&);
};

/// A `Call` that runs the statement, in which `m` is the monkey and `world` its world.
#define CALL(kind, weight, ...)                                                            \
    Call {                                                                                 \
        Call::Kind::kind, weight, #__VA_ARGS__,                                            \
            []([[maybe_unused]] Monkey& m, [[maybe_unused]] World& world) { __VA_ARGS__; } \
    }

std::vector<Call> worldCalls();
std::vector<Call> rigidCalls();
std::vector<Call> forceCalls();
std::vector<Call> effectCalls();
std::vector<Call> kitCalls();
std::vector<Call> outputCalls();

/// What lasts through the worlds of a run.
struct Run {
    bool trace = false;  ///< whether each call is printed before it is made
    std::filesystem::path folder{};
    std::vector<Call> calls{};  ///< each as often as its weight
    std::map<std::string_view, std::uint64_t> accepted{};
    std::uint64_t made = 0;
    std::uint64_t nested = 0;  ///< made from inside a generator, a behavior or a handler
    std::uint64_t refused = 0;
};

/// Makes random calls on a world. A copy goes on to make the same ones.
class Monkey : public Dice {
public:
    /// `stranger` is another world, whose handles it passes now and then.
    Monkey(Run& run, World& home, World& stranger, const Dice& dice)
        : Dice(dice), run_(&run), home_(&home), stranger_(&stranger) {}

    /// Makes one call, and throws a `Fault` if that breaks a promise.
    void act(World& world);
    /// Keeps what `work` throws for the end of the outermost call, since a step would swallow it.
    void guard(const char* place, const std::function<void()>& work);
    /// For the user's code that a world calls: now and then it acts too, or throws.
    void meddle(const World& world, float share);
    /// The same from a behavior or a handler, which may also replace the world that is stepping.
    void meddleFreely(World& world, float share);

    // Mostly one that is in the world. Otherwise it is gone, of another world, or empty.
    Body body();
    Joint joint();
    Particles particles();
    std::shared_ptr<IForceGenerator> generator();
    std::shared_ptr<IBehavior> behavior();
    /// Mostly one that the set has.
    std::size_t index(const Particles& set) {
        return wild() ? oneOf({set.size(), ~std::size_t{}}) : below(set.size() + (set.size() == 0));
    }
    /// A few steps' time, or one that is not allowed.
    float seconds();

    [[nodiscard]] std::string file(const char* name) const { return run_->folder / name; }

    /// While it is set, the calls depend on nothing but the monkey and its world, so they can be repeated in a fork.
    bool repeatable = false;
    std::size_t maxBodies = 25;
    std::vector<HandlerToken> handlers;
    Snapshot saved;

private:
    template <class Thing>
    Thing pick(const std::vector<Thing>& here, const std::vector<Thing>& elsewhere, Thing& earlier);
    void make(const Call& call);

    Run* run_;
    World* home_;
    World* stranger_;
    World* world_ = nullptr;
    const Call* outermost_ = nullptr;
    int depth_ = 0;
    std::optional<Fault> fault_;

    Body earlierBody_;
    Joint earlierJoint_;
    Particles earlierParticles_;
    std::shared_ptr<IForceGenerator> earlierGenerator_;
    std::shared_ptr<IBehavior> earlierBehavior_;
};

/// Takes a result that needs no check.
template <class... T>
void use(const T&... /*results*/) {}

inline bool hasRoom(const Monkey& m, const World& world) { return world.bodies().size() < m.maxBodies; }

}  // namespace stress
