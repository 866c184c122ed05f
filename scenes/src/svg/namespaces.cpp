#include "svg/namespaces.hpp"

#include "budget.hpp"

#include <map>
#include <vector>

namespace froth::detail::svg {
namespace {

constexpr std::string_view svgUri = "http://www.w3.org/2000/svg";
constexpr std::string_view linkUri = "http://www.w3.org/1999/xlink";

std::string_view prefixOf(std::string_view name) { return name.substr(0, name.find(':') + 1); }

class Renamer {
public:
    void visit(pugi::xml_node node, std::size_t depth) {
        if (depth > limits::maxFileNesting + 1) throw PastLimit(limits::maxFileNesting, "levels of groups and links");
        std::vector<std::string> declared;
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name = attribute.name();
            if (name == "xmlns" || name.starts_with("xmlns:"))
                uris_[declared.emplace_back(name == "xmlns" ? "" : join(name.substr(6), ":"))].emplace_back(
                    attribute.value());
        }
        const std::string name = node.name();
        const std::string_view uri = uriOf(name);
        const std::string local = name.substr(prefixOf(name).size());
        if (uri == svgUri || uri.empty() || local == name)
            node.set_name(((uri == svgUri || uri.empty() ? "" : "other:") + local).c_str());
        for (pugi::xml_attribute attribute : node.attributes()) {
            if (std::string_view(attribute.name()).ends_with(":href") && uriOf(attribute.name()) == linkUri)
                attribute.set_name("xlink:href");
        }
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) visit(child, depth + 1);
        }
        for (const std::string& prefix : declared) uris_[prefix].pop_back();
    }

private:
    [[nodiscard]] std::string_view uriOf(std::string_view name) const {
        const auto found = uris_.find(prefixOf(name));
        return found == uris_.end() || found->second.empty() ? "unknown" : found->second.back();
    }

    /// Drawings that are typed by hand often declare none.
    std::map<std::string, std::vector<std::string_view>, std::less<>> uris_{{"", {svgUri}}, {"svg:", {svgUri}}};
};

}  // namespace

void normalizeNamespaces(pugi::xml_node root) { Renamer().visit(root, 0); }

}  // namespace froth::detail::svg
