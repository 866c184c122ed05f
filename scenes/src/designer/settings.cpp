#include "designer/settings.hpp"

#include <froth/detail/base64.hpp>
#include "budget.hpp"
#include "inflate.hpp"
#include "text.hpp"
#include "xml.hpp"

#include <algorithm>

namespace froth::detail {

DesignerSettings::DesignerSettings(std::string_view xml) : xml_(xml) {
    if (xml.starts_with("bplist")) fail("it is a binary property list: convert it to XML, with plutil -convert xml1");
    const pugi::xml_document document = parseXml(xml);
    const pugi::xml_node root = document.document_element();
    isPlist_ = std::string_view(root.name()) == "plist";
    Budget count(1000, "settings");
    const auto set = [&](std::string_view key, std::string_view text, pugi::xml_node node) {
        count.spend();
        settings_[lowercase(trimmed(key))] = {std::string(text), node.offset_debug()};
    };
    for (const pugi::xml_node key : root.child("dict").children("key")) {
        const pugi::xml_node value = key.next_sibling();
        const std::string_view kind = value.name();
        set(key.text().get(), kind == "true" ? "1" : kind == "false" ? "0" : value.text().get(), value);
    }
    for (const pugi::xml_node node : root.children()) {
        const std::string tag = lowercase(node.name());
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string part = lowercase(attribute.name());
            const std::string ofTexture = part == "name" ? "FileName" : part == "data" ? "ImageData" : part;
            set(tag + (tag == "texture" ? ofTexture : part == "value" ? "" : part), attribute.value(), node);
        }
    }
    if (!settings_.contains("maxparticles")) fail("it has no maxParticles, so it is not a Particle Designer effect");
}

std::string DesignerSettings::text(std::string_view key) const {
    const auto found = settings_.find(lowercase(key));
    return found == settings_.end() ? "" : std::string(trimmed(found->second.text));
}

float DesignerSettings::number(std::string_view key, float missing) const {
    const std::string whole = text(key);
    if (whole.empty()) return missing;
    if (whole == "true" || whole == "false") return whole == "true" ? 1 : 0;
    std::string_view rest = whole;
    const std::optional<double> number = takeNumber(rest);
    if (!number || !rest.empty() || std::fabs(*number) > 1e9) {
        fail("line ", lineAt(xml_, settings_.at(lowercase(key)).offset), ", ", key,
             ": expected a number such as 1.5, up to 1e9, but found ", inQuotes(whole));
    }
    return static_cast<float>(*number);
}

Vec2 DesignerSettings::point(std::string_view key) const { return {number(join(key, "x")), number(join(key, "y"))}; }

Color DesignerSettings::color(std::string_view key) const {
    const auto channel = [&](std::string_view name) { return number(join(key, name)); };
    return {channel("Red"), channel("Green"), channel("Blue"), channel("Alpha")};
}

Range DesignerSettings::range(std::string_view key, float factor, std::string_view varianceKey) const {
    const float mean = number(key) * factor;
    const float variance = std::fabs(number(varianceKey.empty() ? join(key, "Variance") : varianceKey) * factor);
    return {mean - variance + 0.0f, mean + variance + 0.0f};
}

std::string unpackTexture(std::string_view data) {
    std::string packed = fromBase64(data);
    if (!packed.starts_with("\x1f\x8b") && !packed.starts_with('\x78')) return packed;
    return inflated(packed);
}

}  // namespace froth::detail
