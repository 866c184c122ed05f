#include "support/test.hpp"

#include <cstdlib>

namespace {

/// Sets some parameters to values from all over their declared ranges, ends included.
class Scrambler final : public Parameters {
public:
    explicit Scrambler(Random& random) : random_(random) {}

private:
    bool chance(float share) { return random_.uniform() < share; }

    float number(const ParameterDef& def) {
        if (def.endless && chance(0.1f)) return forever;
        const float size =
            chance(0.1f) ? 0 : std::pow(10.0f, chance(0.8f) ? random_.uniform(-2, 1.5f) : random_.uniform(-12, 12));
        return std::clamp(chance(0.3f) && def.min < 0 ? -size : size, def.min, def.max);
    }

    Range range(const ParameterDef& def) {
        const float a = number(def);
        const float b = number(def);
        return a == forever || b == forever ? Range{a} : Range{std::min(a, b), std::max(a, b)};
    }

    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        if (!chance(name == "rate" || name == "collide" || name == "eachOther" || name == "shape" ? 0.7f : 0.15f))
            return;
        if (auto* real = std::get_if<float*>(&value)) **real = number(def) * (name == "rate" ? 50.0f : 1.0f);
        if (auto* whole = std::get_if<int*>(&value)) **whole = static_cast<int>(std::min(number(def), 300.0f));
        if (auto* flag = std::get_if<bool*>(&value)) **flag = !**flag;
        if (auto* point = std::get_if<Vec2*>(&value)) **point = {number(def), number(def)};
        if (auto* span = std::get_if<Range*>(&value)) **span = range(def);
        if (auto* curve = std::get_if<Curve*>(&value))
            **curve = {{0, range(def)}, {0.5f, range(def)}, {0.5f, range(def)}};
        if (auto* choice = std::get_if<Choice*>(&value))
            *(*choice)->index = static_cast<std::uint8_t>(random_.bits() % (*choice)->names.size());
        if (auto* other = std::get_if<Other*>(&value)) {
            if (auto* shape = std::any_cast<std::optional<Shape>*>(&(*other)->pointer)) **shape = Capsule{3, 1};
            if (auto* force = std::any_cast<AnyGenerator*>(&(*other)->pointer))
                (** force = Attractor{}).get().parameters(*this);
        }
    }

    void visitList(std::string_view name, const List& list) override {
        if (++depth_ < 3 && chance(0.25f)) list.append();
        Parameters::visitList(name, list);
        --depth_;
    }

    Random& random_;
    int depth_ = 0;
};

void keepSmall(EffectDef& effect) {
    effect.capacity = std::min(effect.capacity, 150);
    effect.collide = effect.collide || effect.collision.eachOther || !effect.onHit.empty();
    effect.warmStart = std::min(effect.warmStart, 0.1f);
    for (auto* list : {&effect.kinds, &effect.whileAlive, &effect.onDeath, &effect.onHit}) {
        for (EffectDef& inner : *list) {
            if (list != &effect.kinds) inner.duration = std::min(inner.duration, 0.2f);
            keepSmall(inner);
        }
    }
}

}  // namespace

// FROTH_RANDOM_WORLDS sets the number of worlds, for a longer run.
TEST_CASE("random effects and calls give a result or an error, and a fork keeps in step") {
    const char* wanted = std::getenv("FROTH_RANDOM_WORLDS");
    int ran = 0;
    const int worlds = wanted != nullptr ? std::atoi(wanted) : 60;
    for (int seed = 0; seed < worlds; ++seed) {
        INFO("seed " << seed);
        Random random(static_cast<std::uint64_t>(seed));
        const auto anyEffect = [&] {
            EffectDef effect;
            Scrambler scrambler(random);
            effect.parameters(scrambler);
            keepSmall(effect);
            return effect;
        };
        const auto tolerate = [](const auto& action) {
            try {
                action();
                return true;
            } catch (const Error&) {
                return false;
            }
        };
        World world = groundWorld({.threads = 1, .substeps = 1 + seed % 2});
        const Body paddle = world.addBody(
            {.shape = Box{3, 0.2f}, .type = BodyType::Kinematic, .position = {0, 2}, .angularVelocity = 9});
        const auto emitter = world.addBehavior(Emitter{{.rate = 100}, {0, 2.5f}});
        for (int step = 0; step < 40; ++step) {
            const std::vector<std::function<void()>> calls{
                [&] { emitter->setEffect(anyEffect()); },
                [&] { emitter->burst(50); },
                [&] { emitter->start(); },
                [&] { emitter->paused() ? emitter->resume() : emitter->pause(); },
                [&] { emitter->clear(); },
                [&] {
                    emitter->attachTo(paddle, {1, 0});
                },
                [&] { emitter->setPosition(random.inDisc(5)); },
                [&] { world.remove(emitter->particles()); },
                [&] {
                    play(world, anyEffect(), {0, 1});
                }};
            tolerate(calls[step % 4 == 0 ? 0 : random.bits() % calls.size()]);
            World fork = world.fork();
            const bool completed = tolerate([&] { world.step(); });
            REQUIRE(tolerate([&] { fork.step(); }) == completed);
            REQUIRE(fork.stateHash() == world.stateHash());
            ran += completed && emitter->liveCount() > 0 ? 1 : 0;
        }
        BitmapCanvas canvas({32, 18});
        SpriteRenderer{}.render(world, canvas);
    }
    CHECK(ran > 10 * worlds);
}

TEST_CASE("every stock effect gives birth, and stays finite and near") {
    for (const effects::Stock& stock : effects::all()) {
        INFO(stock.name);
        World world;
        const auto emitter = world.addBehavior(Emitter{stock.make()});
        world.advance(0.5);
        CHECK(emitter->liveCount() > 0);
        world.advance(10);
        for (const Particles& set : emitter->particleSets()) {
            for (std::size_t i = 0; i < set.size(); ++i) REQUIRE(length(set.position(i)) < 50);
        }
    }
}
