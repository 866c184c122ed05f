#pragma once

#include <froth/world.hpp>

#include <map>

namespace froth {

/// Adds up the work that each generator, joint and contact does on the bodies, to tell where energy comes from. The
/// rows sum to the change in kinetic energy. It records forces, which slows a step.
///
///     auto table = world.addBehavior(WorkTable{});
///     world.advance(5);
///     for (const auto& [name, joules] : table->rows(world)) std::cout << name << ": " << joules << " J\n";
class WorkTable final : public IBehavior {
public:
    /// J by name, from when it was added up to the world's last step. A name is a generator's, one that it gave a
    /// force, or such as "contact ball, ground" and "joint arm, world". Bodies without names are all "body".
    [[nodiscard]] std::map<std::string, double> rows(const World& world) const;

    void added(World& world) override;
    void update(World& world) override;
    void parameters(Parameters& list) override;

private:
    std::map<std::string, double> rows_;
    std::uint64_t countedSteps_ = 0;
};

}  // namespace froth
