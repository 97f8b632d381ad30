"""What each action is called in the menus, and what it does."""

from typing import NamedTuple

from kickback.content.weapons import WEAPONS
from kickback.content.weapons.oathbreaker import OATHBREAKER
from kickback.formats.layouts import (
    ARMORY,
    BAG_SCREEN,
    BLADE_SLOT,
    CAMERA,
    CAR,
    CHAT,
    FIELD_GUIDE,
    INSPECT,
    ITEM_SLOT,
    KEY_OVERLAY,
    PANELS,
    PLANE,
    PLAYGROUND,
    SCORES,
    SHOOTER,
    SHOULDER,
    SLOTS,
    SPAWN_MENU,
    START_OVER,
    TALK,
    TUNING_SWITCH,
    WORLD_MAP,
    ZOOM_IN,
    ZOOM_OUT,
)
from kickback.sim.command import CLEAR_WAVE, LAST_CHECKPOINT, REFILL, RESTORE_POSITION, SAVE_POSITION


class Action(NamedTuple):
    name: str
    help: str
    begins_group: bool = False


_GUNS = {weapon.slot: weapon.name for weapon in WEAPONS.values()}
_BY_STICK = "On a pad, a stick moves you as well"

ACTIONS = {
    "forward": Action("Forward", _BY_STICK, True),
    "left": Action("Left", _BY_STICK),
    "back": Action("Backward", _BY_STICK),
    "right": Action("Right", _BY_STICK),
    "jump": Action("Jump", "Hold it to keep your speed. Again in the air or off a wall; at an edge, climb"),
    "crouch": Action("Crouch", "Slide when fast, slam from a height, and swing on the grapple"),
    "dash": Action("Dash", "Where you have no dash, it sprints"),
    "sprint": Action("Sprint", "Hold its key. On a pad, one press sprints until the next"),
    "walk": Action("Walk", "For a narrow ledge"),
    "grapple": Action("Grapple", "Pull yourself to a wall or a heavy enemy, or yank a light one"),
    "pick_up": Action("Pick up", "What is in front of you. Again to put it down", True),
    "push": Action("Push", "Whatever you look at, near or far"),
    "ping": Action("Ping", "Hear the walls round you"),
    SPAWN_MENU: Action("Spawn menu", "Set things down, clear them, or reset the world"),
    BAG_SCREEN: Action("Bag", "Arrange what you carry, and choose what to wear"),
    WORLD_MAP: Action("World map", "See where you are, and travel. The pause menu has it too"),
    "fire": Action("Fire", "Hold it to keep firing", True),
    "alt_fire": Action("Alternate fire", "Both barrels, the revolver's fan, or a rifle's sights"),
    "punch": Action("Punch", "Parry white shots; hold it to ram at speed"),
    "use": Action("Finish", "An enemy that throbs orange"),
    "grenade": Action("Grenade", "Punch it to set it off"),
    "reload": Action("Reload", "After a death, it retries"),
    "throttle": Action("Gas pedal", "The same as Gas. On a trigger it is as gentle as your finger", True),
    "brake": Action("Brake pedal", "The same as Brake. On a trigger it is as gentle as your finger"),
    "handbrake": Action("Handbrake", "Locks the rear wheels, for a slide"),
    "recover": Action("Right the car", "Puts it back on its wheels"),
    "get_out": Action("Get out", "Once you have stopped"),
    "next_gun": Action("Next gun", "In the order of their slots", True),
    "previous_gun": Action("Previous gun", "In the order of their slots"),
    **{action: Action(_GUNS[slot], "Takes it in hand") for action, slot in SLOTS.items()},
    BLADE_SLOT: Action(OATHBREAKER.weapon.name, "Draws the sword, where you have it"),
    ITEM_SLOT: Action("Next item", "Takes in hand each gun, axe or grenade in your bag, in turn"),
    INSPECT: Action("Inspect", "Turn your gun over"),
    ARMORY: Action("Armory", "Spend your points"),
    CAMERA: Action("Camera", "First or third person", True),
    SHOULDER: Action("Change shoulder", "Which one the camera looks over"),
    ZOOM_IN: Action("Camera nearer", "In third person"),
    ZOOM_OUT: Action("Camera further", "In third person"),
    FIELD_GUIDE: Action("Field Guide", "Moves, guns and enemies, while the run waits", True),
    START_OVER: Action("Start over", "The whole run, from its beginning"),
    "fullscreen": Action("Fullscreen", "Alt+Enter does this too"),
    "screenshot": Action("Screenshot", "Saves a picture, and says where"),
    PANELS: Action("Tuning panels", "Every number in the game, on sliders"),
    TUNING_SWITCH: Action("Switch tuning off", "So that runs are ranked again. Your values are kept"),
    SAVE_POSITION: Action("Save position", "With your speed and whatever you hold on to", True),
    RESTORE_POSITION: Action("Restore position", "The run is then unranked"),
    LAST_CHECKPOINT: Action("Last checkpoint", "On a course. In the Gauntlet, it restarts the room"),
    CLEAR_WAVE: Action("Clear the wave", "In a run from the level select"),
    REFILL: Action("Refill health", "In a run from the level select"),
    KEY_OVERLAY: Action("Key overlay", "Shows what is being pressed"),
    TALK: Action("Talk", "Hold it in an online game, with the microphone turned on under Sound", True),
    CHAT: Action("Chat", "Write to the others in an online game"),
    SCORES: Action("Scoreboard", "Hold it. In a deathmatch, the Armory's key shows it too"),
}
_STEERED = "On a pad, a stick does this as well"
_SEATED = ACTIONS | {CAMERA: Action("Camera", "From behind, or from the seat", True)}
ACTIONS_IN = {
    SHOOTER: ACTIONS,
    PLAYGROUND: ACTIONS
    | {
        "jump": Action("Jump", "At an edge it vaults, climbs or takes hold; beside a wall it runs along it"),
        "crouch": Action("Crouch", "Slide out of a sprint, or let go of a ledge"),
        "fire": Action("Fire", "Or throw what you carry", True),
        "reload": Action("Reload", "An empty gun does it by itself"),
        "next_gun": Action("Next gun", "After the last, each gun, axe or grenade in your bag", True),
    },
    CAR: _SEATED
    | {
        "forward": Action("Gas", "On a pad, the gas pedal does this", True),
        "left": Action("Steer left", _STEERED),
        "back": Action("Brake", "Once you have stopped, it reverses"),
        "right": Action("Steer right", _STEERED),
    },
    PLANE: _SEATED
    | {
        "forward": Action("Nose down", _STEERED, True),
        "left": Action("Roll left", "On the ground it steers"),
        "back": Action("Nose up", _STEERED),
        "right": Action("Roll right", "On the ground it steers"),
        "throttle": Action("Throttle up", "The throttle stays where you leave it", True),
        "brake": Action("Throttle down", "The throttle stays where you leave it"),
        "handbrake": Action("Brakes", "Of the wheels on the ground, and of the air in flight"),
    },
}
