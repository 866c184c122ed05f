-- Drag and turn the mirrors. The beams are ray casts, drawn by a decoration.
world:setCamera{size = {16, 9}}
world:addGlobalForceGenerator(Friction{4, 0.3})
world:addBehavior(Backdrop{top = "#07080f", bottom = "#07080f"})
world:addBody{shape = Polyline{{-8, -4.5}, {8, -4.5}, {8, 4.5}, {-8, 4.5}, {-8, -4.5}}, type = "static"}

for i, shape in ipairs{Box{2.4, 0.15}, regularPolygon(3, 1), Box{2.4, 0.15}, Circle{0.9}, Box{2.4, 0.15},
    regularPolygon(5, 0.9)} do
    world:addBody{shape = shape, position = {(i - 1) % 3 * 4 - 3, i <= 3 and 2 or -2}, angle = i, angularVelocity = 0.4,
        look = {color = "#39405c", outline = "#c8d2ff"}}
end

local knobs = parameters{beams = {24, min = 1, max = 100, whole = true}, bounces = {4, min = 0, max = 12, whole = true}}
local lamp = world:addBody{shape = Circle{0.25}, position = {-6.5, 0}, look = {color = "white"},
    filter = {category = 2}}

world:addBehavior(decoration(function(_, canvas)
    for beam = 1, knobs.beams do
        local share = (beam - 0.5) / knobs.beams
        local from, heading = lamp:position(), rotate({1, 0}, lamp:angle() + share - 0.5)
        for bounce = 0, knobs.bounces do
            local hit = world:castRay(from, from + heading * 30, {mask = 1})
            if not hit or hit.inside then break end
            canvas:drawLine(from, hit.point, Color.hsv(0.8 * share, 0.8, 1):withAlpha(0.8 * 0.6 ^ bounce), 2)
            from, heading = hit.point + hit.normal * 0.01, heading - hit.normal * (2 * dot(heading, hit.normal))
        end
    end
end, 1))
