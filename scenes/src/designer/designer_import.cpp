#include <froth/emitter.hpp>
#include <froth/gravity.hpp>
#include <froth/limits.hpp>
#include <froth/radial_acceleration.hpp>
#include <froth/spiral.hpp>
#include "designer/settings.hpp"
#include "loading.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

constexpr float degree = pi / 180;

Range shifted(Range range, float by) { return {range.min + by, range.max + by}; }
float reachOf(Range range) { return std::max(std::fabs(range.min), std::fabs(range.max)); }

class EffectMaker {
public:
    EffectMaker(std::string_view text, Loading& loading)
        : file_(text), loading_(loading), meters_(loading.def.scale.value_or(defaultMetersPerPixel)) {
        const float flipped = file_.number("yCoordFlipped", file_.isPlist() ? 1 : -1);
        up_ = loading.def.flipY.value_or(flipped != 1) ? -1 : 1;
        // cocos2d-x turns gravity mode half around, where the other players mirror it.
        right_ = file_.isPlist() && flipped == -1 && !loading.def.flipY ? -1 : 1;

        effect.name = file_.text("configName").empty() ? loading.stem() : file_.text("configName");
        effect.globalForces = false;
        setBirths();
        setLook();
        const float mode = file_.number("emitterType");
        if (mode != 0 && mode != 1) fail("emitterType is ", mode, ", but must be 0 for gravity or 1 for radial");
        mode == 0 ? setGravityMode() : setRadialMode();
        view = view.grown(effect.radius.max + 20 * meters_);
    }

    EffectDef effect;
    Bounds view{{}, {}};  ///< where most of the particles go

private:
    void setBirths() {
        const float most = std::floor(file_.number("maxParticles"));
        require("maxParticles", most, {0, limits::maxParticles});
        const Range life = file_.range("particleLifespan", 1);
        // Those that draw a life below 0 die unseen, so they are not born.
        const float seen = life.max <= 0 ? 0 : life.min < 0 ? life.max / (life.max - life.min) : 1;
        const float stated = file_.number("emissionRate");
        effect.rate = seen * (stated > 0 ? stated : most / std::max(life.mean(), 0.01f));
        effect.life = {std::max(life.min, 0.0f), std::max(life.max, 0.0f)};
        effect.capacity = std::max(1, static_cast<int>(most));
        if (file_.number("duration") >= 0) effect.duration = file_.number("duration");
        if (effect.rate == 0 || effect.duration == 0)
            loading_.warn("it emits nothing: maxParticles, the life or the duration is 0");
        effect.carried = file_.number("positionType") != 0 || file_.number("absolutePosition", 1) == 0;
    }

    Image texture() {
        Image image;
        const std::string data = file_.text("textureImageData");
        const std::string name = file_.text("textureFileName");
        if (!data.empty()) {
            loading_.tolerate("the embedded picture", [&] { image = loading_.decode(unpackTexture(data)); });
        } else if (name.empty()) {
            loading_.warn("a stand-in replaces the picture: the file names none");
        }
        return image.empty() && !name.empty() ? loading_.picture(name, Image::softDot()) : image;
    }

    [[nodiscard]] Gradient::Stop stopOf(float at, std::string_view key) const {
        const Color mean = file_.color(key);
        const Color variance = file_.color(join(key, "Variance"));
        Gradient::Stop stop{at};
        for (float Color::*channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
            stop.color.*channel = std::clamp(mean.*channel, 0.0f, 1.0f);
            stop.spread.*channel = std::min(std::fabs(variance.*channel), 1.0f);
        }
        return stop;
    }

    Blend blend() {
        // OpenGL's constants.
        constexpr float one = 1;
        constexpr float sourceAlpha = 770;
        constexpr float oneMinusSourceAlpha = 771;
        constexpr float destinationAlpha = 772;
        if (file_.number("blendAdditive") != 0) return Blend::Add;
        const float source = file_.number("blendFuncSource", sourceAlpha);
        const float destination = file_.number("blendFuncDestination", oneMinusSourceAlpha);
        if ((source != one && source != sourceAlpha) || (destination != one && destination != oneMinusSourceAlpha))
            loading_.leaveOut(
                join("the blend function (", source, ", ", destination, "), for which the nearest is used"));
        return destination == one || destination == destinationAlpha ? Blend::Add : Blend::Alpha;
    }

    void setLook() {
        ParticleLook& look = effect.look;
        look.image = texture();
        look.blend = blend();
        look.gradient = {stopOf(0, "startColor"), stopOf(1, "finishColor")};

        const Range first = file_.range("startParticleSize", meters_);
        const bool steady = file_.number("finishParticleSize") == -1;
        const Range last = steady ? first : file_.range("finishParticleSize", meters_);
        const float widest = std::max({first.max, last.max, limits::minSize});
        effect.radius = widest / 2;
        look.size.curve = {{0, {first.min / widest, first.max / widest}}};
        if (!steady) look.size.curve.keys.push_back({1, {last.min / widest, last.max / widest}});
        // cocos2d draws a square, and Starling keeps the picture's shape.
        const PixelSize pixels = look.image.size();
        if (file_.isPlist() && pixels.width != pixels.height)
            look.height.curve = {{0, static_cast<float>(pixels.width) / static_cast<float>(pixels.height)}};

        const Range from = file_.range("rotationStart", -degree);
        const Range to = file_.range("rotationEnd", -degree);
        if (from != Range{} || to != Range{}) look.angle.curve = {{0, from}, {1, to}};
        // In gravity mode the direction takes the place of the first angle, and the turn over life is kept.
        effect.facesTravelAtBirth = file_.number("rotationIsDir") != 0 && file_.number("emitterType") == 0;
        if (effect.facesTravelAtBirth) look.angle.curve = {{0, 0}, {1, {to.min - from.max, to.max - from.min}}};
    }

    void setGravityMode() {
        const float handedness = up_ * right_;
        effect.speed = file_.range("speed", meters_);
        effect.direction = shifted(file_.range("angle", degree * handedness), right_ < 0 ? pi : 0);
        const Vec2 spread = file_.point("sourcePositionVariance");
        const Vec2 half{std::fabs(spread.x) * meters_, std::fabs(spread.y) * meters_};
        if (half != Vec2{})
            effect.area.shape = Box{std::max(2 * half.x, limits::minSize), std::max(2 * half.y, limits::minSize)};

        const Vec2 gravity = Vec2{file_.point("gravity").x * right_, file_.point("gravity").y * up_} * meters_;
        if (gravity != Vec2{}) effect.forces.emplace_back(Gravity{gravity});
        // As it turns a move half around, cocos2d-x still takes these two directions from the true position.
        const RadialAcceleration swirl{
            file_.range("radialAcceleration", meters_ * right_, "radialAccelVariance"),
            file_.range("tangentialAcceleration", meters_ * handedness * right_, "tangentialAccelVariance")};
        if (swirl.radial != Range{} || swirl.tangential != Range{}) effect.forces.emplace_back(swirl);
        frameFlights(half, gravity, swirl);
    }

    /// Follows a few typical particles.
    void frameFlights(Vec2 half, Vec2 gravity, const RadialAcceleration& swirl) {
        constexpr int steps = 20;
        Random random;
        for (int flight = 0; flight < 50; ++flight) {
            const float seconds = std::min(effect.life.at(random.uniform()), 5.0f) / steps;
            const Vec2 push{swirl.radial.at(random.uniform()), swirl.tangential.at(random.uniform())};
            Vec2 position{random.uniform(-half.x, half.x), random.uniform(-half.y, half.y)};
            const float speed = effect.speed.at(random.uniform());
            Vec2 velocity = rotate({speed, 0}, effect.direction.at(random.uniform()));
            for (int step = 0; step < steps; ++step) {
                velocity += (gravity + rotate(push, angleOf(position))) * seconds;
                view.include(position += velocity * seconds);
            }
        }
    }

    void setRadialMode() {
        Spiral spiral;
        spiral.startRadius = file_.range("maxRadius", meters_);
        spiral.keepRadius = file_.number("minRadius") == -1;
        if (!spiral.keepRadius) spiral.endRadius = file_.range("minRadius", meters_);
        spiral.startAngle =
            shifted(file_.range("angle", degree * up_), pi);  // the radius is taken away from the center
        spiral.angularVelocity = file_.range("rotatePerSecond", degree * up_);
        effect.forces.emplace_back(spiral);
        view = view.grown(std::max(reachOf(spiral.startRadius), reachOf(spiral.endRadius)));
    }

    DesignerSettings file_;
    Loading& loading_;
    float meters_;
    float up_ = 1;
    float right_ = 1;
};

}  // namespace

World importDesignerEffect(std::string_view text, Loading& loading) {
    EffectMaker maker(text, loading);
    World world = loading.newWorld();
    world.addBehavior(Emitter{std::move(maker.effect)});
    world.setCamera(Camera{maker.view.center(), maker.view.size()});
    return world;
}

}  // namespace froth::detail
