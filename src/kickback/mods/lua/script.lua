-- One script's globals and files, and the only functions that the game calls.
local guard, vectors, bridge, library = ...

local files, main, loaded = {}, nil, {}
local globals = {}

---A table of your own, which a retry, a reset and an act's next level leave as it is.
---@type table
local keep = {}

---Writes a line to the game's log.
---@param ... any
local function print(...)
  local words = table.pack(...)
  for index = 1, words.n do
    words[index] = library.tostring(words[index])
  end
  bridge.globals.print(table.concat(words, " "))
end

---Runs `name.lua` from the mod's folder, once, and gives what it returns. Write the name out in quotes.
---@param name string
---@return any
local function require(name)
  if not files[name] then
    guard.fail("cannot require " .. library.tostring(name) .. ": give the name, in quotes, of another script in this mod's folder")
  elseif loaded[name] == files then
    guard.fail(name .. " requires itself")
  elseif loaded[name] == nil then
    loaded[name] = files
    local value = files[name]()
    loaded[name] = value == nil or value
  end
  return loaded[name]
end

local function begin()
  for name in next, globals do
    globals[name] = nil
  end
  for _, source in ipairs({ library, bridge.globals, { _G = globals, keep = keep, print = print, require = require, vec = vectors.vec } }) do
    for name, value in next, source do
      rawset(globals, name, value)
    end
  end
  debug.setmetatable(globals, nil)
  loaded = {}
end

local script = { explain = guard.explain, slowest = guard.slowest }

--- Returns what is wrong with it, if anything. The script itself has no `name`.
function script.compile(source, chunk_name, name)
  local chunk, problem = load(source, "=" .. chunk_name, "t", globals)
  if name then
    files[name] = chunk
  else
    main = chunk
  end
  return problem
end

function script.begin(allowance)
  begin()
  return guard.run(allowance, main)
end

function script.call(allowance, id, tag, ...)
  if tag then
    return guard.run(allowance, bridge.functions[id], bridge.value_of(tag, ...))
  end
  return guard.run(allowance, bridge.functions[id])
end

function script.forget(id)
  bridge.functions[id] = nil
end

return script
