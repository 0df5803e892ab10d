"""The game's words in both languages. Each pattern fits one folded word, in any of its usual forms."""

import re
from collections.abc import Iterable

from game.fantasy.state import MAX_DICE, MAX_DIFFICULTY, MAX_LEVEL, MAX_SIDES, MAX_VALUE, MAX_XP, Skill
from game.language.endings import ADJECTIVE, NOUN, NOUN_IN_IA, NOUN_IN_IE
from game.language.words import VERSUS, Words
from game.text import Refusal

PATTERNS = {
    "strength": f"str|strength|сил{NOUN}",
    "dexterity": f"dex|dexterity|agility|лов|ловк|ловкост{NOUN}",
    "intellect": f"int|intellect|intelligence|инт|интеллект{NOUN}",
    "one_handed": f"one[-_]?hand(ed)?|одноручн{ADJECTIVE}",
    "two_handed": f"two[-_]?hand(ed)?|двуручн{ADJECTIVE}",
    "dual": f"dual|paired|парн{ADJECTIVE}",
    "ranged": f"ranged|archery|стрелков{ADJECTIVE}|стрельб{NOUN}",
    "fire": f"fire|огонь|огн{NOUN}",
    "ice": f"ice|лед|льд{NOUN}",
    "air": f"air|воздух{NOUN}",
    "earth": f"earth|земл{NOUN}",
    "light": f"light|свет{NOUN}",
    "dark": f"dark(ness)?|тьм{NOUN}",
    "nature": f"nature|природ{NOUN}",
    "blade": f"(sword|axe|mace|dagger|club|hammer)s?|(меч|топор|булав|кинжал|дубин|молот|нож|сабл){NOUN}",
    "greatsword": f"great(sword|axe)|halberd|(двуручник|секир|алебард){NOUN}",
    "bow": f"(cross|long)?bow|sling|(лук|арбалет|пращ){NOUN}",
    "shield": f"shield|щит{NOUN}",
    "staff": f"staff|посох{NOUN}",
    "item": f"item|torch|(предмет|факел){NOUN}",
    "empty": f"empty|unarmed|nothing|ничего|(пуст|безоружн){ADJECTIVE}",
    "light_armour": f"light_armour|leather|(легк|кожан){ADJECTIVE}",
    "medium_armour": f"medium|chainmail|средн{ADJECTIVE}|кольчуг{NOUN}",
    "heavy_armour": f"heavy|plate|тяжел{ADJECTIVE}|лат{NOUN}",
    "no_armour": "unarmou?red|no_armour",
    "power": f"power(ful)?|(мощн|сильн){ADJECTIVE}",
    "sweep": f"sweep(ing)?|размах{NOUN}|(кругов|размашист){ADJECTIVE}",
    "double": f"double|twice|дважды|двойн{ADJECTIVE}",
    "aimed": f"aim(ed)?|прицельн{ADJECTIVE}",
    "synergy": f"synergy|синерги{NOUN_IN_IA}",
    "nonlethal": f"non-?lethal(ly)?|нелетал|оглушить|(нелетальн|несмертельн){ADJECTIVE}",
    "weak": f"weak(er)?|слаб{ADJECTIVE}",
    "melee": f"melee|вблизи|ближн{ADJECTIVE}",
    "shooting": f"ranged|shooting|archer|стрелок|лучник|стрельб{NOUN}|(дальн|дальнобойн){ADJECTIVE}",
    "magic": f"magic(al)?|mage|маг|маги{NOUN_IN_IA}|магическ{ADJECTIVE}",
    "smart": f"smart|intelligent|(разумн|умн){ADJECTIVE}",
    "mindless": f"mindless|(неразумн|безмозгл){ADJECTIVE}",
    "awake": "awake|conscious",
    "down": "down|unconscious",
    "dead": f"dead|убит[аоы]?|мертв[аоы]?|мертв{ADJECTIVE}",
    "ready": "ready|готов[аоы]?",
    "away": "away|absent|отсутствует",
    "present": "present|присутствует",
    "all": "all|everyone|party|все[мх]?|парти[яию]",
    "self": "(him|her|my|them)?self|me|себ[яе]",
    "victory": f"victory|won|win|побед{NOUN}",
    "defeat": f"defeat|lost|поражени{NOUN_IN_IE}",
    "multiplied": "multiplied|multiplier|множитель|умножение",
    "per_level": "dice|кубы|кубами|кубики",
    "familiars": f"familiars?|summoning|(фамилиар|фамильяр|призыв){NOUN}",
    "difficulty": f"{'|'.join(VERSUS)}|against|difficulty|dc|сл|сложност{NOUN}",
    "level": f"level|lvl|ур|уровень|уровн{NOUN}",
    "hp": f"hp|hits?|хп|хит{NOUN}|здоровье",
    "max_hp": "max|maximum|макс|максимум",
    "xp": f"xp|exp|experience|опыт{NOUN}",
    "points": "points?|очк(о|и|а|ов)",
    "picks": f"picks?|выбор{NOUN}",
    "damage": f"damage|dmg|урон{NOUN}",
    "distance": f"distance|range|дистанци{NOUN_IN_IA}|расстояни{NOUN_IN_IE}",
    "turns": f"turns?|rounds?|(ход|раунд){NOUN}",
    "environment": f"env|environment|окружени{NOUN_IN_IE}",
    "allies": f"allies|attackers|союзник{NOUN}|атакующих",
    "enemies": f"enemies|foes|(враг|противник){NOUN}",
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

_FILLER = f"""(?x)
      an? | the | of | to | at | on | for | from | with | and | by
    | weapons? | magic | armou?r | hands? | blow | shot
    | (him|her|my|them)?self | себ[яе]                                  # `himself`, `себя`
    | bonus | defen[cs]e | skill
    | [всуик] | во | со | ко | по | на | от | из | для
    | оружи{NOUN_IN_IE} | маги{NOUN_IN_IA}                              # `оружием`, `магией`
    | (доспех|брон|рук|удар|выстрел|бонус|защит|навык|бо){NOUN} | бой   # `ударом`, `бою`
"""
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
_NUMBER_THEN_HP = r"""(?x)
    ([,;:–—-] \s+)                           # only at the start of a clause
    ([0-9]+) \s+ (hp|хп|хит|хита|хитов) \b   # `, 3 хита`
    (?! \s* [0-9] )                          # in "2 hp 5" the word has a number of its own
"""
_TWO_WEAPONS = r"""(?x)
    \b (два|две|two) [ ]
    (меча|топора|кинжала|ножа|сабли|swords|axes|daggers) \b   # `два меча`, `two axes`
"""
_RESPELLINGS = (
    (r">=|≥", " vs "),
    (r"(?<![^\W\d])([xх]|vs|против)(?=[0-9])", r" \1 "),  # d6x3, vs7
    (r"\+\s+(?=[0-9])", "+"),  # + 1
    (r"(?<=[0-9])\s*[-–—−]\s+(?=[0-9])", " -"),  # 2d6 - 1
    (r"(?<=[0-9])\s+%", "%"),  # 25 %
    (_NUMBER_THEN_HP, r"\1\3 \2"),
    (_TWO_WEAPONS, "dual"),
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
    """Rewrites alternative spellings into the one form that the rest of this package reads."""
    for pattern, replacement in _RESPELLINGS:
        line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    return line
