import pytest
from hypothesis import given

from game.language.words import Words
from game.pool.ruleset import RULESET
from game.table.dispatch import find_action
from locales import LANGUAGES, Translator
from tests.effort import effort
from tests.game.cliche.playing import TELEGRAM_LIMIT, documented, evenings, play_anything, refusal, sixes
from tests.table import FOX, GM, OWL, Game

ACTIONS = {action.names[0]: action for action in (RULESET.quick, *RULESET.actions)}
COMES_AFTER = {
    **dict.fromkeys(("add", "assist", "fail", "cancel"), ("check",)),
    **dict.fromkeys(("keep", "bank", "explode"), ("roll",)),
    "drop": ("check", "add"),
}


@pytest.fixture
def game():
    game = Game(RULESET)
    game.play(FOX, "новый Лиса: Воровка (взлом, тихий шаг), Акробатка (прыжок); флаги: долг")
    game.play(OWL, "новый Сова: Учёная (книги)")
    return game


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ACTIONS)
def test_the_help_example(name, language):
    game, example = Game(RULESET, language), ACTIONS[name].example[language]
    for step in ("new", "npc", *COMES_AFTER.get(name, ())):
        game.play(GM, ACTIONS[step].example[language], dice=sixes())
    game.play(GM, f"set {game.state.characters[0].name} rewards 1")
    assert game.play(GM, example, dice=sixes()).scene.told
    assert find_action(RULESET, Words(example)) is ACTIONS[name]
    assert Translator(language).knows(f"pool-help-{name}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manual_in_order(language):
    game, shown = Game(RULESET, language), set()
    for line in documented(RULESET, language):
        assert game.play(GM, line, dice=sixes()).scene.told
        shown.add(find_action(RULESET, Words(line)).names[0])
    assert shown == set(ACTIONS)


@effort(60)
@given(evenings(RULESET))
def test_any_line_gives_a_result_or_a_refusal(evening):
    game = Game(RULESET)
    for language in LANGUAGES:
        for person, name in ((FOX, "new"), (GM, "npc"), (FOX, "check")):
            game.play(person, ACTIONS[name].example[language])
    assert all(0 < len(words) <= TELEGRAM_LIMIT for words in play_anything(game, evening))


def test_the_quick_form():
    game = Game(RULESET)
    played = game.play(FOX, "5 vs 3", 4, 5, 6, 1, 1)
    assert played.to("actor") == "✅ Успех: хитов 3, нужно 3\n🎲 4 5 6 1 1"
    assert "Успех 50%" in played.preview
    assert "🎲 6→6→4(3) 6→1🔥 2" in game.play(FOX, "3к6 сложность 3 взрывать всегда", 6, 6, 2, 6, 4, 1)
    assert "Провал без броска" in game.play(FOX, "2 против 1")
    assert "Успех" in game.play(FOX, "40 vs 20 explode always", dice=sixes()).preview


def test_a_check_is_gathered_with_buttons_that_only_its_player_presses(game):
    traits = game.play(FOX, "проверка против 2").choices
    assert "только его игрок" in refusal(game, OWL, traits["Воровка"])
    picks = game.play(FOX, traits["Воровка"]).choices
    game.play(FOX, picks["тихий шаг"])
    assert "уже учтено" in refusal(game, FOX, picks["тихий шаг"])
    game.play(FOX, game.play(FOX, picks["прыжок"]).choices["☑️ прыжок"])
    gathered = game.play(FOX, picks["долг"])
    assert "1 базовый + 1 Воровка + 1 за аспекты (тихий шаг) + 1 из запаса (долг)" in gathered
    asked = game.play(FOX, picks["🎲 Бросить"], 6, 6, 1, 1)
    assert "ушла дальше" in refusal(game, FOX, picks["🎲 Бросить"])
    assert "только его игрок" in refusal(game, OWL, asked.choices["💥 Взорвать"])
    exploded = game.play(FOX, asked.choices["💥 Взорвать"], 2)
    assert "хиты +1: 50%, без изменений 33,33%, хиты −1: 16,67%" in exploded.preview
    assert "ушла дальше" in refusal(game, FOX, asked.choices["💥 Взорвать"])


@pytest.mark.parametrize("line", ["отбой", "проверка Воровка", "бросок", "отдых", "новый Лиса: Воровка"])
def test_a_player_cannot_walk_away_from_thrown_dice(game, line):
    game.play(FOX, "бросок взлом", 6, 1, 1)
    assert "уже брошены" in refusal(game, FOX, line)


@pytest.mark.parametrize(
    "sheet",
    [
        "Крот: Землекоп (норы, нюх), Сосед; флаги: долг, страх; запас 5",
        "Крот: запас 5, Землекоп(норы; нюх). Сосед. Флаги (долг, страх)",
        "Крот:\nЗемлекоп (норы, нюх)\nСосед,\nflags: долг, страх, pool: 5",
    ],
)
def test_ways_to_write_a_sheet(game, sheet):
    assert "Землекоп (норы, нюх)\nСосед\nФлаги: долг, страх\nЗапас 5/10" in game.play(FOX, f"новый {sheet}")


def test_the_largest_sheet_and_check_fit_a_message():
    game, names = Game(RULESET), [f"{'я' * 23}{number:02}" for number in range(72)]
    traits = ", ".join(f"{names[n]} ({', '.join(names[n + 1 : n + 8])})" for n in range(0, 64, 8))
    sheet = game.play(GM, f"нпс Гигант: {traits}; флаги: {', '.join(names[64:])}")
    game.play(GM, "дополнительные бесплатно")
    assert "не больше 40" in refusal(game, GM, f"бросок Гигант {' '.join(names[:40])}")
    check = game.play(GM, f"проверка Гигант {names[0]}")
    assert len(check.choices) <= 100
    played = game.play(GM, f"бросок Гигант {' '.join(names[:39])}", dice=sixes())
    assert max(len(sheet.to()), len(played.to())) < TELEGRAM_LIMIT * 25 / 32
