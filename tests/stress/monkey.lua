-- Reads every function and its types from the annotations, and calls them at random. Most values fit their types.
-- luacheck: read_globals annotations callsInStep

local functions, fields = {}, {}
local types, class = {}, nil
for line in annotations:gmatch("[^\n]+") do
    local head, rest = line:match("^(%S+) (.*)")
    if head == "---@class" then
        class = rest:match("^[%w.]+")
        fields[class] = {}
    elseif head == "---@field" then
        local key, kind = rest:match("^(%w+)%? (%S+)")
        if key then table.insert(fields[class], {key = key, kind = kind}) end
    elseif head == "---@param" then
        types[#types + 1] = rest:match("^%S+ (.*)")
    elseif head == "function" then
        local owner, mark, name = rest:match("^(%w-)([.:]?)(%w+)%(")
        -- These would stall the run, or spoil its count.
        if name ~= "wait" and name ~= "watch" then
            functions[#functions + 1] = {owner = owner, isMethod = mark == ":", name = name, types = types}
        end
        types = {}
    end
end

local kept = {World = {world}, App = {app}, Input = {world:input()}, Random = {world:random()}, any = {world}}
local kindsByText = {["a body"] = "Body", ["a joint"] = "Joint", ["a set of particles"] = "Particles",
    ["a particle's id"] = "ParticleId", ["a handler"] = "HandlerToken", ["a gamepad"] = "Gamepad",
    ["a tween"] = "Tween",
    ["an image"] = "Image", ["a path"] = "Path", ["a canvas"] = "Canvas", ["an element"] = "Element"}

local function pick(list) return list[math.random(#list)] end

local function keep(kind, value)
    kept[kind] = kept[kind] or {}
    kept[kind][math.random(math.min(#kept[kind] + 1, 8))] = value
end

local function note(value)
    keep("any", value)
    if type(value) == "table" and (rawget(value, "revolute") or rawget(value, "rope")) then keep("JointDef", value) end
    if type(value) ~= "userdata" then return end
    local kind = kindsByText[tostring(value)]
    if kind then return keep(kind, value) end
    for each, method in pairs{Emitter = "burst", Character = "jump", WorkTable = "rows", Color = "withAlpha"} do
        if pcall(function() return value[method] end) then keep(each, value) end
    end
    if pcall(function() return value:name() end) then
        keep(pcall(limited, value) and "Generator" or "Behavior", value)
    end
end

local odd = {0, -1, 1e-30, 1e30, 0 / 0, math.huge, -math.huge, math.mininteger, "", "\0", "../x.png", true, {}, {{}},
    {1, nil, 3}}
local callOne

local function callback(first, second)
    if first ~= nil then note(first) end
    if second ~= nil then note(second) end
    if math.random(20) == 1 then callOne() end
    return pick{vec2(1, 2), false, 3}
end

local makers = {
    number = function() return math.random() * 2 end,
    integer = function() return math.random(1, 8) end,
    boolean = function() return math.random(2) == 1 end,
    string = function() return pick{"a", "b", "#", "coin", "fire", "vec2(s.mass, 0)"} end,
    Point = function() return vec2(math.random() * 6 - 3, math.random() * 6 - 3) end,
    Paint = function() return pick{"red", Color.green, {1, 0, 1, 0.5}} end,
    Shape = function() return pick{Box{1, 2}, Circle{0.4}, regularPolygon(5), Polyline{{-3, 0}, {3, 0}}} end,
    fun = function() return pick{callback, function(s) return s.position end, function() end} end,
}
makers["function"] = makers.fun

local function valueOf(kind, depth)
    if math.random(25) == 1 then return pick(math.random(2) == 1 and odd or kept.any) end
    local choices = {}
    for choice in (kind:gsub("fun%b()[^|]*", "fun"):gsub("[()?]", "")):gmatch("[^|]+") do
        choices[#choices + 1] = choice
    end
    kind = pick(choices)
    local made = {}
    if kind:sub(1, 1) == '"' then return kind:sub(2, -2) end
    if makers[kind] then return makers[kind]() end
    if kind:sub(-2) == "[]" then
        for i = 1, depth < 3 and math.random(0, 4) or 0 do made[i] = valueOf(kind:sub(1, -3), depth + 1) end
    elseif kept[kind] or not fields[kind] or #fields[kind] == 0 then
        return pick(kept[kind] or kept.any)
    elseif depth < 3 then
        for _, each in ipairs(fields[kind]) do
            if each.key == "a" or math.random(#fields[kind] + 2) <= 2 then
                made[each.key] = valueOf(each.kind, depth + 1)
            end
        end
    end
    return made
end

local allowed = 0

function callOne()
    local chosen, arguments = pick(functions), {}
    for i, kind in ipairs(chosen.types) do arguments[i] = valueOf(kind, 0) end
    local ok, result = pcall(function()
        if chosen.isMethod then
            local self = pick(kept[chosen.owner:gsub("Methods$", "")] or kept.any)
            return self[chosen.name](self, table.unpack(arguments, 1, #chosen.types))
        end
        return (chosen.owner == "" and _G or _G[chosen.owner])[chosen.name](table.unpack(arguments, 1, #chosen.types))
    end)
    if not ok then return end
    allowed = allowed + 1
    if result ~= nil then note(result) end
end

world:addGlobalForceGenerator(Gravity{})
for x = -2, 2 do note(world:addBody{position = {x, 0}}) end
note(world:addParticles{lastingIds = true, capacity = 5000, particles = {{}, {}}})
note(world:addBehavior(Emitter{"candle"}))
note(addCharacter(world))
app:addOverlay(function(_, canvas)
    kept.Canvas = {canvas, canvas:screen()}
    for _ = 1, 200 do callOne() end
end)
world:addBehavior(function()
    for _ = 1, callsInStep do callOne() end
    watch("allowed", allowed)
end)
