"""The game's words in both languages. Each pattern fits one folded word, in any of its usual forms."""

import re
from collections.abc import Iterable

from game.fantasy.state import MAX_DICE, MAX_DIFFICULTY, MAX_LEVEL, MAX_SIDES, MAX_VALUE, MAX_XP, Skill
from game.table.words import VERSUS, Words
from game.text import Refusal

_NOUN = "(а|я|у|ю|е|ы|и|ь|ью|ой|ей|ом|ем|ов|ев|ам|ами|ями|ах)?"
_ADJECTIVE = "(ый|ий|ой|ая|яя|ое|ее|ые|ие|ого|его|ому|ему|ым|им|ую|юю|ыми|ими|ых|их|ом|ем|ей|о)"

PATTERNS = {
    "strength": f"str|strength|сил{_NOUN}",
    "dexterity": f"dex|dexterity|agility|лов|ловк|ловкост{_NOUN}",
    "intellect": f"int|intellect|intelligence|инт|интеллект{_NOUN}",
    "one_handed": f"one[-_]?hand(ed)?|одноручн{_ADJECTIVE}",
    "two_handed": f"two[-_]?hand(ed)?|двуручн{_ADJECTIVE}",
    "dual": f"dual|paired|парн{_ADJECTIVE}",
    "ranged": f"ranged|archery|стрелков{_ADJECTIVE}|стрельб{_NOUN}",
    "fire": f"fire|огонь|огн{_NOUN}",
    "ice": f"ice|лед|льд{_NOUN}",
    "air": f"air|воздух{_NOUN}",
    "earth": f"earth|земл{_NOUN}",
    "light": f"light|свет{_NOUN}",
    "dark": f"dark(ness)?|тьм{_NOUN}",
    "nature": f"nature|природ{_NOUN}",
    "blade": f"(sword|axe|mace|dagger|club|hammer)s?|(меч|топор|булав|кинжал|дубин|молот|нож|сабл){_NOUN}",
    "greatsword": f"great(sword|axe)|halberd|(двуручник|секир|алебард){_NOUN}",
    "bow": f"(cross|long)?bow|sling|(лук|арбалет|пращ){_NOUN}",
    "shield": f"shield|щит{_NOUN}",
    "staff": f"staff|посох{_NOUN}",
    "item": f"item|torch|(предмет|факел){_NOUN}",
    "empty": f"empty|unarmed|nothing|ничего|(пуст|безоружн){_ADJECTIVE}",
    "light_armour": f"light_armour|leather|(легк|кожан){_ADJECTIVE}",
    "medium_armour": f"medium|chainmail|средн{_ADJECTIVE}|кольчуг{_NOUN}",
    "heavy_armour": f"heavy|plate|тяжел{_ADJECTIVE}|лат{_NOUN}",
    "no_armour": "unarmou?red|no_armour",
    "power": f"power(ful)?|(мощн|сильн){_ADJECTIVE}",
    "sweep": f"sweep(ing)?|размах{_NOUN}|(кругов|размашист){_ADJECTIVE}",
    "double": f"double|twice|дважды|двойн{_ADJECTIVE}",
    "aimed": f"aim(ed)?|прицельн{_ADJECTIVE}",
    "synergy": "synergy|синерги(я|и|ю|ей)",
    "nonlethal": f"non-?lethal(ly)?|нелетал|оглушить|(нелетальн|несмертельн){_ADJECTIVE}",
    "weak": f"weak(er)?|слаб{_ADJECTIVE}",
    "melee": f"melee|вблизи|ближн{_ADJECTIVE}",
    "shooting": f"ranged|shooting|archer|стрелок|лучник|стрельб{_NOUN}|(дальн|дальнобойн){_ADJECTIVE}",
    "magic": f"magic(al)?|mage|маг|маги(я|и|ю|ей)|магическ{_ADJECTIVE}",
    "smart": f"smart|intelligent|(разумн|умн){_ADJECTIVE}",
    "mindless": f"mindless|(неразумн|безмозгл){_ADJECTIVE}",
    "awake": "awake|conscious",
    "down": "down|unconscious",
    "dead": f"dead|убит[аоы]?|мертв[аоы]?|мертв{_ADJECTIVE}",
    "ready": "ready|готов[аоы]?",
    "away": "away|absent|отсутствует",
    "present": "present|присутствует",
    "all": "all|everyone|party|все[мх]?|парти[яию]",
    "self": "(him|her|my|them)?self|me|себ[яе]",
    "victory": f"victory|won|win|побед{_NOUN}",
    "defeat": "defeat|lost|поражени(е|ем|я)",
    "multiplied": "multiplied|multiplier|множитель|умножение",
    "per_level": "dice|кубы|кубами|кубики",
    "familiars": f"familiars?|summoning|(фамилиар|фамильяр|призыв){_NOUN}",
    "difficulty": f"{'|'.join(VERSUS)}|against|difficulty|dc|сл|сложност{_NOUN}",
    "level": f"level|lvl|ур|уровень|уровн{_NOUN}",
    "hp": f"hp|hits?|хп|хит{_NOUN}|здоровье",
    "max_hp": "max|maximum|макс|максимум",
    "xp": f"xp|exp|experience|опыт{_NOUN}",
    "points": "points?|очк(о|и|а|ов)",
    "picks": f"picks?|выбор{_NOUN}",
    "damage": f"damage|dmg|урон{_NOUN}",
    "distance": "distance|range|дистанци(я|и|ю|ей)|расстояни(е|я|и|ем)",
    "turns": f"turns?|rounds?|(ход|раунд){_NOUN}",
    "environment": "env|environment|окружени(е|я|ю|ем|и)",
    "allies": f"allies|attackers|союзник{_NOUN}|атакующих",
    "enemies": f"enemies|foes|(враг|противник){_NOUN}",
    "copies": "x|х|×|[*]|copies|штук",
}
RANGES = {
    **dict.fromkeys(("environment", "amount"), (-MAX_VALUE, MAX_VALUE)),
    **dict.fromkeys(("hp", "points", "picks", "damage", "distance"), (0, MAX_VALUE)),
    **dict.fromkeys(("max_hp", "turns", "allies", "enemies", "copies"), (1, MAX_VALUE)),
    "difficulty": (1, MAX_DIFFICULTY),
    "level": (1, MAX_LEVEL),
    "xp": (0, MAX_XP),
}
"""The terms that a number follows."""
WEAPON_NOUNS = {"blade": "one_handed", "greatsword": "two_handed", "bow": "ranged"}

_FILLER = (
    "an?|the|of|to|at|on|for|from|with|and|by|weapons?|magic|armou?r|hands?|blow|shot|(him|her|my|them)?self|себ[яе]|bonus|defen[cs]e|skill"
    "|[всуик]|во|со|ко|по|на|от|из|для|оружи(е|я|ю|ем|и)|маги(я|и|ю|ей)"
    f"|(доспех|брон|рук|удар|выстрел|бонус|защит|навык|бо){_NOUN}|бой"
)
_PHRASES = {
    "light_armour": ("light armour", "light armor"),
    "no_armour": ("no armour", "no armor", "без доспеха", "без доспехов", "без брони"),
    "one_handed": ("one handed",),
    "two_handed": ("two handed",),
    "empty": ("без оружия",),
    "awake": ("в сознании",),
    "down": ("без сознания",),
    "mindless": ("без интеллекта",),
    "hp": ("hit points", "hit point"),
    "max_hp": ("max hp", "макс хиты", "максимум хитов"),
}
_RESPELLINGS = (
    (r">=|≥", " vs "),
    (r"(?<![^\W\d])([xх]|vs|против)(?=[0-9])", r" \1 "),  # d6x3, vs7
    (r"\+\s+(?=[0-9])", "+"),
    (r"(?<=[0-9])\s*[-–—−]\s+(?=[0-9])", " -"),  # 2d6 - 1
    (r"(?<=[0-9])\s+%", "%"),
    (r"([,;:–—-]\s+)([0-9]+)\s+(hp|хп|хит|хита|хитов)\b(?!\s*[0-9])", r"\1\3 \2"),  # 3 хита
    (r"\b(два|две|two) (меча|топора|кинжала|ножа|сабли|swords|axes|daggers)\b", "dual"),
)


def read_term(words: Words, among: Iterable[str]) -> str | None:
    """One of these terms, if it comes next."""
    wanted = [term for term in among if term in PATTERNS]
    phrases = {phrase: term for term in wanted for phrase in _PHRASES.get(term, ())}
    pattern = "|".join(f"(?P<{term}>{PATTERNS[term]})" for term in dict.fromkeys(wanted))
    if term := words.pick(phrases):
        return term
    found = words.match(pattern)
    return found.lastgroup if found else None


def skip_filler(words: Words) -> bool:
    return words.match(_FILLER) is not None


def read_dice(words: Words) -> Skill | None:
    """`2d6`, `2д6`, `2к6` or `d6`."""
    if not (found := words.match("([0-9]*)[dдк]([0-9]{1,4})")):
        return None
    dice, sides = int(found[1] or 1), int(found[2])
    if not (1 <= dice <= MAX_DICE and 2 <= sides <= MAX_SIDES):
        raise Refusal("fantasy-bad-dice", dice=MAX_DICE, sides=MAX_SIDES)
    return Skill(dice, sides)


def read_number(words: Words, least: int, most: int) -> int | None:
    """A number that is not a percentage."""
    if not (found := words.match("[+-]?[0-9]+")):
        return None
    if not least <= int(found[0]) <= most:
        raise Refusal("table-number-needed", least=least, most=most)
    return int(found[0])


def tidy(line: str) -> str:
    """Other ways to write the same thing, in the one form that the readers know."""
    for pattern, replacement in _RESPELLINGS:
        line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    return line
