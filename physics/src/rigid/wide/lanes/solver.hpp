#pragma once

#include "rigid/wide/lanes/bounce.hpp"
#include "rigid/wide/lanes/culling.hpp"
#include "rigid/wide/lanes/hinge_bundle.hpp"
#include "rigid/wide/lanes/joint_bundle.hpp"
#include "rigid/wide/lanes/mechanism_contact.hpp"
#include "rigid/wide/lanes/turning_contact.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// The soft step of Catto's "Solver2D" (2024): each substep adds the loads, starts from the last impulses, solves
/// with springs, moves the bodies, and solves again without them.
class Solver final : public ISolver {
public:
    [[gnu::flatten]] void cull(const State& state, Index first, CullResult& culled) const override {
        const std::size_t last = std::min<std::size_t>(first + CullResult::batchSize, state.pairs.size());
        for (; first < last; first += width) cullPairs(state, first, culled);
    }

    void solve(Context& context, Mechanisms& mechanisms, Iterations wanted) override {
        const SubstepContext substep{context.velocities.data(), context.moves.data(),
                                     context.state.seconds / substepCount};
        arrange(context.state.graph);
        forEachBundle(context, [&](auto& bundle, std::span<const Index> members, std::span<const Index> later) {
            bundle.prefetchToPrepare(context.state, later);
            bundle.prepare(context, members);
        });
        mechanisms.prepare();
        findSpecialLanes(context.state, mechanisms);
        for (int done = 0; done < substepCount; ++done) {
            for (TurningContact& contact : turning_) contact.collide(context);
            const int iterations = bounce(context, done) ? wanted.afterBounce : wanted.usual;
            advance(context, context.velocities, context.substepGains, 1);
            mechanisms.warmStart();
            forEachBundle(context, [&](auto& bundle, auto... /*members*/) { bundle.warmStart(substep); });
            for (int iteration = 0; iteration < iterations; ++iteration)
                pass<Pass::Push>(context, mechanisms, substep, Ends::Nothing);
            advance(context, context.moves, context.velocities, substep.seconds);
            for (int iteration = 1; iteration < iterations; ++iteration)
                pass<Pass::Relax>(context, mechanisms, substep, Ends::Nothing);
            pass<Pass::Relax>(context, mechanisms, substep, done + 1 < substepCount ? Ends::Substep : Ends::Step);
        }
        for (TurningContact& contact : turning_) contact.store(context.state);
    }

private:
    static constexpr std::size_t leastGrain = 192 / width;  ///< bundles that are worth handing to another thread
    static constexpr int maxBounceIterations = 8;

    /// What a pass is the last of. It winds that up while it has each bundle in the cache.
    enum class Ends : std::uint8_t { Nothing, Substep, Step };

    /// The bundles of one kind, color after color.
    template <class Bundle>
    struct Bundles {
        void arrange(const Graph& graph, Graph::Kind kind) {
            members.clear();
            for (Index color = 0; color < Graph::colorCount; ++color) {
                const std::size_t lanes = color == Graph::overflow ? 1 : width;
                const std::span<const Index> list = graph.members(color, kind);
                for (std::size_t first = 0; first < list.size(); first += lanes)
                    members.push_back(list.subspan(first, std::min(lanes, list.size() - first)));
                starts[color + 1] = members.size();
            }
            if (members.size() <= capacity) return;
            capacity = members.size() + members.size() / 8;
            bundles = nullptr;
            bundles = std::make_unique<Bundle[]>(capacity);
        }

        [[nodiscard]] std::size_t count(Index color) const { return starts[color + 1] - starts[color]; }

        /// Visits the bundles of a color. Each thread tends to get the same ones in every pass.
        template <class Visit>
        void share(Context& context, Index color, const Visit& visit) {
            if (count(color) == 0) return;
            context.forRanges(count(color), color == Graph::overflow ? count(color) : leastGrain,
                              [this, &visit, start = starts[color]](std::size_t first, std::size_t last) {
                                  this->run(visit, start + first, start + last);
                              });
        }

        template <class Visit>
        [[gnu::flatten]] void run(const Visit& visit, std::size_t first, std::size_t last) {
            for (std::size_t i = first; i < last; ++i)
                visit(bundles[i], members[i], members[std::min(i + 2, members.size() - 1)]);
        }

        std::unique_ptr<Bundle[]> bundles;
        std::size_t capacity = 0;
        std::vector<std::span<const Index>> members;
        std::array<std::size_t, Graph::colorCount + 1> starts{};
    };

    void arrange(const Graph& graph) {
        joints_.arrange(graph, Graph::Kind::Joint);
        hinges_.arrange(graph, Graph::Kind::Hinge);
        contacts_.arrange(graph, Graph::Kind::Contact);
        colors_.clear();
        for (Index color = 0; color < Graph::colorCount; ++color) {
            if (joints_.count(color) + hinges_.count(color) + contacts_.count(color) > 0) colors_.push_back(color);
        }
    }

    /// Calls `visit(bundle, its members, those of one that comes soon)`.
    template <class Visit>
    void forEachBundle(Context& context, const Visit& visit) {
        for (const Index color : colors_) {
            joints_.share(context, color, visit);
            hinges_.share(context, color, visit);
            contacts_.share(context, color, visit);
        }
    }

    template <Pass Which>
    void pass(Context& context, Mechanisms& mechanisms, const SubstepContext& substep, Ends ends) {
        for (const MechanismContact& contact : lent_) contact.lend<Which>(context, substep, lentOn_[contact.other()]);
        mechanisms.solve(Which);
        for (const MechanismContact& contact : lent_) contact.takeBack(context);
        forEachBundle(context, [&](auto& bundle, std::span<const Index> members, std::span<const Index> later) {
            const bool stores = Which == Pass::Relax && ends == Ends::Step;
            if (stores) bundle.prefetchToStore(context.state, later);
            bundle.template solve<Which>(substep);
            if (Which == Pass::Relax && ends != Ends::Nothing) bundle.endSubstep();
            if (stores) bundle.store(context, members);
        });
        if (ends == Ends::Step) mechanisms.store();
    }

    /// Nothing reads what this does to a body that sleeps, so if most are awake it runs over all.
    static void advance(Context& context, std::vector<SpatialVector>& values, const std::vector<SpatialVector>& rates,
                        float factor) {
        const bool all = context.awake.size() > values.size() / 2;
        context.forRanges(all ? values.size() : context.awake.size(), 2048,
                          [&, factor](std::size_t first, std::size_t last) {
                              Four* __restrict to = reinterpret_cast<Four*>(values.data());
                              const Four* __restrict from = reinterpret_cast<const Four*>(rates.data());
                              if (all) {
#pragma GCC unroll 4
                                  for (std::size_t i = first; i < last; ++i) to[i] += from[i] * factor;
                              } else {
                                  for (const BodyIndex body : std::span(context.awake).subspan(first, last - first))
                                      to[body] += from[body] * factor;
                              }
                          });
    }

    void findSpecialLanes(const State& state, const Mechanisms& mechanisms) {
        for (const MechanismContact& contact : lent_) lentOn_[contact.other()] = 0;
        lentOn_.resize(std::max(lentOn_.size(), state.bodies.size()));
        lent_.clear();
        for (ContactRows* rows : mechanisms.contacts()) {
            const GraphPosition position = state.pairs[rows->pair].position;
            const std::size_t lanes = position.color() == Graph::overflow ? 1 : width;
            lent_.emplace_back(contacts_.bundles[contacts_.starts[position.color()] + position.index() / lanes],
                               position.index() % lanes, *rows);
            ++lentOn_[lent_.back().other()];
        }
        bounces_.clear();
        turning_.clear();
        for (std::size_t i = 0; i < contacts_.members.size(); ++i) {
            ContactBundle& bundle = contacts_.bundles[i];
            for (std::size_t lane = 0; (bundle.bouncy || bundle.turning) && lane < contacts_.members[i].size();
                 ++lane) {
                const Index pair = contacts_.members[i][lane];
                if (state.pairs[pair].bouncy) bounces_.emplace_back(bundle, lane, state, state.pairs[pair]);
                if (state.pairs[pair].turning) turning_.emplace_back(bundle, lane, pair);
            }
        }
        joinBouncesAcrossSeams(state);
    }

    void joinBouncesAcrossSeams(const State& state) {
        atSeams_.clear();
        for (Bounce& bounce : bounces_) {
            if (bounce.maySpanSeam(state)) atSeams_.emplace_back(bounce.body(), &bounce);
        }
        std::ranges::sort(atSeams_);
        // The first `leaders` of a body's run are those that no other has adopted.
        for (auto run = atSeams_.begin(), leaders = run, next = run; next != atSeams_.end(); ++next) {
            if (next->first != run->first) run = leaders = next;
            const auto adopts = [&](const auto& leader) { return leader.second->adopt(*next->second, state); };
            if (std::none_of(run, leaders, adopts)) *leaders++ = *next;
        }
    }

    /// Returns whether the solver has a bounce to keep up.
    bool bounce(Context& context, int substepsDone) {
        bool any = true;
        for (int iteration = 0; any && iteration < maxBounceIterations; ++iteration) {
            any = false;
            for (Bounce& bounce : bounces_) any = bounce.solve(context, substepsDone) || any;
        }
        bool requested = false;
        for (Bounce& bounce : bounces_) requested = bounce.requestRebound(context) || requested;
        return requested;
    }

    Bundles<JointBundle> joints_;
    Bundles<HingeBundle> hinges_;
    Bundles<ContactBundle> contacts_;
    std::vector<Index> colors_;  ///< that are in use
    std::vector<Bounce> bounces_;
    std::vector<std::pair<BodyIndex, Bounce*>> atSeams_;
    std::vector<TurningContact> turning_;
    std::vector<MechanismContact> lent_;
    std::vector<std::uint32_t> lentOn_;  ///< by body: how many of those it is the other body of
};

}  // namespace froth::detail::wide::FROTH_TARGET
