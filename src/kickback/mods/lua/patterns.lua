-- Lua's patterns, matched in Lua. Its own matcher is a loop in C, which one bad pattern keeps busy for years.
local guard = ...

local byte, char, sub, find, concat, unpack = string.byte, string.char, string.sub, string.find, table.concat, table.unpack
local fail = guard.fail

local QUANTIFIERS = { ["*"] = true, ["+"] = true, ["-"] = true, ["?"] = true }

--- Which bytes one class, such as `%a` or `[^,]`, takes. Lua's own matcher is asked once about each.
local function set_of(class)
  local pattern = class == "." and "." or (#class == 1 and find(class, "%p") and "%" .. class) or class
  return setmetatable({}, {
    __index = function(set, code)
      if not code then
        return false
      end
      guard.spend(#class)
      set[code] = find(char(code), pattern) ~= nil
      return set[code]
    end,
  })
end

local function end_of_class(pattern, at)
  local first = sub(pattern, at, at)
  if first == "%" then
    return at < #pattern and at + 1 or fail("malformed pattern (ends with '%')")
  elseif first ~= "[" then
    return at
  end
  at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat
    if at > #pattern then
      fail("malformed pattern (missing ']')")
    end
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until sub(pattern, at, at) == "]"
  return at
end

local function parse(pattern)
  local items, open, closed, captures, at = {}, {}, {}, 0, 1
  while at <= #pattern do
    local one, two, item, last = sub(pattern, at, at), sub(pattern, at, at + 1), nil, at
    if two == "()" then
      captures, last = captures + 1, at + 1
      item, closed[captures] = { position = captures }, true
    elseif one == "(" then
      captures = captures + 1
      item, open[#open + 1] = { opens = captures }, captures
    elseif one == ")" then
      item = { closes = open[#open] or fail("invalid pattern capture") }
      open[#open], closed[item.closes] = nil, true
    elseif one == "$" and at == #pattern then
      item = { ends = true }
    elseif two == "%b" then
      last = at + 3 <= #pattern and at + 3 or fail("malformed pattern (missing arguments to '%b')")
      item = { left = byte(pattern, at + 2), right = byte(pattern, at + 3) }
    elseif two == "%f" then
      last = sub(pattern, at + 2, at + 2) == "[" and end_of_class(pattern, at + 2) or fail("missing '[' after '%f' in pattern")
      item = { frontier = set_of(sub(pattern, at + 2, last)) }
    elseif find(two, "^%%%d") then
      item, last = { repeats = byte(two, 2) - byte("0") }, at + 1
      if not closed[item.repeats] then
        fail("invalid capture index " .. two .. " in pattern")
      end
    else
      last = end_of_class(pattern, at)
      item = { set = set_of(sub(pattern, at, last)) }
      if QUANTIFIERS[sub(pattern, last + 1, last + 1)] then
        item.times, last = sub(pattern, last + 1, last + 1), last + 1
      end
    end
    items[#items + 1], at = item, last + 1
  end
  items.captures = #open == 0 and captures or fail("unfinished capture")
  return items
end

local MOST_KEPT = 64
local parsed, kept = {}, 0

local function items_of(pattern)
  if not parsed[pattern] then
    if kept == MOST_KEPT then
      parsed, kept = {}, 0
    end
    parsed[pattern], kept = parse(pattern), kept + 1
  end
  return parsed[pattern]
end

local function balanced(text, at, item)
  local depth = 1
  for place = at + 1, byte(text, at) == item.left and #text or 0 do
    local code = byte(text, place)
    depth = depth + (code == item.right and -1 or code == item.left and 1 or 0)
    if depth == 0 then
      return place + 1
    end
  end
end

--- The place after the match of the items from `index` on, if there is one. `found` takes the captures.
local function match(text, at, items, index, found)
  local item = items[index]
  if not at or not item then
    return at
  end
  local set, times = item.set, item.times
  if times == "-" then
    repeat
      local after = match(text, at, items, index + 1, found)
      if after then
        return after
      end
      at = at + 1
    until not set[byte(text, at - 1)]
    return nil
  elseif times then
    local last = at
    while set[byte(text, last)] and (times ~= "?" or last == at) do
      last = last + 1
    end
    for place = last, times == "+" and at + 1 or at, -1 do
      local after = match(text, place, items, index + 1, found)
      if after then
        return after
      end
    end
    return nil
  elseif set then
    at = set[byte(text, at)] and at + 1
  elseif item.opens then
    found[-item.opens] = at
  elseif item.closes then
    found[item.closes] = sub(text, found[-item.closes], at - 1)
  elseif item.position then
    found[item.position] = at
  elseif item.ends then
    at = at > #text and at
  elseif item.frontier then
    at = not item.frontier[byte(text, at - 1) or 0] and item.frontier[byte(text, at) or 0] and at
  elseif item.repeats then
    local again = found[item.repeats]
    at = type(again) == "string" and sub(text, at, at + #again - 1) == again and at + #again
  else
    at = balanced(text, at, item)
  end
  return match(text, at, items, index + 1, found)
end

local function text_of(value, name)
  local kind = type(value)
  return kind == "string" and value or kind == "number" and value .. "" or fail("bad argument to '" .. name .. "' (string expected, got " .. kind .. ")")
end

local function whole(value, default)
  return math.tointeger(value or default) or fail("bad argument (whole number expected, got " .. type(value) .. ")")
end

local function start_in(text, start)
  start = whole(start, 1)
  return math.max(start < 0 and #text + start + 1 or start, 1)
end

--- The first match that starts from `at` and does not end at `spent`: its start, the place after it, and its captures.
local function search(text, items, at, anchored, spent)
  local found = {}
  for start = at, math.min(anchored and at or #text + 1, #text + 1) do
    local after = match(text, start, items, 1, found)
    if after and after ~= spent then
      found[0] = sub(text, start, after - 1)
      return start, after, found
    end
  end
end

local function anchoring(pattern)
  local anchored = sub(pattern, 1, 1) == "^"
  return items_of(anchored and sub(pattern, 2) or pattern), anchored
end

local function captures(items, found)
  return unpack(found, math.min(items.captures, 1), items.captures)
end

local patterns = {}

function patterns.find(text, pattern, start, plain)
  text, pattern = text_of(text, "find"), text_of(pattern, "find")
  if plain or not find(pattern, "[%^$*+?.([%%-]") then
    guard.spend(#text / 256 * #pattern)
    return find(text, pattern, start, true)
  end
  local items, anchored = anchoring(pattern)
  local first, after, found = search(text, items, start_in(text, start), anchored)
  if not first then
    return nil
  end
  return first, after - 1, unpack(found, 1, items.captures)
end

function patterns.match(text, pattern, start)
  text = text_of(text, "match")
  local items, anchored = anchoring(text_of(pattern, "match"))
  local first, _, found = search(text, items, start_in(text, start), anchored)
  if not first then
    return nil
  end
  return captures(items, found)
end

function patterns.gmatch(text, pattern, start)
  text = text_of(text, "gmatch")
  local items, at, spent = items_of(text_of(pattern, "gmatch")), start_in(text, start), nil
  return function()
    local first, after, found = search(text, items, at, false, spent)
    if first then
      at, spent = after, after
      return captures(items, found)
    end
  end
end

local function replacement(with, items, found)
  local value
  if type(with) == "function" then
    value = with(captures(items, found))
  elseif type(with) == "table" then
    value = with[(captures(items, found))]
  else
    value = string.gsub(with, "%%(.?)", function(sign)
      local index = sign == "1" and math.min(items.captures, 1) or tonumber(sign)
      return sign == "%" and sign or found[index or false] or fail("invalid use of '%" .. sign .. "' in replacement string")
    end)
  end
  return text_of(value or found[0], "gsub")
end

function patterns.gsub(text, pattern, with, most)
  text = text_of(text, "gsub")
  with = (type(with) == "function" or type(with) == "table") and with or text_of(with, "gsub")
  most = whole(most, #text + 1)
  local items, anchored = anchoring(text_of(pattern, "gsub"))
  local pieces, count, at, spent = {}, 0, 1, nil
  while count < (anchored and math.min(most, 1) or most) do
    local first, after, found = search(text, items, at, anchored, spent)
    if not first then
      break
    end
    count = count + 1
    pieces[count] = sub(text, at, first - 1) .. replacement(with, items, found)
    at, spent = after, after
  end
  return concat(pieces) .. sub(text, at), count
end

return patterns
