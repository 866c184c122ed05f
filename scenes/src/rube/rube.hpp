#pragma once

#include "json/json.hpp"
#include "loading.hpp"

namespace froth::detail {

inline constexpr std::string_view rubeDocumentAdvice =
    "it is the R.U.B.E. editor's own document: export the scene from there as JSON, and open that";

bool isRubeExport(const Json& root);
World importRube(const Json& json, Loading& loading);

namespace rube {

/// An object of the export, in which what is missing is zero unless a default is given.
struct Item {
    const Json& json;

    [[nodiscard]] bool has(std::string_view key) const { return json.find(key) != nullptr; }
    [[nodiscard]] float real(std::string_view key, float missing = 0) const;
    [[nodiscard]] bool flag(std::string_view key, bool missing = false) const;
    [[nodiscard]] std::int64_t whole(std::string_view key, std::int64_t least, std::int64_t most,
                                     std::int64_t missing = 0) const;
    [[nodiscard]] Vec2 point(std::string_view key) const;
    [[nodiscard]] std::vector<Vec2> points(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] const Json::List& list(std::string_view key) const;
    /// A place in a list of that size.
    [[nodiscard]] std::size_t index(std::string_view key, std::size_t size) const;

    /// Notes what only the editor and the game know the meaning of.
    void leaveOutExtras(Loading& loading, bool namesAreKept = false) const;
};

BodyDef bodyOf(const Item& body, Loading& loading);
void addJoints(const Item& root, const std::vector<Body>& bodies, World& world, Loading& loading);

}  // namespace rube
}  // namespace froth::detail
