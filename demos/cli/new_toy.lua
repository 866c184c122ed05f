-- Open this with `froth run`, then change a number and save: the toy takes it up at once.
world:addGlobalForceGenerator(Gravity{})
world:addBody{shape = Box{20, 1}, type = "static"}
local ball = world:addBody{name = "ball", shape = Circle{0.5}, position = {0, 8}, material = {restitution = 0.7}}

-- A slider, and a force of your own.
local knobs = parameters{wind = {1, min = 0, max = 10, unit = "m/s"}}
world:addGlobalForceGenerator(field(function(s)
    local air = vec2(math.sin(s.time) * knobs.wind, 0)
    return (air - s.velocity) * s.mass * 0.2
end))

-- Rules.
local bounces = 0
ball:onContact(function(c)
    if c.phase == "begin" then bounces = bounces + 1 end
end)
world:addBehavior(function()
    if world:input():pressed("Space") then ball:addImpulse{0, 5} end
end)

app:addOverlay(function(_, canvas)
    canvas:screen():drawText("Space kicks the ball. Bounces: " .. bounces, {20, 20}, {height = 24})
end)
