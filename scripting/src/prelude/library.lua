-- The parts of Froth that are shorter in Lua.
-- luacheck: globals _G Color
local internals = ...

_G.world, _G.app = internals.singletons()
_G.pi, _G.forever = math.pi, math.huge

internals.strictTable = {__index = internals.failUnknownKey, __metatable = false}

for name, channels in pairs{white = {1, 1, 1}, black = {0, 0, 0}, gray = {0.5, 0.5, 0.5}, red = {1, 0, 0},
    orange = {1, 0.5, 0}, yellow = {1, 1, 0}, green = {0, 1, 0}, cyan = {0, 1, 1}, blue = {0, 0, 1},
    magenta = {1, 0, 1}, transparent = {0, 0, 0, 0}} do
    Color[name] = Color.rgb(table.unpack(channels))
end

local modules, loading = {}, {}

function _G.require(name)
    if modules[name] ~= nil then return modules[name] end
    if loading[name] then internals.fail("the module '" .. name .. "' requires itself, or has failed before") end
    local chunk = internals.loadModule(name)
    loading[name] = true
    local result = chunk(name)
    modules[name] = result == nil or result
    return modules[name]
end
