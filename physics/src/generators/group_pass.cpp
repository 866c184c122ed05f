#include "generators/group_pass.hpp"

#include <froth/group_force.hpp>
#include "generators/lone_element.hpp"
#include "tables/force_limit.hpp"

#include <mutex>

namespace froth {
namespace detail {
namespace {

thread_local ThreadPool* groupThreads = nullptr;  // of the world whose group force is running

/// Lends a pool to the group forces on this thread, for as long as it lives.
class ThreadsScope {
public:
    explicit ThreadsScope(ThreadPool* threads) : outer_(std::exchange(groupThreads, threads)) {}
    ThreadsScope(const ThreadsScope&) = delete;
    ThreadsScope& operator=(const ThreadsScope&) = delete;
    ~ThreadsScope() { groupThreads = outer_; }

private:
    ThreadPool* outer_;
};

bool isOn(const Attachments& list, Slot generator) {
    return std::ranges::count(list, generator, &Attachment::generator) > 0;
}

/// Calls `onBody(slot)` and `onSet(slot)` for those that have the generator.
template <class OnBody, class OnSet>
void forEachMember(const WorldData& data, Slot generator, const OnBody& onBody, const OnSet& onSet) {
    data.bodies.active.forEach([&](Slot slot) {
        if (data.bodies.states[slot].takesForces() && isOn(data.bodies.states[slot].generators, generator))
            onBody(slot);
    });
    data.particles.slots.forEach([&](Slot slot) {
        if (!data.particles.sets[slot].paused && isOn(data.particles.sets[slot].generators, generator)) onSet(slot);
    });
}

void runGroup(WorldState& state, Slot generator, const Moment& now) {
    WorldData& data = state.data;
    std::vector<Sample>& samples = state.groupSamples;
    samples.clear();
    forEachMember(
        data, generator,
        [&](Slot slot) {
            samples.push_back(
                LoneElement(data.bodies, data.particles, {.body = data.bodies.slots.idAt(slot)}, now).sample());
        },
        [&](Slot slot) {
            const ParticleSet& set = data.particles.sets[slot];
            for (std::size_t i = 0; i < set.size; ++i)
                samples.push_back(set.lanes(i / blockSize, now).sample(i % blockSize));
        });
    state.groupForces.assign(samples.size(), {});
    auto& group = static_cast<IGroupForce&>(*data.generators[generator].stored.object);
    group.generateAll(samples, state.groupForces);

    std::size_t next = 0;
    const auto take = [&](const ForceLimit& limit) {
        const Wrench wrench{state.groupForces[next++]};
        if (limit.allows(wrench)) return wrench;
        const Vec2 place = samples[next - 1].position;
        if (!state.firstError) {
            state.report(
                StepError(join("force generator '", group.name(), "' failed at ", place, ": ", limit.objection(wrench)),
                          {group.name(), {}, place}));
        }
        return Wrench{};
    };
    forEachMember(
        data, generator,
        [&](Slot slot) {
            const Wrench wrench = take(ForceLimit::of(data.bodies.states[slot], now.substepLength));
            data.bodies.edit(slot).load += wrench;
            if (state.ledger) state.ledger->addGenerated(slot, generator, wrench, now.substepLength);
        },
        [&](Slot slot) {
            for (std::size_t i = 0; i < data.particles.sets[slot].size; ++i)
                state.deferredForces.push_back({slot, i, take({}).force});
        });
}

}  // namespace

void runGroupForces(WorldState& state, const Moment& now) {
    const CallerScope scope(state, Caller::Field);
    const ThreadsScope lent(&state.threads);
    for (Slot slot = 0; slot < state.data.generators.size(); ++slot) {
        const GeneratorTable::Entry& entry = state.data.generators[slot];
        if (!entry.runs(GeneratorKind::Group)) continue;
        try {
            runGroup(state, slot, now);
        } catch (...) {
            state.reportFailed(*entry.stored.object);
        }
    }
}

}  // namespace detail

void IGroupForce::inParallel(std::size_t count, std::size_t grain,
                             const std::function<void(std::size_t, std::size_t)>& work) {
    if (!work) detail::failEmpty("IGroupForce::inParallel's work");
    detail::ThreadPool* threads = detail::groupThreads;
    if (threads == nullptr) return work(0, count);
    const detail::ThreadsScope busy(nullptr);
    std::mutex mutex;
    std::pair<std::size_t, std::exception_ptr> lowest{count, nullptr};
    threads->forRanges(count, std::clamp<std::size_t>(grain, count / 1024 + 1, count + 1),
                       [&](std::size_t first, std::size_t last) {
                           try {
                               work(first, last);
                           } catch (...) {
                               const std::scoped_lock lock(mutex);
                               if (first <= lowest.first) lowest = {first, std::current_exception()};
                           }
                       });
    if (lowest.second) std::rethrow_exception(lowest.second);
}

void IGroupForce::generate(Element& /*element*/) {
    detail::fail("'", name(), "' acts on a group, so it cannot be run on one element");
}

}  // namespace froth
