"""The words for each term, in both languages. A pattern fits one folded word."""

from collections.abc import Mapping
from typing import TypeVar

from game.language.words import Words
from game.larp.rules.terms import Charm, Good, Rank, Skill, Timer, Wound

T = TypeVar("T")

SKILLS = {
    Skill.MEDIC: r"medic|healer|healing|медик\w*|хилл?|лекар\w+|лечени\w",
    Skill.TORTURER: r"torturer|палач\w*|пыто[чш]ни\w+",
    Skill.BREWER: r"brewer|brewing|alchemist|зельевар\w*|алхими\w+",
    Skill.WARRIOR: r"warriors?|воин\w*|воительниц\w|боевк\w",
    Skill.PHILOSOPHER: r"philosoph\w+|философ(?!ск)\w*",
    Skill.SNAKE: r"snake|зме[яиеюй]\w?",
    Skill.RUNNER: r"runner|gotta-go|побег\w*",
    Skill.ARTISAN: r"artisan|crafting|ремесл\w+",
}
RANKS = {
    Rank.MORTAL: r"mortal|смертн\w+",
    Rank.HELPER: r"helper|помощни\w+",
    Rank.GOD: r"god|goddess|olympian|бог(а|у|ом|ин\w+)?|олимпи\w+",
    Rank.GM: r"gm|demiurge|мастер\w*|демиург\w*",
}
WOUNDS = {
    Wound.NONE: r"unhurt|healthy|здоров\w*|невредим\w*|цел[аы]?",
    Wound.LIGHT: r"light(ly)?|легк\w+",
    Wound.HEAVY: r"heavy|heavily|тяж\w*",
}
GOODS = {
    Good.DRACHMAS: r"drachma[se]?|coins?|драхм\w*|монет\w*",
    Good.SALT: r"salt|сол[ьи]ю?",
    Good.SUGAR: r"sugar|сахар\w*",
    Good.WINE: r"wine|вин[оау]м?",
    Good.COFFEE: r"coffee|кофе",
    Good.TEA: r"tea|ча[йяю]|чаем",
    Good.WATER: r"water|вод[аыуе]|водой",
    Good.PLANTAIN: r"plantains?|leaf|leaves|подорожник\w*|лист(а|ов|ья|ьев)?",
    Good.IDEA: r"ideas?|иде[яиюй]|идеей",
}
ELEMENT_WORDS = {
    Good.FIRE_IDEA: r"fire|огонь|огн\w+",
    Good.AIR_IDEA: r"air|возду[хш]\w*",
    Good.EARTH_IDEA: r"earth|зем[лн]\w+",
    Good.WATER_IDEA: GOODS[Good.WATER],
    Good.ETHER_IDEA: r"a?ether|эфир\w*",
}
CHARMS = {
    Charm.BRAVERY: r"bravery|отваг\w",
    Charm.LUCK: r"luck|\+1|удач\w",
    Charm.VERSE: r"verse|стих\w+",
    Charm.BACKSTAB: r"backstab|кулуарк\w",
    Charm.HERALD: r"herald|глашата\w+",
}
TIMERS = {
    Timer.STUNNED: r"stun(ned)?|оглуш\w+",
    Timer.HELD: r"held|bonds|пут\w*",
    Timer.FLEEING: r"fleeing|escape|побег\w*",
    Timer.TORTURE: r"torture|пытк\w",
    Timer.IMMUNE: r"immun\w+|иммунитет\w*",
    Timer.MAKEUP: r"make-?up|грим\w*",
    Timer.ROBBERY: r"robbery|грабеж\w*|ограблени\w",
    Timer.BLEEDING: r"bleeding|кров\w+",
    Timer.PLANTAIN: r"plantain|подорожник\w*|грядк\w",
    Timer.BEATEN: r"beaten|defeat|поражени\w",
}
STICKERS = r"stickers?|faces?|гран(ь|и|ей|ью|ями)|накле(ек|йк\w+)"
POINTS = r"points?|очк\w+"
WOUND = r"wound(s|ed)?|ран[аыуе]\w*"
DEAD = r"dead|death|мертв\w*|смерть|умер\w*"


def read(words: Words, patterns: Mapping[T, str], anywhere: bool = False) -> T | None:
    return next((term for term, pattern in patterns.items() if words.match(pattern, anywhere)), None)


def read_skill(words: Words) -> Skill | None:
    return Skill.RUNNER if words.take("gotta go", "мне пора") else read(words, SKILLS)


def read_rank(words: Words) -> Rank | None:
    words.match(r"rank|ранг")
    words.match(r"divine|божественн\w+")
    return read(words, RANKS)


def read_wound(words: Words) -> Wound | None:
    if words.take("без ран", "no wounds"):
        return Wound.NONE
    if wound := read(words, WOUNDS):
        words.match(WOUND)
    return wound


def read_good(words: Words) -> Good | None:
    """An idea is `idea`, `fire idea`, `idea of fire`, `идея огня` or just `fire`."""
    if words.take("water idea", "water ideas"):
        return Good.WATER_IDEA
    words.match(r"философск\w+")
    good = read(words, GOODS) or read(words, ELEMENT_WORDS)
    if good is Good.IDEA:
        words.take("of")
        return read(words, ELEMENT_WORDS) or good
    if good in ELEMENT_WORDS:
        words.match(GOODS[Good.IDEA])
    if good is Good.PLANTAIN:
        words.match(GOODS[Good.PLANTAIN])  # «лист подорожника», "plantain leaves"
    return good


def read_idea(words: Words) -> Good:
    """Where only an idea makes sense, `water` is one too. With no element named, it is any."""
    words.match(GOODS[Good.IDEA])
    words.take("of")
    element = read(words, ELEMENT_WORDS)
    words.match(GOODS[Good.IDEA])
    return element or Good.IDEA
