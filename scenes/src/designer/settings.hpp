#pragma once

#include <froth/color.hpp>
#include <froth/range.hpp>
#include <froth/vec2.hpp>

#include <map>
#include <string>

namespace froth::detail {

/// A Particle Designer file as one flat list. Keys are spelled as in a plist, and matched without regard to case.
class DesignerSettings {
public:
    explicit DesignerSettings(std::string_view xml);

    [[nodiscard]] bool isPlist() const { return isPlist_; }
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] float number(std::string_view key, float missing = 0) const;
    [[nodiscard]] Vec2 point(std::string_view key) const;
    [[nodiscard]] Color color(std::string_view key) const;
    /// The mean, give or take the variance, times `factor`. By default the variance's key is made from the mean's.
    [[nodiscard]] Range range(std::string_view key, float factor, std::string_view varianceKey = {}) const;

private:
    struct Setting {
        std::string text;
        std::ptrdiff_t offset = 0;
    };

    std::string_view xml_;
    std::map<std::string, Setting> settings_;
    bool isPlist_ = false;
};

/// The bytes of an embedded picture, from base64 that may hold gzip.
std::string unpackTexture(std::string_view data);

}  // namespace froth::detail
