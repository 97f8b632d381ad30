-- Toys: a tower to knock down, balls to do it with, and a count of the hard hits.

local CRATE = 0.7 -- Metres.
local ROWS, COLUMNS = 6, 2
local TOWER_DISTANCE = 5
local THROW_SPEED = 20
local HARD_HIT = 6 -- Metres a second.
local MOST_TOYS = 120 -- Past this, the oldest go.
local HOLD_TO_CLEAR = 1 -- Seconds.
local PAINTS = { "#ff5a4e", "#ffb32e", "#ffe45c", "#5dffa0", "#3fe6ff", "#b48cff" }

local toys, is_toy = {}, {}
local hits = 0
local clearing = {} -- A timer for each player who is holding the ball's key.

local function add(body)
  table.insert(toys, body)
  is_toy[body] = true
  if #toys > MOST_TOYS then
    local oldest = table.remove(toys, 1)
    is_toy[oldest] = nil
    oldest:remove()
  end
end

local function clear()
  for _, toy in ipairs(toys) do
    toy:remove()
  end
  toys, is_toy, hits = {}, {}, 0
  hud.clear("hits")
  sound.tone(660, { to = 220, seconds = 0.25 })
end

-- The floor in front of a player, short of any wall.
local function site(player, forward)
  local wall = ray(player.eye, forward, { reach = TOWER_DISTANCE + CRATE })
  local distance = wall and wall.distance - CRATE or TOWER_DISTANCE
  local floor = distance > 1.5 and ray(player.eye + forward * distance, vec(0, -1, 0), { reach = 20 })
  return floor and floor.position
end

local function build_tower(player)
  local forward, right = vec(0, 0, -1):turned(player.yaw), vec(1, 0, 0):turned(player.yaw)
  local foot = site(player, forward)
  if not foot then
    return hud.banner("No room for a tower", { seconds = 1.5 })
  end
  for row = 1, ROWS do
    for column = 1, COLUMNS do
      local across = right * ((column - (COLUMNS + 1) / 2) * CRATE * 1.02)
      local centre = foot + across + vec(0, (row - 0.5) * CRATE * 1.01, 0)
      add(spawn.box(centre, { size = CRATE, material = "card", colour = PAINTS[row], glow = 0.2, yaw = player.yaw }))
    end
  end
  sound.tone(220, { to = 660, seconds = 0.25, position = foot })
end

local function throw_ball(player)
  local velocity = player.velocity + player.aim * THROW_SPEED + vec(0, 1.5, 0)
  local colour = PAINTS[math.random(#PAINTS)]
  add(spawn.ball(player.eye + player.aim, { radius = 0.35, material = "rubber", colour = colour, velocity = velocity }))
  clearing[player] = after(HOLD_TO_CLEAR, clear)
end

local function let_go(player)
  if clearing[player] then
    clearing[player]:cancel()
  end
end

action("tower", { key = "H", pad = "Up", label = "Build a tower", press = build_tower })
action("ball", { key = "B", pad = "Down", label = "Throw; hold to clear", press = throw_ball, release = let_go })
action("clear", { key = "N", label = "Clear the toys", press = clear })

on("contact", function(contact)
  if contact.speed > HARD_HIT and (is_toy[contact.body] or is_toy[contact.other]) then
    hits = hits + 1
    hud.text("hits", "Hard hits: " .. hits, { anchor = "bottom_right" })
  end
end)
