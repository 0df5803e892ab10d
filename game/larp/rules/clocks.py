"""How long things last, in seconds."""

from game.larp.rules.terms import Timer

MINUTE = 60
HOUR = 60 * MINUTE

DURATIONS = {
    Timer.STUNNED: 10 * MINUTE,
    Timer.HELD: 30 * MINUTE,
    Timer.FLEEING: 5 * MINUTE,
    Timer.TORTURE: 10 * MINUTE,
    Timer.IMMUNE: 4 * HOUR,
    Timer.MAKEUP: HOUR,
    Timer.ROBBERY: 5 * MINUTE,
    Timer.BLEEDING: 30 * MINUTE,
    Timer.PLANTAIN: 2 * HOUR,
    Timer.BEATEN: 10 * MINUTE,  # the bot's own: the rulebook gives the winners no deadline
}
WHOLE_TORTURE = 30 * MINUTE
CHASE = 3 * MINUTE
CRAFTING = HOUR


def may_chase(free_at: int, now: int) -> bool:
    fled_at = free_at - DURATIONS[Timer.FLEEING]
    return now - fled_at <= CHASE
