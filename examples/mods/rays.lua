-- A ray: what you are looking at, and how far away it is.
--   kickback play range --mod examples/mods/rays.lua

on("tick", function()
  local player = game.player()
  local hit = ray(player.eye, player.aim, { reach = 200 })
  if hit then
    local name = hit.enemy and hit.enemy.kind or hit.what
    hud.text("sight", string.format("%s at %.1f m", name, hit.distance), { anchor = "centre", size = "small" })
  else
    hud.clear("sight")
  end
end)
