-- Wake every shrine, then get back to the gate before the time runs out.
-- Save this file while you play, and it runs again at once.

local SECONDS = 90
local SHRINES = { "shrine_1", "shrine_2", "shrine_3" } -- Each is a targetname in level.map.
local GUARDS = { "guards_1", "guards_2", "guards_3" }

local woken = 0
local seconds_left = SECONDS

local function show_progress()
  hud.text("goal", woken .. " of " .. #SHRINES .. " shrines", { anchor = "top_left" })
end

local function open_the_gate()
  hud.banner("The gate is open", { detail = "Get back to it", colour = "#5dffa0" })
  spawn.marker("gate", { label = "Gate", colour = "#5dffa0", radius = 2 })
  region("gate", { radius = 2, enter = game.win })
end

local function wake()
  woken = woken + 1
  show_progress()
  sound.tone(330 + 110 * woken, { seconds = 0.4 })
  for _, post in ipairs(GUARDS) do
    spawn.enemy("husk", post)
  end
  if woken == #SHRINES then
    open_the_gate()
  end
end

for _, shrine in ipairs(SHRINES) do
  spawn.pickup(place(shrine) + vec(0, 1, 0), { label = "Shrine", colour = "#ffd23c", take = wake })
end

on("tick", function(dt)
  seconds_left = math.max(seconds_left - dt, 0)
  hud.text("clock", tostring(math.ceil(seconds_left)), { size = "large" })
  if seconds_left == 0 then
    game.lose()
  end
end)

hud.banner("Wake the shrines", { detail = "Follow the markers" })
show_progress()
