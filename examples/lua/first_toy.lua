world:addGlobalForceGenerator(Gravity{})
world:addBody{shape = Box{20, 1}, type = "static"}
local ball = world:addBody{shape = Circle{0.5}, position = {0, 8}, material = {restitution = 0.7}}

world:addGlobalForceGenerator(field(function(s)
    local wind = vec2(math.sin(s.position.y + s.time), 0)
    return (2 * wind - s.velocity) * s.mass * 0.2
end))
world:addBehavior(function()
    if world:input():pressed("Space") then ball:addImpulse{0, 5} end
end)
