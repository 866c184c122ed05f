#include "rigid/box2d/backstop.hpp"
#include "rigid/box2d/bounce.hpp"
#include "rigid/box2d/casts.hpp"
#include "rigid/box2d/contacts.hpp"
#include "rigid/box2d/joints.hpp"
#include "rigid/box2d/make_body.hpp"
#include "rigid/box2d/pacing.hpp"
#include "rigid/box2d/sleepers.hpp"
#include "rigid/rigid_engine.hpp"

#include <mutex>

namespace froth::detail {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

/// Box2D fills a global table at its first contact, behind a plain bool. Two threads must not race to it.
void makeFirstContact() {
    const auto world = std::make_unique<b2World>(b2Vec2{0, 0});
    b2BodyDef def;
    def.type = b2_dynamicBody;
    b2CircleShape circle;
    circle.m_radius = 1;
    world->CreateBody(&def)->CreateFixture(&circle, 1);
    world->CreateBody(&def)->CreateFixture(&circle, 1);
    world->Step(0, 1, 1);
}

class Box2dEngine final : public IRigidEngine {
public:
    Box2dEngine(BodyTable& table, const JointTable& joints)
        : table_(table),
          jointTable_(joints),
          sleepers_(table, bodies_),
          joints_(world_, table, joints, bodies_),
          bounces_(table),
          warmStarts_(table),
          contacts_(table, bounces_, warmStarts_, [this](Slot slot) { wakeWithLoads(slot); }) {
        world_.SetAllowSleeping(false);
        world_.SetContactListener(&contacts_);
        world_.SetContactFilter(&contacts_);
        bodies_.resize(table.states.size());
        loadSpent_.resize(table.states.size());
        IndexSet asleep;
        table.slots.forEach([&](Slot slot) {
            if (table.states[slot].activity == Activity::Asleep) asleep.insert(slot);
            if (table.states[slot].activity != Activity::Absent) create(slot);
        });
        for (const JointId id : joints.slots.oldestFirst()) joints_.create(id.slot);
        // Box2D looks for touches only between awake bodies, and a step of no time does nothing else.
        world_.Step(0, 0, 0);
        sleepers_.sleep(
            [&](Slot slot) { return asleep.contains(slot) ? SleepReadiness::Still : SleepReadiness::Restless; });
    }

    void add(Slot slot) override {
        create(slot);
        for (const Slot joint : table_.states[slot].joints) addJoint(joint);
        wakeAround(slot);
    }

    void remove(Slot slot) override {
        sleepers_.wakeTouching(slot);
        const std::vector<Slot>& joints = table_.states[slot].joints;
        std::for_each(joints.rbegin(), joints.rend(), [this](Slot joint) { removeJoint(joint); });
        warmStarts_.keep(*bodies_[slot]);
        world_.DestroyBody(bodies_[slot]);
        bodies_[slot] = nullptr;
        table_.setActivity(slot, Activity::Absent);
    }

    void poseChanged(Slot slot) override {
        sleepers_.wakeTouching(slot);
        writePose(slot, table_.states[slot].motion);
        wakeAround(slot);
    }

    void velocityChanged(Slot slot) override {
        sleepers_.wake(slot);
        writeVelocity(slot, table_.states[slot].motion);
    }

    void addJoint(Slot slot) override {
        wakeJoined(jointTable_.states[slot]);
        joints_.create(slot);
    }

    void removeJoint(Slot slot) override {
        wakeJoined(jointTable_.states[slot]);
        joints_.destroy(slot);
        // Box2D would not look again at two bodies that the joint kept from colliding.
        b2Body* body = bodies_[jointTable_.states[slot].a.slot];
        for (b2Fixture* part = body != nullptr ? body->GetFixtureList() : nullptr; part != nullptr;
             part = part->GetNext())
            part->Refilter();
    }

    void jointChanged(Slot slot) override {
        wakeJoined(jointTable_.states[slot]);
        joints_.update(slot);
    }

    [[nodiscard]] Wrench reaction(Slot joint) const override { return joints_.reaction(joint); }

    [[nodiscard]] bool isFree(Slot slot) const override {
        bool free = !contacts_.hasNewTouch(slot);
        forEachNeighbor(bodies_[slot], [&](Slot /*other*/) { free = false; });
        return free;
    }

    void wake(Slot slot) override { sleepers_.wake(slot); }
    void sleep(FunctionRef<SleepReadiness(Slot)> readinessOf) override { sleepers_.sleep(readinessOf); }

    void step(float seconds, ForceLedger* ledger) override {
        pacing_.plan(world_, table_, jointTable_, seconds);
        for (const Pacing::FreeMove& move : pacing_.freeMoves) holdStill(move.slot);
        if (pacing_.slices > 1) pushFreeBodiesAtOnce(seconds);

        const float slice = seconds / static_cast<float>(pacing_.slices);
        for (int done = 0; done < pacing_.slices && (done == 0 || isFinite()); ++done) {
            bounces_.beginSlice(slice);
            bool anyBullet = false;
            table_.forEachAwake([&](Slot slot) {
                applyLoad(slot);
                bodies_[slot]->SetBullet(isBullet(*bodies_[slot], table_.states[slot].inertia, slice));
                anyBullet = anyBullet || bodies_[slot]->IsBullet();
            });
            if (ledger != nullptr) {
                solveRecording(slice, Recorder(*ledger, table_, bodies_, slice / seconds));
            } else {
                solve(slice);
            }
            if (anyBullet) holdBackAll();
        }
        warmStarts_.forget();
        joints_.noteStep(slice);
        if (!isFinite()) return blameFirstBlownUp();

        for (const Pacing::FreeMove& move : pacing_.freeMoves) {
            writePose(move.slot, move.end);
            writeVelocity(move.slot, move.end);
        }
        table_.forEachAwake([&](Slot slot) {
            const b2Body& body = *bodies_[slot];
            // Slices add up their own rounding.
            if (loadSpent_[slot] && !contacts_.hasNewTouch(slot)) writePose(slot, table_.states[slot].coasted(seconds));
            table_.states.edit(slot).motion = {fromB2(body.GetPosition()), body.GetAngle(),
                                               fromB2(body.GetLinearVelocity()), body.GetAngularVelocity()};
            loadSpent_[slot] = false;
        });
    }

    [[nodiscard]] bool isSpoiled() const override { return spoiled_; }

    void recallContacts(ForceLedger& ledger, float factor) const override {
        Recorder recorder(ledger, table_, bodies_, factor);
        recorder.recall(world_, false);
        recorder.finish();
    }

    void visitContacts(Slot slot, FunctionRef<void(const ContactPoint&)> visit) const override {
        if (slot < bodies_.size() && bodies_[slot] != nullptr) contacts_.visitPoints(*bodies_[slot], visit);
    }

    [[nodiscard]] std::span<const Touch> touches() const override { return contacts_.touches(); }
    void clearTouches() override { contacts_.clearTouches(); }

    void search(const Bounds& bounds, FunctionRef<void(Slot)> visit) const override {
        forEachFixtureNear(world_, bounds, [&](b2Fixture* fixture) {
            visit(slotOf(fixture));
            return true;
        });
    }

    void cast(const Bounds& box, Vec2 travel, const float& lastShare, FunctionRef<void(Slot)> visit) const override {
        castThrough(world_, box, travel, lastShare, visit);
    }

private:
    void holdBackAll() {
        table_.forEachAwake([&](Slot slot) {
            if (bodies_[slot]->GetType() == b2_dynamicBody && isFinite(*bodies_[slot]))
                holdBackAtScenery(*bodies_[slot], bounces_.startOf(slot), table_);
        });
    }

    void solve(float seconds) { world_.Step(seconds, iterationsWanted(), positionIterations); }

    void solveRecording(float seconds, Recorder recorder) {
        recorder.recall(world_, true);
        contacts_.recorder = &recorder;
        solve(seconds);
        contacts_.recorder = nullptr;
        recorder.finish();
        joints_.noteStep(seconds);
        joints_.record(recorder);
    }

    /// A heavy body that lands on a light one needs about as many iterations as their ratio of masses, or it springs
    /// back. For a few steps after such a hit it gets them, within a fixed amount of work.
    int iterationsWanted() {
        constexpr float mostContactSolves = 20'000;
        const float ratio = contacts_.takeMassRatio();
        effort_ = std::max(effort_ * 0.8f, ratio > 10 ? 10 * std::min(ratio, 200.0f) : 0);
        const float affordable =
            mostContactSolves / static_cast<float>(1 + world_.GetContactCount() + world_.GetJointCount());
        return std::max(velocityIterations, static_cast<int>(std::min(effort_, affordable)));
    }

    /// Joints that fight can blow up. Box2D then crawls, so the step ends there.
    bool isFinite() {
        bool finite = true;
        table_.forEachAwake([&](Slot slot) { finite = finite && isFinite(*bodies_[slot]); });
        return finite;
    }

    static bool isFinite(const b2Body& body) {
        return body.GetPosition().IsValid() && b2IsValid(body.GetAngle()) && body.GetLinearVelocity().IsValid() &&
               b2IsValid(body.GetAngularVelocity());
    }

    /// Box2D writes an island's NaNs into the static bodies that it leans on, and from there they reach every later
    /// island. So only the first is blamed, and all other bodies stay as they were before the step.
    void blameFirstBlownUp() {
        spoiled_ = true;
        for (b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
            if (body->GetType() != b2_dynamicBody || isFinite(*body)) continue;
            table_.edit(slotOf(body)).motion.velocity.x = forever;
            return;
        }
    }

    void create(Slot slot) {
        bodies_.resize(table_.states.size());
        loadSpent_.resize(table_.states.size());
        bodies_[slot] = makeBody(world_, table_, slot);
        table_.setActivity(slot, table_.states[slot].type == BodyType::Static ? Activity::Fixed : Activity::Awake);
    }

    void wakeAround(Slot slot) {
        if (sleepers_.anyAsleep()) wakeAroundIfFixed(table_, slot);
    }

    void writePose(Slot slot, const Motion& motion) { bodies_[slot]->SetTransform(toB2(motion.center), motion.angle); }

    void writeVelocity(Slot slot, const Motion& motion) {
        bodies_[slot]->SetLinearVelocity(toB2(motion.velocity));
        bodies_[slot]->SetAngularVelocity(motion.spin);
    }

    /// Holds a body still while Box2D steps.
    void holdStill(Slot slot) {
        writeVelocity(slot, {});
        loadSpent_[slot] = true;
    }

    /// Keeps a body that touches nothing on the path that a particle takes, however the step is sliced.
    void pushFreeBodiesAtOnce(float seconds) {
        table_.forEachAwake([&](Slot slot) {
            if (loadSpent_[slot] || !isFree(slot)) return;
            writeVelocity(slot, table_.states[slot].coasted(seconds));
            loadSpent_[slot] = true;
        });
    }

    void applyLoad(Slot slot) {
        const Wrench load = loadSpent_[slot] ? Wrench{} : table_.states[slot].load;
        bounces_.note(slot, *bodies_[slot], load.force);
        bodies_[slot]->ApplyForceToCenter(toB2(load.force), false);
        bodies_[slot]->ApplyTorque(load.torque, false);
    }

    /// Box2D finds touches before it solves. Bodies that wake then would be weightless for a step without their
    /// loads, while last step's contact impulses pushed them up.
    void wakeWithLoads(Slot slot) {
        if (!sleepers_.anyAsleep()) return;
        for (const Slot woken : sleepers_.wake(slot)) applyLoad(woken);
    }

    BodyTable& table_;
    const JointTable& jointTable_;
    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
    std::vector<bool> loadSpent_;  ///< whether a body's load for this step is in its velocity already
    float effort_ = 0;
    bool spoiled_ = false;  ///< by NaNs, which stay in its static bodies and its caches
    Sleepers sleepers_;
    Joints joints_;
    Pacing pacing_;
    Bounces bounces_;
    WarmStarts warmStarts_;
    Contacts contacts_;
};

}  // namespace

std::unique_ptr<IRigidEngine> makeBox2dEngine(BodyTable& bodies, const JointTable& joints) {
    static std::once_flag once;
    std::call_once(once, makeFirstContact);
    return std::make_unique<Box2dEngine>(bodies, joints);
}

}  // namespace froth::detail
