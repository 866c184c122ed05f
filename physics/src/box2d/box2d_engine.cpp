#include "box2d/bounce.hpp"
#include "box2d/convert.hpp"
#include "box2d/islands.hpp"
#include "box2d/make_body.hpp"
#include "box2d/pacing.hpp"
#include "box2d/seams.hpp"
#include "rigid_engine.hpp"

#include <mutex>
#include <unordered_set>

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

/// Box2D sees a body at a one-sided edge only once its center is through, and would then pop it out in front.
bool comesFromBehind(b2Contact& contact, const b2WorldManifold& manifold) {
    const float separation = std::min(manifold.separations[0], manifold.separations[contact.GetManifold()->pointCount - 1]);
    return isOneSided(contact.GetFixtureA()) && separation < -4 * b2_linearSlop;
}

class Box2dEngine final : public IRigidEngine, private b2ContactListener {
public:
    explicit Box2dEngine(BodyTable& table) : table_(table), islands_(table, bodies_), bounces_(table) {
        world_.SetAllowSleeping(false);
        world_.SetContactListener(this);
        std::vector<Calm> calm(table.states.size(), Calm::Restless);
        table.slots.forEach([&](Slot slot) {
            if (table.states[slot].activity == Activity::Asleep) calm[slot] = Calm::Still;
            if (table.states[slot].activity != Activity::Absent) create(slot);
        });
        // Box2D looks for touches only between awake bodies, and a step of no time does nothing else.
        world_.Step(0, 0, 0);
        islands_.sleep(calm);
    }

    void add(Slot slot) override {
        create(slot);
        wakeAround(slot);
    }

    void remove(Slot slot) override {
        islands_.wakeTouching(slot);
        world_.DestroyBody(bodies_[slot]);
        bodies_[slot] = nullptr;
        table_.states[slot].activity = Activity::Absent;
    }

    void poseChanged(Slot slot) override {
        islands_.wakeTouching(slot);
        writePose(slot, table_.states[slot].motion);
        wakeAround(slot);
    }

    void velocityChanged(Slot slot) override {
        islands_.wake(slot);
        writeVelocity(slot, table_.states[slot].motion);
    }

    void wake(Slot slot) override { islands_.wake(slot); }
    void sleep(std::span<const Calm> calm) override { islands_.sleep(calm); }

    void step(float seconds) override {
        pacing_.plan(world_, table_, seconds);
        for (const Pacing::Flight& flight : pacing_.flights) ground(flight.slot);
        if (pacing_.slices > 1) pushFreeBodiesAtOnce(seconds);

        for (int slice = 0; slice < pacing_.slices; ++slice) {
            bounces_.beginSlice(seconds / static_cast<float>(pacing_.slices));
            forEachAwake([this](Slot slot) { applyLoad(slot); });
            world_.Step(seconds / static_cast<float>(pacing_.slices), velocityIterations, positionIterations);
        }

        for (const Pacing::Flight& flight : pacing_.flights) {
            writePose(flight.slot, flight.end);
            writeVelocity(flight.slot, flight.end);
        }
        forEachAwake([&](Slot slot) {
            const b2Body& body = *bodies_[slot];
            // Slices add up their own rounding.
            if (notes_[slot].loadSpent && !notes_[slot].newTouch) writePose(slot, table_.states[slot].coasted(seconds));
            table_.states[slot].motion = {fromB2(body.GetPosition()), body.GetAngle(), fromB2(body.GetLinearVelocity()),
                                          body.GetAngularVelocity()};
            notes_[slot].loadSpent = false;
        });
    }

    [[nodiscard]] std::span<const Touch> touches() const override { return touches_; }

    void clearTouches() override {
        for (const Touch& touch : touches_) notes_[touch.a.slot].newTouch = notes_[touch.b.slot].newTouch = false;
        touches_.clear();
    }

    [[nodiscard]] std::vector<Slot> near(const Bounds& bounds) const override {
        std::vector<Slot> slots;
        forEachFixtureNear(world_, bounds, [&](b2Fixture* fixture) {
            slots.push_back(slotOf(fixture));
            return true;
        });
        return slots;
    }

private:
    struct Notes {
        bool newTouch = false;
        bool loadSpent = false;
    };

    template <class Visit>
    void forEachAwake(const Visit& visit) {
        for (Slot slot = 0; slot < bodies_.size(); ++slot) {
            if (table_.states[slot].activity == Activity::Awake) visit(slot);
        }
    }

    void create(Slot slot) {
        bodies_.resize(table_.states.size());
        notes_.resize(table_.states.size());
        bodies_[slot] = makeBody(world_, table_, slot);
        BodyState& state = table_.states[slot];
        state.activity = state.type == BodyType::Static ? Activity::Fixed : Activity::Awake;
    }

    /// An awake body finds its own new touches. A static one does not.
    void wakeAround(Slot slot) {
        const BodyState& state = table_.states[slot];
        if (state.activity != Activity::Fixed || !islands_.anyAsleep()) return;
        for (const Slot other : near(table_.infos[slot].geometry->boundsAt(state.pose()))) islands_.wake(other);
    }

    void writePose(Slot slot, const Motion& motion) { bodies_[slot]->SetTransform(toB2(motion.center), motion.angle); }

    void writeVelocity(Slot slot, const Motion& motion) {
        bodies_[slot]->SetLinearVelocity(toB2(motion.velocity));
        bodies_[slot]->SetAngularVelocity(motion.spin);
    }

    /// Holds a body still while Box2D steps.
    void ground(Slot slot) {
        writeVelocity(slot, {});
        notes_[slot].loadSpent = true;
    }

    /// Keeps a body that touches nothing on the path that a particle takes, however the step is sliced.
    void pushFreeBodiesAtOnce(float seconds) {
        forEachAwake([&](Slot slot) {
            bool free = !notes_[slot].loadSpent;
            forEachNeighbor(bodies_[slot], [&](Slot /*other*/) { free = false; });
            if (!free) return;
            writeVelocity(slot, table_.states[slot].coasted(seconds));
            notes_[slot].loadSpent = true;
        });
    }

    void applyLoad(Slot slot) {
        const Wrench load = notes_[slot].loadSpent ? Wrench{} : table_.states[slot].load;
        bounces_.note(slot, *bodies_[slot], load.force);
        bodies_[slot]->ApplyForceToCenter(toB2(load.force), false);
        bodies_[slot]->ApplyTorque(load.torque, false);
    }

    Touch& report(Touch::Kind kind, b2Contact* contact) {
        const Slot a = slotOf(contact->GetFixtureA());
        const Slot b = slotOf(contact->GetFixtureB());
        return touches_.emplace_back(Touch{.kind = kind, .a = table_.slots.idAt(a), .b = table_.slots.idAt(b)});
    }

    /// Box2D finds touches before it solves. Bodies that wake here would be weightless for a step without their
    /// loads, while last step's contact impulses pushed them up.
    void wakeWithLoads(b2Contact* contact) {
        if (!islands_.anyAsleep()) return;
        for (const Slot slot : {slotOf(contact->GetFixtureA()), slotOf(contact->GetFixtureB())}) {
            for (const Slot woken : islands_.wake(slot)) applyLoad(woken);
        }
    }

    void BeginContact(b2Contact* contact) override {
        b2WorldManifold manifold{};
        contact->GetWorldManifold(&manifold);
        if (comesFromBehind(*contact, manifold)) {
            passing_.insert(contact);
            return wakeWithLoads(contact);
        }
        Touch& touch = report(Touch::Kind::Began, contact);
        touch.point =
            (fromB2(manifold.points[0]) + fromB2(manifold.points[contact->GetManifold()->pointCount - 1])) / 2;
        touch.normal = fromB2(manifold.normal);
        notes_[touch.a.slot].newTouch = notes_[touch.b.slot].newTouch = true;
        wakeWithLoads(contact);
    }

    void EndContact(b2Contact* contact) override {
        if (passing_.erase(contact) == 0) report(Touch::Kind::Ended, contact);
        wakeWithLoads(contact);
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        if (!passing_.empty() && passing_.contains(contact)) return contact->SetEnabled(false);
        smoothSeam(*contact);
        bounces_.adjust(*contact);
    }

    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        if (touches_.empty() || !notes_[slotOf(contact->GetFixtureA())].newTouch ||
            !notes_[slotOf(contact->GetFixtureB())].newTouch)
            return;
        Touch& touch = report(Touch::Kind::Pushed, contact);
        for (int point = 0; point < impulse->count; ++point) touch.impulse += impulse->normalImpulses[point];
    }

    BodyTable& table_;
    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
    std::vector<Notes> notes_;
    std::vector<Touch> touches_;
    Islands islands_;
    Pacing pacing_;
    Bounces bounces_;
    std::unordered_set<const b2Contact*> passing_;  ///< contacts of bodies on their way through one-sided ground
};

}  // namespace

std::unique_ptr<IRigidEngine> makeBox2dEngine(BodyTable& bodies) {
    static std::once_flag once;
    std::call_once(once, makeFirstContact);
    return std::make_unique<Box2dEngine>(bodies);
}

}  // namespace froth::detail
