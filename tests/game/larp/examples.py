"""A table at which each action's example can be played, in either language."""

from functools import cache

from game.language.words import Words
from game.larp.ruleset import RULESET
from game.table.dispatch import find_action
from tests.dice import seeded
from tests.game.larp.polygon import Polygon
from tests.table import FOX, GM

NAMES = {
    "en": "Kleo Tinkus Nectar Hemlock Sword Amphora Rome Gauls Egypt Xena",
    "ru": "Клео Тинкус Нектар Цикута Меч Амфора Рим Галлы Египет Зена",
}
ROLES = ("kleo", "tinkus", "nectar", "hemlock", "sword", "amphora", "rome", "gauls", "egypt", "xena")

# The GM plays Kleo, so that one person can give every example.
COMMON = (
    "register {tinkus}: 4 faces, philosopher, 3 fire ideas, 3 water ideas; register {xena}: 6 faces;"
    "set {kleo}: medic, torturer, brewer, philosopher, snake, gotta go, artisan, 9 points, applied 1 3 4;"
    "grant {kleo} 20 drachmas, 9 plantain, 9 wine, 9 sugar, 9 tea, 3 ideas, 3 fire ideas, 3 water ideas;"
    "recipe {nectar}: wine, sugar, tea = joy; recipe {hemlock}: wine, salt, tea = grief;"
    "teach {kleo} {nectar}; grant {kleo} item {nectar}; grant {kleo} item {sword};"
    "army {rome}: 12, track A; army {gauls}: 12, track B; army {egypt}: 5, track C; enlist {rome} {tinkus}"
)
WAR = "war {rome} vs {gauls}"
SETTINGS = {
    "register": "remove {kleo}",
    "certify": "apply",
    "call accept settle flee deal": "challenge {tinkus} {kleo}",
    "withdraw": "challenge {tinkus}",
    "join": "challenge {tinkus} {xena}; call {tinkus}",
    "spoils finish": "challenge {tinkus}; settle {kleo}",
    "rob untie carry missing torture": "bind {tinkus}",
    "question mercy": "bind {tinkus}; torture {tinkus}",
    "hand": "bind {tinkus} {kleo}; rob {tinkus} {kleo}: boot",
    "escape": "bind {tinkus} {kleo}",
    "heal tend": "set {tinkus} heavy",
    "harvest": "plant; wait",
    "bleed endure": "set {kleo} heavy; wait",
    "charon": "suicide",
    "enough": "brew {nectar}",
    "witness": "craft {sword}: dawn",
    "appraise": "art {amphora}: dawn; witness {kleo} rolled 1",
    "stake concede": "debate {tinkus} {kleo}",
    "round": "debate {tinkus} {kleo}; stake",
    "field flank surrender peace": WAR,
    "order": WAR + "; flank {egypt} for {rome}",
    "turn fallen strength": WAR + "; field",
    "fate": WAR + "; field; surrender {gauls}",
}


def _run(game, script, names):
    for line in script.format(**names).split(";"):
        if line.strip() == "wait":
            game.wait(2 * 3600)
        elif line == "apply":
            game.gm(f"remove {names['kleo']}")
            game.play(FOX, f"register {names['kleo']}: 1 face")
        elif line:
            game.gm(line, dice=seeded(), private=True)


def _names(language):
    return dict(zip(ROLES, NAMES[language].split(), strict=True))


@cache
def _common(language):
    game = Polygon(language=language)
    game.gm(f"register {_names(language)['kleo']}: 4 faces", mentioned=GM)
    _run(game, COMMON, _names(language))
    return game.stored


def table_for(line, language):
    name = find_action(RULESET, Words(line)).names[0]
    game = Polygon(language=language)
    game.stored = _common(language)
    _run(
        game,
        next((script for names, script in SETTINGS.items() if name in names.split()), ""),
        _names(language),
    )
    return game
