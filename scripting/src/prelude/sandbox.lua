-- Takes from Lua's library what reaches outside, what the meter cannot stop, and what differs from run to run.
-- luacheck: globals _G math string table coroutine
local internals = ...
local fail, checkTime, orderedKeys = internals.fail, internals.checkTime, internals.orderedKeys
local type, select, rawget, pcall, getmetatable = type, select, rawget, pcall, getmetatable
local rawLoad, rawSetmetatable, rawTostring = load, setmetatable, tostring
local pack, unpack, concat = table.pack, table.unpack, table.concat
local find, match, gmatch, gsub, sub = string.find, string.match, string.gmatch, string.gsub, string.sub
local format, rep, toInteger, max = string.format, string.rep, math.tointeger, math.max

-- A field that is being traced may call these, unless it passes them a value of its sample. `select` is first.
for _, pure in ipairs{select, assert, error, getmetatable, ipairs, (ipairs{}), rawequal, rawget, rawlen, tonumber, type,
    pack, unpack, sub, string.byte, string.len, math.deg, math.rad, math.fmod, math.modf, toInteger, math.type} do
    internals.allowInTraces(pure)
end

_G.dofile, _G.loadfile, _G.collectgarbage, _G.warn, string.dump = nil, nil, nil, nil, nil
for _, varying in ipairs{"cosh", "sinh", "tanh", "log10", "frexp", "ldexp"} do math[varying] = nil end

function _G.load(text, name, _, ...) return rawLoad(text, name, "t", ...) end

-- No hook runs in a finalizer, and what a weak table holds depends on when memory was last collected.
function _G.setmetatable(object, metatable)
    for _, key in ipairs{"__gc", "__mode"} do
        if type(metatable) == "table" and rawget(metatable, key) ~= nil then
            fail("a toy cannot use " .. key .. ", since it must run alike every time")
        end
    end
    return rawSetmetatable(object, metatable)
end

-- Nor does one run in the handler of an error that a hook has raised, so this one runs after the stack has unwound.
function _G.xpcall(action, handler, ...)
    local results = pack(pcall(action, ...))
    if results[1] then return unpack(results, 1, results.n) end
    return false, (select(2, pcall(handler, results[2])))
end

-- Order and names that owe nothing to addresses

_G.next = internals.next

local function nextInOrder(walk)
    while true do
        walk.place = walk.place + 1
        local key = walk.keys[walk.place]
        if key == nil then return nil end
        local value = rawget(walk.table, key)
        if value ~= nil then return key, value end
    end
end

function _G.pairs(object)
    local metatable = getmetatable(object)
    if type(metatable) == "table" and metatable.__pairs then return metatable.__pairs(object) end
    local walk = {table = object, keys = orderedKeys(object), place = 0}
    return function() return nextInOrder(walk) end, object, nil
end

local numbers, lastNumber = rawSetmetatable({}, {__mode = "k"}), 0

local function toText(value)
    local kind, metatable = type(value), getmetatable(value)
    if kind ~= "table" and kind ~= "function" and kind ~= "thread" or metatable and metatable.__tostring then
        return value ~= value and "nan" or rawTostring(value)
    end
    if not numbers[value] then
        lastNumber = lastNumber + 1
        numbers[value] = lastNumber
    end
    return kind .. ": " .. numbers[value]
end
_G.tostring = toText

function string.format(pattern, ...)
    if find(gsub(pattern, "%%%%", ""), "%%[-%d]?%d?%d?p") then fail("a toy cannot print an address") end
    local values = pack(...)
    for i = 1, values.n do
        local kind = type(values[i])
        if kind == "table" or kind == "function" or kind == "thread" then values[i] = toText(values[i]) end
    end
    return format(pattern, unpack(values, 1, values.n))
end

function _G.print(...)
    local values = pack(...)
    for i = 1, values.n do values[i] = toText(values[i]) end
    internals.print(concat(values, "\t"))
end

-- Lists. Written in Lua, their loops are metered.

local function requireList(list, name)
    if type(list) ~= "table" then fail("table." .. name .. " needs a table, but found " .. type(list)) end
end

local function requirePlace(place, last, name)
    if type(place) ~= "number" or not toInteger(place) or place < 1 or place > last then
        fail("table." .. name .. "'s position is " .. toText(place) .. ", but must be from 1 to " .. last)
    end
end

function table.insert(list, ...)
    requireList(list, "insert")
    local last, count = #list + 1, select("#", ...)
    if count == 1 then
        list[last] = ...
        return
    end
    if count ~= 2 then fail("table.insert takes a list, perhaps a position, and a value") end
    local place, value = ...
    requirePlace(place, last, "insert")
    for i = last, place + 1, -1 do list[i] = list[i - 1] end
    list[place] = value
end

function table.remove(list, place)
    requireList(list, "remove")
    local last = #list
    place = place or last
    if place ~= last then requirePlace(place, last + 1, "remove") end
    local value = list[place]
    for i = place, last - 1 do list[i] = list[i + 1] end
    list[place > last and place or last] = nil
    return value
end

function table.move(from, first, last, place, to)
    to = to or from
    local backward = to == from and place > first and place <= last
    for i = backward and last - first or 0, backward and 0 or last - first, backward and -1 or 1 do
        to[place + i] = from[first + i]
    end
    return to
end

function table.concat(list, separator, first, last)
    requireList(list, "concat")
    first, last = first or 1, last or #list
    if last + 0.0 - first > 1e7 then fail("table.concat takes at most 10,000,000 items") end
    return concat(list, separator, first, last)
end

local function isLess(a, b) return a < b end

-- Lua's own picks its pivots by the clock. This one keeps equal items in their order.
function table.sort(list, before)
    requireList(list, "sort")
    before = before or isLess
    local count, from, to, width = #list, list, {}, 1
    while width < count do
        for first = 1, count, 2 * width do
            local middle, stop = first + width, first + 2 * width
            if middle > count + 1 then middle = count + 1 end
            if stop > count + 1 then stop = count + 1 end
            local left, right = first, middle
            for i = first, stop - 1 do
                if left < middle and (right >= stop or not before(from[right], from[left])) then
                    to[i], left = from[left], left + 1
                else
                    to[i], right = from[right], right + 1
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    if from ~= list then
        for i = 1, count do list[i] = from[i] end
    end
end

-- Text. No hook runs within a search, so one that could take long is refused before it begins.

function string.rep(text, times, separator)
    if text == "" and (separator or "") == "" then return "" end
    return rep(text, times, separator)
end

local mostTries = 3e8

-- The place after the set, the class or the letter that begins at this one.
local function endOfItem(pattern, place)
    local letter = sub(pattern, place, place)
    if letter ~= "[" then return place + (letter == "%" and 2 or 1) end
    place = place + (sub(pattern, place + 1, place + 1) == "^" and 2 or 1)
    repeat
        place = place + (sub(pattern, place, place) == "%" and 2 or 1)
    until place > #pattern or sub(pattern, place, place) == "]"
    return place + 1
end

local function longestRun(text, item)
    if item == "." then return #text end
    local longest = 0
    for first, after in gmatch(text, "()" .. gsub(item, "^%p$", "%%%0") .. "+()") do
        longest = max(longest, after - first)
    end
    return longest
end

-- Each repeat can end in as many places as its longest run in the text.
local function triesIn(text, pattern, anchors)
    local anchored = anchors and sub(pattern, 1, 1) == "^"
    local paths, tries, place = anchored and 1.0 or #text + 1.0, 0.0, anchored and 2 or 1
    while place <= #pattern and tries <= mostTries do
        local after, start = endOfItem(pattern, place), sub(pattern, place, place + 1)
        local suffix = sub(pattern, after, after)
        if find(start, "^[()]") then
            after = place + 1
        elseif find(start, "^%%[b%d]") then
            after, tries = start == "%b" and after + 2 or after, tries + paths * #text
        elseif start == "%f" then
            after = endOfItem(pattern, after)
        elseif find(suffix, "[-*+?]") then
            paths = paths * (suffix == "?" and 2 or longestRun(text, sub(pattern, place, after - 1)) + 1)
            after = after + 1
        end
        tries, place = tries + paths * (1 + (after - place) // 8), after
    end
    return tries
end

local function requireQuick(text, pattern, anchors, plain)
    checkTime()
    if type(text) == "number" then text = toText(text) end
    if type(text) ~= "string" or type(pattern) ~= "string" then return end
    local repeats = plain and 0 or select(2, gsub(pattern, "[-*+?b%d]", ""))
    if (#text + 1.0) ^ (repeats + 1) * #pattern <= (plain and 30 or 0.01) * mostTries then return end
    if plain or triesIn(text, pattern, anchors) > mostTries then
        fail("this search could take too long in a text of " .. #text .. " bytes: use narrower classes than '.'")
    end
end

function string.find(text, pattern, first, plain)
    requireQuick(text, pattern, true, plain)
    return find(text, pattern, first, plain)
end

function string.match(text, pattern, first)
    requireQuick(text, pattern, true)
    return match(text, pattern, first)
end

function string.gmatch(text, pattern, first)
    requireQuick(text, pattern, false)
    return gmatch(text, pattern, first)
end

function string.gsub(text, pattern, replacement, most)
    requireQuick(text, pattern, true)
    return gsub(text, pattern, replacement, most)
end
