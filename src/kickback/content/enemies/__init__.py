"""The registry of enemies."""

from kickback.content.enemies import (
    brute,
    conductor,
    conduit,
    husk,
    juggernaut,
    mite,
    raptor,
    ripper,
    sentinel,
    shieldbearer,
    target,
)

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
        sentinel.SENTINEL,
        mite.MITE,
        conduit.CONDUIT,
        target.STILL_TARGET,
        target.MOVING_TARGET,
    )
}
