-- Vectors. The comments that begin with three dashes are what editors show.
local guard = ...

local sqrt, sin, cos, setmetatable, type = math.sqrt, math.sin, math.cos, setmetatable, type

---Adds and subtracts, multiplies and divides by a number, and compares with `==`.
---@class Vec
---@field x number East.
---@field y number Up.
---@field z number South.
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(number): Vec
---@operator div(number): Vec
---@operator unm: Vec
local Vec = {}
local meta = { __index = Vec, __metatable = "Vec", __name = "Vec" }

local function new(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, meta)
end

local function parts(value)
  local x = type(value) == "table" and (value.x or value[1])
  if type(x) ~= "number" then
    guard.fail("a vec was expected, not a " .. type(value) .. " value")
  end
  return x, value.y or value[2], value.z or value[3]
end

local function number(value)
  return type(value) == "number" and value or guard.fail("a number was expected, not a " .. type(value) .. " value")
end

function meta.__add(a, b)
  local x, y, z = parts(a)
  local u, v, w = parts(b)
  return new(x + u, y + v, z + w)
end

function meta.__sub(a, b)
  local x, y, z = parts(a)
  local u, v, w = parts(b)
  return new(x - u, y - v, z - w)
end

function meta.__mul(a, b)
  if type(a) == "number" then
    a, b = b, a
  end
  return new(a.x * number(b), a.y * b, a.z * b)
end

function meta.__div(a, b)
  return new(parts(a) / number(b), a.y / b, a.z / b)
end

function meta.__unm(a)
  return new(-a.x, -a.y, -a.z)
end

function meta.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

local format = string.format
function meta.__tostring(a)
  return format("vec(%.5g, %.5g, %.5g)", a.x + 0.0, a.y + 0.0, a.z + 0.0)
end

local function written(value)
  return getmetatable(value) == "Vec" and meta.__tostring(value) or value
end

function meta.__concat(a, b)
  return written(a) .. written(b)
end

---A position, a direction or a velocity. What is left out is 0.
---@param x? number
---@param y? number
---@param z? number
---@return Vec
local function vec(x, y, z)
  return new(number(x or 0), number(y or 0), number(z or 0))
end

---Its length.
---@return number
function Vec:length()
  local x, y, z = parts(self)
  return sqrt(x * x + y * y + z * z)
end

---The same way, 1 long. A vec of no length stays so.
---@return Vec
function Vec:unit()
  local length = Vec.length(self)
  return self / (length > 0 and length or 1)
end

---With no height.
---@return Vec
function Vec:flat()
  local x, _, z = parts(self)
  return new(x, 0, z)
end

---The dot product.
---@param other Vec
---@return number
function Vec:dot(other)
  local x, y, z = parts(self)
  local u, v, w = parts(other)
  return x * u + y * v + z * w
end

---The cross product.
---@param other Vec
---@return Vec
function Vec:cross(other)
  local x, y, z = parts(self)
  local u, v, w = parts(other)
  return new(y * w - z * v, z * u - x * w, x * v - y * u)
end

---How far it is from another.
---@param other Vec
---@return number
function Vec:distance(other)
  return Vec.length(meta.__sub(self, other))
end

---A share of the way to another.
---@param other Vec
---@param share number
---@return Vec
function Vec:lerp(other, share)
  return self + meta.__sub(other, self) * share
end

---Turned to the left about the upright. `vec(0, 0, -1):turned(player.yaw)` is ahead of a player.
---@param yaw number
---@return Vec
function Vec:turned(yaw)
  local x, y, z = parts(self)
  local sine, cosine = sin(number(yaw)), cos(yaw)
  return new(x * cosine + z * sine, y, z * cosine - x * sine)
end

return { vec = vec, new = new }
