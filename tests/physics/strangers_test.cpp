// What belongs to one world is refused by another.

#include "support/test.hpp"

TEST_CASE("a spring to a body of another world is refused, but one to a body of the world that was forked is not") {
    World first = newWorld();
    World second = newWorld();
    const Body anchor = first.addBody({.type = BodyType::Static, .position = {0, 5}});
    second.addBody({.position = {9, 9}});  // with the anchor's id
    const Body ball = second.addBody({});
    CHECK_ERROR(ball.addForceGenerator(Spring{{.to = anchor}}), "another world");
    CHECK(ball.forceGenerators().empty());

    ball.addForceGenerator([anchor](Element& e) { e.addSpring({.to = anchor}); });
    CHECK_ERROR(second.step(), "another world");

    World fork = first.fork();
    const Body tied = fork.addBody({.mass = 1});
    tied.addForceGenerator(Spring{{.to = anchor, .stiffness = 1, .restLength = 0}});
    fork.step();
    CHECK(tied.velocity().y == near(5 * h, 1e-3));
}
