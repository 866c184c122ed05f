// Canvases, colors, images and fonts.

#include "binding/library.hpp"

namespace froth::detail::lua {
namespace {

Vec2 sizeOf(PixelSize size) { return {static_cast<float>(size.width), static_cast<float>(size.height)}; }

void bindCanvasShapes(Group& canvas) {
    using Width = std::optional<float>;
    using Mode = std::optional<Blend>;
    static constexpr float thin = Painter::thinLine;
    canvas.acts(
        "drawLine",
        [](Painter self, Vec2 from, Vec2 to, Color color, Width width) {
            self.drawLine(from, to, color, width.value_or(thin));
        },
        "from, to, color, width");
    canvas.acts(
        "drawPolyline",
        [](Painter self, const Points& points, Color color, Width width) {
            self.drawPolyline(points, color, width.value_or(thin));
        },
        "points, color, width");
    canvas.acts(
        "drawPolygon",
        [](Painter self, const Points& points, Color color, Width width) {
            self.drawPolygon(points, color, width.value_or(thin));
        },
        "points, color, width");
    canvas.acts(
        "drawCircle",
        [](Painter self, Vec2 center, float radius, Color color, Width width) {
            self.drawCircle(center, radius, color, width.value_or(thin));
        },
        "center, radius, color, width");
    canvas.acts(
        "fillPolygon",
        [](Painter self, const Points& points, Color color, Mode blend) {
            self.fillPolygon(points, color, blend.value_or(Blend::Alpha));
        },
        "points, color, blend");
    canvas.acts(
        "fillRings",
        [](Painter self, const std::vector<Points>& rings, Color color, Mode blend) {
            self.fillRings(rings, color, blend.value_or(Blend::Alpha));
        },
        "rings, color, blend");
    canvas.acts(
        "fillCircle",
        [](Painter self, Vec2 center, float radius, Color color, Mode blend) {
            self.fillCircle(center, radius, color, blend.value_or(Blend::Alpha));
        },
        "center, radius, color, blend");
    canvas.acts(
        "fillBounds",
        [](Painter self, const Bounds& bounds, Color color, Mode blend) {
            self.fillBounds(bounds, color, blend.value_or(Blend::Alpha));
        },
        "bounds, color, blend");
    canvas.acts(
        "drawImage",
        [](Painter self, const Image& image, const ImagePlacement& at, Mode blend) {
            self.drawImage(image, {at.position, at.size, at.angle, toPixel(at.tint)}, blend.value_or(Blend::Alpha));
        },
        "image, placement, blend");
    canvas.acts(
        "drawText",
        [](Painter self, Any<"string|number"> text, Vec2 position, const TextStyle& style) {
            constexpr std::size_t longest = 100'000;
            if (lua_type(text.lua, text.index) == LUA_TNUMBER) lua_tostring(text.lua, text.index);
            if (text.as<std::string_view>().size() > longest)
                fail("a text to draw can have at most ", longest, " bytes");
            self.drawText(text.as<std::string_view>(), position, style);
        },
        "text, position, style");
}

void bindView(Group& canvas) {
    canvas.reads("screen", [](RawAs<Canvas> self) {
        static_cast<void>(self.as<Canvas>());
        pushUserdata(self.lua, Tag::Canvas, Units::Pixels);
        return Pushed<Canvas>{};
    });
    canvas.reads("size", [](const Canvas& self) { return sizeOf(self.size()); });
    canvas.reads("camera", &Canvas::camera);
    canvas.reads("stepFraction", &Canvas::stepFraction);
    canvas.reads("visible", [](const Canvas& self) { return self.viewport().visible(); });
    canvas.reads("pixelsPerMeter", [](const Canvas& self) { return self.viewport().pixelsPerMeter(); });
    canvas.reads(
        "toScreen", [](const Canvas& self, Vec2 point) { return self.viewport().toScreen(point); }, "point");
    canvas.reads(
        "toWorld", [](const Canvas& self, Vec2 pixel) { return self.viewport().toWorld(pixel); }, "pixel");
}

void bindColors(Library& library) {
    Group& makers = library.table("Color");
    makers.reads(
        "rgb",
        [](float r, float g, float b, std::optional<float> a) {
            return Color{r, g, b, a.value_or(1)};
        },
        "r, g, b, a");
    makers.reads("hsv", Color::hsv, "hue, saturation, value");
    makers.reads("hex", Color::hex, "rgb");
    makers.reads(
        "of", [](Color color) { return color; }, "color");
    library.globals().reads(
        "mix", [](Color from, Color to, float share) { return mix(from, to, share); }, "from, to, share");

    Group& color = library.methods(Tag::Color);
    color.field = [](lua_State* lua, std::string_view name) {
        const auto given = get<Color>(lua, 1);
        const std::size_t channel = name.size() == 1 ? std::string_view("rgba").find(name) : std::string_view::npos;
        if (channel != std::string_view::npos) push(lua, std::array{given.r, given.g, given.b, given.a}[channel]);
        return channel != std::string_view::npos;
    };
    color.fieldNames = [](lua_State*) { return std::vector<std::string>{"r", "g", "b", "a"}; };
    color.fieldAnnotations = "---@field r number\n---@field g number\n---@field b number\n---@field a number\n";
    color.reads("withAlpha", &Color::withAlpha, "alpha");
    color.reads("__eq",
                [](Raw a, Raw b) { return a.is(Tag::Color) && b.is(Tag::Color) && a.as<Color>() == b.as<Color>(); });
    color.reads("__tostring", [](Color c) { return join("(", c.r, ", ", c.g, ", ", c.b, ", ", c.a, ")"); });
}

void spendPixels(PixelSize size) {
    require("the image's size", size);
    Call::current().machine.madePixels.spend(static_cast<std::size_t>(size.width) *
                                             static_cast<std::size_t>(size.height));
}

void bindImages(Library& library) {
    Group& makers = library.table("Image");
    makers.acts(
        "load",
        [](Any<"string"> path) {
            static_cast<void>(Call::current().machine.locate(path.as<std::string_view>()));
            return path.as<Image>();
        },
        "path");
    makers.reads("softDot", Image::softDot);
    makers.acts(
        "generate",
        [](int width, int height, Any<"fun(point: Vec2): Paint"> colorAt) {
            lua_State* lua = colorAt.lua;
            spendPixels({width, height});
            return Image::generate({width, height}, [&](Vec2 point) {
                lua_pushvalue(lua, colorAt.index);
                push(lua, point);
                lua_call(lua, 1, 1);
                const auto color = get<Color>(lua, lua_gettop(lua));
                lua_pop(lua, 1);
                return color;
            });
        },
        "width, height, colorAt");
    library.table("Font").acts(
        "load",
        [](Any<"string"> path) {
            static_cast<void>(Call::current().machine.locate(path.as<std::string_view>()));
            return path.as<Font>();
        },
        "path");
    library.globals().reads(
        "textWidth", [](std::string_view text, float height) { return textWidth(text, height); }, "text, height");

    Group& image = library.methods(Tag::Image);
    image.reads("size", [](const Image& self) { return sizeOf(self.size()); });
    image.acts(
        "frames",
        [](const Image& self, int columns, std::optional<int> rows) {
            spendPixels(self.size());
            return self.frames(columns, rows.value_or(1));
        },
        "columns, rows");
}

}  // namespace

void bindDrawing(Library& library) {
    bindCanvasShapes(library.methods(Tag::Canvas));
    bindView(library.methods(Tag::Canvas));
    bindColors(library);
    bindImages(library);
}

}  // namespace froth::detail::lua
