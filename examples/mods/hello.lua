-- Words on the screen.
--   kickback play range --mod examples/mods/hello.lua

hud.banner("Hello", { detail = "Change these words, and save the file" })
print("hello.lua is running") -- On the screen for a moment, and in the terminal.

on("tick", function()
  -- A text stays until one with the same id replaces it.
  local height = game.player().position.y
  hud.text("height", string.format("%.1f m up. {jump} jumps", height), { size = "small" })
end)
