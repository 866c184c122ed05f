// A program with a Dear ImGui of its own, which the inspector must leave alone.

#include <froth/froth.hpp>

#include <imgui.h>

#include <iostream>

int main() {
    // If the two shared any code or state, the inspector's memory would be counted here.
    static int allocations = 0;
    ImGui::SetAllocatorFunctions(
        [](std::size_t size, void* /*user*/) {
            ++allocations;
            return std::malloc(size);
        },
        [](void* memory, void* /*user*/) { std::free(memory); });
    ImGuiContext* own = ImGui::CreateContext();
    ImVector<int> numbers;
    numbers.push_back(1);
    const int ownAllocations = allocations;

    froth::World world;
    froth::App app(world, {.size = {400, 400}});
    app.showInspector();
    int frames = 0;
    int sceneWidth = 0;
    app.addOverlay([&](const froth::World& /*world*/, froth::Canvas& canvas) {
        sceneWidth = canvas.size().width;
        if (++frames == 5) app.quit();
    });
    const int status = app.run();

    std::cout << "the inspector left the scene " << sceneWidth << " pixels, and made " << allocations - ownAllocations
              << " allocations through the program's own Dear ImGui\n";
    // Where they do share the library, the program must still keep its context.
    const bool sharesCode = allocations != ownAllocations;
    const bool apart =
        ownAllocations > 0 && sharesCode != bool{FROTH_IMGUI_IS_PRIVATE} && ImGui::GetCurrentContext() == own;
    ImGui::DestroyContext(own);
    return status == 0 && sceneWidth < 400 && apart ? 0 : 1;
}
