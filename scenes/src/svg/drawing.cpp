#include "svg/drawing.hpp"

#include <froth/detail/utf8.hpp>
#include "css_color.hpp"
#include "svg/element.hpp"
#include "svg/namespaces.hpp"
#include "svg/style.hpp"
#include "text.hpp"
#include "xml.hpp"

#include <algorithm>

namespace froth::detail::svg {
namespace {

/// What an element gets from those around it.
struct Context {
    Affine toPage{};
    Point viewport{300, 150};
    Style style{};
    float opacity = 1;
    std::size_t depth = 0;
    double fontSize = 16;
    std::string_view name{};  ///< of the outermost link that has one
    std::optional<Points> window{};
};

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

float opacityOf(std::string_view text) {
    return static_cast<float>(std::clamp(parseLength(text, 1).value_or(1), 0.0, 1.0));
}

/// Whether its conditions hold for a reader of English who has no extensions.
bool applies(const Element& element) {
    if (element.node.attribute("requiredExtensions")) return false;
    for (std::string_view languages = element["systemLanguage"]; !languages.empty();) {
        const std::string language = lowercase(trimmed(takeUntil(languages, ",")));
        if (language == "en" || language.starts_with("en-")) return true;
    }
    return !element.node.attribute("systemLanguage");
}

double fontSizeOf(const Style& style, double inherited) {
    constexpr std::array<std::pair<std::string_view, double>, 7> named{{{"xx-small", 9},
                                                                        {"x-small", 10},
                                                                        {"small", 13},
                                                                        {"medium", 16},
                                                                        {"large", 18},
                                                                        {"x-large", 24},
                                                                        {"xx-large", 32}}};
    const bool isShorthand = style[Property::FontSize].empty();
    for (std::string_view words = style[isShorthand ? Property::Font : Property::FontSize]; !words.empty();) {
        const std::string_view word = takeUntil(words, " /");
        if (word == "larger" || word == "smaller") return word == "larger" ? inherited * 1.2 : inherited / 1.2;
        if (const auto found = std::ranges::find(named, word, [](const auto& size) { return size.first; });
            found != named.end())
            return found->second;
        const bool isWeight = isShorthand && word.ends_with("00");
        if (const std::optional<double> size = parseLength(word, inherited, inherited); size >= 0.0 && !isWeight)
            return *size;
    }
    return inherited;
}

/// Whether it lies along one straight line, and so has nothing to fill.
bool isFlat(const Subpath& subpath) {
    const Point reach =
        std::ranges::max(subpath, {}, [&](Point p) { return dot(p - subpath[0], p - subpath[0]); }) - subpath[0];
    return std::ranges::all_of(
        subpath, [&](Point p) { return std::fabs(cross(reach, p - subpath[0])) <= 1e-9 * dot(reach, reach); });
}

class Walker final : pugi::xml_tree_walker {
public:
    Walker(Loading& loading, std::string_view encoding) : loading_(loading), encoding_(encoding) {}

    Drawing walk(pugi::xml_node root) {
        normalizeNamespaces(root);
        const Element page{root, {}, fontSizeOf(styleOf({root}), Context{}.fontSize)};
        if (page.tag() != "svg") fail("its root is ", inQuotes(root.name()), ", but must be 'svg'");
        root.traverse(*this);
        const std::optional<ViewBox> box = parseViewBox(page["viewBox"]);
        Point size = page.point("width", "height");  // a percentage gives 0
        if (box && !(size.x > 0)) size.x = size.y > 0 ? size.y * box->size.x / box->size.y : box->size.x;
        if (box && !(size.y > 0)) size.y = size.x * box->size.y / box->size.x;
        if (size.x > 0 && size.y > 0) drawing_.page = size;
        visit(root, {}, drawing_.page.value_or(Context{}.viewport));
        return std::move(drawing_);
    }

private:
    /// Gathers the ids and style rules, which hold wherever they stand.
    bool for_each(pugi::xml_node& node) override {
        if (static_cast<std::size_t>(depth()) > limits::maxFileNesting) throw tooDeep();
        if (const std::string_view id = Element{node}["id"]; !id.empty()) byId_.try_emplace(id, node);
        if (node.type() != pugi::node_element && Element{node.parent()}.tag() == "style")
            loading_.leaveOut("style rules that are not for a tag, class or id", sheet_.add(node.value()));
        return true;
    }

    static PastLimit tooDeep() { return {limits::maxFileNesting, "levels of groups and links"}; }

    [[nodiscard]] pugi::xml_node target(std::string_view link) const {
        const auto found = link.starts_with('#') ? byId_.find(link.substr(1)) : byId_.end();
        return found == byId_.end() ? pugi::xml_node{} : found->second;
    }

    [[nodiscard]] pugi::xml_node linkedFrom(const Element& element) const {
        return target(trimmed(element["href"].empty() ? element["xlink:href"] : element["href"]));
    }

    Style styleOf(const Element& element) {
        Style style;
        for (const pugi::xml_attribute attribute : element.node.attributes()) {
            const std::string_view value = attribute.value();
            text_.spend(value.size() + std::string_view(attribute.name()).size());
            style.set(attribute.name(), value);
        }
        sheet_.apply(element.tag(), element["id"], element["class"], style);
        style.declare(element["style"]);
        if (element["style"].starts_with('&')) loading_.leaveOut("styles that are XML entities");
        return style;
    }

    /// `size` is that of the page, or of a link to a symbol.
    void visit(pugi::xml_node node, Context context, std::optional<Point> size = {}) {
        Element element{node, context.viewport};
        const std::string_view tag = element.tag();
        elements_.spend();
        text_.spend(tag.size());
        if (node.type() != pugi::node_element || tag.find(':') != std::string_view::npos) return;
        if (isAmong(tag, {"defs", "clipPath", "mask", "marker", "pattern", "metadata", "title", "desc", "style",
                          "linearGradient", "radialGradient", "filter", "view"}) ||
            (tag == "symbol" && !size))
            return;
        if (++context.depth > limits::maxFileNesting) throw tooDeep();
        if (!applies(element) || !enter(element, context)) return;
        element.fontSize = context.fontSize;

        if (element.isShape()) return addFigure(element, context);
        if (tag == "use") return follow(element, context);
        if (!isAmong(tag, {"svg", "symbol", "g", "a", "switch"})) return loading_.leaveOut(inQuotes(tag) + " elements");
        if (tag == "svg" || tag == "symbol") openViewport(element, size, context);
        for (const pugi::xml_node child : node.children()) {
            const bool chosen = tag != "switch" || (child.type() == pugi::node_element && applies({child}) &&
                                                    !isAmong(child.name(), {"title", "desc", "metadata"}));
            chosen ? visit(child, context) : elements_.spend();
            if (chosen && tag == "switch") break;
        }
    }

    /// Takes on the element's style and transform, and returns whether it is displayed.
    bool enter(const Element& element, Context& context) {
        Style style = styleOf(element);
        style.inherit(context.style);
        if (style[Property::Display] == "none") return false;
        const auto has = [&](Property property) { return !isAmong(style[property], {"", "none"}); };
        if (has(Property::ClipPath) || has(Property::Mask)) loading_.leaveOut("clips and masks");
        if (has(Property::Filter)) loading_.leaveOut("filters");
        if (has(Property::Dashes)) loading_.leaveOut("dashes");
        if (has(Property::MarkerStart) || has(Property::MarkerMid) || has(Property::MarkerEnd))
            loading_.leaveOut("markers");
        const std::optional<Affine> transform = parseTransform(style[Property::Transform]);
        if (!transform) loading_.leaveOut("transforms that cannot be read");
        context.toPage = context.toPage * transform.value_or(Affine{});
        context.opacity *= opacityOf(style[Property::Opacity]);
        context.fontSize = fontSizeOf(style, context.fontSize);
        context.style = style;
        return context.opacity > 0;
    }

    static void openViewport(const Element& element, std::optional<Point> given, Context& context) {
        if (context.depth > 1) context.toPage = context.toPage * Affine::moving(element.point("x", "y"));
        context.viewport = given ? *given : element.point("width", "height", context.viewport);
        if (context.depth > 1 && !isAmong(context.style[Property::Overflow], {"visible", "auto"})) {
            const auto [width, height] = context.viewport;
            Points frame{{0, 0}, {width, 0}, {width, height}, {0, height}};
            std::ranges::transform(frame, frame.begin(), context.toPage);
            context.window = context.window ? clipRing(frame, *context.window) : frame;
        }
        const std::optional<ViewBox> box = parseViewBox(element["viewBox"]);
        if (!box) return;
        context.toPage = context.toPage * box->fitted(context.viewport, element["preserveAspectRatio"]);
        context.viewport = box->size;
    }

    void follow(const Element& link, Context context) {
        const pugi::xml_node node = linkedFrom(link);
        if (!node || std::ranges::count(following_, node) > 0)
            return loading_.leaveOut("links to other files, to nothing or in a circle");
        context.toPage = context.toPage * Affine::moving(link.point("x", "y"));
        if (context.name.empty()) context.name = link["id"];
        following_.push_back(node);
        const Point ownSize = Element{node, context.viewport}.point("width", "height", context.viewport);
        visit(node, context, link.point("width", "height", ownSize));
        following_.pop_back();
    }

    std::optional<Color> colorOf(std::string_view paint, const Style& style) {
        if (paint.starts_with("url(")) {
            loading_.leaveOut("gradients and patterns, beyond their first color");
            paint.remove_prefix(std::min(paint.size(), paint.find('#')));
            const Element gradient{target(takeUntil(paint, "'\")"))};
            elements_.spend();
            const pugi::xml_node stop =
                (gradient.node.first_child() ? gradient.node : linkedFrom(gradient)).first_child();
            return parseColor(styleOf({stop})[Property::StopColor]);
        }
        if (lowercase(paint) == "currentcolor") paint = style[Property::Color];
        const std::optional<Color> color = parseColor(paint);
        if (!color && !paint.empty()) loading_.leaveOut("colors that cannot be read");
        return color;
    }

    void addFigure(const Element& element, const Context& context) {
        const Style& style = context.style;
        const auto shows = [&](Property paint, Property opacity) {
            const std::string text =
                lowercase(style[lowercase(style[paint]) == "currentcolor" ? Property::Color : paint]);
            return !isAmong(text, {"none", "transparent"}) && parseColor(text).value_or(Color::black).a > 0 &&
                   opacityOf(style[opacity]) > 0;
        };
        const bool filled = element.tag() != "line" && shows(Property::Fill, Property::FillOpacity);
        const bool stroked = !style[Property::Stroke].empty() && shows(Property::Stroke, Property::StrokeOpacity) &&
                             parseLength(style[Property::StrokeWidth], 1) != 0.0;
        if (isAmong(style[Property::Visibility], {"hidden", "collapse"}) || (!filled && !stroked)) return;

        Pen pen(points_);
        if (!element.draw(pen)) loading_.leaveOut("the rest of shapes with an error in their data");
        for (Subpath& subpath : pen.subpaths) std::ranges::transform(subpath, subpath.begin(), context.toPage);
        const std::string name = nameOf(element, context);
        // What has no area to fill is ground, whatever its style says.
        const auto flat = filled ? std::stable_partition(pen.subpaths.begin(), pen.subpaths.end(), std::not_fn(isFlat))
                                 : pen.subpaths.begin();
        const auto add = [&](std::vector<Subpath> subpaths, Paint paint) {
            if (subpaths.empty()) return;
            const bool solid = paint != Paint::Stroke;
            if (solid && stroked) loading_.leaveOut("strokes around fills");
            std::optional<Color> color = colorOf(style[solid ? Property::Fill : Property::Stroke], style);
            if (color)
                color->a *= context.opacity * opacityOf(style[solid ? Property::FillOpacity : Property::StrokeOpacity]);
            if (context.window) points_.spend(context.window->size());
            drawing_.figures.push_back({std::move(subpaths), paint, color, name, context.window});
        };
        add({pen.subpaths.begin(), flat},
            style[Property::FillRule] == "evenodd" ? Paint::FillEvenOdd : Paint::FillNonzero);
        if (stroked) add({flat, pen.subpaths.end()}, Paint::Stroke);
    }

    [[nodiscard]] std::string nameOf(const Element& element, const Context& context) const {
        const std::string_view name = context.name.empty() ? element["id"] : context.name;
        if (fromUtf8(name).find(U'\uFFFD') != std::u32string::npos &&
            name.find("\xef\xbf\xbd") == std::string_view::npos)
            fail("an id is not UTF-8",
                 encoding_.empty() ? "" : ", and the encoding " + inQuotes(encoding_) + " cannot be read",
                 ": save the file as UTF-8");
        return std::string(name);
    }

    Loading& loading_;
    std::string_view encoding_;  ///< that the file declares
    Drawing drawing_;
    StyleSheet sheet_;
    std::map<std::string_view, pugi::xml_node> byId_;
    std::vector<pugi::xml_node> following_;
    Budget elements_{limits::maxFileItems, "elements, with links followed"};
    Budget text_{limits::maxFileBytes, "bytes, with links followed"};
    Budget points_{limits::maxFilePoints, "points"};
};

}  // namespace

Drawing readDrawing(std::string_view text, Loading& loading) {
    const pugi::xml_document document = parseXml(text, pugi::parse_default | pugi::parse_declaration);
    return Walker(loading, document.child("xml").attribute("encoding").value()).walk(document.document_element());
}

}  // namespace froth::detail::svg
