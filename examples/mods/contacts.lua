-- Contacts: a ball that sings each time it lands, lower as it slows.
--   kickback play flat --mod examples/mods/contacts.lua

local ball = spawn.ball(game.player().position + vec(0, 6, -5), { radius = 0.4, material = "rubber", colour = "red" })
local bounces = 0

on("contact", function(contact)
  if contact.body == ball then
    bounces = bounces + 1
    hud.text("bounces", string.format("Bounce %d, at %.1f m/s", bounces, contact.speed))
    sound.tone(200 + 40 * contact.speed, { position = contact.position })
  end
end)
