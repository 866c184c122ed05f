-- Atoms with a pairwise force. Heat them until they melt, and cool them into crystals.
world:setCamera{size = {16, 9}}
local knobs = parameters{heat = {0.1, min = 0, max = 1}}

local atoms = world:addParticles{mass = 1, radius = 0.2, maxSpeed = 8}
for i = 0, 239 do
    local place = vec2(i % 20 - 9.5, i // 20 - 5.5) * 0.55
    atoms:spawn{position = place + world:random():inDisc(0.1), color = Color.hsv(0.5 + place.x / 40, 0.7, 1)}
end

-- They push apart when they are close, and pull together a little farther out.
local rest, reach = 0.5, 0.75
atoms:addForceGenerator(pairwise("bond", function(a, b)
    local apart = a.position - b.position
    local distance = length(apart)
    return normalize(apart) * (2400 * (rest - distance) * (reach - distance))
end, {range = reach}))

atoms:addForceGenerator(field("bath", function(s)
    local tick = s.time * 60
    local kick = vec2(randomUnit(s.seed, tick) - 0.5, randomUnit(s.seed, -tick - 1) - 0.5)
    return kick * (160 * knobs.heat) - s.velocity - vec2(s.position.x * 0.1, s.position.y * 0.3)
end))

app:addButton("Stir", function()
    world:addGlobalForceGenerator(Explosion{world:random():inDisc(2), 8, 3})
end)
