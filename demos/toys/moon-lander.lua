-- Up fires the engine, and Left and Right turn. Land gently on the pad.
world:addGlobalForceGenerator(Gravity{{0, -1.62}})
world:setCamera{center = {0, 8}, size = {32, 18}}
world:addBehavior(Backdrop{top = "#03040a", bottom = "#161c33"})
world:addBehavior(Emitter{effect = "stars", position = {0, 10}, scale = 2})
app:setMouseDrag(false)

local hills = {{30, -4}, {-30, -4}}
for x = -30, 30 do
    hills[#hills + 1] = {x, math.abs(x - 7) <= 2 and 1 or 2 + 4 * noise{x / 6, 0.5} + noise{x / 1.7, 3.5}}
end
world:addBody{shape = Polygon{hills}, type = "static", look = {color = "#6d7186", z = -1}}
local pad = world:addBody{shape = Box{4, 0.3}, type = "static", position = {7, 1.1}, look = {color = "#4dd4ac"}}

local ship = world:addBody{position = {-9, 14}, velocity = {2, 0}, look = {color = "#e6e9f2"}, shape = Compound{
    {shape = regularPolygon(6, 0.7)},
    {shape = Box{0.1, 0.9}, position = {-0.65, -0.75}, angle = -0.5},
    {shape = Box{0.1, 0.9}, position = {0.65, -0.75}, angle = 0.5},
}}
ship:addForceGenerator(KeyTorque{torque = 1.5})
ship:addForceGenerator(Friction{0, 2})
local flame = world:addBehavior(Emitter{on = ship, position = {0, -0.6}, effect = {
    rate = 400, life = 0.5, speed = {5, 8}, direction = {-1.72, -1.42}, inheritVelocity = 1, radius = 0.16,
    collide = true,
    collision = {pushBodies = false}, look = {gradient = {{0, "#fff3b0"}, {0.4, "#ff7b29"}, {1, Color.transparent}}},
}})

local fuel, verdict = 10, nil
local function burning() return world:input():down("Up") and fuel > 0 and not verdict end
ship:addForceGenerator(generator("engine", function(e)
    if burning() then e:addForce(rotate({0, 4.5 * e:mass()}, e:angle())) end
end))
world:addBehavior(function()
    if burning() then
        fuel = math.max(0, fuel - world:timeStep())
        flame:resumeBirths()
    else
        flame:stopBirths()
    end
end)

ship:onContact(function(c)
    if verdict or c.phase ~= "begin" then return end
    if c.approachSpeed > 2.5 then
        verdict = "Too fast!"
        play(world, effects.explosion(), c.point)
        shatter(world, ship, {point = c.point})
    else
        verdict = c.b == pad and "A perfect landing" or "Down, but off the pad"
    end
    wait(3)
    app:restart()
end)

app:addOverlay(function(_, canvas)
    local screen = canvas:screen()
    screen:fillBounds({min = {24, 80}, max = {224, 92}}, "#ffffff22")
    screen:fillBounds({min = {24, 80}, max = {24 + 20 * fuel, 92}}, "#ffc857")
    screen:drawText(verdict or string.format("%.1f m/s", length(ship:velocity())), {24, 98}, {height = 24})
end)
