-- Break the targets: as many as you can before the clock runs out.
-- Quick hits build a streak, which multiplies their points, and a bullseye doubles them.
-- Gold adds time, and black ends the streak.

local ROUND = 30 -- Seconds.
local AT_ONCE = 5 -- Targets.
local STREAK_LASTS = 2.5 -- Seconds without a hit.
local CALL_LASTS = 0.45 -- Seconds for which a hit's points are shown.
local HITS_A_MULTIPLE, TOP_MULTIPLE = 3, 5
local NEAREST, FARTHEST = 5, 15 -- Metres.
local SPREAD = 0.75 -- Radians to either side.
local THROWN = 12 -- Metres a second. Falling shards are slower, and break nothing.
local SCALE = { 392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319 } -- A streak climbs it.
local GOLD, RED, GREEN = "#ffd23c", "#ff3b3b", "#5dffa0"

local PLAIN = { colour = "#ff1f8f", bull = "#ffffff", size = 1.1, points = 100, lasts = 9 }
local BONUS = { colour = "#ffb000", bull = "#ffffff", size = 0.8, points = 300, lasts = 4, seconds = 2 }
local BOMB = { colour = "#201830", bull = RED, size = 1.1, points = -300, lasts = 4 }

local round -- While one is being played, or counted in.

local function multiple()
  return math.min(1 + round.streak // HITS_A_MULTIPLE, TOP_MULTIPLE)
end

local function invite()
  local best = recall(game.level()) -- Each level has its own.
  hud.text("invitation", "{targets} Break the targets" .. (best and " / Best: " .. best or ""), { size = "small" })
end

local function show_round()
  local colour = round.left <= 5 and RED or nil
  hud.text("clock", string.format("%.1f", round.left), { size = "large", colour = colour })
  hud.text("score", round.score .. " points")
  if multiple() > 1 then
    hud.text("streak", "x" .. multiple() .. " / streak of " .. round.streak, { colour = GOLD })
  else
    hud.clear("streak")
  end
end

-- Somewhere in the air that can be seen from where the round began, clear of walls and of other targets.
local function open_spot()
  local direction = (vec(0, 0.2 + math.random() * 0.3, -1):turned(round.yaw + SPREAD * (math.random() * 2 - 1))):unit()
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
    size = vec(kind.size, kind.size, 0.06),
    material = "glass",
    colour = kind.colour,
    glow = 1,
    yaw = round.yaw,
    fixed = true,
  })
  local bull = spawn.ball(spot, { radius = kind.size / 6, colour = kind.bull, glow = 1.5, fixed = true })
  -- They drift further as the round goes on.
  local drift = vec(math.min(round.hits * 0.06, 1), 0, 0):turned(round.yaw)
  table.insert(round.targets, { body = body, bull = bull, kind = kind, home = spot, drift = drift, age = 0 })
end

local function remove(target)
  target.body:remove()
  target.bull:remove()
end

local function call_out(words, colour)
  hud.text("hit", words, { anchor = "centre", colour = colour })
  round.since_call = 0
end

local function score(kind, is_bullseye)
  if kind == BOMB then
    call_out(kind.points .. " / Streak lost", RED)
    round.streak, round.score = 0, math.max(round.score + kind.points, 0)
    return sound.tone(160, { to = 70, seconds = 0.4, buzz = 0.8 })
  end
  local points = kind.points * multiple() * (is_bullseye and 2 or 1)
  local extras = (is_bullseye and " / Bullseye" or "") .. (kind.seconds and " / +" .. kind.seconds .. " s" or "")
  call_out("+" .. points .. extras, extras ~= "" and GOLD or nil)
  round.score = round.score + points
  round.hits, round.streak, round.since_hit = round.hits + 1, round.streak + 1, 0
  round.longest = math.max(round.longest, round.streak)
  round.left = round.left + (kind.seconds or 0)
  sound.tone(SCALE[math.min(round.streak, #SCALE)], { seconds = kind == BONUS and 0.5 or 0.18 })
end

local function strike(event)
  for index, target in ipairs(round and round.targets or {}) do
    local is_bullseye = target.bull == event.body or target.bull == event.other
    if is_bullseye or target.body == event.body or target.body == event.other then
      table.remove(round.targets, index)
      target.bull:remove()
      if target.body.alive then
        explode(target.body.position, { radius = 0.8, push = 6 })
      end
      after(1.5, function() -- Its shards have time to fall.
        remove(target)
      end)
      return score(target.kind, is_bullseye)
    end
  end
end

local function finish()
  local is_best = round.score > (recall(game.level()) or 0)
  if is_best then
    remember(game.level(), round.score)
  end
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
    remove(target)
  end
  round.job:cancel()
  round = nil
  hud.clear()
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
  round.since_call = round.since_call + dt
  if round.since_call > CALL_LASTS then
    hud.clear("hit")
  end
  if round.since_hit > STREAK_LASTS then
    round.streak = 0
  end
  for index = #round.targets, 1, -1 do
    local target = round.targets[index]
    target.age = target.age + dt
    if target.age > target.kind.lasts or not target.body.alive then
      remove(table.remove(round.targets, index))
    else
      local position = target.home + target.drift * math.sin(target.age * 1.6)
      target.body:move_to(position)
      target.bull:move_to(position)
    end
  end
  if #round.targets < AT_ONCE then
    add_target()
  end
  show_round()
end

local function count_in(player, count)
  if count > 0 then
    hud.banner(tostring(count), { detail = "Gold adds time. Leave the black", seconds = 0.7 })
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
    round = { left = ROUND, score = 0, hits = 0, streak = 0, longest = 0, since_hit = 0, since_call = 0, targets = {} }
    hud.clear("invitation")
    count_in(player, 3)
  end
end

action("targets", { key = "J", pad = "Right", label = "Start a round", press = start })
on("break", strike)
on("shot", strike)
on("contact", function(contact)
  if contact.speed > THROWN then
    strike(contact)
  end
end)
invite()
