// How a scene names other files, or carries them within itself.

#include <froth/detail/base64.hpp>
#include "format/writer.hpp"
#include "text.hpp"

namespace froth::detail {

namespace fs = std::filesystem;

bool Writer::embeds(const fs::path& path) const { return embed_ == Embed::Yes || isPacked(path.generic_string()); }

std::string Writer::packFolder(const fs::path& folder) {
    return packedFolders_.try_emplace(folder.lexically_normal(), join("files", packedFolders_.size() + 1))
        .first->second;
}

std::string Writer::pack(const fs::path& file, const fs::path& folder) {
    std::string name = join(packFolder(folder), "/",
                            file.lexically_normal().lexically_relative(folder.lexically_normal()).generic_string());
    if (files.find(name) != nullptr) return name;
    if (!isFile(file)) fail("cannot embed '", file.string(), "', which is missing");
    std::string bytes = readFile(file);
    const bool isText = lowercase(name).ends_with(".lua") && isUtf8(bytes);
    files.add(name, isText ? jsonObject({{"text", {std::move(bytes)}}}) : Json{toBase64(bytes)});
    return name;
}

std::string Writer::relative(const fs::path& path) {
    const fs::path whole = fs::absolute(path);
    if (embeds(whole)) return pack(whole, whole.parent_path());
    std::error_code problem;
    const fs::path near = fs::proximate(whole, folder_, problem);
    return (problem ? path : near).generic_string();
}

Json Writer::writeScript(const ISavedScript& script) {
    const ScriptOrigin& origin = script.origin();
    ScriptRecord record;
    record.parameters.made = script.changedParameters();
    // A source finds its files beside the scene, so they go along when it is saved elsewhere.
    if (embeds(origin.folder) || (origin.file.empty() && origin.folder.lexically_normal() != folder_)) {
        for (const fs::path& asset : script.assets()) {
            pack(asset, origin.folder);
            if (origin.file.empty()) record.folder = packFolder(origin.folder);
        }
    }
    if (!origin.file.empty()) {
        record.file = relative(origin.file);
    } else {
        record.name = origin.name == "script" ? "" : origin.name;
        record.source = origin.source.empty() ? " " : origin.source;
    }
    return write(std::move(record));
}

}  // namespace froth::detail
