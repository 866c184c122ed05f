#include "svg/style.hpp"

#include "budget.hpp"
#include "text.hpp"

#include <algorithm>

namespace froth::detail::svg {
namespace {

constexpr std::array<std::string_view, 22> propertyNames{
    "fill",           "stroke",     "color",    "fill-rule",       "stroke-width", "fill-opacity",
    "stroke-opacity", "visibility", "display",  "opacity",         "stop-color",   "transform",
    "clip-path",      "mask",       "filter",   "marker-start",    "marker-mid",   "marker-end",
    "font-size",      "font",       "overflow", "stroke-dasharray"};

constexpr std::uint64_t importantRank = std::uint64_t{1} << 60;

void skipComments(std::string_view& text) {
    while ((text = trimmed(text)).starts_with("/*")) {
        const std::size_t end = text.find("*/", 2);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 2);
    }
}

/// Takes what lies before the brace that closes an open one.
std::string_view takeBlock(std::string_view& css) {
    std::size_t size = 0;
    for (int depth = 1; size < css.size(); ++size) {
        if (css[size] == '{') ++depth;
        if (css[size] == '}' && --depth == 0) break;
    }
    const std::string_view block = css.substr(0, size);
    css.remove_prefix(std::min(css.size(), size + 1));
    return block;
}

/// As CSS counts it; none if the selector is not simple.
std::optional<std::uint64_t> specificityOf(std::string_view selector) {
    const std::size_t mark = selector.find_first_of(".#");
    if (selector.empty() || selector.find_first_of(" \t\r\n>+~:[@") != std::string_view::npos ||
        mark != selector.find_last_of(".#"))
        return std::nullopt;
    const unsigned ofTag = mark == 0 || selector == "*" ? 0 : 1;
    return ofTag + (mark == std::string_view::npos ? 0U : selector[mark] == '#' ? 4U : 2U);
}

}  // namespace

void Style::set(std::string_view name, std::string_view value, std::uint64_t rank) {
    static_assert(propertyNames.size() == std::tuple_size_v<decltype(values_)>);
    constexpr std::size_t longestValue = 1000;  // an inherited value is read again for each shape
    const auto index = static_cast<std::size_t>(std::ranges::find(propertyNames, name) - propertyNames.begin());
    value = trimmed(value).substr(0, longestValue);
    if (index < values_.size() && !value.empty() && rank >= values_[index].rank) values_[index] = {value, rank};
}

void Style::declare(std::string_view declarations, std::uint64_t rank) {
    for (skipComments(declarations); !declarations.empty(); skipComments(declarations)) {
        std::string_view rest = takeUntil(declarations, ";");
        const std::string name = lowercase(trimmed(takeUntil(rest, ":")));
        skipComments(rest);
        rest = rest.substr(0, rest.find("/*"));
        const std::string_view value = takeUntil(rest, "!");
        set(name, value, rank + (trimmed(rest) == "important" ? importantRank : 0));
    }
}

void Style::merge(const Style& other, std::uint64_t addedRank) {
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const Ranked offered{other.values_[i].text, other.values_[i].rank + addedRank};
        if (!offered.text.empty() && offered.rank >= values_[i].rank) values_[i] = offered;
    }
}

void Style::inherit(const Style& parent) {
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const bool inherited = i <= static_cast<std::size_t>(Property::Visibility);
        if (values_[i].text == "inherit" || (inherited && values_[i].text.empty())) values_[i] = parent.values_[i];
    }
}

std::size_t StyleSheet::add(std::string_view css) {
    std::size_t skipped = 0;
    for (skipComments(css); !css.empty(); skipComments(css)) {
        const bool atRule = css.starts_with('@');
        const std::size_t end = css.find_first_of(atRule ? ";{" : "{");
        const bool hasBlock = end != std::string_view::npos && css[end] == '{';
        std::string_view selectors = takeUntil(css, atRule ? ";{" : "{");
        const std::string_view block = hasBlock ? takeBlock(css) : "";
        if (atRule) {
            skipped += selectors.starts_with("@font-face") || selectors.starts_with("@charset") ? 0U : 1U;
            continue;
        }
        Style style;
        style.declare(block, ++count_);
        for (skipComments(selectors); !selectors.empty(); skipComments(selectors)) {
            const std::string_view selector = trimmed(takeUntil(selectors, ","));
            const std::optional<std::uint64_t> specificity = specificityOf(selector);
            if (specificity) rules_[selector].merge(style, *specificity << 40);
            if (!specificity) ++skipped;
            if (rules_.size() > limits::maxFileItems) throw PastLimit(limits::maxFileItems, "style rules");
        }
    }
    return skipped;
}

void StyleSheet::apply(std::string_view tag, std::string_view id, std::string_view classes, Style& style) const {
    if (rules_.empty()) return;
    const auto match = [&](std::string_view selector) {
        if (const auto rule = rules_.find(selector); rule != rules_.end()) style.merge(rule->second);
    };
    const auto matchMarked = [&](std::string_view mark, std::string_view name) {
        if (name.empty()) return;
        match(join(mark, name));
        match(join(tag.substr(0, 20), mark, name));  // no tag that is drawn is longer
    };
    match("*");
    match(tag);
    matchMarked("#", id);
    while (!classes.empty()) matchMarked(".", takeUntil(classes, whiteSpace));
}

}  // namespace froth::detail::svg
