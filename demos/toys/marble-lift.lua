-- A machine that runs on coroutines and tweens. Drag a marble out of line, and see it cope.
world:addGlobalForceGenerator(Gravity{})
world:setCamera{center = {0, 4.4}, size = {18, 10.2}}
world:addBehavior(Backdrop{top = "#1d2438", bottom = "#131726"})

local wood = {color = "#c9a26b", lineWidth = 5}
for _, track in ipairs{
    {{-5.4, 7.4}, {4, 6.6}}, {{5.4, 7.4}, {5.4, 5.8}, {-3.6, 4.8}}, {{-5.2, 5.6}, {-5.2, 4}, {4, 3}},
    {{5.4, 3.8}, {5.4, 2}, {-5.5, 0.9}},
} do
    world:addBody{shape = Polyline{track}, type = "static", look = wood}
end

-- Its side holds the next marbles back while it is away.
local bottom, top = vec2(-6.1, 0.75), vec2(-6.1, 7.6)
local lift = world:addBody{type = "kinematic", position = bottom, look = {color = "#54a8ff"},
    shape = Polygon{{-0.6, 0.8}, {-0.5, 0.8}, {-0.5, -0.05}, {0.55, 0.05}, {0.55, -7}, {-0.6, -7}}}

local function move(from, to, seconds)
    world:addBehavior(drive(lift, Tween(from):to(to, seconds, "sineInOut")))
    wait(seconds + 0.1)
end

start(function()
    while true do
        wait(0.8)
        move(bottom, top, 1.6)
        for _, marble in ipairs(world:bodiesIn(Box{1, 0.8}, top + vec2(0, 0.45))) do
            marble:setVelocity(marble == lift and {0, 0} or {2.5, 0.5})
        end
        wait(0.7)
        move(top, bottom, 1.2)
    end
end)

local marbles = {}
for i = 1, 12 do
    marbles[i] = world:addBody{shape = Circle{0.24}, position = {-5 + 0.75 * i, i % 2 == 0 and 7.8 or 2.3},
        material = {friction = 0.2, sound = "glass"}, look = {color = Color.hsv(i / 12, 0.6, 1)}}
end

world:addBehavior(function()
    for _, marble in ipairs(marbles) do
        if marble:position().y < -3 then
            marble:setPosition{0, 9}
            marble:setVelocity{0, 0}
        end
    end
    wait(1)
end)
