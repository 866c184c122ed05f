-- The arrows drive. This toy brings a renderer of its own: Q cycles through it and the others.
world:addGlobalForceGenerator(Gravity{})

local road = {}
for x = -10, 120 do road[#road + 1] = {x, math.min(1, math.max(0, x / 12)) * 2.5 * noise{x / 7, 0.3}} end
table.insert(road, 1, {-10, 6})
table.insert(road, {120, 8})
world:addBody{shape = Polyline{road}, type = "static"}
for i = 0, 5 do world:addBody{shape = Box{0.6, 0.6}, position = {5 + i % 2 * 0.7, 1.2 + 0.7 * (i // 2)}} end

local car = addCar(world, {position = {0, 0.2}, controlled = true})
world:setCamera{center = {0, 1}, size = {16, 9}}
app:follow(car.chassis, {lag = 0.3})

local ink = Color.of("#dcecff")

local function drawGrid(canvas)
    local view = canvas:visible()
    canvas:fillBounds(view, "#17427f")
    if view.max.x - view.min.x > 200 then return end
    for x = math.ceil(view.min.x), view.max.x do
        canvas:drawLine({x, view.min.y}, {x, view.max.y}, ink:withAlpha(0.12), 1)
    end
    for y = math.ceil(view.min.y), view.max.y do
        canvas:drawLine({view.min.x, y}, {view.max.x, y}, ink:withAlpha(0.12), 1)
    end
end

local function drawBody(canvas, body)
    local pose = body:pose(canvas:stepFraction())
    local circle = body:shape().circle
    if circle then
        canvas:drawCircle(pose.position, circle.radius, ink, 2)
        canvas:drawLine(pose.position, pose.position + rotate({circle.radius, 0}, pose.angle), ink)
    end
    for _, part in ipairs(body:convexParts()) do
        for i, corner in ipairs(part) do part[i] = pose.position + rotate(corner, pose.angle) end
        canvas:drawPolygon(part, ink, 2)
    end
    canvas:drawText(string.format("%.2f kg", body:mass()), pose.position + vec2(0, 0.1),
        {height = 11, anchor = {0.5, 1}})
end

app:addRenderer("blueprint", function(_, canvas)
    drawGrid(canvas)
    canvas:drawPolyline(road, ink, 3)
    for _, body in ipairs(world:bodiesInView(canvas:visible())) do
        if body:type() == "dynamic" then drawBody(canvas, body) end
    end
end)
app:setRenderer("blueprint")
