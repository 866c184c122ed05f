#pragma once

#include <froth/scene_file.hpp>

#include <string>

namespace froth {

/// What the editor opens.
struct EditorDef {
    std::string path{};    ///< any file that `loadScene` reads; one that does not exist is begun empty
    LoadDef load{};        ///< how it is read
    std::string player{};  ///< as in `PageDef`, for the Export button
};

/// Opens the editor, and returns an exit status for `main` when it is closed. With no path, it opens on a small scene
/// to play with. It throws if the file cannot be read.
int runEditor(const EditorDef& def = {});

}  // namespace froth
