-- The mouse or the arrows move the bat. Bricks that are hit fall to pieces.
world:setCamera{center = {0, 5.5}, size = {16, 12.5}}
app:setMouseDrag(false)

local elastic = {restitution = 1, friction = 0}
world:addBody{shape = Polyline{{-8, -1}, {-8, 10.5}, {8, 10.5}, {8, -1}}, type = "static", material = elastic}
local bat = world:addBody{shape = Polygon{{-1.2, 0}, {1.2, 0}, {1.2, 0.15}, {0.5, 0.35}, {-0.5, 0.35}, {-1.2, 0.15}},
    type = "kinematic", material = elastic, look = {color = "#d5dbea"}}
local ball = world:addBody{shape = Circle{0.2}, position = {0, 2}, velocity = {4, 8}, material = elastic,
    look = {color = "white"}}
world:addBehavior(Emitter{on = ball, effect = {rate = 200, life = 0.3, radius = 0.2,
    look = {color = "#3d6bff", fadeOut = 0.3}}})

local bricks = 0
for row = 0, 4 do
    for x = -7, 7, 1.4 do
        bricks = bricks + 1
        world:addBody{name = "brick", shape = Box{1.3, 0.5}, type = "static", position = {x, 6.5 + 0.6 * row},
            material = elastic, look = {color = Color.hsv(0.5 - 0.12 * row, 0.65, 1)}}
    end
end

local fall = Gravity{}
ball:onContact(function(c)
    if c.phase ~= "end" or not c.b:valid() or c.b:name() ~= "brick" then return end
    bricks = bricks - 1
    playSound(world, "glass", {volume = 0.5})
    for _, shard in ipairs(shatter(world, c.b, {pieces = 6, loose = "fall"})) do
        shard:setName("shard")
        shard:setCollides(false)
        shard:setVelocity(world:random():inDisc(3))
        shard:setLife(2)
        shard:addForceGenerator(fall)
    end
end)

local goal, lastPointer, lost = nil, vec2(), 0
world:addBehavior(function()
    local input = world:input()
    if input:pointer() ~= lastPointer then goal, lastPointer = input:pointer().x, input:pointer() end
    if input:down("Left") or input:down("Right") then goal = bat:position().x + (input:down("Left") and -0.6 or 0.6) end
    -- It plays by itself until you do.
    local x = math.max(-6.8, math.min(6.8, goal or ball:position().x + 0.6 * math.sin(world:time())))
    bat:setVelocity{20 * (x - bat:position().x), 0}

    local heading = normalize(ball:velocity())
    if math.abs(heading.y) < 0.25 then heading = normalize(vec2(heading.x, heading.y < 0 and -0.3 or 0.3)) end
    ball:setVelocity(heading * 9)
    if ball:position().y < -1.5 then
        lost = lost + 1
        ball:setPosition{0, 4}
        ball:setVelocity{1, -8}
    end
end)

app:addOverlay(function(_, canvas)
    local text = bricks == 0 and "Cleared! R plays again." or bricks .. " bricks left, " .. lost .. " balls lost"
    canvas:drawText(text, {0, 10}, {height = 22, anchor = {0.5, 0.5}})
end)
