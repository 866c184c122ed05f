// Renderers, canvases and files.

#include <froth/froth.hpp>
#include "monkey.hpp"

namespace stress {
namespace {

/// Each renderer is shown two frames, since some build on the one before.
void render(Monkey& m, const World& world, Canvas& canvas) {
    const auto stock = stockRenderers();
    RendererStack stack({stock[m.below(stock.size())]});
    if (m.chance(0.5f)) m.scramble(stack);
    stack.render(world, canvas);
    canvas.setStepFraction(m.number(0, 1));
    canvas.setCamera(frameScene(world));
    stack.render(world, canvas);
}

void paint(Monkey& m, const World& /*world*/, Canvas& canvas) {
    Painter painter = m.chance(0.5f) ? canvas.screen() : canvas;
    const Blend blend = m.choice(Blend::None);
    const Sprite sprite{m.vector(), m.vector(), m.number(), toPixel(m.color())};
    switch (m.below(12)) {
        case 0:
            return painter.drawLine(m.vector(), m.vector(), m.color(), m.amount());
        case 1:
            return painter.drawPolyline(m.points(5), m.color(), m.amount());
        case 2:
            return painter.drawPolygon(m.points(5), m.color(), m.amount());
        case 3:
            return painter.drawCircle(m.vector(), m.amount(), m.color(), m.amount());
        case 4:
            return painter.fillRings(std::array{m.points(6), m.points(4)}, m.color(), blend);
        case 5:
            return painter.fillCircle(m.vector(), m.amount(), m.color(), blend);
        case 6:
            return painter.fillBounds({m.vector(), m.vector()}, m.color(), blend);
        case 7:
            return painter.drawText(m.text(), m.vector(), {m.number(1, 20), m.color(), m.vector()});
        case 8:
            return painter.drawSprites(m.image(), std::array{sprite, sprite}, blend);
        case 9:
            return drawBody(m.body(), canvas), drawOutline(m.body(), canvas, m.color(), m.amount());
        case 10:
            return drawParticles(m.particles(), canvas);
        default:
            return use(triangulate(std::array{m.points(6), m.points(4)}));
    }
}

using Draw = void (*)(Monkey&, const World&, Canvas&);

PixelSize anySize(Monkey& m) { return {m.count(48), m.count(32)}; }

void onBitmap(Monkey& m, const World& world, Draw draw) {
    BitmapCanvas canvas(anySize(m), m.camera(), m.color());
    draw(m, world, canvas);
    if (!m.chance(0.05f)) return;
    GifRecorder gif(m.file("film.gif"), canvas.size());
    gif.addFrame(Image::decode(canvas.image().toPng()), m.amount());
    gif.finish();
}

void onSvg(Monkey& m, const World& world, Draw draw) {
    SvgCanvas canvas(anySize(m), m.camera(), m.color());
    draw(m, world, canvas);
    const std::string text = canvas.text();
    for (const char* word : {" nan", "\"nan", ",nan", "(nan", "-nan", " inf", "\"inf", ",inf", "(inf", "-inf"})
        if (text.find(word) != std::string::npos) throw Fault{std::string("the SVG holds") + word};
}

void decorate(Monkey& m, World& world) {
    switch (m.below(5)) {
        case 0:
            return use(world.addBehavior(m.scramble(Decoration{Caption{"a"}})));
        case 1:
            return use(world.addBehavior(m.scramble(Decoration{LineArt{m.points(4)}})));
        case 2:
            return use(world.addBehavior(m.scramble(Decoration{Poster{m.image()}})));
        case 3:
            return use(world.addBehavior(m.scramble(Decoration{Backdrop{}})));
        default:
            return use(world.addBehavior(m.scramble(Decal{m.body().id(), {m.image()}})));
    }
}

void saveAndLoad(Monkey& m, const World& world) {
    saveScene(world, m.file("scene.json"), m.chance(0.9f) ? Unsavable::Skip : Unsavable::Refuse);
    World loaded;
    const LoadDef def{.engine = defOf(world).engine, .threads = 1};
    if (!holds([&] { loaded = loadScene(m.file("scene.json"), def).world; }))
        throw Fault{"a saved scene does not load"};
    if (loaded.bodies().size() != world.bodies().size() || loaded.joints().size() != world.joints().size())
        throw Fault{"a saved scene lost bodies or joints"};
    loaded.step();
    requireFinite(loaded);
}

}  // namespace

std::vector<Call> outputCalls() {
    return {
        CALL(Reads, 2, onBitmap(m, world, render)), CALL(Reads, 1, onSvg(m, world, render)),
            CALL(Reads, 3, onBitmap(m, world, paint)), CALL(Reads, 3, onSvg(m, world, paint)),
            CALL(Changes, 1, if (world.behaviors().size() < 10) decorate(m, world)),
            CALL(Reads, 1, if (m.chance(0.5f)) saveAndLoad(m, world)),
    };
}

}  // namespace stress
