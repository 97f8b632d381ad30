-- Break the targets: as many as you can before the clock runs out.
-- Quick hits build a streak, which multiplies their points. Gold adds time, and red ends the streak.

local ROUND = 30 -- Seconds.
local AT_ONCE = 5 -- Targets.
local STREAK_LASTS = 2.5 -- Seconds without a hit.
local HITS_A_MULTIPLE, TOP_MULTIPLE = 3, 5
local NEAREST, FARTHEST = 5, 15 -- Metres.
local SPREAD = 0.75 -- Radians to either side.
local SCALE = { 392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319 } -- A streak climbs it.
local CYAN, GOLD, RED, GREEN = "#3fe6ff", "#ffd23c", "#ff3b3b", "#5dffa0"

local PLAIN = { colour = CYAN, size = 0.9, points = 100, lasts = 9 }
local BONUS = { colour = GOLD, size = 0.65, points = 300, lasts = 4, seconds = 2 }
local BOMB = { colour = RED, size = 0.9, points = -300, lasts = 4 }

local round -- While one is being played, or counted in.

local function multiple()
  return math.min(1 + round.streak // HITS_A_MULTIPLE, TOP_MULTIPLE)
end

local function invite()
  local best = keep.best and "  Best: " .. keep.best or ""
  hud.text("invitation", "{targets} Break the targets" .. best, { size = "small" })
end

local function show_round()
  local colour = round.left <= 5 and RED or nil
  hud.text("clock", string.format("%.1f", round.left), { size = "large", colour = colour })
  hud.text("score", round.score .. " points")
  if multiple() > 1 then
    hud.text("streak", "x" .. multiple() .. "  streak of " .. round.streak, { colour = GOLD })
  else
    hud.clear("streak")
  end
end

-- Somewhere in the air that can be seen from where the round began, clear of walls and of other targets.
local function open_spot()
  local direction = (vec(0, 0.03 + math.random() * 0.3, -1):turned(round.yaw + SPREAD * (math.random() * 2 - 1))):unit()
  local obstacle = ray(round.eye + direction, direction, { reach = FARTHEST })
  local room = obstacle and obstacle.distance - 1 or FARTHEST
  if room < 2 then
    return nil
  end
  local spot = round.eye + direction * math.min(room, NEAREST + math.random() * (FARTHEST - NEAREST))
  for _, target in ipairs(round.targets) do
    if target.home:distance(spot) < 2 then
      return nil
    end
  end
  return spot
end

local function add_target()
  local spot, luck = open_spot(), math.random()
  if not spot then
    return -- The next tick tries again.
  end
  local kind = luck < 0.12 and BONUS or luck < 0.24 and round.hits >= 5 and BOMB or PLAIN
  local body = spawn.box(spot, {
    size = vec(kind.size, kind.size, 0.12),
    material = "glass",
    colour = kind.colour,
    glow = 1.5,
    yaw = round.yaw,
    fixed = true,
  })
  -- They drift further as the round goes on.
  local drift = vec(math.min(round.hits * 0.06, 1), 0, 0):turned(round.yaw)
  table.insert(round.targets, { body = body, kind = kind, home = spot, drift = drift, age = 0 })
end

local function score(kind, position)
  if kind == BOMB then
    round.streak, round.score = 0, math.max(round.score + kind.points, 0)
    explode(position, { radius = 2, damage = 0, push = 4 })
    return sound.tone(160, { to = 70, seconds = 0.4, buzz = 0.8 })
  end
  round.score = round.score + kind.points * multiple()
  round.hits, round.streak, round.since_hit = round.hits + 1, round.streak + 1, 0
  round.longest = math.max(round.longest, round.streak)
  round.left = round.left + (kind.seconds or 0)
  sound.tone(SCALE[math.min(round.streak, #SCALE)], { seconds = kind == BONUS and 0.5 or 0.18 })
end

local function strike(event)
  for index, target in ipairs(round and round.targets or {}) do
    if target.body == event.body or target.body == event.other then
      table.remove(round.targets, index)
      after(target.body.alive and 0 or 2, function() -- Its shards have time to fall.
        target.body:remove()
      end)
      return score(target.kind, event.position)
    end
  end
end

local function finish()
  local is_best = round.score > (keep.best or 0)
  keep.best = math.max(round.score, keep.best or 0)
  hud.banner(is_best and "New best: " .. round.score or round.score .. " points", {
    detail = round.hits .. " broken, and a streak of " .. round.longest,
    colour = is_best and GREEN or nil,
    seconds = 5,
  })
  for note = 1, 4 do
    after(note * 0.12, function()
      sound.tone(SCALE[is_best and 1 + 2 * note or 6 - note], { seconds = 0.3 })
    end)
  end
  for _, target in ipairs(round.targets) do
    target.body:remove()
  end
  round.job:cancel()
  round = nil
  hud.clear("clock")
  hud.clear("score")
  hud.clear("streak")
  invite()
end

local function play(dt)
  local whole_seconds = math.ceil(round.left)
  round.left, round.since_hit = round.left - dt, round.since_hit + dt
  if round.left <= 0 then
    return finish()
  elseif round.left < 5 and math.ceil(round.left) < whole_seconds then
    sound.tone(880, { seconds = 0.06 })
  end
  if round.since_hit > STREAK_LASTS then
    round.streak = 0
  end
  for index = #round.targets, 1, -1 do
    local target = round.targets[index]
    target.age = target.age + dt
    if target.age > target.kind.lasts or not target.body.alive then
      table.remove(round.targets, index).body:remove()
    else
      target.body:move_to(target.home + target.drift * math.sin(target.age * 1.6))
    end
  end
  if #round.targets < AT_ONCE then
    add_target()
  end
  show_round()
end

local function count_in(player, count)
  if count > 0 then
    hud.banner(tostring(count), { detail = "Gold adds time. Leave the red", seconds = 0.7 })
    sound.tone(440)
    return after(0.7, function()
      count_in(player, count - 1)
    end)
  end
  hud.banner("Go", { colour = GREEN, seconds = 0.6 })
  sound.tone(880, { seconds = 0.35 })
  round.eye, round.yaw, round.job = player.eye, player.yaw, on("tick", play)
end

local function start(player)
  if not round then
    round = { left = ROUND, score = 0, hits = 0, streak = 0, longest = 0, since_hit = 0, targets = {} }
    hud.clear("invitation")
    count_in(player, 3)
  end
end

action("targets", { key = "T", pad = "Right", label = "Break the targets", press = start })
on("break", strike)
on("shot", strike)
on("contact", strike)
invite()
