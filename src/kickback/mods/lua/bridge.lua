-- The game's functions, as a script calls them. Only numbers, strings and booleans cross: see crossing.py.
local guard, vectors, host = ...

local rawget, type, unpack, clock, new_vec = rawget, type, table.unpack, os.clock, vectors.new
local spend, keep_room = guard.spend, guard.keep_room

local PLAIN <const>, VEC <const>, HANDLE <const> = 0, 1, 2
local FUNCTION <const>, OTHER <const>, LIST <const>, RECORD <const> = 3, 4, 5, 6
local REFUSAL <const>, FAULT <const> = 7, 8
local COSTLY = 2000

local bridge = { globals = {}, functions = {} }
local functions, last_function = bridge.functions, 0

-- A handle is an empty table, and what it stands for is kept where no script can reach.
local classes = {}
local identities = setmetatable({}, { __mode = "k" })

local function handle_of(number, id, kind)
  local class = classes[number]
  local handle = class.handles[id]
  if not handle then
    handle = setmetatable({}, class.meta)
    class.handles[id], identities[handle] = handle, { class = number, id = id, kind = kind }
  end
  return handle
end

function bridge.rank_of(key)
  local identity = identities[key]
  return identity and identity.class << 40 | identity.id or key == false and -2 or key == true and -1
end

--- Any value, as a tag and three more.
local function flattened(value)
  local kind = type(value)
  if kind == "table" then
    local identity = identities[value]
    if identity then
      return HANDLE, identity.class, identity.id, nil
    end
    local x, y, z = rawget(value, "x") or rawget(value, 1), rawget(value, "y") or rawget(value, 2), rawget(value, "z") or rawget(value, 3)
    if type(x) == "number" and type(y) == "number" and type(z) == "number" then
      return VEC, x, y, z
    end
    return OTHER, kind, nil, nil
  elseif kind == "function" then
    last_function = last_function + 1
    functions[last_function] = value
    return FUNCTION, last_function, nil, nil
  elseif kind == "thread" then
    return OTHER, "coroutine", nil, nil
  end
  return PLAIN, value, nil, nil
end

local function read(stream, at)
  local tag, first = stream[at], stream[at + 1]
  if tag == PLAIN then
    return first, at + 2
  elseif tag == VEC then
    return new_vec(first, stream[at + 2], stream[at + 3]), at + 4
  elseif tag == HANDLE then
    return handle_of(first, stream[at + 2], stream[at + 3]), at + 4
  end
  local made = {}
  at = at + 2
  for index = 1, first do
    local key = index
    if tag == RECORD then
      key, at = stream[at], at + 1
    end
    made[key], at = read(stream, at)
  end
  return made, at
end

local function value_of(tag, first, ...)
  if tag == PLAIN then
    return first
  elseif tag == VEC then
    return new_vec(first, ...)
  elseif tag == REFUSAL then
    guard.fail(first)
  elseif tag == FAULT then
    guard.stop(first)
  end
  return (read({ tag, first, ... }, 1))
end
bridge.value_of = value_of

--- The game words every refusal, with near matches. Call 0 asks it to.
local function refuse(number, name)
  keep_room()
  value_of(host(0, number, type(name) == "string" and name or type(name)))
end

local function caller(number, cost, count, options)
  local width, known = 4 * (count + #options), {}
  for index, name in ipairs(options) do
    known[name] = count + index
  end
  return function(...)
    spend(cost)
    local given, flat = { ... }, {}
    local chosen = given[count + 1]
    given[count + 1] = nil
    if #options > 0 and (chosen ~= nil or select("#", ...) > count + 1) then
      if type(chosen) ~= "table" or select("#", ...) > count + 1 then
        refuse(number, "")
      end
      for name, value in next, chosen do
        given[known[name] or refuse(number, name)] = value
      end
    end
    for at = 4, width, 4 do
      flat[at - 3], flat[at - 2], flat[at - 1], flat[at] = flattened(given[at // 4])
    end
    keep_room()
    if cost < COSTLY then
      return value_of(host(number, unpack(flat, 1, width)))
    end
    local began = clock()
    local value = value_of(host(number, unpack(flat, 1, width)))
    guard.excuse(clock() - began)
    return value
  end
end

function bridge.declare_class(number, name)
  local class = { handles = setmetatable({}, { __mode = "v" }), fields = {}, methods = {} }
  classes[number], classes[name] = class, class
  local function index(handle, key)
    local identity, field = identities[handle], class.fields[key]
    if field then
      spend(field.cost)
      keep_room()
      return value_of(host(field.number, HANDLE, number, identity.id, nil))
    end
    return class.methods[key] or (key == "id" or key == "kind") and identity[key] or refuse(-number, key)
  end
  class.meta = {
    __index = index,
    __newindex = function()
      guard.fail("a " .. name .. "'s fields are only to be read. Call one of its methods, or keep your own table with it as the key")
    end,
    __tostring = function(handle)
      return name .. " " .. identities[handle].id
    end,
    __metatable = name,
    __name = name,
  }
end

--- `owner` is a class, a table such as `hud`, or empty. `count` is false for a field. The rest are its options.
function bridge.declare(number, owner, name, cost, count, ...)
  local class, globals = classes[owner], bridge.globals
  if not count then
    class.fields[name] = { number = number, cost = cost }
    return
  elseif not class and owner ~= "" then
    globals[owner] = globals[owner] or {}
  end
  (class and class.methods or globals[owner] or globals)[name] = caller(number, cost, count, { ... })
end

return bridge
