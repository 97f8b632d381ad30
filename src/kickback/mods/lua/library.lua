-- The part of Lua's library that scripts have. What is rewritten would escape the limits, or differ between runs.
local guard, patterns, rank_of, seed = ...

local spend, fail, caught = guard.spend, guard.fail, guard.caught
local next, type, move, sort, metatable_of = next, type, table.move, table.sort, debug.getmetatable

local function copy(original, changes)
  local made = {}
  for _, source in ipairs({ original, changes }) do
    for name, value in next, source do
      made[name] = value or nil
    end
  end
  return made
end

local function expect(kind, value, name)
  if type(value) ~= kind then
    fail("bad argument to '" .. name .. "' (" .. kind .. " expected, got " .. type(value) .. ")")
  end
  return value
end

local function metamethod(value, name)
  local meta = metatable_of(value)
  return meta and rawget(meta, name)
end

--- Pays for a loop in C over so many items.
local function loop(first, last)
  spend(math.max((tonumber(last) or 0) + 1.0 - (tonumber(first) or 0), 0))
end

-- Tables ---------------------------------------------------------------------------------------------------------

local function by_rank(a, b)
  return rank_of(a) < rank_of(b)
end

--- Numbers, then strings, then handles, each in order. Lua's own order differs from one run to the next.
local function keys_of(from)
  local numbers, strings, handles, rest = {}, {}, {}, {}
  for key in next, from do
    local kind = type(key)
    local list = kind == "number" and numbers or kind == "string" and strings or rank_of(key) and handles or rest
    list[#list + 1] = key
  end
  spend(8 * (#numbers + #strings))
  sort(numbers)
  sort(strings)
  sort(handles, by_rank)
  for _, list in ipairs({ strings, handles, rest }) do
    move(list, 1, #list, #numbers + 1, numbers)
  end
  return numbers
end

local function following(from, keys, at)
  for index = at + 1, #keys do
    local value = rawget(from, keys[index])
    if value ~= nil then
      return index, keys[index], value
    end
  end
  return #keys
end

local function ordered_pairs(from)
  local custom = metamethod(from, "__pairs")
  if custom then
    return custom(from)
  end
  local keys, at = keys_of(expect("table", from, "pairs")), 0
  return function()
    local key, value
    at, key, value = following(from, keys, at)
    return key, value
  end, from, nil
end

local walks = setmetatable({}, { __mode = "k" }) -- The keys of each table that `next` is going through.

local function ordered_next(from, key)
  local keys = walks[expect("table", from, "next")]
  if key == nil or not (keys and rawequal(keys[keys.at], key)) then
    keys = keys_of(from)
    keys.at = 0
    while key ~= nil and not rawequal(keys[keys.at], key) do
      keys.at = keys.at < #keys and keys.at + 1 or fail("invalid key to 'next'")
    end
  end
  local value
  keys.at, key, value = following(from, keys, keys.at)
  walks[from] = key ~= nil and keys or nil
  return key, value
end

local function less(a, b)
  return a < b
end

--- A merge sort. Lua's own picks pivots by the clock, so equals would fall differently each time.
local function stable_sort(list, before)
  local size, width = #expect("table", list, "sort"), 1
  loop(1, size)
  local from, to = move(list, 1, size, 1, {}), {}
  before = before or less
  while width < size do
    for start = 1, size, 2 * width do
      local left, middle, last = start, start + width, math.min(start + 2 * width - 1, size)
      local right = middle
      for at = start, last do
        if left < middle and (right > last or not before(from[right], from[left])) then
          to[at], left = from[left], left + 1
        else
          to[at], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, size, 1, list)
end

local tables = copy(table, { sort = stable_sort })

function tables.move(from, first, last, ...)
  loop(first, last)
  return move(from, first, last, ...)
end

function tables.concat(list, between, first, last)
  first, last = first or 1, last or #expect("table", list, "concat")
  loop(first, last)
  return table.concat(list, between, first, last)
end

function tables.insert(list, ...)
  local size, count, at, value = #expect("table", list, "insert"), select("#", ...), ...
  if count == 1 then
    at, value = size + 1, at
  elseif count ~= 2 then
    fail("wrong number of arguments to 'insert'")
  elseif expect("number", at, "insert") < 1 or at > size + 1 then
    fail("bad argument #2 to 'insert' (position out of bounds)")
  else
    tables.move(list, at, size, at + 1)
  end
  list[at] = value
end

function tables.remove(list, at)
  local size = #expect("table", list, "remove")
  at = expect("number", at or size, "remove")
  if at ~= size and (at < 1 or at > size + 1) then
    fail("bad argument #2 to 'remove' (position out of bounds)")
  end
  local value = list[at]
  tables.move(list, at + 1, size, at)
  list[math.max(at, size)] = nil
  return value
end

local function checked_setmetatable(target, meta)
  if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
    fail("__gc and __mode are not allowed, as the collector keeps no regular time")
  end
  return setmetatable(target, meta)
end

-- Strings --------------------------------------------------------------------------------------------------------

local ADDRESSED = { table = true, ["function"] = true, thread = true }
local serials, serial = setmetatable({}, { __mode = "k" }), 0

--- With a serial number where Lua shows an address.
local function steady_tostring(value)
  if not ADDRESSED[type(value)] or metamethod(value, "__tostring") then
    return tostring(value)
  elseif not serials[value] then
    serial = serial + 1
    serials[value] = serial
  end
  return type(value) .. ": " .. serials[value]
end

--- For a loop in C over the whole of a string.
local function by_length(original)
  return function(text, ...)
    spend(type(text) == "string" and #text / 8 or 0)
    return original(text, ...)
  end
end

local strings = copy(copy(string, patterns), { dump = false })
strings.lower, strings.upper, strings.reverse = by_length(string.lower), by_length(string.upper), by_length(string.reverse)

function strings.rep(text, count, ...)
  loop(1, (tonumber(count) or 0) / 32)
  return string.rep(text, count, ...)
end

function strings.format(form, ...)
  if string.find(string.gsub(expect("string", form, "format"), "%%%%", ""), "%%[-%d]*p") then
    fail("'%p' is not allowed, as addresses differ from run to run")
  end
  local values = table.pack(...)
  for index = 1, values.n do
    if ADDRESSED[type(values[index])] then
      values[index] = steady_tostring(values[index])
    end
  end
  return string.format(form, table.unpack(values, 1, values.n))
end

-- The prelude therefore never calls a string's methods.
metatable_of("").__index, metatable_of("").__metatable = strings, "string"

-- Errors and coroutines ------------------------------------------------------------------------------------------

local function guarded_pcall(...)
  return caught(nil, pcall(...))
end

local function handled(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, (select(2, guarded_pcall(handler, ...)))
end

--- The handler runs once the stack has unwound. Before then, Lua may have turned the count off.
local function guarded_xpcall(body, handler, ...)
  return handled(expect("function", handler, "xpcall"), guarded_pcall(body, ...))
end

local coroutines = copy(coroutine, { create = guard.thread, close = guard.close })

function coroutines.resume(thread, ...)
  return caught(thread, coroutine.resume(thread, ...))
end

local function results(thread, ok, ...)
  if not ok then
    if coroutine.status(thread) == "dead" then
      guard.close(thread)
    end
    error((...), 0)
  end
  return ...
end

function coroutines.wrap(body)
  local thread = guard.thread(body)
  return function(...)
    return results(thread, coroutines.resume(thread, ...))
  end
end

function coroutines.isyieldable()
  return not guard.is_worker(coroutine.running()) and coroutine.isyieldable()
end

function coroutines.yield(...)
  if guard.is_worker(coroutine.running()) then
    fail("attempt to yield from outside a coroutine")
  end
  return coroutine.yield(...)
end

-- All of it ------------------------------------------------------------------------------------------------------

local maths = copy(math, {})

function maths.randomseed(first, second)
  math.randomseed(first or seed, second or 0)
end
maths.randomseed()

local library = {
  coroutine = coroutines,
  math = maths,
  next = ordered_next,
  pairs = ordered_pairs,
  pcall = guarded_pcall,
  setmetatable = checked_setmetatable,
  string = strings,
  table = tables,
  tostring = steady_tostring,
  utf8 = copy(utf8, { len = by_length(utf8.len) }),
  xpcall = guarded_xpcall,
}
for name in string.gmatch("_VERSION assert error getmetatable ipairs rawequal rawget rawlen rawset select tonumber type", "%S+") do
  library[name] = _G[name]
end
return library
