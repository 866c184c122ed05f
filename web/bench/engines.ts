// The same heap in each engine, at that engine's default quality, with sleep off.

import Rapier from "@dimforge/rapier2d-simd-compat";
import loadBox2d from "box2d3-wasm";
import Matter from "matter-js";

/** A circle has a height of 0, and its radius as its width. */
export interface Part {
  fixed: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Contender {
  step(): void;
  /** Of the loose bodies, in m. */
  meanHeight(): number;
}

const friction = 0.6;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

async function box2d(parts: Part[]): Promise<Contender> {
  const b2 = await loadBox2d();
  const def = Object.assign(b2.b2DefaultWorldDef(), { enableSleep: false });
  def.gravity.Set(0, -9.81);
  const world = b2.b2CreateWorld(def);
  const shape = b2.b2DefaultShapeDef();
  const bodies = parts.map(({ fixed, x, y, width, height }) => {
    const bodyDef = Object.assign(b2.b2DefaultBodyDef(), { type: fixed ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody });
    bodyDef.position.Set(x, y);
    const body = b2.b2CreateBody(world, bodyDef);
    if (height > 0) b2.b2CreatePolygonShape(body, shape, b2.b2MakeBox(width / 2, height / 2));
    else b2.b2CreateCircleShape(body, shape, Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius: width }));
    return body;
  }).filter((_, i) => !parts[i].fixed);
  return { step: () => b2.b2World_Step(world, 1 / 60, 4), meanHeight: () => mean(bodies.map((body) => b2.b2Body_GetPosition(body).y)) };
}

async function rapier(parts: Part[]): Promise<Contender> {
  await Rapier.init();
  const world = new Rapier.World({ x: 0, y: -9.81 });
  const bodies = parts.map(({ fixed, x, y, width, height }) => {
    const body = world.createRigidBody((fixed ? Rapier.RigidBodyDesc.fixed() : Rapier.RigidBodyDesc.dynamic()).setTranslation(x, y).setCanSleep(false));
    world.createCollider((height > 0 ? Rapier.ColliderDesc.cuboid(width / 2, height / 2) : Rapier.ColliderDesc.ball(width)).setFriction(friction), body);
    return body;
  }).filter((body) => body.isDynamic());
  return { step: () => world.step(), meanHeight: () => mean(bodies.map((body) => body.translation().y)) };
}

/** Matter.js is tuned for pixels and milliseconds, with y down. */
async function matter(parts: Part[]): Promise<Contender> {
  const pixels = 40;
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 9.81 * pixels, scale: 1e-6 } });
  const bodies = parts.map(({ fixed, x, y, width, height }) => {
    const options = { isStatic: fixed, friction, frictionAir: 0 };
    return height > 0
      ? Matter.Bodies.rectangle(x * pixels, -y * pixels, width * pixels, height * pixels, options)
      : Matter.Bodies.circle(x * pixels, -y * pixels, width * pixels, options);
  });
  Matter.Composite.add(engine.world, bodies);
  return {
    step: () => Matter.Engine.update(engine, 1000 / 60),
    meanHeight: () => mean(bodies.filter((body) => !body.isStatic).map((body) => -body.position.y / pixels)),
  };
}

/** Each with the number of times that Froth should be as fast. */
export const rivals = [
  { name: "box2d3-wasm", build: box2d, goal: 1.3 },
  { name: "rapier2d-simd-compat", build: rapier, goal: 2.5 },
  { name: "matter-js", build: matter, goal: 10 },
];
