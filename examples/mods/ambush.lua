-- Timers and enemies: one comes every two seconds, until nine have passed.
--   kickback play flat --mod examples/mods/ambush.lua

local spawner = every(2, function()
  local player = game.player()
  local ahead = vec(0, 0, -12):turned(player.yaw + math.random() - 0.5)
  spawn.enemy("husk", player.position + ahead)
end)

after(9, function()
  spawner:cancel()
  hud.banner("That is all of them")
end)

local kills = 0
on("kill", function()
  kills = kills + 1
  hud.text("kills", "Kills: " .. kills)
end)
