// Files that a scene carries within itself. Each has a path, so that what takes a path needs no second form.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace froth::detail {

/// Bytes by relative path.
using FilePack = std::map<std::string, std::string>;

/// Keeps the files until the program ends, and returns the folder that they seem to lie in. Equal packs share one.
std::string mountPack(FilePack files);

/// Whether the path leads into such a folder, to a file or not.
bool isPacked(std::string_view path);

/// The bytes at such a path, if there are any.
std::optional<std::string_view> packedFile(std::string_view path);

}  // namespace froth::detail
