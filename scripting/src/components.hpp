// Generators and behaviors whose code is a Lua function. Each finds its script's copy through the world that it is in.
#pragma once

#include <froth/decoration.hpp>
#include <froth/pairwise.hpp>
#include "machine/runtime.hpp"
#include "tracing/program.hpp"

namespace froth::detail::lua {

/// A function, and the script that it is of.
struct ScriptFunction {
    std::shared_ptr<Machine> machine;
    Callback callback;
    std::string name;
};

/// Of the script that is running. Without a name, it is called after its kind and its line.
ScriptFunction scriptFunction(Callback callback, std::string_view kind, std::optional<std::string> name = {});

/// Calls a field for the one element of a block.
void runPlainly(Runtime& runtime, const World* world, const Callback& field, Block& block);
void warnOfPlainCalls(Machine& machine, const std::string& name, const Error& why);
/// Draws with a function of the world and the canvas.
void draw(Runtime& runtime, const Callback& drawing, const World& world, Canvas& canvas);

template <class Interface>
class ScriptGenerator : public Interface {
public:
    explicit ScriptGenerator(ScriptFunction function = {}) : function_(std::move(function)) {}

    [[nodiscard]] std::string name() const override { return function_.name; }
    [[nodiscard]] bool finished() const override { return orphaned_; }
    void prepare(const World& world) override { orphaned_ = function_.machine->runtimeIn(world) == nullptr; }

protected:
    ScriptFunction function_;

private:
    bool orphaned_ = false;
};

/// It is traced again in each step, so that the variables that it reads are constants.
class ScriptField final : public ScriptGenerator<IField> {
public:
    using ScriptGenerator::ScriptGenerator;

    /// Returns why not, if it could not.
    std::optional<Error> trace(Runtime& runtime, const World* world);

    void prepare(const World& world) override;
    void generateBlock(Block& block) const override;
    [[nodiscard]] bool runsInBlocks() const override { return program_ != nullptr; }

private:
    std::shared_ptr<const Program> program_;
    std::uint64_t nextTrial_ = 0;  ///< the step; a trace that fails may be slow
};

class ScriptElementGenerator final : public ScriptGenerator<IForceGenerator> {
public:
    using ScriptGenerator::ScriptGenerator;

    void generate(Element& element) override;
};

class ScriptPairwise final : public ScriptGenerator<IGroupForce> {
public:
    explicit ScriptPairwise(ScriptFunction function = {}, float range = 1)
        : ScriptGenerator(std::move(function)), range_(range) {}

    void prepare(const World& world) override;
    void generateAll(std::span<const Sample> elements, std::span<Vec2> forces) override;
    void parameters(Parameters& list) override { list.add("range", range_, {.unit = "m", .min = 1e-3f}); }

private:
    float range_;
    const World* world_ = nullptr;  ///< for this step
    PairFinder finder_;
};

/// Null if it is none of those three.
const GeneratorType* scriptGeneratorType(const IForceGenerator& generator);

class ScriptBehavior final : public IBehavior {
public:
    explicit ScriptBehavior(ScriptFunction function) : function_(std::move(function)) {}

    void update(World& world) override;
    /// It lets go of the function, which may hold this behavior in turn.
    void removed(World& /*world*/) override { function_.callback = {}; }
    void added(World& world) override;
    [[nodiscard]] std::string name() const override { return function_.name; }

private:
    ScriptFunction function_;
};

class ScriptDecoration final : public IDecoration {
public:
    ScriptDecoration(ScriptFunction function, float z) : function_(std::move(function)), z_(z) {}

    void draw(const World& world, Canvas& canvas) const override;
    [[nodiscard]] float zOrder() const override { return z_; }
    [[nodiscard]] std::string name() const override { return function_.name; }
    void parameters(Parameters& list) override { list.add("z", z_, {.endless = true}); }

private:
    ScriptFunction function_;
    float z_;
};

}  // namespace froth::detail::lua
