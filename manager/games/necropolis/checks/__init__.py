"""Every dice rule of Necropolis, in the order that they are offered."""

from manager.games.necropolis.checks import attacks, turns, vehicles

CHECKS = (
    *(attacks.HUMAN, attacks.ZOMBIE, attacks.VAMPIRE, attacks.STAKE, attacks.BEAST),
    *(turns.HEAL, turns.CALL_OUT, turns.LOOK),
    *(turns.DEPLOY, turns.WANDER, turns.RISE, turns.GUNSHOT, turns.ADVANCE),
    *(vehicles.HOTWIRE, vehicles.CONTROL, vehicles.VEER, vehicles.RAM),
    *(vehicles.CRASH, vehicles.CAR_DAMAGE, vehicles.JUMP),
)
