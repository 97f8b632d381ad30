"""The registry of enemies."""

from kickback.content.enemies import brute, conductor, husk, juggernaut, raptor, ripper, shieldbearer

ENEMIES = {
    kind.id: kind
    for kind in (
        husk.HUSK,
        ripper.RIPPER,
        raptor.RAPTOR,
        brute.BRUTE,
        juggernaut.JUGGERNAUT,
        shieldbearer.SHIELDBEARER,
        conductor.CONDUCTOR,
    )
}
