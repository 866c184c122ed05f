// Writes the files in examples/scenes/effects. Run it from the top of the tree when a stock effect has changed.

#include <froth/scene_file.hpp>
#include <froth/stock_effects.hpp>

int main() {
    for (const froth::effects::Stock& stock : froth::effects::all())
        froth::saveEffect(stock.make(), "examples/scenes/effects/" + std::string(stock.name) + ".json");
}
