-- Runs a script's functions within its limits. Once one is passed, nothing that the script does can go on.
local limits = ...

local create, resume, close = coroutine.create, coroutine.resume, coroutine.close
local getinfo, sethook, clock, find = debug.getinfo, debug.sethook, os.clock, string.find

local STRIDE = 500 -- Instructions between looks at the limits.
local DEEPEST = 64 -- Frames searched for one of the script's.
local ENDLESS = 10000 -- Frames. With more, it is the stack that has used the memory.
local OUT_OF_MEMORY = "it used more than " .. limits.megabytes .. " MB of memory. Does something grow without end?"
local TOO_DEEP = "stack overflow. Does a function call itself without end?"
local TOO_LONG = "it ran for too long in one tick. Is there a loop that never ends?"

local guard = {}
local fuel, began, used = 0, 0, 0 -- When the latest call began, and the seconds of this tick's others.
local slowest, longest -- Of this tick's calls: the function, and its seconds.
local stopped, culprit -- Why, and the thread that was running.
local worker, entry, failure -- The latest call from the game: its thread, its function and its error.
local frame -- Where it was stopped.

--- The innermost frame that is the script's own.
local function frame_in(thread)
  for level = 0, DEEPEST do
    local info = getinfo(thread, level, "Sl")
    if not info or (info.currentline > 0 and info.source ~= limits.prelude) then
      return info
    end
  end
end

local function stop(reason, thread)
  if not stopped then
    stopped, culprit = reason, thread or coroutine.running()
    sethook(guard.look, "", 1) -- So that not even a __close runs as it unwinds.
    frame = frame_in(culprit)
  end
  error(stopped, 0)
end
guard.stop = stop

--- For work that the count of instructions cannot see.
local function spend(cost)
  fuel = fuel - cost
  if not (fuel >= 0) or stopped then -- A cost may be NaN.
    stop(TOO_LONG)
  end
end
guard.spend = spend

--- The clock is for single instructions that are slow, such as one that joins two huge strings.
function guard.look()
  spend(STRIDE)
  guard.keep_room()
  if used + clock() - began > limits.seconds then
    stop(TOO_LONG)
  end
end

--- Time that the game took over a costly call is not the script's.
function guard.excuse(seconds)
  used = used - seconds
end

--- Leaves the game room to hand over its values, since Lua must never run out while Python is at work.
function guard.keep_room()
  if collectgarbage("count") > limits.megabytes * 1024 then
    collectgarbage()
    if collectgarbage("count") > limits.megabytes * 1024 then
      stop(OUT_OF_MEMORY)
    end
  end
end

--- An error at the script's own line, however deep in the prelude it is raised.
function guard.fail(message)
  local info = frame_in(coroutine.running())
  error(info and info.short_src .. ":" .. info.currentline .. ": " .. message or message, 0)
end

--- Why an error is one that no script may catch, if it is.
local function fatal(problem)
  if type(problem) == "userdata" then
    return "it was interrupted"
  elseif type(problem) ~= "string" then
    return nil
  elseif problem == "not enough memory" or find(problem, "not enough memory$") then
    return OUT_OF_MEMORY
  end
  return find(problem, "stack overflow", 1, true) and TOO_DEEP
end

--- Takes and returns what a protected call did. `thread` is where it ran, if that was elsewhere.
function guard.caught(thread, ok, ...)
  local reason = stopped or (not ok and fatal((...)))
  if reason then
    stop(reason, thread)
  end
  spend(10)
  return ok, ...
end

--- A hook belongs to one thread, and each counts from zero.
function guard.thread(body)
  guard.look()
  local thread = create(body)
  sethook(thread, guard.look, "", STRIDE)
  return thread
end

function guard.is_worker(thread)
  return thread == worker
end

function guard.close(thread)
  return guard.caught(nil, close(thread))
end

local function work(body, ...)
  body(...)
  guard.look()
end

--- A thread of its own keeps its stack if it fails, which is the only way to a line when memory has run out.
function guard.run(allowance, body, ...)
  if allowance then
    fuel, used, longest = allowance, 0, -1
  end
  entry, worker, began = body, create(work), clock()
  sethook(worker, guard.look, "", STRIDE)
  local ok
  ok, failure = resume(worker, body, ...)
  local took = clock() - began
  used = used + took
  if took > longest then
    slowest, longest = body, took
  end
  return ok
end

local function place_of(body)
  local info = getinfo(body, "S")
  return info.short_src, info.source == limits.prelude and 0 or math.max(info.linedefined, 1)
end

--- The chunk and the line of the function that took longest, in the latest tick that called any.
function guard.slowest()
  return place_of(slowest)
end

--- After a call has failed, and memory has been granted: the message, the chunk and the line.
function guard.explain()
  local info = frame or (culprit and frame_in(culprit)) or frame_in(worker)
  local message = stopped or fatal(failure) or failure
  if message == OUT_OF_MEMORY and getinfo(culprit or worker, ENDLESS, "l") then
    message = TOO_DEEP
  elseif type(message) ~= "string" then
    message = type(message) == "number" and tostring(message) or "an error was raised with a " .. type(message)
  end
  if info then
    return message, info.short_src, info.currentline
  end
  return message, place_of(entry) -- It has returned, or a tail call has taken its frame.
end

return guard
