-- The arrows run, and Space jumps. Find all the coins, and keep out of the lava.
world:addGlobalForceGenerator(Gravity{{0, -24}})
world:addBehavior(Backdrop{top = "#10202e", bottom = "#3a2330"})
app:setMouseDrag(false)

local level = {
    rows = {
        "################################",
        "#..............................#",
        "#.......................o.o....#",
        "#..........o.o........=====....#",
        "#.........=====..............o.#",
        "#.....o.............o.......####",
        "#....===...........===.........#",
        "#..............c...............#",
        "#.@......o....###.........c..o.#",
        "######~~###~~#####~~~~~~########",
        "################################",
    },
    legend = {
        {symbol = "#", body = {shape = Box{1, 1}, type = "static", look = {color = "#46597a", outline = "#2c3a55"}}},
        {symbol = "=", body = {shape = Box{1, 0.25}, position = {0, 0.375}, type = "static", oneWay = true,
            look = {color = "#b98a5a"}}},
        {symbol = "~", body = {name = "lava", shape = Box{1, 0.7}, position = {0, -0.15}, type = "static",
            sensor = true,
            look = {color = "#ff6a2b"}}},
        {symbol = "o", body = {name = "coin", shape = Circle{0.25}, type = "static", sensor = true,
            look = {color = "gold", outline = "#b8860b"}}},
        {symbol = "c", body = {shape = Box{0.9, 0.9}, type = "dynamic",
            look = {color = "#c9a26b", outline = "#7a5a30"}}},
        {symbol = "@", body = {shape = Compound{}, type = "static"}},
    },
}
addTiles(world, level)

local face = Image.generate(24, 36, function(p)
    local inside = length(vec2(p.x, math.max(math.abs(p.y) * 1.5 - 0.5, 0))) < 1
    local eye = length(vec2(math.abs(p.x - 0.3) - 0.28, (p.y - 0.42) * 1.1)) < 0.14
    return eye and "#10202e" or inside and "#5eead4" or Color.transparent
end)
local home = placesOf(level, "@")[1] - vec2(0, 0.5)
local hero = addCharacter(world, {position = home, size = {0.8, 1.2}, speed = 7, jumpHeight = 2.6, controls = {},
    look = {image = face, imageSize = {0.8, 1.2}, pivot = {0.5, 0}}})
world:setCamera{center = {10, 5.5}, size = {19.5, 11}}
app:follow(hero:body(), {bounds = {min = {0, 0}, max = {32, 11}}, lag = 0.2})

local coins, allCoins = 0, #placesOf(level, "o")
hero:body():onContact(function(c)
    if c.phase ~= "begin" or not c.b:valid() then return end
    if c.b:name() == "coin" then
        coins = coins + 1
        playSound(world, "coin")
        world:remove(c.b)
    elseif c.b:name() == "lava" then
        play(world, {bursts = {{count = 60}}, life = 0.7, speed = {2, 7}, colors = {"orange"}, radius = 0.1},
            c.a:position())
        c.a:setPosition(home)
        c.a:setVelocity{0, 0}
    end
end)

app:addOverlay(function(_, canvas)
    local text = coins == allCoins and "You found them all!" or string.format("Coins %d of %d", coins, allCoins)
    canvas:screen():drawText(text, {24, 76}, {height = 30, color = "gold"})
end)
