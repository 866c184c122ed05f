-- One Lua function moves 200,000 particles. Hold the mouse to pull them in.
world:setCamera{size = {16, 9}}
world:addBehavior(Backdrop{top = "#05060f", bottom = "#0b0820"})
local knobs = parameters{swirl = {3, min = 0, max = 8}, size = {4, min = 1, max = 10, unit = "m"}}

-- Along the contours of a noise, so that the threads never bunch up.
local function current(point, time)
    local at, step = point / knobs.size + vec2(0.05 * time, 7), 0.05
    local here = noise(at)
    return vec2(noise(at + vec2(0, step)) - here, here - noise(at + vec2(step, 0))) * (knobs.swirl / step)
end

world:addGlobalForceGenerator(field("current", function(s)
    local wanted = current(s.position, s.time)
    if world:input():down("MouseLeft") then
        wanted = wanted + clampLength(world:input():pointer() - s.position, 1) * 5
    end
    return (wanted - s.velocity) * (4 * s.mass)
end))

for i = 1, 5 do
    world:addBehavior(Emitter{position = {0, 1.7 * (i - 3)}, effect = {
        rate = 10000, life = 4, radius = 0.014, area = {shape = Polyline{{-8.5, 0}, {8.5, 0}}},
        look = {color = Color.hsv(0.42 + 0.1 * i, 0.75, 1):withAlpha(0.55), fadeIn = 0.6, fadeOut = 1.5},
    }})
end
