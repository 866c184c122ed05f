#include <froth/decoration.hpp>
#include <froth/sprite_renderer.hpp>
#include "blur.hpp"
#include "body_look.hpp"
#include "drawing.hpp"
#include "liquid_look.hpp"
#include "scene.hpp"

#include <map>
#include <tuple>

namespace froth {
namespace {

using namespace detail;

/// Things to draw, from far to near, each through the camera of its own z.
class Stage {
public:
    /// The order at equal z. Within one rank, the oldest comes first.
    enum class Rank : std::uint8_t { Decoration, Liquid, Ground, Links, Dynamic, Sketch, Particles };

    explicit Stage(Canvas& canvas) : canvas_(canvas), viewport_(canvas.viewport()) {}
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() { canvas_.setCamera(viewport_.camera()); }

    void add(float z, Rank rank, std::function<void()> draw) { items_.push_back({z, rank, std::move(draw)}); }

    void add(const ConstBody& body) {
        const Look& look = body.look();
        if (!look.visible) return;
        add(look.z, body.type() == BodyType::Dynamic ? Rank::Dynamic : Rank::Ground, [this, body, &look] {
            const float blur = blurAt(look.z);
            if (blur == 0) return drawLook(body, canvas_, look.blend);
            drawOutOfFocus(canvas_, boundsOfLook(body, canvas_), blur, look.blend,
                           [&](Canvas& layer) { drawLook(body, layer, Blend::Alpha); });
        });
    }

    void add(const World& world, const IDecoration& decoration) {
        const float z = decoration.zOrder();
        if (!(z > -forever)) throw Error(decoration.name() + "'s z must be finite, or forever");
        add(z, Rank::Decoration, [this, z, &world, &decoration] {
            const float blur = z == forever ? 0 : blurAt(z);
            if (blur == 0) return decoration.draw(world, canvas_);
            drawOutOfFocus(canvas_, Bounds{{}, {}}.grown(forever), blur, Blend::Alpha,
                           [&](Canvas& layer) { decoration.draw(world, layer); });
        });
    }

    void add(const ConstParticles& particles) {
        const ParticleLook& look = particles.look();
        if (!look.visible || particles.size() == 0) return;
        if (hasSurface(particles)) return addLiquid(particles);
        if (!look.uniform() || blurAt(particles.z(0)) > 0) return addInGroups(particles);
        add(particles.z(0), Rank::Particles, [this, particles, &look] {
            forEachSpriteRun(particles, canvas_, [&](std::span<const Sprite> sprites, std::size_t /*first*/) {
                canvas_.drawSprites(particles.image(0), sprites, look.blend);
            });
        });
    }

    void draw() {
        std::ranges::stable_sort(items_, {}, [](const Item& item) { return std::tuple(-item.z, item.rank); });
        const Canvas::Batch batch(canvas_);
        for (const Item& item : items_) {
            if (viewport_.camera().depth.distance > 0) {
                const std::optional<Camera> camera = viewport_.cameraAt(item.z == forever ? 0 : item.z);
                if (!camera) continue;
                canvas_.setCamera(*camera);
            }
            item.draw();
        }
    }

private:
    struct Item {
        float z;
        Rank rank;
        std::function<void()> draw;
    };

    /// In m, or 0 if it would not show.
    [[nodiscard]] float blurAt(float z) const {
        const float radius = viewport_.blurAt(z);
        const std::optional<Camera> camera = radius > 0 ? viewport_.cameraAt(z) : std::nullopt;
        return camera && radius * Viewport(viewport_.size(), *camera).pixelsPerMeter() >= 0.75f ? radius : 0;
    }

    void addLiquid(const ConstParticles& set) {
        for (std::vector<ConstParticles>& liquid : liquids_) {
            if (areOneLiquid(liquid[0], set)) return liquid.push_back(set);
        }
        const float z = set.look().z.mean();
        add(z, Rank::Liquid, [this, z, index = liquids_.size()] {
            if (blurAt(z) == 0) return drawLiquid(liquids_[index], canvas_);
            drawOutOfFocus(canvas_, Bounds{{}, {}}.grown(forever), blurAt(z), Blend::Alpha,
                           [&](Canvas& layer) { drawLiquid(liquids_[index], layer); });
        });
        liquids_.push_back({set});
    }

    /// One group for each z, picture and blur, since each change of texture costs the window a draw call.
    void addInGroups(const ConstParticles& particles) {
        struct Layer {
            float blur;
            std::map<std::pair<const Image*, BlurLevel>, std::vector<Sprite>> groups{};
        };
        std::map<float, Layer> layers;
        forEachSpriteRun(particles, canvas_, [&](std::span<Sprite> sprites, std::size_t index) {
            for (Sprite& sprite : sprites) {
                const float z = particles.z(index);
                auto found = layers.find(z);
                Layer& layer = (found != layers.end() ? found : layers.emplace(z, Layer{blurAt(z)}).first)->second;
                const BlurLevel level = layer.blur > 0 ? prepareBlur(sprite, layer.blur) : BlurLevel{};
                layer.groups[{&particles.image(index++), level}].push_back(sprite);
            }
        });
        for (auto& [z, layer] : layers) {
            add(z, Rank::Particles, [this, groups = std::move(layer.groups), blend = particles.look().blend] {
                for (const auto& [key, sprites] : groups)
                    canvas_.drawSprites(blurredCopy(*key.first, key.second), sprites, blend);
            });
        }
    }

    Canvas& canvas_;
    Viewport viewport_;
    std::vector<Item> items_;
    std::vector<std::vector<ConstParticles>> liquids_;  ///< the sets of each
};

template <class Thing>
void drawAlone(const Thing& thing, Canvas& canvas) {
    Stage stage(canvas);
    stage.add(thing);
    stage.draw();
}

}  // namespace

void detail::drawScene(const World& world, Canvas& canvas, Cast cast) {
    Stage stage(canvas);
    const Sketch sketch = cast == Cast::Movers ? Sketch{} : world.sketch(canvas.stepFraction());
    std::optional<float> farthestDynamic;
    float nearestDynamic = forever;
    for (const ConstBody& body : bodiesNear(canvas, world)) {
        if (body.type() == BodyType::Dynamic) {
            farthestDynamic = std::max(body.look().z, farthestDynamic.value_or(-forever));
            nearestDynamic = std::min(nearestDynamic, body.look().z);
        }
        if (cast != (body.type() == BodyType::Static ? Cast::Movers : Cast::Scenery)) stage.add(body);
    }
    if (cast != Cast::Scenery) {
        for (const ConstParticles& particles : world.particleSets()) stage.add(particles);
    }
    if (cast != Cast::Movers) {
        for (const auto& behavior : world.behaviors()) {
            if (const auto* decoration = dynamic_cast<const IDecoration*>(behavior.get()))
                stage.add(world, *decoration);
        }
        // Cords, rods and springs go just behind the first body that moves. With depth they lie in the plane z = 0.
        stage.add(canvas.camera().depth.distance > 0 ? 0 : farthestDynamic.value_or(0), Stage::Rank::Links, [&] {
            for (const ConstJoint& joint : world.joints())
                canvas.drawPolyline(joint.line(canvas.stepFraction()), Color::hex(0xb9c0d4), 2);
            drawSketch(sketch, canvas, Side::Behind);
        });
        stage.add(canvas.camera().depth.distance > 0 || !farthestDynamic ? 0 : nearestDynamic, Stage::Rank::Sketch,
                  [&] { drawSketch(sketch, canvas, Side::InFront); });
    }
    stage.draw();
}

void drawBody(const ConstBody& body, Canvas& canvas) { drawAlone(body, canvas); }

void drawParticles(const ConstParticles& particles, Canvas& canvas) { drawAlone(particles, canvas); }

void SpriteRenderer::render(const World& world, Canvas& canvas) { drawScene(world, canvas, Cast::All); }

}  // namespace froth
