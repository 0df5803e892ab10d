"""The rulebook's own examples, and the rulings."""

import pytest

from game.cliche.ruleset import RULESET
from tests.game.cliche.playing import refusal
from tests.table import FOX, GM, OWL, Game


def table(sheet, npc="Назгул 4"):
    game = Game(RULESET)
    game.play(FOX, f"новый {sheet}")
    game.play(GM, f"нпс {npc}")
    return game


def values(game):
    return [[cliche.current for cliche in each.cliches] for each in game.state.characters]


def test_a_wolf_and_a_pack_are_each_one_cliche():
    game = table("Злой волк 2", "Стая волков 5")
    played = game.play(GM, "состязание Злой волк против Стаи волков", 6, 1)
    assert "Злой волк: 🎲6 + 2 = 8\nСтая волков: 🎲1 + 5 = 6" in played


def test_a_roll_with_a_description():
    played = Game(RULESET).play(FOX, "Эльфийский лучник (3) стреляет в бородатого орка", 4)
    assert played.to("actor") == "🎲 7\nЭльфийский лучник: 🎲4 + 3 = 7\nстреляет в бородатого орка"


@pytest.mark.parametrize(
    ("step", "number"),
    [
        ("элементарная", 2),
        ("легко", 4),
        ("лёгкая", 4),
        ("профи", 6),
        ("героическое", 8),
        ("epic", 10),
        ("божественно", 16),
    ],
)
def test_the_ladder(step, number):
    game = Game(RULESET)
    assert f"= 7, сложность {number}" in game.play(FOX, f"3 {step}", 4)
    assert f"{number} — " in game.play(FOX, "сложности")


def test_flying_is_easy_for_a_dragon_and_epic_for_a_hobbit():
    game = Game(RULESET)
    assert "Успех" in game.play(FOX, "Дракон 3 сложность 2", 1)
    assert "Провал" in game.play(FOX, "Хоббит 3 сложность 10", 6)


def test_the_status_line_is_read_and_written():
    game = table("Сэм: Отважный хоббит 1(3), Сын садовника 3 (3)")
    assert "Отважный хоббит 1(3), Сын садовника 3(3)" in game.play(FOX, "проверка сын садовника 6", 3)


def test_a_lost_round_costs_a_point_and_switching_is_free():
    game = table("Гэндальф: Воин 3, Молнии 4")
    assert "Воин 2(3)" in game.play(GM, "состязание Гэндальф Воин против Назгула", 2, 4)
    assert "Воин 2(3), Молнии 4(4)" in game.play(GM, "ход Гэндальф Молнии", 5, 1)
    assert values(game) == [[2, 4], [3]]


def test_a_lasting_penalty_outlives_rest():
    game = table("Воин 3")
    game.play(GM, "штраф Воин: Глухота −1")
    game.play(GM, "отдых всем")
    assert "🎲4 + 3 − 1 Глухота = 6" in game.play(FOX, "проверка против 6", 4)
    game.play(GM, "снять Воин глухоту")
    assert "🎲4 + 3 = 7" in game.play(FOX, "проверка против 6", 4)


@pytest.mark.parametrize(
    ("faces", "left"), [((6, 1), [[2], [2]]), ((3, 3), [[0], [4]]), ((1, 6), [[0], [4]])]
)
def test_an_unsuitable_cliche_costs_the_loser_two(faces, left):
    game = table("Сэм: Сын садовника 2")
    played = game.play(GM, "состязание Сэм Сын садовника неподходящее против Назгула", *faces)
    assert values(game) == left
    assert ("поражение" in played) == (left[0] == [0]) == (game.state.contests == [])


def test_artifacts_add_to_the_cliches_they_fit_and_a_weapon_can_be_lost():
    game = table("Лорд: Воин 3, Оратор 2, Нарсиль +1 к Воину, Амулет +1 носимый")
    assert "🎲2 + 3 Воин + 1 Нарсиль + 1 Амулет = 7" in game.play(FOX, "проверка Воин против 6", 2)
    assert "🎲2 + 2 Оратор + 1 Амулет = 5" in game.play(FOX, "проверка Оратор (2) против 6", 2)
    game.play(FOX, "без оружия Воин")
    assert "+ 2 Воин (половина от 3 без инструмента) + 1 Амулет = 5" in game.play(FOX, "проверка Воин 6", 2)
    assert values(game)[0] == [3, 2]


def test_a_captain_without_a_ship():
    game = table("Капитан 3")
    game.play(GM, "обезоружить Капитана совсем")
    assert "без инструмента не действует" in refusal(game, FOX, "проверка против 4")
    game.play(GM, "вооружить Капитана")
    assert "Успех" in game.play(FOX, "проверка против 4", 1)


def test_a_cursed_ring_contests_its_owner():
    game = table("Фродо: Отважный хоббит (4), Единое Кольцо (6) кольцо, Оберег +1")
    game.play(GM, "задать Фродо Единое Кольцо 6 проклятое")
    asked = game.play(GM, "проклятие Фродо")
    played = game.play(FOX, asked.choices["Фродо: Отважный хоббит"], 3, 3)
    assert "Единое Кольцо: 🎲3 + 6 = 9\nФродо: 🎲3 + 4 Отважный хоббит + 1 Оберег = 8" in played
    assert values(game)[0] == [3, 6]
    assert "против себя" in refusal(game, FOX, "ход Отважный хоббит кольцо 2")


def test_a_consumable_runs_out_for_good_and_defeats_nobody():
    game = table("Вор: Плут 2, Флакон с ядом 3 потребляемое")
    assert "+ 3 Флакон с ядом" in game.play(FOX, "проверка флакон с ядом против 4", 3)
    game.play(GM, "отдых Вор")
    assert values(game)[0] == [2, 2]
    assert "поражение" not in game.play(GM, "состязание Вор Флакон с ядом против Назгула", 3, 3)
    assert "на нуле" in refusal(game, FOX, "ход Флакон с ядом")


def test_a_ring_lends_its_charge_and_casts_double():
    game = table("Король: Оратор 3, Кольцо 5 кольцо")
    assert "🎲1 + 3 Оратор + 2 Кольцо = 6" in game.play(FOX, "проверка Оратор кольцо 2 против 6", 1)
    assert values(game)[0] == [3, 3]
    assert "Ужас (4)" in game.play(FOX, "колдовать 2 Ужас")


def test_an_all_in_feat_lands_and_both_are_out():
    game = table("Проворный мечник 3", "Назгул 1")
    assert "их 3" in refusal(game, FOX, "проверка подвиг 4 против 6")
    played = game.play(GM, "состязание Проворный мечник подвиг 3 против Назгула", 1, 3)
    assert "🎲1 + 3 + 3 подвиг = 7" in played
    assert values(game) == [[0], [0]]
    assert "вне игры" in refusal(game, FOX, "проверка против 4")


def test_a_spell_has_double_power_and_one_use():
    game = table("Эльфийка: Чародейка 4 магия, Певица 2")
    assert "с пометкой «магия»" in refusal(game, FOX, "колдовать Певица 1 Песня")
    assert "Невидимость (6)" in game.play(FOX, "колдовать Чародейка 3 Невидимость")
    assert values(game)[0] == [1, 2, 6]
    assert "🎲2 + 6 Невидимость = 8" in game.play(FOX, "проверка Невидимость против 8", 2)
    assert values(game)[0] == [1, 2]
    assert "Поражение" in game.play(FOX, "колдовать 1 Искра")


def test_a_spell_lasts_a_whole_contest():
    game = table("Маг 4 магия")
    game.play(FOX, "колдовать 2 Молния")
    game.play(GM, "состязание Маг Молния против Назгула", 5, 1)
    assert "+ 4 Молния" in game.play(GM, "ход Маг Молния", 5, 1)
    game.play(FOX, "стоп")
    assert values(game) == [[2], [2]]


def test_a_spell_as_a_temporary_penalty():
    game = table("Маг 4 магия")
    game.play(FOX, "колдовать 1 Сглаз")
    assert "Сила заклинания" in refusal(game, GM, "эффект Назгул Сглаз -3")
    game.play(GM, "эффект Назгул Сглаз -2 на 1 ход")
    assert values(game)[0] == [3]
    assert "− 2 Сглаз" in game.play(GM, "проверка Назгул 4", 3)
    assert "Сглаз" not in game.play(GM, "проверка Назгул 4", 3)


def test_the_advantage_die_is_added_for_one_encounter():
    game = table("Воин 3")
    game.play(GM, "преимущество Воину")
    assert "🎲2 + 🎲5 + 3 = 10" in game.play(GM, "состязание Воин против Назгула в один ход", 2, 5, 1)
    assert "🎲2 + 3 = 5" in game.play(FOX, "проверка 4", 2)


def test_only_a_critical_failure_of_a_check_costs_points():
    game = table("Воин 3")
    game.play(FOX, "проверка 10", 1)
    assert values(game)[0] == [3]
    assert "Критический провал" in game.play(FOX, "проверка 16", 2)
    assert values(game)[0] == [1]


def test_with_no_cliche_a_tie_is_harmless_and_a_failure_is_defeat():
    game = table("Воин 3")
    assert "Ничья" in game.play(GM, "состязание Воин без клише против Назгула", 5, 1)
    assert "поражение" in game.play(GM, "ход Воин без клише", 4, 1)
    assert values(game) == [[3], [4]]
    game.play(GM, "отдых Воин")
    assert "поражение" in game.play(FOX, "проверка без клише против 4", 3)


def test_a_one_turn_contest_rerolls_ties():
    game = table("Воин 4")
    played = game.play(GM, "состязание Воин против Назгула один ход", 3, 3, 4, 2)
    assert "Переброшено ничьих: 1" in played
    assert "победа 50%, проигрыш 50%" in played.preview
    assert (values(game), game.state.contests) == ([[4], [3]], [])


@pytest.mark.parametrize(
    ("enemy", "faces", "left"),
    [
        (4, (4, 1, 2), [[3, 3], [4]]),  # a block and a miss
        (4, (1, 4, 2), [[2, 3], [3]]),  # both blows land
        (4, (3, 3, 2), [[3, 3], [4]]),  # ties
        (2, (6, 1, 1), [[3, 3], [0]]),  # a critical defence and a plain attack
        (2, (1, 6, 1), [[3, 3], [0]]),  # a critical attack
        (6, (1, 1, 6), [[1, 2], [6]]),  # both fail critically
    ],
)
def test_a_split_roll(enemy, faces, left):
    game = table("Лиса: Щит 3, Меч 3", f"Назгул {enemy}")
    game.play(GM, "состязание Лиса защита Щит атака Меч против Назгула", *faces)
    assert values(game) == left


def test_when_both_split_each_attack_meets_a_defence():
    game = table("Лиса: Щит 3, Меч 3")
    game.play(OWL, "новый Сова: Крылья 3, Когти 3")
    assert "два разных" in refusal(game, FOX, "состязание защита Меч атака Меч против Совы")
    assert "только один" in refusal(game, FOX, "бой защита Щит подвиг 1 атака Меч подвиг 1 против Совы")
    game.play(FOX, "состязание защита Щит атака Меч против Совы")
    game.play(OWL, "ход атака Когти, защита Крылья", 6, 3, 5, 2)
    assert values(game) == [[3, 3], [4], [2, 3]]


def test_advancement_is_the_gms():
    game = table("Лиса: Меч 2(3)")
    assert "только мастер" in refusal(game, FOX, "развитие Лиса Меч")
    game.play(GM, "развитие Лиса Меч")
    assert "Меч 3(4)\nСледопыт 1(1)" in game.play(GM, "развитие Лиса Следопыт")
