#include "built_in_sounds.hpp"
#include "rig.hpp"

namespace {

using SoundNames = std::vector<std::string>;

/// It can read every sound but "bad".
struct Ear : detail::ISpeaker {
    void play(const std::string& name, const SoundDef& def) override {
        played.push_back(read(name));
        last = def;
    }
    void startLoop(const std::string& name) override { loops.push_back(read(name)); }
    void stopLoop(const std::string& name) override { CHECK(std::erase(loops, name) == 1); }
    void setVolume(float wanted) override { volume = wanted; }

    std::string read(const std::string& name) {
        ++reads;
        if (name == "bad") throw Error("it is bad");
        return name;
    }

    SoundDef last;
    SoundNames played;
    SoundNames loops;
    float volume = 1;
    int reads = 0;
};

struct SoundRig : Rig {
    explicit SoundRig(World& world, const AppDef& def = {}) : Rig(world, def) { director.soundtrack.setSpeaker(&ear); }

    const SoundNames& loopsSoon() {
        frames(1);
        return ear.loops;
    }

    Ear ear;
};

const EffectDef bang{.bursts = {{.count = 5}}, .life = 0.02f, .startSound = "boom"};
const EffectDef blaze{.rate = 10, .loopSound = "crackle"};

}  // namespace

TEST_CASE("a start sound plays once for each start, even of an effect that is over within a frame") {
    World world;
    const auto emitter = world.addBehavior(Emitter{bang});
    SoundRig rig(world, {.volume = 0.5f});
    rig.frames(10);
    CHECK(rig.ear.played == SoundNames{"boom"});
    CHECK(rig.ear.volume == 0.5f);
    emitter->start();
    rig.frames(10);
    CHECK(rig.ear.played.size() == 2);

    for (int i = 0; i < 30; ++i) play(world, bang);
    rig.app.setTimeScale(10);
    rig.frames(1);
    CHECK(world.behaviors().size() == 1);
    CHECK(rig.ear.played.size() == 3);
}

TEST_CASE("a loop plays only while an emitter that has it is emitting, in a world that runs") {
    World world;
    const auto fire = world.addBehavior(Emitter{blaze});
    const auto other = world.addBehavior(Emitter{blaze});
    SoundRig rig(world);
    CHECK(rig.loopsSoon() == SoundNames{"crackle"});
    world.remove(other);
    CHECK(rig.loopsSoon() == SoundNames{"crackle"});
    const auto checkSilences = [&](const std::function<void()>& stop, const std::function<void()>& resume) {
        stop();
        CHECK(rig.loopsSoon().empty());
        resume();
        CHECK(rig.loopsSoon() == SoundNames{"crackle"});
    };
    checkSilences([&] { fire->stopBirths(); }, [&] { fire->resumeBirths(); });
    checkSilences([&] { fire->pause(); }, [&] { fire->resume(); });
    checkSilences([&] { rig.tap(Key::P); }, [&] { rig.tap(Key::P); });
    checkSilences([&] { rig.app.push(std::make_shared<Screen>()); }, [&] { rig.app.pop(); });
    checkSilences([&] { world.remove(fire); }, [&] { world.addBehavior(Emitter{blaze}); });
    rig.director.soundtrack.setSpeaker(nullptr);
    CHECK(rig.ear.loops.empty());
}

TEST_CASE("moving along the timeline plays nothing, and playing on from there plays only what starts anew") {
    World world;
    world.addBehavior([](World& w) {
        if (w.stepCount() % 20 == 10) play(w, {.bursts = {{}}, .life = 0.5f, .startSound = "boom"});
    });
    SoundRig rig(world);
    rig.frames(120);
    CHECK(rig.ear.played.size() == 6);
    for (const std::uint64_t step : {15U, 100U, 0U, 75U, 35U}) {
        rig.director.top()->seek(step);
        rig.frames(1);
    }
    rig.app.setPaused(false);
    rig.frames(10);
    CHECK(rig.ear.played.size() == 6);
    rig.frames(10);
    CHECK(rig.ear.played.size() == 7);
}

TEST_CASE("a sound that cannot be read is reported once, and the world goes on") {
    World world;
    const auto emitter = world.addBehavior(Emitter{{.rate = 10, .startSound = "bad", .loopSound = "bad"}});
    SoundRig rig(world);
    rig.frames(5);
    emitter->start();
    rig.frames(5);
    CHECK(rig.director.notice() == "it is bad");
    CHECK(rig.ear.reads == 1);
    CHECK(world.stepCount() == 10);
}

TEST_CASE("at volume 0 no sound is even read") {
    World world;
    world.addBehavior(Emitter{bang});
    world.addBehavior(Emitter{blaze});
    SoundRig rig(world, {.volume = 0});
    rig.frames(5);
    CHECK(rig.ear.reads == 0);
}

TEST_CASE("the boom dies away to nothing, and the crackle is steady and has no seam") {
    const auto loudness = [](std::span<const std::int16_t> samples) {
        double sum = 0;
        for (const double sample : samples) sum += sample * sample;
        return std::sqrt(sum / static_cast<double>(samples.size())) / 32768;
    };
    const std::vector<std::int16_t> boom = detail::builtInSound("boom")->samples;
    CHECK(loudness(std::span(boom).first(8000)) > 0.2);
    CHECK(loudness(std::span(boom).last(8000)) < 0.01);
    CHECK(std::abs(boom.front()) + std::abs(boom.back()) < 10);

    const std::vector<std::int16_t> crackle = detail::builtInSound("crackle")->samples;
    CHECK(loudness(crackle) > 0.01);
    CHECK(loudness(std::span(crackle).first(44100)) / loudness(std::span(crackle).last(44100)) == near(1, 0.4));
    CHECK(std::abs(crackle.front() - crackle.back()) < 100);
    CHECK_FALSE(detail::builtInSound("Boom.wav"));
}

TEST_CASE("a sound that a rule plays is heard once, and one that is missing is an error") {
    World world;
    world.addBehavior([](World& w) {
        if (w.stepCount() == 3) playSound(w, "coin", {.volume = 0.5f, .pitch = 2});
    });
    SoundRig rig(world);
    world.fork().advance(1);
    rig.frames(10);
    CHECK(rig.ear.played == SoundNames{"coin"});
    CHECK((rig.ear.last.volume == 0.5f && rig.ear.last.pitch == 2));
    playSound(world, "jump");
    rig.frames(10);
    CHECK(rig.ear.played == SoundNames{"coin", "jump"});
    CHECK_ERROR(playSound(world, "nothing"), "nothing", "coin");
    CHECK_ERROR(playSound(world, "coin", {.pitch = 0}), "pitch");
    CHECK(world.behaviors().size() == 1);
}

TEST_CASE("a harder blow sounds louder") {
    const auto volumeFrom = [](float height) {
        World world = groundWorld();
        world.addBody({.position = {0, 0.5f + height}, .material = {.sound = ImpactSound::Wood}});
        SoundRig rig(world);
        rig.frames(120);
        CHECK(rig.ear.played == SoundNames{"wood"});
        return rig.ear.last.volume;
    };
    CHECK(volumeFrom(4) > 2 * volumeFrom(0.2f));
}
