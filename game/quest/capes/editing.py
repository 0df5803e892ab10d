"""Capes in the GM's own words: a hero entered by hand, or a field rewritten."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.quest.capes.cape import Cape, Power
from game.quest.capes.order import find_class
from game.quest.capes.rules import MAX_RATING, Recipe
from game.quest.combat.lineup import split_members
from game.quest.limits import MAX_NOTE, between, required
from game.text import Refusal

MAX_NAME = 40
_RATED = re.compile(r"(\D{1,40}?)[ -]([0-9]{1,3})(?:[\s,.:;/—-]+|$)")  # `brute 5, `
_BULLET = re.compile(r"^\s*(?:[0-9]{1,3}[.)]|[-–—•*]) ")  # `1. `, `- `
_DESCRIBED = re.compile(r"([^:,]+?) (?:[-–—] (.+)|\(([^()]+)\))")  # `Fox - flies`, `Fox (flies)`


def write_capes(text: str, class_names: Mapping[str, str]) -> Iterator[Cape]:
    """One on a line, with the power after a colon or a dash or in brackets; bare names may share a line."""
    for line in (_BULLET.sub("", line).strip() for line in text.splitlines()):
        for part in [line] if ":" in line or _DESCRIBED.fullmatch(line) else line.split(","):
            if described := _DESCRIBED.fullmatch(part.strip()):
                part = f"{described[1]}: {described[2] or described[3]}"
            for row in [part] if ":" in part else split_members(part):
                yield write_cape(row, class_names)


def write_cape(line: str, class_names: Mapping[str, str]) -> Cape:
    """From "Name" or "Name: brute 5, what the power does"; the class and the words are both optional."""
    name, _, power = line.partition(":")
    cape = Cape(read_name(name), (), "", "", "", Recipe.class_die, Recipe.rating_die, secondary_roll=0)
    return rewrite(cape, "power", power, class_names) if power.strip() else cape


def rewrite(cape: Cape, field: str, words: str, class_names: Mapping[str, str]) -> Cape:
    words = required(words, MAX_NOTE)
    match field:
        case "name":
            return replace(cape, name=read_name(words))
        case "weakness":
            return replace(cape, weakness=words)
        case "trigger":
            return replace(cape, trigger=words, backstory="")
        case "rating":
            if not cape.powers:
                raise Refusal("cape-has-no-class")
            primary = replace(cape.powers[0], rating=_read_rating(words), reach="")
            return replace(cape, powers=(primary, *cape.powers[1:]), secondary_roll=0)
        case "power":
            return _with_power(cape, words, class_names)
    raise Refusal("cape-bad-field")


def read_name(words: str) -> str:
    return required(" ".join(words.split()), MAX_NAME)


def _with_power(cape: Cape, words: str, class_names: Mapping[str, str]) -> Cape:
    """The words may open with ratings, primary first: "brute 5/thinker 2, smells a lie"."""
    powers = []
    while (rated := _RATED.match(words)) and (power_class := find_class(rated[1], class_names)):
        powers.append(Power(power_class, (), _read_rating(rated[2]), "", ""))
        words = words[rated.end() :]
    if powers:
        primary = replace(powers[0], effect=words[:1].upper() + words[1:])  # a card makes it a sentence
        secondary = powers[1:] or cape.powers[1:]
        return replace(cape, powers=(primary, *secondary), note="", secondary_roll=0)
    if not cape.powers:
        return replace(cape, note=words)
    return replace(cape, powers=(replace(cape.powers[0], effect=words, reach=""), *cape.powers[1:]))


def _read_rating(words: str) -> int:
    return between(int(words) if words.isdecimal() else 0, 1, MAX_RATING)
