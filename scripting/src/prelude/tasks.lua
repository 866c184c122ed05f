-- Coroutines that wait for the world's time. They live in Lua's memory, and so rewind with it.
-- luacheck: globals _G coroutine
local internals = ...
local create, resume, yield, status = coroutine.create, coroutine.resume, coroutine.yield, coroutine.status
local running, isYieldable, close = coroutine.running, coroutine.isyieldable, coroutine.close
local error, ipairs, type = error, ipairs, type

local sleepers = {} -- lists of coroutines, by the step at which they go on

local function passOn(thread, ok, ...)
    if not ok then error(type(...) == "string" and internals.explain(thread, (...)) or (...), 0) end
    return ...
end

local function run(thread, ...)
    local ok, problem = resume(thread, ...)
    if not ok then return internals.explain(thread, problem) end
end

function internals.start(action, ...)
    if type(action) ~= "function" then internals.fail("start needs a function, but found " .. type(action)) end
    local thread = create(action)
    local problem = run(thread, ...)
    if problem then error(problem, 0) end
    return thread
end
_G.start = internals.start

function _G.wait(seconds)
    if not isYieldable() then
        internals.fail("only a behavior, a handler or a coroutine can wait: write start(function() ... end)")
    end
    local step = internals.wait(seconds)
    local due = sleepers[step] or {}
    sleepers[step], due[#due + 1] = due, running()
    yield()
end

function internals.wake(step)
    local due, firstProblem = sleepers[step], nil
    if not due then return end
    sleepers[step] = nil
    for _, thread in ipairs(due) do
        local problem = status(thread) == "suspended" and run(thread)
        firstProblem = firstProblem or problem
    end
    if firstProblem then error(firstProblem, 0) end
end

-- While it waits, it is not begun again.
function internals.asBehavior(action)
    local thread
    return function(world)
        if thread and status(thread) == "suspended" then return end
        thread = internals.start(action, world)
    end
end

-- A coroutine that the meter has stopped runs no more hooks, so nothing may run in it again, not even a __close.

function coroutine.wrap(action)
    local thread = create(action)
    return function(...) return passOn(thread, resume(thread, ...)) end
end

function coroutine.close(thread)
    if status(thread) == "dead" then return true end
    return close(thread)
end
