#include "svg/grammars.hpp"

#include "text.hpp"

#include <algorithm>
#include <array>
#include <froth/portable_math.hpp>
#include <utility>

namespace froth::detail::svg {
namespace {

void skipSeparators(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(", \t\r\n\f")));
}

/// Takes as many numbers as there are, up to the room for them, and returns how many that was.
std::size_t takeNumbers(std::string_view& text, std::span<double> numbers) {
    std::size_t count = 0;
    for (skipSeparators(text); count < numbers.size(); skipSeparators(text)) {
        const std::optional<double> number = takeNumber(text);
        if (!number) break;
        numbers[count++] = *number;
    }
    return count;
}

class PathParser {
public:
    PathParser(std::string_view data, Pen& pen) : rest_(data), pen_(pen) {}

    bool run() {
        char command = 0;
        for (skipSeparators(rest_); !rest_.empty(); skipSeparators(rest_)) {
            if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(rest_[0]) != std::string_view::npos) {
                if (command == 0 && rest_[0] != 'M' && rest_[0] != 'm') return false;
                command = rest_[0];
                rest_.remove_prefix(1);
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            } else if (command == 0 || command == 'Z' || command == 'z') {
                return false;
            }
            base_ = command >= 'a' ? pen_.at() : Point{};
            if (!draw(static_cast<char>(command | ' '))) return false;
        }
        return true;
    }

private:
    double number() {
        double value = 0;
        good_ = good_ && takeNumbers(rest_, {&value, 1}) == 1;
        return value;
    }

    Point point() { return base_ + Point{number(), number()}; }

    bool flag() {
        const bool set = rest_.starts_with('1');
        good_ = good_ && (set || rest_.starts_with('0'));
        rest_.remove_prefix(good_ ? 1 : 0);
        skipSeparators(rest_);
        return set;
    }

    bool draw(char command) {
        const Point at = pen_.at();
        const Point cubicMirror = at * 2 - std::exchange(cubicControl_, {}).value_or(at);
        const Point quadraticMirror = at * 2 - std::exchange(quadraticControl_, {}).value_or(at);
        if (command == 'z') {
            pen_.close();
        } else if (command == 'c' || command == 's') {
            const Point first = command == 'c' ? point() : cubicMirror;
            cubicControl_ = point();
            const Point to = point();
            if (good_) pen_.curveTo(first, *cubicControl_, to);
        } else if (command == 'q' || command == 't') {
            const Point control = command == 'q' ? point() : quadraticMirror;
            quadraticControl_ = control;
            const Point to = point();
            if (good_) pen_.curveTo(at + (control - at) * (2.0 / 3), to + (control - to) * (2.0 / 3), to);
        } else if (command == 'a') {
            const Arc arc{{number(), number()}, number(), flag(), flag()};
            const Point to = point();
            if (good_) pen_.arcTo(arc, to);
        } else {
            const Point to{command == 'v' ? at.x : base_.x + number(), command == 'h' ? at.y : base_.y + number()};
            if (good_) command == 'm' ? pen_.moveTo(to) : pen_.lineTo(to);
        }
        return good_;
    }

    std::string_view rest_;
    Pen& pen_;
    Point base_;
    bool good_ = true;
    std::optional<Point> cubicControl_;
    std::optional<Point> quadraticControl_;
};

std::optional<Affine> transformOf(std::string_view name, std::string_view arguments) {
    std::array<double, 6> n{};
    const std::size_t count = takeNumbers(arguments, n);
    if (!arguments.empty() || count == 0) return std::nullopt;
    const double angle = n[0] * radiansInDegree;
    if (name == "matrix" && count == 6) return Affine{{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    if (name == "translate" && count <= 2) return Affine::moving({n[0], n[1]});
    if (name == "scale" && count <= 2) return Affine::scaling({n[0], n[count - 1]});
    if (name == "rotate" && (count == 1 || count == 3))
        return Affine::moving({n[1], n[2]}) * Affine::turning(angle) * Affine::moving({-n[1], -n[2]});
    if (name == "skewX" && count == 1) return Affine{.y = {portable::tan(angle), 1}};
    if (name == "skewY" && count == 1) return Affine{.x = {1, portable::tan(angle)}};
    return std::nullopt;
}

}  // namespace

bool drawPathData(std::string_view data, Pen& pen) { return PathParser(data, pen).run(); }

bool drawPoints(std::string_view points, Pen& pen) {
    std::array<double, 2> n{};
    for (bool first = true;; first = false) {
        const std::size_t count = takeNumbers(points, n);
        if (count < 2) return count == 0 && points.empty();
        first ? pen.moveTo({n[0], n[1]}) : pen.lineTo({n[0], n[1]});
    }
}

std::optional<Affine> parseTransform(std::string_view list) {
    Affine all;
    if (trimmed(list) == "none") return all;
    for (skipSeparators(list); !list.empty(); skipSeparators(list)) {
        const std::string_view name = trimmed(takeUntil(list, "("));
        if (list.find(')') == std::string_view::npos) return std::nullopt;
        const std::optional<Affine> next = transformOf(name, takeUntil(list, ")"));
        if (!next) return std::nullopt;
        all = all * *next;
    }
    return all;
}

std::optional<double> parseLength(std::string_view text, double whole, double fontSize) {
    text = trimmed(text);
    const std::optional<double> number = takeNumber(text);
    const std::array<std::pair<std::string_view, double>, 10> units{{{"", 1},
                                                                     {"px", 1},
                                                                     {"in", 96},
                                                                     {"cm", 96 / 2.54},
                                                                     {"mm", 96 / 25.4},
                                                                     {"pt", 96.0 / 72},
                                                                     {"pc", 16},
                                                                     {"em", fontSize},
                                                                     {"ex", fontSize / 2},
                                                                     {"%", whole / 100}}};
    const std::string unit = lowercase(text);
    for (const auto& [name, size] : units) {
        if (number && name == unit) return *number * size;
    }
    return std::nullopt;
}

Affine ViewBox::fitted(Point viewport, std::string_view aspect) const {
    const auto says = [aspect](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    Point scale{viewport.x / size.x, viewport.y / size.y};
    if (!says("none")) scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const auto share = [&](std::string_view low, std::string_view high) {
        return says(low) ? 0 : says(high) ? 1 : 0.5;
    };
    const Point margin{(viewport.x - size.x * scale.x) * share("xMin", "xMax"),
                       (viewport.y - size.y * scale.y) * share("YMin", "YMax")};
    return Affine::moving(margin) * Affine::scaling(scale) * Affine::moving(corner * -1);
}

std::optional<ViewBox> parseViewBox(std::string_view text) {
    std::array<double, 4> n{};
    if (takeNumbers(text, n) < 4 || !(n[2] > 0 && n[3] > 0)) return std::nullopt;
    return ViewBox{{n[0], n[1]}, {n[2], n[3]}};
}

}  // namespace froth::detail::svg
