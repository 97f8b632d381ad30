"""Who is told what. A field that is not named here goes to everyone, so new state reaches clients by itself."""

from __future__ import annotations

from typing import Final

# Places and turns go beside the rest of a record, for clients to interpolate.
_MOTION: Final = "position previous velocity"
_UNSEEN: Final = {
    "World": "stage rules seed profile space workings streams first_phase players roster enemies extras "
    "projectiles dangers grenades fuses drops toys events fallen tick stop history",
    "Progress": "rng pace lead gathered",
    "Player": "id pawn rng weapons trail foothold burns_at wave_xp wave_xp_paid blame blame_tick rammed_tick cut",
    "Enemy": "id rng facing previous_facing travelled cooldown wish crowding wants_hop side last_place baffled "
    "detour rammed_tick stagger watched blame sees_target attack_landed rank children as_seen",
    "Bout": "age combo ready_at strides stride_from",
    "Projectile": f"{_MOTION} passed life",
    "Grenade": _MOTION,
    "Danger": "caught passed",
    "Motor": "wheels command",
    "Gearbox": "revs load _changing",
    "Plane": "command _expected _jolt _propeller",
    "Gear": "legs wheels",
    "Controls": "airspace",
    "Woods": "chunk in_space body solid_for",
    "Snow": "pack last_steps",  # Each client presses its own.
}
_ONLY_THE_OWNER: Final = {
    "Player": "assists xp points kits splits mark own_slot swing style",
    "Tally": "banked_score damage_taken",
    "Bag": "stacks",
    "Gun": "cooldown ammo",
    "Pawn": "id yaw pitch stride borrowed own_speed banked jump_wish jump_press jump_footing air_jump_rest "
    "just_landed steered_from dashes slide_ticks slide_footing slide_rest offered_hook hook_rest grab_rest "
    "wall_footing spent_wall spent_place trigger_wish trigger_was_alt bursting aimed_for reload_wish "
    "fired_aloft grenade_charge punch_cooldown punch_held takeoff drawn_to drawn_at",
    "Body": f"{_MOTION} slope past_slope blocked shoved stepped carrier",
}

PREDICTOR: Final = 0
"""A client that steps its own pawn needs every bit of it."""
OWNER: Final = 1
WATCHER: Final = 2


def withheld(class_name: str, audience: int) -> list[str]:
    names = "" if audience == PREDICTOR else _UNSEEN.get(class_name, "")
    return f"{names} {_ONLY_THE_OWNER.get(class_name, '') if audience == WATCHER else ''}".split()
