#include "dice.hpp"

#include <froth/curve.hpp>

#include <algorithm>
#include <climits>

namespace stress {
namespace {

class Scrambler final : public Parameters {
public:
    Scrambler(Dice& dice, std::function<void(const std::any&)> other) : dice_(dice), other_(std::move(other)) {}

private:
    float number(const ParameterDef& def) {
        if (def.endless && dice_.chance(0.1f)) return forever;
        const float value = dice_.chance(0.1f) ? 0 : dice_.number(def.min < 0 ? -5 : 0, std::min(def.max, 5.0f));
        return dice_.wild() && dice_.chance(0.2f) ? value : std::fmin(std::fmax(value, def.min), def.max);
    }

    Range range(const ParameterDef& def) {
        const float a = number(def);
        const float b = number(def);
        return a == forever || b == forever ? Range{a} : Range{std::min(a, b), std::max(a, b)};
    }

    int whole(const ParameterDef& def) {
        return static_cast<int>(std::clamp<double>(dice_.count(40), def.min, def.max));
    }

    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        if (!dice_.chance(name == "rate" || name == "collide" || name == "eachOther" ? 0.6f : 0.2f)) return;
        if (auto* real = std::get_if<float*>(&value)) **real = number(def) * (name == "rate" ? 50.0f : 1.0f);
        if (auto* real = std::get_if<std::optional<float>*>(&value)) **real = dice_.maybe(number(def), 0.7f);
        if (auto* count = std::get_if<int*>(&value)) **count = whole(def);
        if (auto* bits = std::get_if<std::uint32_t*>(&value)) **bits = dice_.bits();
        if (auto* flag = std::get_if<bool*>(&value)) **flag = !**flag;
        if (auto* point = std::get_if<Vec2*>(&value)) **point = {number(def), number(def)};
        if (auto* color = std::get_if<Color*>(&value)) **color = dice_.color();
        if (auto* text = std::get_if<std::string*>(&value); text && dice_.chance(0.2f)) **text = dice_.text();
        if (auto* image = std::get_if<Image*>(&value); image && dice_.chance(0.2f)) **image = dice_.image();
        if (auto* span = std::get_if<Range*>(&value)) **span = range(def);
        if (auto* curve = std::get_if<Curve*>(&value))
            **curve = {{0, range(def)}, {0.5f, range(def)}, {dice_.number(0.5f, 0.5f), range(def)}};
        if (auto* gradient = std::get_if<Gradient*>(&value))
            **gradient = {{0, dice_.color()}, {dice_.number(0, 1), dice_.color(), dice_.color()}};
        if (auto* choice = std::get_if<Choice*>(&value))
            *(*choice)->index = dice_.choice(static_cast<std::uint8_t>((*choice)->names.size() - 1));
        if (auto* other = std::get_if<Other*>(&value); other && other_) other_((*other)->pointer);
    }

    void visitList(std::string_view name, const List& list) override {
        if (++depth_ < 3 && list.size() < 3 && dice_.chance(0.2f)) list.append();
        Parameters::visitList(name, list);
        --depth_;
    }

    Dice& dice_;
    std::function<void(const std::any&)> other_;
    int depth_ = 0;
};

}  // namespace

float Dice::number(float low, float high) {
    if (!wild()) return random_.uniform(low, high);
    const float size = chance(0.3f) ? std::pow(10.0f, random_.uniform(-12, 16))
                                    : oneOf({0.0f, 1e-42f, 1e-30f, 1e-9f, 1e-3f, 0.004f, 1.0f, 100.0f, 5000.0f, 1e4f,
                                             1e6f, 1e12f, 1e15f, 3e38f, forever, std::nanf("")});
    return chance(low < 0 ? 0.5f : 0.1f) ? -size : size;
}

int Dice::count(int most) {
    return wild() ? oneOf({-1, INT_MIN, INT_MAX}) : static_cast<int>(below(static_cast<std::size_t>(most) + 1));
}

std::uint32_t Dice::bits() { return oneOf({1U, 1U, ~0U, ~0U, 3U, 2U, 0U, 1U << 31}); }

std::vector<Vec2> Dice::points(std::size_t count) {
    std::vector<Vec2> ring(wild() ? below(4) : count);
    const Vec2 stretch{amount(), amount()};
    const Vec2 offset = vector() / 4;
    float angle = 0;
    for (Vec2& point : ring) {
        angle += random_.uniform(2, 7) / static_cast<float>(ring.size());
        point = offset + Vec2{stretch.x * std::cos(angle), stretch.y * std::sin(angle)} * random_.uniform(0.3f, 1);
    }
    if (!ring.empty() && wild()) ring[below(ring.size())] = chance(0.5f) ? ring.front() : vector();
    if (!ring.empty() && chance(0.3f)) ring.back() = ring.front();
    return ring;
}

std::string Dice::text() {
    if (wild())
        return oneOf<std::string>({"\xff\xc3", std::string("a\0b", 3), "|", " ", std::string(200, 'W'), "a\nb"});
    return oneOf({"", "a", "b", "one|two", "<&\">", "\xc3\xa9\t\xf0\x9f\x99\x82"});
}

Image Dice::image() {
    if (chance(0.2f)) return {};
    const PixelSize size{oneOf({1, 2, 7, 16}), oneOf({1, 3, 8})};
    return Image::generate(size, [this](Vec2) { return Color::red.withAlpha(chance(0.7f) ? 1 : 0); });
}

Camera Dice::camera() {
    return {vector(), {amount(20), amount(20)}, chance(0.3f) ? Depth{amount(10), number(), amount(1)} : Depth{}};
}

Shape Dice::shape() {
    switch (below(10)) {
        case 0:
            return Capsule{number(1, 3), amount(0.5f)};
        case 1:
            return Polygon{points(3 + below(8))};
        case 2:
            return Polygon{{{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}, {points(4)}};
        case 3:
            return Polyline{points(2 + below(6)), chance(0.3f)};
        case 4:
            return Bezier{points(4 + 3 * below(2)), chance(0.3f), number(0.05f, 0.2f)};
        case 5: {
            Compound whole;
            for (std::size_t parts = below(4); parts > 0; --parts)
                whole.parts.push_back(
                    {shape(), vector() / 3, number(), maybe(material()), maybe(filter()), maybe(chance(0.5f))});
            return whole;
        }
        case 6:
        case 7:
            return Box{amount(), amount()};
        default:
            return Circle{amount(1)};
    }
}

Look Dice::look() {
    Look look{.color = maybe(color()), .z = number(), .blend = choice(Blend::None), .fillGround = chance(0.5f)};
    if (chance(0.3f)) look.image = image(), look.imageSize = maybePoint(), look.pivot = maybePoint();
    if (chance(0.3f)) look.label = text(), look.labelHeight = number(0, 1), look.labelColor = maybe(color());
    if (chance(0.2f)) look.lineWidth = amount(1);
    if (chance(0.2f)) look.frames = {image(), image()}, look.frameRate = amount(30);
    return look;
}

BodyDef Dice::bodyDef() {
    BodyDef def{.shape = shape(), .position = vector() + Vec2{0, 2}, .angle = number(), .material = material()};
    if (chance(0.3f)) def.type = choice(BodyType::Kinematic);
    if (chance(0.3f)) def.velocity = vector() * amount(10), def.angularVelocity = number();
    if (chance(0.2f)) def.look = look(), def.name = text();
    if (chance(0.2f)) def.integrator = choice(Integrator::RK4), def.life = amount(1);
    if (chance(0.2f)) def.sensor = chance(0.3f), def.filter = filter(), def.fixedRotation = chance(0.3f);
    if (chance(0.2f)) def.oneWay = chance(0.5f), def.surfaceSpeed = number();
    if (chance(0.2f)) def.mass = maybe(amount()), def.centerOfMass = maybePoint(), def.inertia = maybe(amount());
    return def;
}

void Dice::scrambleAll(const std::function<void(Parameters&)>& declare,
                       const std::function<void(const std::any&)>& other) {
    Scrambler scrambler(*this, other);
    declare(scrambler);
}

}  // namespace stress
