-- An input action: a key and a pad's button of your own.
--   kickback play flat --mod examples/mods/action.lua

action("launch", {
  key = "H",
  pad = "Down",
  label = "Launch yourself",
  press = function(player)
    player:push(vec(0, 14, 0)) -- Metres a second. Y is up.
    sound.tone(220, { to = 880, seconds = 0.3 })
  end,
})
