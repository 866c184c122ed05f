-- Drag the ducks, or hold Space to pull the plug. The sliders set the tap and the waves.
world:addGlobalForceGenerator(Gravity{})
world:setCamera{center = {0, 2}, size = {9.6, 5.4}}
world:addBehavior(Backdrop{top = "#1c3347", bottom = "#12202e"})

local enamel = {color = "#e8eef5", lineWidth = 8}
world:addBody{type = "static", look = enamel,
    shape = Bezier{{-3.4, 2.6}, {-3.2, 0}, {-3, 0}, {-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {3, 0}, {3.2, 0}, {3.4, 2.6}}}
world:addBehavior(LineArt{points = {{-4.8, 3.9}, {-2.4, 3.9}, {-2.4, 3.5}}, color = "#aab6c4", width = 14, z = -1})

local water = world:addParticles{name = "water", liquid = liquids.water(), capacity = 4200}
water:fill{shape = Box{5.2, 1.2}, position = {0, 0.65}}

local knobs = parameters{tap = {2, min = 0, max = 4, whole = true}, waves = {1, min = 0, max = 4, unit = "m/s^2"}}
water:addForceGenerator(field("waves", function(s)
    return vec2(math.sin(1.8 * s.time) * knobs.waves, 0) * s.mass
end))

world:addBehavior(function()
    for i = 1, knobs.tap do
        water:spawn{position = {-2.4 + (i - (knobs.tap + 1) / 2) * 0.05, 3.5}, velocity = {0, -3}}
    end
    -- The plug leaks when the tub is full, so that the tap never has to stop.
    if world:input():down("Space") or water:size() > 3800 then water:drain(Box{0.4, 0.15}, {2, 0}) end
end)

for i = -1, 1 do
    world:addBody{position = {1.4 * i + 0.4, 2}, material = {density = 0.4}, look = {color = "#ffd23f"},
        centerOfMass = {0, -0.12}, shape = Compound{
            {shape = Capsule{0.8, 0.2}},
            {shape = Circle{0.16}, position = {0.22, 0.27}},
            {shape = Polygon{{0.34, 0.21}, {0.52, 0.25}, {0.34, 0.32}}},
        }}
end
