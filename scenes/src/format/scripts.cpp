#include "format/scripts.hpp"

#include "text.hpp"

#include <atomic>

namespace froth::detail {
namespace {

std::atomic<const ScriptSupport*> current{nullptr};

}  // namespace

void setScriptSupport(const ScriptSupport& support) { current = &support; }

#ifdef FROTH_LINKS_SCRIPTING
bool enableScriptsInFiles();
bool hasScriptSupport() { return enableScriptsInFiles(); }
#else
bool hasScriptSupport() { return current != nullptr; }
#endif

const ScriptSupport& scriptSupport() {
    if (!hasScriptSupport())
        fail("this program cannot run Lua: it must include <froth/script.hpp>, and link froth::scripting");
    return *current;
}

ScriptOrigin scriptInFile(const std::filesystem::path& path, std::string text) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    return {path.filename().string(), std::move(text), whole, whole.parent_path()};
}

ScriptOrigin scriptInFile(const std::filesystem::path& path) try {
    if (lowercase(path.extension().string()) != ".lua") fail("its name must end in .lua");
    return scriptInFile(path, readFile(path));
} catch (const Error& error) {
    fail("the script '", path.string(), "': ", error.what());
}

}  // namespace froth::detail
