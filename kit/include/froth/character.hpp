#pragma once

#include <froth/world.hpp>

namespace froth {

/// The keys that steer a character. A gamepad's left stick, cross and south button do too.
struct CharacterControls {
    Key left = Key::Left;    ///< walks
    Key right = Key::Right;  ///< walks
    Key jump = Key::Space;   ///< letting go early makes a short hop
    Key drop = Key::Down;    ///< goes through a one-way platform
    int gamepad = 0;         ///< which; -1 for none
};

/// What `addCharacter` makes one from.
struct CharacterDef {
    Vec2 position{};                              ///< m, of its feet
    Vec2 size{0.8f, 1.8f};                        ///< m
    float speed = 6;                              ///< m/s sideways, over the ground
    float jumpHeight = 2;                         ///< m
    float maxSlope = 0.8f;                        ///< rad, the steepest that it stands on
    float stepHeight = 0.3f;                      ///< m, the highest that it walks up; at most half its height
    std::optional<CharacterControls> controls{};  ///< with these it needs no code
    float acceleration = 60;                      ///< m/s^2 sideways, on the ground
    float airAcceleration = 25;                   ///< m/s^2 sideways, in the air
    Look look{};  ///< it is mirrored to face its way, and plays its clips "idle", "run" and "jump" if it has them
    std::string name{};           ///< of its body
    std::optional<float> mass{};  ///< kg; by default its area
    Filter filter{};              ///< what it collides with, and stands on
};

/// Walks and jumps an upright body, with y up. The body's solid part rides above the ground on a ray, as on legs, which
/// is what takes it over steps and seams. The legs are a sensor, so that sensors see all of it.
///
///     auto hero = addCharacter(world, {.position = {0, 1}, .controls = CharacterControls{}});
class CharacterController final : public IBehavior {
public:
    /// For a body that is made already. `addCharacter` makes both.
    explicit CharacterController(BodyId body = {}, const CharacterDef& def = {});

    float speed;                                ///< as in `CharacterDef`
    float jumpHeight;                           ///< likewise
    float maxSlope;                             ///< likewise
    float acceleration;                         ///< likewise
    float airAcceleration;                      ///< likewise
    std::optional<CharacterControls> controls;  ///< likewise

    /// From -1, full speed to the left, to 1. It holds until it is changed.
    void move(float direction);
    /// Jumps now, or as it lands within 0.1 s. It also can for 0.1 s after it has walked off an edge.
    void jump();
    /// Cuts a jump short.
    void endJump();
    /// Falls through the one-way platform that it stands on.
    void dropThrough();

    /// Whether it stands on something.
    [[nodiscard]] bool grounded() const { return ground_ != BodyId{}; }
    /// What that is.
    [[nodiscard]] BodyId ground() const { return ground_; }
    /// Its body, whose position is that of its feet. When that is removed, the character is too.
    [[nodiscard]] BodyId bodyId() const { return body_; }

    void update(World& world) override;
    void parameters(Parameters& list) override;

private:
    struct Foothold;

    void readControls(const Input& input);
    /// Returns the velocity that something other than its weight has just given it.
    Vec2 senseForces(Vec2 velocity, float seconds);
    [[nodiscard]] std::optional<Foothold> findFoothold(World& world, Vec2 feet, Vec2 velocity,
                                                       std::uint32_t mask) const;
    void stand(const Body& body, const Foothold& foothold, Vec2& velocity, float seconds);
    void weighOn(const Foothold& foothold, float mass, float landing, float seconds);
    void fly(Vec2& velocity, float seconds);
    void stopAtSteepGround(World& world, const Body& body, Vec2& velocity) const;
    void passPlatform(World& world, const Body& body, float fall);
    void animate(const Body& body) const;

    BodyId body_;
    float width_;
    float legLength_;
    float direction_ = 0;
    BodyId ground_{};
    BodyId platform_{};                   ///< that it is dropping through
    std::optional<Vec2> lastVelocity_{};  ///< that it began the last step with
    float lastFall_ = 0;                  ///< m/s^2, as measured in the last step
    float fall_ = 0;                      ///< m/s^2, once that was steady
    float legSpeed_ = 0;                  ///< m/s upward that only followed the ground
    float load_ = 0;                      ///< N that it puts on a dynamic body under it
    float groundSpeed_ = 0;               ///< m/s sideways, of what it last stood on
    float sinceGround_ = forever;         ///< s
    float sinceJumpWish_ = forever;       ///< s
    bool jumping_ = false;
    bool hopWished_ = false;
    bool dropWished_ = false;
    bool steered_ = false;  ///< by the controls, in the last step
};

/// Makes a character and its body.
std::shared_ptr<CharacterController> addCharacter(World& world, const CharacterDef& def = {});

}  // namespace froth
