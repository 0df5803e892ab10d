"""Reads what follows /enemy: "5", "3 бугай d10", "подробно", in any order."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.quest.capes.rules import PowerClass, Recipe
from game.text import Joined, Refusal, Text, fold, shorten

MAX_TEAM = 20

# Stems, so that "2 бугая" and "5 стрелков" read as well as "бугай".
_RUSSIAN_CLASSES = {
    PowerClass.MOVER: "движо?к",
    PowerClass.SHAKER: "эпицентр",
    PowerClass.BRUTE: "буга|громил",
    PowerClass.BREAKER: "излом",
    PowerClass.MASTER: "властелин|повелител",
    PowerClass.TINKER: "технар",
    PowerClass.BLASTER: "стрело?к",
    PowerClass.THINKER: "умник",
    PowerClass.STRIKER: "контакт",
    PowerClass.CHANGER: "обороте?н",
    PowerClass.TRUMP: "козыр",
    PowerClass.STRANGER: "скрытник",
}
_ENDING = "(?:[аяийыье]|ов|ев|ей)?"
_DIE = "1?[dдк]([0-9]{1,3})"
_LONG = ("подробно", "подробнее", "long", "detailed")
_COUNTS = {
    word: count
    for count, words in enumerate(
        (
            "один одна одного a an one",
            "два две двое двух двоих пара пары two",
            "три трое трех троих three",
            "четыре четверо четырех четверых four",
            "пять пятеро пяти пятерых five",
            "шесть шестеро шести шестерых six",
            "семь семеро семи семерых seven",
            "восемь восьми восьмерых eight",
            "девять девяти девятерых nine",
            "десять десяти десятерых ten",
        ),
        1,
    )
    for word in words.split()
}
_ANYONE = re.compile(
    rf"(?:кейп|враг|противник|злоде){_ENDING}|шт(?:ук[аи]?|\.)?|capes?|enem(?:y|ies)|villains?"
)
_SHORT = ("кратко", "вкратце", "коротко", "short", "brief")


def read_class(word: str) -> PowerClass:
    """A class by its usual name in either language."""
    if power_class := _find_class(fold(word)):
        return power_class
    classes = Joined(Text("cape-class", power_class=kind.value) for kind in PowerClass)
    raise Refusal("cape-unknown-class", word=shorten(word, 30), classes=classes)


def find_class(words: str, class_names: Mapping[str, str]) -> PowerClass | None:
    """By the GM's own name for it, or its usual one."""
    own = (PowerClass(key) for key, name in class_names.items() if fold(name) == fold(words))
    return next(own, None) or _find_class(fold(words))


def is_order(words: str, class_names: Mapping[str, str]) -> bool:
    """As against a name: "two brutes" is an order, and "Two Face" is not."""
    first, _, rest = fold(words).partition(" ")
    if first in _COUNTS and (not rest or _ANYONE.fullmatch(rest) or _find_class(rest.split()[0])):
        return True
    named = find_class(rest if first in _COUNTS else words, class_names)
    return first.lstrip("-")[:1].isdecimal() or named is not None


def read_recipe(
    text: str, defaults: Recipe, class_names: Mapping[str, str] | None = None, limit: int = MAX_TEAM
) -> tuple[int, Recipe, bool]:
    """How many capes, by what recipe, and whether to tell them at length.

    A bare d12 is the rating die; the older class die is "класс d12".
    """
    own = {fold(name): PowerClass(key) for key, name in (class_names or {}).items() if name.strip()}
    phrases = [*map(re.escape, sorted(own, key=len, reverse=True)), f"(?:класс|class|рейтинг|rating) {_DIE}"]
    asked: dict[str, Any] = {}
    for found in re.finditer(rf"(?:{'|'.join(phrases)})(?![^ ,])|[^ ,]+", fold(text)):
        word = found[0]
        if word not in own and _ANYONE.fullmatch(word):
            continue
        subject, value = ("fixed_class", own[word]) if word in own else _read_word(word)
        if subject in asked:
            raise Refusal("cape-said-twice", word=shorten(word, 30))
        asked[subject] = value
    count, long = asked.pop("count", 1), asked.pop("long", False)
    if not 1 <= count <= limit:
        raise Refusal("cape-bad-count", limit=limit)
    return count, replace(defaults, **asked), long


def _read_word(word: str) -> tuple[str, object]:
    if word in _LONG + _SHORT:
        return "long", word in _LONG
    if word in _COUNTS:
        return "count", _COUNTS[word]
    if count := re.fullmatch("[xх×]?(-?[0-9]{1,20})", word):
        return "count", int(count[1])
    if die := re.fullmatch(f"(?:(класс|class) |(рейтинг|rating) )?{_DIE}", word):
        sides = int(die[3])
        for_class = die[1] or (not die[2] and sides == 34)
        return "class_die" if for_class else "rating_die", sides
    if power_class := _find_class(word):
        return "fixed_class", power_class
    raise Refusal("cape-unknown-word", word=shorten(word, 30))


def _find_class(word: str) -> PowerClass | None:
    for power_class, stem in _RUSSIAN_CLASSES.items():
        if re.fullmatch(f"{power_class}s?|(?:{stem}){_ENDING}", word):
            return power_class
    return None
