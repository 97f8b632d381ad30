-- A scripted goal on a map: reach the place that is named "summit" in steps.map.
--   kickback play examples/mods/goal

spawn.marker("summit", { label = "Summit", colour = "#5dffa0", radius = 2 })
region("summit", { radius = 2, enter = game.win })
after(20, game.lose)

hud.banner("Reach the summit", { detail = "You have twenty seconds" })
