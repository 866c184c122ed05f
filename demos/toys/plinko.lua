-- Click or press Space to drop a ball. The outer bins pay the most.
world:addGlobalForceGenerator(Gravity{})
world:setCamera{center = {0, 5.6}, size = {16, 13}}
world:addBehavior(Backdrop{top = "#241b45", bottom = "#0e1024"})
app:setMouseDrag(false)

local frame = {color = "#55508a"}
world:addBody{shape = Polyline{{-5.4, 11}, {-5.4, 0}, {5.4, 0}, {5.4, 11}}, type = "static", look = frame}

for row = 0, 7 do
    for x = -4.2 + row % 2 * 0.6, 4.3, 1.2 do
        local peg = world:addBody{shape = Circle{0.11}, type = "static", position = {x, 2.4 + row},
            look = {color = "#9d97d8"}}
        peg:onHit(function(hit)
            playSound(world, "pop", {volume = 0.3, pitch = 0.7 + row / 8})
            hit.a:setColor("white")
            wait(0.25)
            hit.a:setColor("#9d97d8")
        end)
    end
end

local score = 0
for bin, points in ipairs{100, 25, 10, 5, 1, 5, 10, 25, 100} do
    local x, color = (bin - 5) * 1.2, Color.hsv(0.6 - 0.12 * math.abs(bin - 5), 0.65, 0.95)
    if bin > 1 then
        world:addBody{shape = Capsule{1.6, 0.05, true}, type = "static", position = {x - 0.6, 0.8}, look = frame}
    end
    local sensor = world:addBody{shape = Box{1.05, 0.6}, type = "static", sensor = true, position = {x, 0.35},
        look = {color = color, label = tostring(points), labelHeight = 0.45, z = -1}}
    sensor:onContact(function(c)
        if c.phase ~= "begin" then return end
        score = score + points
        playSound(world, "coin")
        play(world, {bursts = {{count = 20 + points}}, life = {0.4, 0.9}, speed = {1, 5}, direction = {0.6, 2.5},
            colors = {color}, radius = 0.09, look = {fadeOut = 0.4}}, c.b:position())
        world:remove(c.b)
    end)
end

local function drop(x)
    world:addBody{shape = Circle{0.24}, position = {math.max(-4.8, math.min(4.8, x)) + math.random() * 0.02, 10.8},
        material = {restitution = 0.5, friction = 0.1}, look = {color = "#ffc857"}, life = 30}
end

local played = false
world:addBehavior(function()
    local input = world:input()
    if input:pressed("MouseLeft") or input:pressed("Space") then
        played = true
        drop(input:pointer().x)
    end
end)

-- It plays by itself until you do.
start(function()
    while not played do
        drop(math.random() * 6 - 3)
        wait(0.4)
    end
end)

app:addOverlay(function(_, canvas)
    canvas:screen():drawText("Score " .. score, {24, 76}, {height = 40, color = "#ffc857"})
end)
