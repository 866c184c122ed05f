#include "support/test.hpp"

#include <map>

namespace {

Sprite spriteOf(const ConstParticles& set, std::size_t index = 0, float stepFraction = 1) {
    Sprite sprite;
    return set.sprites(index, {&sprite, 1}, stepFraction)[0];
}

/// The sprite of one white particle, 1 m across with a life of 4 s, at that age.
Sprite spriteAt(const ParticleLook& look, double age, Vec2 velocity = {}) {
    World world = newWorld();
    const Particles set = world.addParticles({.radius = 0.5f, .look = look});
    set.spawn({.velocity = velocity, .life = 4});
    world.advance(age);
    return spriteOf(set);
}

Image plain(Color color, PixelSize size = {2, 2}) {
    return Image::generate(size, [color](Vec2) { return color; });
}

}  // namespace

TEST_CASE("color follows the gradient and the three spans of life") {
    const ParticleLook heat{.gradient = {{0.25f, Color::yellow}, {0.75f, Color::red}, {1, Color::blue}}};
    CHECK(spriteAt(heat, 0.5).tint == toPixel(Color::yellow));
    CHECK(difference(spriteAt(heat, 2).tint, toPixel(Color::orange)) <= 1);
    CHECK(difference(spriteAt(heat, 3.5).tint, {128, 0, 128, 255}) <= 1);

    const ParticleLook fading{.fadeIn = 1, .fadeOut = 2, .finalAlpha = 0.2f};
    CHECK(spriteAt(fading, 0.25).tint.a == 64);
    CHECK(spriteAt(fading, 1.5).tint.a == 255);
    CHECK(spriteAt(fading, 3).tint.a == 153);
}

TEST_CASE("size, angle and spin follow their curves, growth and wiggle") {
    CHECK(nearlyEqual(spriteAt({.size = {.curve = {{0, 1}, {1, 3}}}, .width = {.growth = 0.5f}}, 2).size, {4, 2}));
    CHECK(spriteAt({.height = {.growth = -1}}, 2).size == Vec2{1, 0});
    CHECK(spriteAt({.angle = {.curve = {{0, 1}, {1, 3}}, .growth = 0.25f}}, 2).angle == near(2.5, 1e-5));
    // The integral of t up to 1 s and of 1 after that, plus that of t / 2.
    CHECK(spriteAt({.spin = {.curve = {{0, 0}, {0.25f, 1}}, .growth = 0.5f}}, 3).angle == near(2.5 + 2.25, 1e-5));

    const OverLife wave{.wiggle = 0.3f, .frequency = 2};
    float low = forever;
    float high = 0;
    float area = 0;
    for (int i = 0; i < 1300; ++i) {
        const Lifetime when{(static_cast<float>(i) + 0.5f) / 1000, 4, 7};
        low = std::min(low, wave.factor(when));
        high = std::max(high, wave.factor(when));
        area += wave.offset(when) / 1000;
    }
    CHECK(nearlyEqual({low, high}, {0.7f, 1.3f}, 1e-3f));
    CHECK(wave.accumulated({1.3f, 4, 7}) == near(area, 1e-4));
    CHECK(wave.factor({0.2f, 4, 7}) == near(wave.factor({0.7f, 4, 7}), 1e-5));
    CHECK(wave.factor({0.2f, 4, 7}) != wave.factor({0.2f, 4, 8}));
}

TEST_CASE("a sprite can face its travel, and trail behind") {
    CHECK(spriteAt({.facesTravel = true}, 1, {0, -3}).angle == near(-pi / 2, 1e-6));
    const Sprite streak = spriteAt({.stretch = 0.5f}, 1, {0, 4});
    CHECK(nearlyEqual(streak.size, {3, 1}));
    CHECK(nearlyEqual(streak.position, {0, 3}, 1e-4f));
    CHECK(streak.angle == near(pi / 2, 1e-6));
}

TEST_CASE("pictures are chosen by weight, and z and spread are even over their ranges") {
    const Image rare = plain(Color::red, {4, 2});
    World world = newWorld();
    const Particles set = world.addParticles(
        {.radius = 0.5f,
         .look = {.z = {-1, 2},
                  .pictures = {{plain(Color::blue), 0}, {rare, 1}, {plain(Color::green), 3}, {{}, 0}},
                  .gradient = {{0, Color::gray, {0.25f, 0, 0, 0}}}}});
    constexpr int count = 16000;
    std::map<float, int> layers;
    int rares = 0;
    int wrong = 0;
    std::vector<int> reds;
    for (std::size_t i = 0; i < count; ++i) {
        set.spawn();
        const bool isRare = set.image(i) == rare;
        rares += isRare ? 1 : 0;
        wrong += (isRare || set.image(i).at(0, 0) == toPixel(Color::green)) &&
                         spriteOf(set, i).size == Vec2{1, isRare ? 0.5f : 1}
                     ? 0
                     : 1;
        ++layers[set.z(i)];
        reds.push_back(spriteOf(set, i).tint.r);
    }
    CHECK(wrong == 0);
    CHECK(rares == near(count / 4.0, 220));  // four deviations
    CHECK(layers.size() == ParticleLook::layers);
    CHECK(layers.begin()->first == -1);
    CHECK(layers.rbegin()->first == 2);
    for (const auto& layer : layers) CHECK(layer.second == near(1000, 125));
    CHECK(std::ranges::min(reds) == 64);
    CHECK(std::ranges::max(reds) == 191);
}

TEST_CASE("a flip-book plays over the life, or loops at its frame rate") {
    const Image sheet({2, 2}, {{1, 0, 0, 255}, {2, 0, 0, 255}, {3, 0, 0, 255}, {4, 0, 0, 255}});
    for (const float frameRate : {0.0f, 2.0f}) {
        World world = newWorld();
        const Particles set = world.addParticles({.look = {.pictures = {{sheet, 1, 2, 2, frameRate}}}});
        set.spawn({.life = 4});
        std::vector<int> frames;
        for (world.advance(0.25); set.size() > 0; world.advance(0.5)) frames.push_back(set.image(0).at(0, 0).r);
        CHECK(frames == (frameRate == 0 ? std::vector{1, 1, 2, 2, 3, 3, 4, 4} : std::vector{1, 2, 3, 4, 1, 2, 3, 4}));
    }
}

#ifndef FROTH_PHYSICS_ONLY
TEST_CASE("words are dealt out in order of birth, and keep their proportions") {
    World world = newWorld();
    const Particles set = world.addParticles({.radius = 0.5f, .look = {.words = "i|żółw||Привет"}});
    for (int i = 0; i < 7; ++i) set.spawn({.life = i == 0 ? h : forever});
    const std::vector<std::string> words{"i", "żółw", "Привет"};
    for (std::size_t i = 0; i < 7; ++i) {
        CHECK(std::ranges::equal(set.image(i).pixels(), textImage(words[i % 3], 96).pixels()));
        CHECK(nearlyEqual(spriteOf(set, i).size, {textWidth(words[i % 3], 1), 1}, 0.05f));
    }
    set.spawn();
    world.step();  // in which the first dies, and the last takes its place
    CHECK(set.image(0) == set.image(1));
}
#endif

TEST_CASE("a delayed particle is not seen before its birth, and moves only from then on") {
    World world = newWorld();
    const Particles set = world.addParticles();
    set.spawn({.velocity = {60, 0}, .delay = 0.75f * h});
    CHECK(spriteOf(set).tint == Pixel{});
    world.step();
    CHECK(set.position(0).x == near(0.25, 1e-5));
    CHECK(spriteOf(set, 0, 0.5f).tint == Pixel{});
    CHECK(spriteOf(set, 0, 0.9f).position.x == near(0.15, 1e-5));
    CHECK_ERROR(set.spawn({.delay = 2 * h}), "SpawnDef.delay");
}

TEST_CASE("a bad look is refused, and the old one stays") {
    World world = newWorld();
    const Particles set = world.addParticles({.look = {.color = Color::red}});
    CHECK_ERROR(set.setLook({.z = {2, 1}}), "ParticleLook.z", "from 2 to 1", "smaller");
    CHECK_ERROR(set.setLook({.size = {.curve = {{0.5f, 1}, {0.2f, 1}}}}), "ParticleLook.size.curve", "order");
    CHECK_ERROR(set.setLook({.pictures = {{}, {.weight = -1}}}), "ParticleLook.pictures[1].weight");
    CHECK_ERROR(set.setLook({.pictures = {{.weight = 0}}}), "weight 0");
    CHECK_ERROR(set.setLook({.pictures = {{plain(Color::red, {5, 2}), 1, 2}}}), "5x2", "2 columns");
    CHECK_ERROR(set.setLook({.words = "||"}), "words");
#ifndef FROTH_PHYSICS_ONLY
    CHECK_ERROR(set.setLook({.image = Image::load("no such spark.png")}), "no such spark.png");
#endif
    CHECK(set.look().color == Color::red);
}
