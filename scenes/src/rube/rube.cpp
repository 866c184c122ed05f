#include "rube/rube.hpp"

#include <froth/decal.hpp>
#include <froth/detail/saving.hpp>
#include <froth/friction.hpp>
#include <froth/gravity.hpp>
#include "text.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

using rube::Item;

World emptyWorld(const Item& root, Loading& loading) {
    root.leaveOutExtras(loading, true);
    if (root.real("velocityIterations", 8) != 8 || root.real("positionIterations", 3) != 3 ||
        root.flag("subStepping") || !root.flag("warmStarting", true) || !root.flag("continuousPhysics", true) ||
        !root.flag("autoClearForces", true))
        loading.leaveOut("the solver's settings");
    loading.leaveOut("objects", root.list("object").size());
    const float rate = root.real("stepsPerSecond", 60);
    require("stepsPerSecond", rate, {10, 1e5f});
    return loading.newWorld({.timeStep = 1 / rate, .allowSleep = root.flag("allowSleep")});
}

void addPushes(const Item& item, const Body& body, const std::shared_ptr<Gravity>& gravity) {
    if (body.type() != BodyType::Dynamic) return;
    const float scale = item.real("gravityScale", 1);
    if (scale != 1) body.removeForceGenerator(gravity);
    if (scale != 1 && scale != 0) body.addForceGenerator(Gravity{gravity->acceleration * scale});
    const Friction damping{item.real("linearDamping"), item.real("angularDamping")};
    if (damping.coefficient != 0 || damping.angularCoefficient != 0.0f) body.addForceGenerator(damping);
}

Poster posterOf(const Item& item, Loading& loading) {
    Poster poster{.image = loading.picture(trimmed(item.text("file")), crossedFrame()),
                  .position = item.point("center"),
                  .angle = item.real("angle")};
    const PixelSize pixels = poster.image.size();
    const float aspect = static_cast<float>(pixels.width) / static_cast<float>(pixels.height);
    poster.size = Vec2{aspect * item.real("aspectScale", 1), 1} * item.real("scale");
    if (const std::vector<Vec2> corners = item.points("corners");
        corners.size() == 4 && loading.isStandIn(poster.image))
        poster.size = {length(corners[1] - corners[0]), length(corners[2] - corners[1])};
    if (item.flag("flip")) poster.size.x *= -1;

    const Json::List& tint = item.list("colorTint");
    const auto channel = [&](std::size_t i) {
        return i < tint.size() ? static_cast<float>(tint[i].whole(0, 255)) / 255 : 1;
    };
    poster.color = {channel(0), channel(1), channel(2), channel(3) * item.real("opacity", 1)};
    return poster;
}

/// They lie behind the shapes, in their order. A body that has a picture shows only that.
void addImages(const Item& root, const std::vector<Body>& bodies, World& world, Loading& loading) {
    std::vector<const Json*> images;
    for (const Json& json : root.list("image")) images.push_back(&json);
    std::ranges::stable_sort(images, {}, [](const Json* json) { return Item{*json}.real("renderOrder"); });
    for (std::size_t inFront = images.size(); const Json* json : images) {
        json->blame([&] {
            const Item item{*json};
            item.leaveOutExtras(loading);
            if (item.real("filter", 1) != 1) loading.leaveOut("nearest-pixel filtering of images");
            Poster poster = posterOf(item, loading);
            poster.z = static_cast<float>(inFront--) / 1000;
            if (item.real("body", -1) == -1) return static_cast<void>(world.addBehavior(Decoration{poster}));
            const Body& body = bodies[item.index("body", bodies.size())];
            world.addBehavior(Decal{body.id(), poster});
            if (!loading.isStandIn(poster.image)) body.setVisible(false);
        });
    }
}

/// Box2D 2.3 wakes both bodies of each new contact, and makes one wherever the padded bounds of two shapes overlap.
bool wakesAtOnce(const World& world, const Body& body) {
    if (body.sensor()) return false;
    const Bounds padded = body.bounds().grown(0.2f);
    const std::vector<ConstBody> reached = world.bodiesIn(Box{padded.size().x, padded.size().y}, padded.center(), 0);
    return std::ranges::any_of(world.bodiesInView(padded), [&](const ConstBody& other) {
        const bool meets = passes(body.filter(), other.filter());
        const bool isJoined = std::ranges::any_of(body.joints(), [&](JointId id) {
            return world.joint(id).a() == other.id() || world.joint(id).b() == other.id();
        });
        // Each edge or part has bounds of its own.
        const bool hasParts =
            std::holds_alternative<Polyline>(other.shape()) || std::holds_alternative<Compound>(other.shape());
        const bool isNear = hasParts ? std::ranges::count(reached, other) > 0 : other.bounds().overlaps(padded);
        return other.id() != body.id() && other.simulated() && !other.sensor() && meets && !isJoined && isNear;
    });
}

}  // namespace

bool isRubeExport(const Json& root) {
    const Item item{root};
    return item.has("gravity") && (item.has("body") || item.has("allowSleep"));
}

World importRube(const Json& json, Loading& loading) {
    const Item root{json};
    World world = emptyWorld(root, loading);
    const auto gravity = world.addGlobalForceGenerator(Gravity{root.point("gravity")});
    std::vector<Body> bodies;
    for (const Json& body : root.list("body")) {
        body.blame([&] {
            bodies.push_back(world.addBody(rube::bodyOf({body}, loading)));
            addPushes({body}, bodies.back(), gravity);
        });
    }
    rube::addJoints(root, bodies, world, loading);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        bodies[i].setSimulated(Item{root.list("body")[i]}.flag("active", true));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const bool isSleeper = !Item{root.list("body")[i]}.flag("awake") && bodies[i].type() == BodyType::Dynamic;
        if (isSleeper && !wakesAtOnce(world, bodies[i])) startAsleep(bodies[i]);
    }
    addImages(root, bodies, world, loading);
    return world;
}

}  // namespace froth::detail
