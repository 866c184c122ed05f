#include <froth/character.hpp>
#include <froth/cutting.hpp>
#include <froth/detail/checks.hpp>
#include <froth/detail/key_names.hpp>
#include <froth/limits.hpp>

#include <utility>

#include <algorithm>

namespace froth {
namespace {

constexpr float grace = 0.1f;       // s, of coyote time and of a jump's buffer
constexpr float soleDepth = 0.01f;  // m by which the legs reach into the ground, so that they touch it steadily

float radiusOf(const CharacterDef& def) { return std::min(def.size.x, def.size.y / 2) / 2; }

/// Long enough for a step, and for the round body to clear a slope.
float legLengthOf(const CharacterDef& def) {
    const float clearance = radiusOf(def) * (1 / fastCos(std::min(def.maxSlope, 1.1f)) - 1) + 0.03f * def.size.y;
    return std::min(std::max(def.stepHeight, clearance), def.size.y / 2);
}

Shape shapeOf(const CharacterDef& def) {
    const auto upright = [&](float bottom) {
        const float height = def.size.y - bottom;
        const Capsule shape =
            height >= def.size.x ? Capsule{height, def.size.x / 2, true} : Capsule{def.size.x, height / 2};
        return Compound::Part{shape, {0, bottom + height / 2}};
    };
    Compound::Part legs = upright(-soleDepth);
    legs.sensor = true;
    return Compound{{upright(legLengthOf(def)), legs}};
}

float approach(float value, float goal, float most) { return value + std::clamp(goal - value, -most, most); }

bool isOneWay(const ConstBody& body) {
    return body.oneWay() || std::ranges::any_of(body.outline().lines, &Outline::Line::oneSided);
}

/// A landing is no contact, so a `Breakable` would not hear of it. Returns the impulse that breaking the floor took.
std::optional<float> breakThrough(World& world, const Body& floor, Vec2 point, float impulse) {
    for (const auto& behavior : world.behaviors()) {
        const auto breakable = std::dynamic_pointer_cast<Breakable>(behavior);
        if (!breakable || breakable->body != floor.id() || breakable->impulse > impulse) continue;
        world.remove(behavior);
        shatter(world, floor, {point, breakable->pieces, LoosePieces::Fall});
        return breakable->impulse;
    }
    return std::nullopt;
}

}  // namespace

struct CharacterController::Foothold {
    Body body;
    Vec2 point;
    Vec2 normal;
    Vec2 velocity;
};

CharacterController::CharacterController(BodyId body, const CharacterDef& def)
    : speed(def.speed),
      jumpHeight(def.jumpHeight),
      maxSlope(def.maxSlope),
      acceleration(def.acceleration),
      airAcceleration(def.airAcceleration),
      controls(def.controls),
      body_(body),
      width_(def.size.x),
      legLength_(legLengthOf(def)) {}

void CharacterController::move(float direction) {
    detail::require("CharacterController::move's direction", direction, {-1, 1});
    direction_ = direction;
}

void CharacterController::jump() {
    sinceJumpWish_ = 0;
    hopWished_ = false;
}

void CharacterController::endJump() { hopWished_ = true; }
void CharacterController::dropThrough() { dropWished_ = true; }

void CharacterController::readControls(const Input& input) {
    constexpr float deadZone = 0.2f;
    const Gamepad pad = controls->gamepad >= 0 ? input.gamepad(static_cast<std::size_t>(controls->gamepad)) : Gamepad{};
    const auto held = [&](Key key, GamepadButton button) { return input.down(key) || pad.down(button) ? 1.0f : 0.0f; };
    const float wanted = held(controls->right, GamepadButton::Right) - held(controls->left, GamepadButton::Left) +
                         (std::fabs(pad.leftStick.x) > deadZone ? pad.leftStick.x : 0);
    // While the controls are idle, `move` has its say.
    if (std::exchange(steered_, wanted != 0) || steered_) direction_ = std::clamp(wanted, -1.0f, 1.0f);
    if (input.pressed(controls->jump) || pad.pressed(GamepadButton::South)) jump();
    if ((input.released(controls->jump) || pad.released(GamepadButton::South)) &&
        held(controls->jump, GamepadButton::South) == 0)
        endJump();
    if (held(controls->drop, GamepadButton::Down) > 0 || pad.leftStick.y < -0.7f) dropThrough();
}

/// Its solid part mostly touches nothing, so the change in its velocity tells what the generators do.
Vec2 CharacterController::senseForces(Vec2 velocity, float seconds) {
    if (!lastVelocity_) return {};
    const Vec2 gain = velocity - *lastVelocity_;
    const float fall = -gain.y / seconds;
    const float before = std::exchange(lastFall_, fall);
    if (fall > 0 && (fall_ == 0 || std::fabs(fall - before) < 0.02f * fall)) fall_ = fall;
    return gain + Vec2{0, fall_ * seconds};
}

std::optional<CharacterController::Foothold> CharacterController::findFoothold(World& world, Vec2 feet, Vec2 velocity,
                                                                               std::uint32_t mask) const {
    const float seconds = world.timeStep();
    const float below = grounded() ? 1.5f * legLength_ + 2 * std::fabs(velocity.x) * seconds
                                   : std::max(-velocity.y * seconds, 0.0f) + 2 * soleDepth;
    const float flattest = fastCos(maxSlope);
    // The outer two let it stand with its middle past an edge.
    for (const float side : {0.0f, -0.4f, 0.4f}) {
        const Vec2 foot = feet + Vec2{side * width_, 0};
        const auto hit = world.castRay(foot + Vec2{0, legLength_ + 3 * soleDepth}, foot - Vec2{0, below},
                                       {.mask = mask, .ignore = body_});
        if (!hit || hit->inside || hit->normal.y < flattest || hit->body == platform_) continue;
        const Body body = world.body(hit->body);
        if (!body.collides() || (body.filter().mask & world.body(body_).filter().category) == 0) continue;
        const Vec2 carried = body.velocityAtPoint(hit->point) - perp(hit->normal) * body.surfaceSpeed();
        if (!grounded() && dot(velocity - carried, hit->normal) > 0.05f) continue;
        return Foothold{body, hit->point, hit->normal, carried};
    }
    return std::nullopt;
}

void CharacterController::stand(const Body& body, const Foothold& foothold, Vec2& velocity, float seconds) {
    const float landing = grounded() ? 0 : std::max(foothold.velocity.y - velocity.y, 0.0f);
    if (foothold.body.type() == BodyType::Dynamic) weighOn(foothold, body.mass(), landing, seconds);
    const float pace = approach(velocity.x - foothold.velocity.x, direction_ * speed, acceleration * seconds);
    const float rise = foothold.point.y - body.position().y;
    // A step is taken over a few frames, which looks smoother.
    const float smoothed = grounded() && std::fabs(rise) > 0.05f * legLength_ ? 0.6f : 1;
    legSpeed_ = rise * smoothed / seconds - pace * foothold.normal.x / foothold.normal.y;
    velocity = foothold.velocity + Vec2{pace, legSpeed_ + fall_ * seconds};
    legSpeed_ += fall_ * seconds;
    ground_ = foothold.body.id();
    groundSpeed_ = foothold.velocity.x;
    sinceGround_ = 0;
    jumping_ = false;
}

/// Its whole weight would shoot a pebble away. So the load is solved as a contact's is, by one pass in each step: it
/// grows for as long as the ground holds.
void CharacterController::weighOn(const Foothold& foothold, float mass, float landing, float seconds) {
    constexpr float jointsBear = 30;  // times a body's own weight at once, so that a bridge sags under a runner
    const Body& below = foothold.body;
    const float lever = foothold.point.x - below.centerOfMass().x;
    const float give = 1 / mass + 1 / below.mass() + (below.fixedRotation() ? 0 : lever * lever / below.inertia());
    const bool stays = ground_ == below.id() && lastVelocity_;
    const float lift = stays ? (foothold.velocity.y - (lastVelocity_->y - legSpeed_)) / seconds : 0;
    if (!stays || lift < -2 * fall_) load_ = 0;  // ground that outruns a free fall bears nothing
    const float least = below.joints().empty() ? 0 : std::min(mass, jointsBear * below.mass()) * fall_;
    load_ = std::clamp(load_ + (fall_ + lift - load_ / mass) / give, least, mass * fall_);
    below.addForceAtPoint({0, -load_}, foothold.point);
    if (landing > 0) below.addImpulseAtPoint({0, -landing / give}, foothold.point);
}

void CharacterController::fly(Vec2& velocity, float seconds) {
    velocity.y -= std::exchange(legSpeed_, 0.0f);
    ground_ = {};
    sinceGround_ += seconds;
    // What flings it faster than it runs is not undone, unless it steers against that.
    const float pace = velocity.x - groundSpeed_;
    const bool flung = std::fabs(pace) > 1.01f * speed && pace * direction_ >= 0;
    if (!flung && (direction_ != 0 || jumping_))
        velocity.x = groundSpeed_ + approach(pace, direction_ * speed, airAcceleration * seconds);
    if (jumping_ && std::exchange(hopWished_, false) && velocity.y > 0) velocity.y *= 0.45f;
}

/// With no friction, it would slide up any slope that it ran at.
void CharacterController::stopAtSteepGround(World& world, const Body& body, Vec2& velocity) const {
    for (const ContactPoint& contact : body.contacts()) {
        const Vec2 outward = -contact.normal;
        const Body other = world.body(contact.b);
        if (outward.y < 0.02f || outward.y >= fastCos(maxSlope) || other.type() == BodyType::Dynamic) continue;
        if (jumping_ && velocity.y > 0 && contact.impulse == 0) continue;
        const Vec2 carried = other.velocityAtPoint(contact.point);
        if ((velocity.x - carried.x) * outward.x < 0) velocity.x = carried.x;
        if (!grounded() && !jumping_) velocity.y = std::min(velocity.y, carried.y);
    }
}

/// Its solid part would land on the platform, so it is put just past the top, where that lets it through.
void CharacterController::passPlatform(World& world, const Body& body, float fall) {
    constexpr float past = 0.07f;  // m
    const Vec2 feet = body.position();
    if (!world.body(platform_).valid() || sinceGround_ > 1) {
        platform_ = {};
        return;
    }
    const std::vector<Hit> hits =
        world.castRayAll(feet + Vec2{0, legLength_ + 1}, feet + Vec2{0, legLength_ - fall - 0.03f}, {.ignore = body_});
    const auto top = std::ranges::find(hits, platform_, &Hit::body);
    if (top == hits.end()) return;
    if (top->point.y - past < feet.y + legLength_) body.setPosition({feet.x, top->point.y - past - legLength_});
    platform_ = {};
}

void CharacterController::animate(const Body& body) const {
    const Look& look = body.look();
    const std::string_view clip = !grounded() ? "jump" : direction_ != 0 ? "run" : "idle";
    if (std::ranges::count(look.clips, clip, &SpriteClip::name) > 0) body.play(clip);
    if (direction_ == 0 || body.look().flipX == (direction_ < 0)) return;
    Look turned = body.look();
    turned.flipX = direction_ < 0;
    body.setLook(std::move(turned));
}

void CharacterController::update(World& world) {
    constexpr float launchSpeed = 1.5f;  // m/s upward from a blow, which takes it off the ground
    const Body body = world.body(body_);
    if (!body.valid()) return removeFrom(world);
    if (body.type() != BodyType::Dynamic || !body.simulated()) return lastVelocity_.reset();
    if (controls) readControls(world.input());
    const float seconds = world.timeStep();
    Vec2 velocity = body.velocity();
    const Vec2 blow = body.awake() ? senseForces(velocity, seconds) : Vec2{};
    const bool bumped = lengthSquared(blow) > 1e-6f && !body.contacts().empty();
    if (std::exchange(dropWished_, false) && grounded() && world.body(ground_).valid() && isOneWay(world.body(ground_)))
        platform_ = std::exchange(ground_, {});
    if (blow.y > launchSpeed && !bumped) ground_ = {};

    std::optional<Foothold> foothold = findFoothold(world, body.position(), velocity, body.filter().mask);
    if (const float landing = foothold && !grounded() ? foothold->velocity.y - velocity.y : 0;
        landing >= limits::minHitSpeed) {
        if (const auto spent = breakThrough(world, foothold->body, foothold->point, landing * body.mass())) {
            velocity.y += *spent / body.mass();
            foothold.reset();
        }
    }
    foothold ? stand(body, *foothold, velocity, seconds) : fly(velocity, seconds);
    if (bumped) stopAtSteepGround(world, body, velocity);
    if (sinceJumpWish_ <= grace && sinceGround_ <= grace && fall_ > 0) {
        // Half a step of falling comes before the first move.
        const float lift = foothold ? std::max(foothold->velocity.y, 0.0f) : 0;
        const float height = jumpHeight + (foothold ? foothold->point.y - body.position().y : 0);
        velocity.y = lift + std::sqrt(2 * fall_ * std::max(height, 0.0f)) + fall_ * seconds / 2;
        legSpeed_ = 0;
        ground_ = {};
        sinceJumpWish_ = sinceGround_ = forever;
        jumping_ = true;
    }
    sinceJumpWish_ += seconds;
    if (platform_ != BodyId{}) passPlatform(world, body, std::max(-velocity.y * seconds, 0.0f));
    body.setVelocity(velocity);
    lastVelocity_ = velocity;
    animate(body);
}

void CharacterController::parameters(Parameters& list) {
    list.addOther("body", body_);
    list.add("speed", speed, {.unit = "m/s", .min = 0, .max = 1000});
    list.add("jumpHeight", jumpHeight, {.unit = "m", .min = 0, .max = 1000});
    list.add("maxSlope", maxSlope, {.unit = "rad", .min = 0, .max = 1.4f});
    list.add("acceleration", acceleration, {.unit = "m/s^2", .min = 0, .max = 1e6f});
    list.add("airAcceleration", airAcceleration, {.unit = "m/s^2", .min = 0, .max = 1e6f});
    list.add("width", width_, {.unit = "m", .min = 0, .max = 100});
    list.add("legLength", legLength_, {.unit = "m", .min = 0, .max = 100});
    list.add("direction", direction_, {.min = -1, .max = 1});
    bool controlled = controls.has_value();
    CharacterControls keys = controls.value_or(CharacterControls{});
    list.add("controlled", controlled);
    list.addChoice("leftKey", keys.left, detail::keyNames());
    list.addChoice("rightKey", keys.right, detail::keyNames());
    list.addChoice("jumpKey", keys.jump, detail::keyNames());
    list.addChoice("dropKey", keys.drop, detail::keyNames());
    list.add("gamepad", keys.gamepad, {.min = -1, .max = Input::maxGamepads - 1});
    controls = controlled ? std::optional(keys) : std::nullopt;
    list.watch("grounded", grounded() ? 1 : 0);
}

std::shared_ptr<CharacterController> addCharacter(World& world, const CharacterDef& def) {
    detail::require("CharacterDef.size", def.size, {0.1f, 100, "m"});
    detail::require("CharacterDef.stepHeight", def.stepHeight, {0, 100, "m"});
    CharacterController checked({}, def);
    checkParameters("CharacterDef", [&](Parameters& list) { checked.parameters(list); });
    Look look = def.look;
    if (!look.outline) look.outline = Color::transparent;  // or the rim of its solid part would show
    const Body body = world.addBody({.shape = shapeOf(def),
                                     .position = def.position,
                                     .material = {.friction = 0},
                                     .look = look,
                                     .name = def.name,
                                     .filter = def.filter,
                                     .fixedRotation = true,
                                     .mass = def.mass.value_or(def.size.x * def.size.y)});
    return world.addBehavior(CharacterController(body.id(), def));
}

}  // namespace froth
