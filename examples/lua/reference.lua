world = World{engine = "box2d", substeps = 2}

local gravity = world:addGlobalForceGenerator(Gravity{})
gravity.acceleration = {0, -1.62}
local crate = world:addBody{shape = Box{1, 1}, position = {0, 3}, forces = {Friction{0.5}}}
crate:addForceGenerator(Spring{to = {0, 5}, stiffness = 40})
world:addJoint(RopeJoint{a = crate, anchorB = {0, 5}, length = 4})

crate:addForceGenerator(function(e)
    e:addForce(rotate({0, 3}, e:angle()), "thrust")
end)
world:addGlobalForceGenerator(pairwise(function(a, b)
    return normalize(a.position - b.position)
end, {range = 2}))

local fire = effects.fire()
fire.scale = 0.5
world:addBehavior(Emitter{effect = fire, on = crate})
local lift = world:addBody{shape = Box{2, 0.2}, type = "kinematic", position = {4, 0}}
world:addBehavior(drive(lift, Tween{4, 0}:to({4, 5}, 2, "sineInOut"):andBack():loop()))

app:addRenderer("dots", function(_, canvas)
    for _, body in ipairs(world:bodies()) do canvas:fillCircle(body:position(), 0.1, "white") end
end)
