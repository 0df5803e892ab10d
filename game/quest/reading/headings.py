"""Reads the words around a list: whether they announce a vote, and how many options to choose."""

import re
from dataclasses import dataclass

from game.language.numerals import CARDINALS
from game.quest.reading.cleanup import plain_digits, word_set
from game.text import fold

_LONGEST_HEADING = 200
_QUOTES = ("«", "“", '"')

_NUMBER = rf"(?:[0-9]{{1,3}}(?![0-9%]|[:.][0-9])|(?:{'|'.join(CARDINALS)}|пару)\b)"
_ORDER = r"(?:выбер[иеа]те|выбери|выбира(?:йте|й|ем)|выберем|отметьте|choose|pick|select)"
_VERB = (
    rf"(?:{_ORDER}|выбрать|выбирать|выбира(?:[ею]тся|ете)|берем|отметить"
    r"|(?:про)?голос(?:уйте|уем|овать) за|vote for"
    r"|побежда[ею]т|побед[ия]т|проход[ия]т|пройд[еу]т|top|топ)"
)
_NOUN = r"(?:вариант|пункт|действи|опци|голос(?:а|ов)?\b|option|choice|action|vote|pick)"
_FILLER = (
    r"(?:можно|нужно|надо|только|лишь|ровно|строго|сразу|всего|любые|любых|максимум|минимум|до|от|не|более"
    r"|больше|менее|меньше|чем|хотя|бы|пожалуйста|из|них|списка|этих|any|only|just|exactly|up|to|at|most"
    r"|least|no|more|than|a|the|your|top|max|maximum|of)"
)
_AMOUNT = rf"(?:(?P<low>{_NUMBER}) ?(?:[-–—/]|или|до|or|to) ?)?(?P<count>{_NUMBER})(?:-?(?:ух|ех|х))?"
_AFTER_VERB = re.compile(rf"\b{_VERB}(?:[ ,:]{{1,2}}{_FILLER}\b){{0,5}}[ :(\-–—]{{1,3}}{_AMOUNT}")
_BEFORE_VERB = re.compile(
    rf"(?<![\w:.])(?<!из )(?<!of )(?<!есть ){_AMOUNT} (?:\w+ )?{_NOUN}\w* "
    rf"(?:\w+ ){{0,5}}?(?:{_VERB}|wins?\b|chosen|each|per|на игрока)"
    rf"|(?:у каждого|у вас|each \w+ (?:has|gets)|you (?:have|get)) (?:\w+ ){{0,2}}?"
    rf"(?P<votes>{_NUMBER}) (?:голос|vote|pick)"
)
_LOOSE = re.compile(rf"(?<![\w:.]){_AMOUNT}")
_MENTIONED = re.compile(
    rf"(?<![\w:.])(?<!из )(?<!of )({_NUMBER}) (?:вариант(?:а|ов)|победител|options|choices|winners)"
    rf"|\b(?:только|лишь|only) ({_NUMBER})\b[^:]{{0,60}}:$"
)
_SOME_OF = re.compile(rf"\W*{_NUMBER} (?:из|of) {_NUMBER}\W*")
_COMMAND = re.compile(rf"(?:^[^\w\"«“]*|[.?!(] ?)(?:please |итак,? )?(?:{_ORDER}|голосуем)\b")
_TOTAL = re.compile(rf"(?: {_NOUN}\w*)? (?:из|of|out of) (?:the |these )?({_NUMBER})")
_COUNTED = re.compile(rf" ?(?:$|[^\w ]|(?:\w+ )?{_NOUN}|из\b|of\b|out\b|from\b|wins?\b)")
_TIME_UNIT = re.compile(r" ?(?:час|дн[яе]|день|сут|мин|недел|числ|вечера|утра|hour|day|min|week|[ap]m\b)")
_ASIDE = re.compile(
    r"\b(?:если|совет\w+|рекоменд\w+|лучше|нельзя|стоит|бы(?<!хотя бы)|был[оиа]?|пришлось|предстояло|прошл\w+"
    r"|следующ(?:ей|ий)|if|would|had|last|next|recommend|don.t|can.t|cannot)\b"
)
_VAGUE = re.compile(
    rf"\b{_VERB} (?:\w+ )?(?:несколько|сколько|любое|все\b|several|multiple|as many|any number|all\b)"
    r"|\b(?:несколько|сколько угодно) (?:вариантов )?(?:можно )?выбрать|approval vot|множественный выбор"
)
_ABOUT_VOTE = re.compile(
    r"вариант|пункт|действи|option|choice|action|vote|голос|можно|можете|нужно|надо|\byou\b|:$"
)
_OPEN_ENDED = re.compile(r"минимум|не мен|хотя бы|at least|or more|или бол|и бол")
_VOTE_WORD = re.compile(
    rf"\b(?:{_ORDER}|выбрать|выбор\w?|вариант(?:ы|а|ов)?|голосовани\w|голосу\w+|options|choices?|vot(?:e|ing))\b"
)
_QUESTION = re.compile(
    r"\b(?:что|как|куда) (?:\w+ ){0,3}(?:с?дела\w+|дальше|поступ\w+|предприм\w+|ид[её]м)|ваши действия"
    r"|\bwhat (?:now|next|(?:do|does|will|should) )"
)
_FORMAL_WORD = re.compile(rf"{_VERB}|{_NOUN}\w*|{_FILLER}|{_NUMBER}|выбор\w*|голос\w+|vot\w+")
_FORMAL_WORDS = word_set(
    "ваш ваши ваше возможные доступные следующих ниже предложенных необходимо количество число сколько итак"
    " на за для или и в х этот раз теперь please you may can must following these below from out or now win"
)
_RECORD = re.compile(
    r"\b(?:броск[иоа]\w*|результат\w*|итог[иа]?|прошл\w+|предыдущ\w+|статус|состояние|инвентарь|характеристик\w+"
    r"|бонусы|баланс\w*|примечани\w+|rolls|results?|previous\w*|last|status|stats|inventory|bonuses|notes)\b"
)
_NOTE = re.compile(
    r"\W*(?:p\.? ?(?:p\.? ?)?s\b|п\.? ?с\b|з\.?ы\b|upd\b|a/?n:|nb\b|прим(?:\.|ечани)|от (?:автора|мастера)"
    r"|голос[оу]|дедлайн|срок|жду\b|удачи|спасибо|напомина|бонусы|планы|броски|notes?\b|vot(?:e|es|ing)\b"
    r"|deadline|good luck|thanks|rolls|#\w|https?:)"
)


@dataclass(frozen=True)
class Count:
    """`firm` is false for a number with no verb, which may as well be the length of the list."""

    pick: int
    total: int | None = None
    vague: bool = False
    firm: bool = True


def is_formal(words: str) -> bool:
    """Says nothing that the vote card will not say: `Выберите два варианта:`."""
    if len(words) > _LONGEST_HEADING or words.startswith(_QUOTES):
        return False
    if not _VOTE_WORD.search(words := _folded(words)):
        return bool(_SOME_OF.fullmatch(words))
    return all(word in _FORMAL_WORDS or _FORMAL_WORD.fullmatch(word) for word in re.findall(r"\w+", words))


def calls_to_vote(words: str) -> bool:
    if len(words) > _LONGEST_HEADING or not _VOTE_WORD.search(folded := _folded(words)):
        return False
    return is_formal(words) or bool(_COMMAND.search(folded))


def hints_at_vote(words: str) -> bool:
    ending = _folded(words[-_LONGEST_HEADING:])
    return bool(_QUESTION.search(ending) or _VOTE_WORD.search(ending)) and ending.endswith((":", "?", ")"))


def heads_a_record(words: str) -> bool:
    """Past rolls and character sheets are lists with percentages too."""
    if len(words) > 60 or words.endswith((".", "?")):
        return False
    return bool((_RECORD.search if words.endswith(":") else _RECORD.match)(fold(words)))


def is_note(words: str) -> bool:
    return bool(_NOTE.match(fold(words[:40]))) or calls_to_vote(words) or bool(read_counts(words))


def read_counts(words: str) -> list[Count]:
    sentences = re.split(r"(?<=[.!?…]) ", _folded(words))
    return [
        count
        for sentence in sentences
        if not sentence.startswith(_QUOTES) and (count := _count(sentence) or _mention(sentence))
    ]


def has_unread_number(words: str) -> bool:
    """A call to vote that holds a number which is neither a count nor a time."""
    words = re.sub(r"\b(?:до|глав\w+|chapter|by|until) \S+", "", _folded(words))
    return any(not _TIME_UNIT.match(words, found.end()) for found in _LOOSE.finditer(words))


def _folded(words: str) -> str:
    return fold(plain_digits(words))


def _count(sentence: str) -> Count | None:
    firm = True
    found = _AFTER_VERB.search(sentence)
    if found and not (_COUNTED.match(sentence, found.end()) or _COMMAND.search(sentence)):
        found = None
    found = found or _BEFORE_VERB.search(sentence)
    if not found and _VAGUE.search(sentence):
        return None if _ASIDE.search(sentence) else Count(1, vague=True)
    if not found and (is_formal(sentence) or hints_at_vote(sentence)):
        found, firm = _LOOSE.search(sentence), False
        if found and not is_formal(sentence) and not re.search(r"\([^()]*$", sentence[: found.start()]):
            return None
        if found and re.search(r"\bдо $", sentence[: found.start()]) and "вариант" not in sentence:
            return None
    if not found or _TIME_UNIT.match(sentence, found.end()) or _ASIDE.search(sentence, 0, found.end()):
        return None
    pick = _value(found["count"] or found["votes"])
    if pick > 1 and re.match(r" вариант\b", sentence[found.end() :]):
        return None  # "2 вариант" is the second one
    total = _TOTAL.match(sentence, found.end())
    # "She could pick two." may be the story speaking.
    narrated = (
        pick > 1
        and len(sentence.split()) > 3
        and not (_ABOUT_VOTE.search(sentence) or is_formal(sentence) or _COMMAND.search(sentence))
    )
    return Count(
        pick,
        _value(total[1]) if total else None,
        vague=bool(narrated or found["low"] or _OPEN_ENDED.search(sentence)),
        firm=firm or bool(total),
    )


def _mention(sentence: str) -> Count | None:
    """`Тейлор успеет только два дела:` may be the count, and is worth a question."""
    found = _MENTIONED.search(sentence)
    if not found or _ASIDE.search(sentence):
        return None
    pick = _value(found[1] or found[2])
    return Count(pick, vague=True, firm=False) if pick > 1 else None


def _value(number: str) -> int:
    return int(number) if number.isdecimal() else CARDINALS.get(number, 2)
