#pragma once

#include <froth/curve.hpp>
#include <froth/world.hpp>

#include <map>

namespace froth::detail {

/// The parameters that were edited by hand, to be set again after a restart.
class KeptEdits {
public:
    /// A choice is its index.
    using Value = std::variant<float, int, bool, Vec2, Color, std::optional<float>, std::uint32_t, Range, Curve,
                               Gradient, std::string, std::uint8_t>;

    /// `path` is the parameter's name, after those of the groups that it is in.
    void note(const World& world, const Component& component, const std::string& path);
    void reapply() const;
    /// The same edits for a world that was built alike. Components are matched by name, and then by order.
    [[nodiscard]] KeptEdits movedTo(const World& from, const World& to) const;

private:
    std::map<std::weak_ptr<Component>, std::map<std::string, Value>, std::owner_less<>> edits_;
};

}  // namespace froth::detail
