-- Drag the ball and let it go. The panes of glass shatter where they are hit.
world:addGlobalForceGenerator(Gravity{})
world:setCamera{center = {0, 5}, size = {22, 12.4}}
world:addBehavior(Backdrop{top = "#24344d", bottom = "#7a5c58"})
world:addBody{shape = Box{60, 4}, type = "static", position = {0, -2}, look = {color = "#2b2f3d"}}
world:addBehavior(LineArt{points = {{-10, 0}, {-10, 10.4}, {-1, 10}, {-10, 9}}, color = "#e0a526", width = 7, z = 1})

local hook = vec2(-1, 10)
local ball = world:addBody{shape = Circle{0.9}, position = hook + rotate({0, -7.5}, -1.2),
    material = {density = 12, sound = "metal"}, look = {color = "#3d4254", outline = "#aab2c8"}}
world:addJoint(RopeJoint{a = ball, anchorB = hook})

local function addBlock(shape, x, y, color, sound)
    return world:addBody{shape = shape, position = {x, y}, material = {sound = sound}, look = {color = color},
        life = 600}
end

for floor = 0, 3 do
    local y = 1.9 * floor
    for _, x in ipairs{2.5, 4.5, 6.5} do
        world:addBehavior(Breakable{addBlock(Box{0.5, 1.6}, x, y + 0.8, "#8fd8ffb0", "glass"), 4, 8})
    end
    addBlock(Box{5, 0.3}, 4.5, y + 1.75, "#d9c7a7", "wood")
end
addRagdoll(world, {position = {4.5, 7.6}, height = 1.6})
