world:addGlobalForceGenerator(Gravity{})
world:setCamera{center = {0, 4}, size = {16, 9}}
world:addBody{shape = Box{16, 1}, type = "static", position = {0, -0.5}}

local basket = world:addBody{
    shape = Compound{
        {shape = Box{2.4, 0.2}},
        {shape = Box{0.2, 1}, position = {-1.1, 0.5}},
        {shape = Box{0.2, 1}, position = {1.1, 0.5}},
        {shape = Box{1.8, 0.3}, position = {0, 0.3}, sensor = true},
    },
    type = "kinematic", position = {0, 0.2}, look = {color = "#c9a26b"},
}

world:addBehavior(function()
    local input = world:input()
    local direction = (input:down("Right") and 1 or 0) - (input:down("Left") and 1 or 0)
    basket:setVelocity{8 * direction, 0}
end)

start(function()
    while true do
        local x = math.random(-6, 6)
        world:addBody{shape = Circle{0.3}, position = {x, 9}, life = 6, look = {color = "tomato"}}
        wait(0.8)
    end
end)

local score = 0
basket:onContact(function(c)
    if c.sensor and c.phase == "begin" then
        score = score + 1
        playSound(world, "coin")
        world:remove(c.b)
    end
end)
app:addOverlay(function(_, canvas)
    canvas:screen():drawText("Score " .. score, {20, 20}, {height = 32})
end)

local knobs = parameters{wind = {3, min = 0, max = 10, unit = "m/s"}}
world:addGlobalForceGenerator(field("wind", function(s)
    if s.position.y < 2 then return vec2(0, 0) end
    local air = vec2(math.sin(s.time) * knobs.wind, 0)
    return (air - s.velocity) * s.mass
end))
