#include "tracing/program.hpp"

#include <algorithm>
#include <span>

namespace froth::detail::lua {
namespace {

std::span<const NodeId> operandsIn(const Node& node) { return std::span(node.operands).first(operandsOf(node.op)); }

std::vector<std::uint32_t> countUses(const std::vector<Node>& nodes, const std::vector<NodeId>& results) {
    std::vector<std::uint32_t> uses(nodes.size());
    for (const NodeId result : results) ++uses[result];
    for (std::size_t id = nodes.size(); id-- > 0;) {
        if (uses[id] == 0) continue;
        for (const NodeId operand : operandsIn(nodes[id])) ++uses[operand];
    }
    return uses;
}

std::vector<bool> findUniforms(const std::vector<Node>& nodes) {
    std::vector<bool> uniform;
    uniform.reserve(nodes.size());
    for (const Node& node : nodes) {
        uniform.push_back(operandsOf(node.op) == 0 ? node.op <= Op::TimeStep
                                                   : std::ranges::all_of(operandsIn(node), [&](NodeId each) {
                                                         return bool{uniform[each]};
                                                     }));
    }
    return uniform;
}

/// Merges each product that has one use into that use.
void fuseProducts(std::vector<Node>& nodes, const std::vector<std::uint32_t>& uses, const std::vector<bool>& uniform) {
    struct Fusion {
        Op user;
        std::array<Op, 2> bySide;
    };
    static constexpr std::array fusions{Fusion{Op::Add, {Op::MultiplyAdd, Op::MultiplyAdd}},
                                        Fusion{Op::Subtract, {Op::MultiplySubtract, Op::SubtractProduct}},
                                        Fusion{Op::Multiply, {Op::MultiplyTwice, Op::MultiplyTwice}},
                                        Fusion{Op::Divide, {Op::MultiplyDivide, Op::DivideByProduct}}};
    for (std::size_t id = nodes.size(); id-- > 0;) {
        const auto fusion = std::ranges::find(fusions, nodes[id].op, &Fusion::user);
        for (std::size_t side = 0; side < 2 && fusion != fusions.end(); ++side) {
            const NodeId part = nodes[id].operands[side];
            if (nodes[part].op != Op::Multiply || uses[part] != 1 || uniform[part]) continue;
            nodes[id] = {fusion->bySide[side],
                         {nodes[part].operands[0], nodes[part].operands[1], nodes[id].operands[1 - side]}};
            break;
        }
    }
}

/// Where a node's lanes lie. A uniform is one run that serves for all.
struct Operand {
    const float* run = nullptr;
    std::size_t stride = 0;
};

struct alignas(64) Register {
    Lane<float> lanes;
};

struct alignas(64) Uniform {
    std::array<float, runLength> lanes;
};

template <Op Which>
[[gnu::always_inline]] inline void evaluateRun(float* __restrict out, const float* __restrict a,
                                               const float* __restrict b, const float* __restrict c) {
    for (std::size_t i = 0; i < runLength; ++i) out[i] = evaluate<Which>(a[i], b[i], c[i]);
}

}  // namespace

Program::Program(const Graph& graph, const std::vector<NodeId>& results)
    : results_(results), nodeCount_(graph.nodes().size()) {
    std::vector<Node> nodes = graph.nodes();
    const std::vector<bool> uniform = findUniforms(nodes);
    fuseProducts(nodes, countUses(nodes, results), uniform);
    std::vector<std::uint32_t> usesLeft = countUses(nodes, results);
    std::vector<std::uint32_t> places(nodes.size());
    std::vector<std::uint32_t> free;
    for (NodeId id = 0; id < nodes.size(); ++id) {
        if (usesLeft[id] == 0) continue;
        if (!uniform[id] && free.empty()) free.push_back(registers_++);
        places[id] = uniform[id] ? uniforms_++ : free.back();
        if (!uniform[id]) free.pop_back();
        instructions_.push_back({nodes[id], id, places[id], uniform[id]});
        // Only now, so that no loop writes where it reads.
        for (const NodeId operand : operandsIn(nodes[id])) {
            if (--usesLeft[operand] == 0 && !uniform[operand]) free.push_back(places[operand]);
        }
    }
}

/// One program on one block. Its loops go in whole runs, and what lies past the block's count is not used.
class Program::Run {
public:
    Run(const Program& program, const BlockAccess& block)
        : program_(program), lanes_(block.lanes), forces_(block.forces) {
        static thread_local std::vector<Register> registers;
        static thread_local std::vector<Uniform> uniforms;
        static thread_local std::vector<Operand> operands;
        const auto atLeast = [](auto& items, std::size_t count) {
            if (items.size() < count) items.resize(count);
            return items.data();
        };
        registers_ = atLeast(registers, program.registers_);
        uniforms_ = atLeast(uniforms, program.uniforms_);
        operands_ = atLeast(operands, program.nodeCount_);
    }

    void operator()() const {
        for (const Instruction& instruction : program_.instructions_) {
            operands_[instruction.result] =
                instruction.uniform
                    ? Operand{spread(instruction), 0}
                    : Operand{operandsOf(instruction.node.op) == 0 ? input(instruction) : compute(instruction),
                              runLength};
        }
        const bool adding = std::exchange(forces_.hasForce, true);
        deliver(0, forces_.lanes.x, adding);
        deliver(1, forces_.lanes.y, adding);
        if (program_.results_.size() < 3) return;
        forces_.hasTorque = true;
        deliver(2, forces_.lanes.torque, true);
    }

private:
    [[nodiscard]] Operand operand(const Node& node, std::size_t index) const {
        return operands_[node.operands[index < operandsOf(node.op) ? index : 0]];
    }

    [[nodiscard]] const float* spread(const Instruction& instruction) const {
        const Node& node = instruction.node;
        auto& lanes = uniforms_[instruction.place].lanes;
        lanes.fill(node.op == Op::Constant ? std::bit_cast<float>(node.operands[0])
                   : node.op == Op::Time   ? lanes_.moment.time
                   : node.op == Op::TimeStep
                       ? lanes_.moment.substepLength
                       : evaluate(node.op, *operand(node, 0).run, *operand(node, 1).run, *operand(node, 2).run));
        return lanes.data();
    }

    [[nodiscard]] const float* input(const Instruction& instruction) const {
        const auto worked = [&](const auto& valueAt) {
            float* out = registers_[instruction.place].lanes.data();
            forEachLane(lanes_.count, [out, valueAt](std::size_t i) { out[i] = valueAt(i); });
            return out;
        };
        const MotionLanes& motion = *lanes_.motion;
        const TraitLanes& traits = *lanes_.traits;
        switch (instruction.node.op) {
            case Op::X:
                return motion.x.data();
            case Op::Y:
                return motion.y.data();
            case Op::VelocityX:
                return motion.vx.data();
            case Op::VelocityY:
                return motion.vy.data();
            case Op::Mass:
                return motion.mass.data();
            case Op::Angle:
                return traits.angle.data();
            case Op::Spin:
                return traits.spin.data();
            case Op::Radius:
                return traits.radius.data();
            case Op::Life:
                return traits.life.data();
            case Op::Inertia:
                return worked([lanes = lanes_](std::size_t i) { return lanes.inertia(i); });
            case Op::Age:
                return worked([moment = lanes_.moment, &traits](std::size_t i) { return moment.ageOf(traits, i); });
            case Op::Seed:
                return worked([&traits](std::size_t i) { return std::bit_cast<float>(traits.seed[i]); });
            default:
                return worked([bits = lanes_.category](std::size_t) { return std::bit_cast<float>(bits); });
        }
    }

    [[nodiscard]] const float* compute(const Instruction& instruction) const {
        float* const out = registers_[instruction.place].lanes.data();
        Operand a = operand(instruction.node, 0);
        Operand b = operand(instruction.node, 1);
        Operand c = operand(instruction.node, 2);
        for (int i = 0; i < 4; ++i) forces_.nextBlock.advance();
        visitOp(instruction.node.op, [&, count = lanes_.count](auto which) {
            if constexpr (operandsOf(which()) > 0) {
                for (std::size_t first = 0; first < count; first += runLength) {
                    evaluateRun<which()>(out + first, a.run, b.run, c.run);
                    a.run += a.stride;
                    b.run += b.stride;
                    c.run += c.stride;
                }
            }
        });
        return out;
    }

    void deliver(std::size_t result, Lane<float>& to, bool adding) const {
        const Operand from = operands_[program_.results_[result]];
        const auto loop = [&](const auto& valueAt) {
            float* out = to.data();
            if (adding) return forEachLaneInPlace(lanes_.count, [=](std::size_t i) { out[i] += valueAt(i); });
            forEachLane(lanes_.count, [=](std::size_t i) { out[i] = valueAt(i); });
        };
        if (from.stride == 0) return loop([value = *from.run](std::size_t) { return value; });
        loop([run = from.run](std::size_t i) { return run[i]; });
    }

    const Program& program_;
    const Lanes& lanes_;
    BlockForces& forces_;
    Register* registers_;
    Uniform* uniforms_;
    Operand* operands_;
};

void Program::addTo(Block& block) const {
    const BlockAccess access(block);
    runKernel(access.instructions, Run(*this, access));
}

}  // namespace froth::detail::lua
