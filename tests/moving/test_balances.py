import json
from contextlib import suppress
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import main
from bot.files.balances import read_balances_file
from game.text import Refusal
from locales import Translator
from tests.moving.files import workbook

ROWS = [("Лиса", 25), ("Owl_2", 5), ("Серый Волк", 0)]
english = Translator("en").plain


def read(content):
    return read_balances_file(content.encode() if isinstance(content, str) else content)


def refusal(content):
    with pytest.raises(Refusal) as caught:
        read(content)
    return english(caught.value.text)


@pytest.mark.parametrize(
    "text",
    [
        "Лиса,25\nOwl_2,5\nСерый Волк,0",
        "Лиса, 25\nOwl_2, 5\nСерый Волк, 0",
        "Лиса\t25%\nOwl_2\t+5\n\n\t\nСерый Волк\t0",
        'Ник,Бонус\nЛиса,"25,00"\nOwl_2,"5,0 %"\nСерый Волк,0',
        "Ник;Бонус\nЛиса;2,5E+01\nOwl_2;５\nСерый Волк;0,00",
        "sep=^\nЛиса^25\nOwl_2^5\nСерый Волк^0",
        "Отлив, часть 2;;\n;;\n№;Бонусы, %;Игрок\n1;25;Лиса\n2;5;Owl_2\n3;0;Серый Волк\nИтого:;30;",
        "1;Лиса;25\n2;Owl_2;5\n3;Серый Волк;0\n;;30",
        "25;Лиса\n5;Owl_2\n0;Серый Волк",
        "ID,Player name,Balance,Spent,Notes\n7,Лиса,25,9,\n8,Owl_2,5,1,a\n9,Серый Волк,0,0,\n,Total,30,10,",
        "```\n| Ник | Бонус |\n|---|--:|\n| Лиса | 25 |\n| Owl_2 | 5 |\n| Серый Волк | 0 |\n```",
        "Лиса 25,00\nOwl_2 5,00\nСерый Волк 0,00",
        "Бонусы:\n1. Лиса — 25%\n2) Owl_2: +5 бонусов\n3. Серый Волк - 0 (всё потратил)\nВсего: 30",
        "Лиса: 25, за план\nOwl_2 +5% за арт\nСерый Волк-0%",
        "Ник;Бонус\nЛиса;25\nOwl_2;5\nСерый Волк;0\nИтого бонусов за главу;30",
        "Ник;Бонус;Примечание\nЛиса;25;\n;;сверено\nOwl_2;5;\nСерый Волк;0;",
        "[b]Лиса[/b] - 25% (за главы 3-4)\n[B]Owl_2 - 5%[/B]\nСерый Волк - [i]0[/i]",
        "Лиса 25\nOwl_2: 5\nСерый Волк — 0%",
        "1 Лиса 25\n2 Owl_2 5\n3 Серый Волк 0",
        "• Лиса (25%)\n• Owl_2 = 5;\n• Серый Волк 0.",
        "25% — Лиса\n5 — Owl_2\n0 Серый Волк",
        "№  Ник         Бонус\n1  Лиса        25\n2  Owl_2       5\n3  Серый Волк  0",
        "Ник;Бонус\nЛиса;25\nИтого;25\nНик;Бонус\nOwl_2;5\nСерый Волк;0\nИтого;5",
    ],
)
def test_a_table_reads_the_same_however_it_is_written(text):
    reading = read(text)
    assert (reading.rows, reading.warnings) == (ROWS, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "utf-16", "utf-16-le", "cp866"])
def test_the_usual_encodings(encoding):
    assert read("Игрок;Бонус\r\nЛиса;25\r\nOwl_2;5\r\nСерый Волк;0\r\n".encode(encoding)).rows == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Игрок 1,35\nИгрок 2,10\nЛиса,5", [("Игрок 1", 35), ("Игрок 2", 10), ("Лиса", 5)]),
        ("Ник,Бонус\nИгрок 1,35", [("Игрок 1", 35)]),
        ("Agent 47: 35\n007 — 10\nЛиса: 1 000", [("Agent 47", 35), ("007", 10), ("Лиса", 1000)]),
        ("=1+1: 35\nЛиса: 5", [("=1+1", 35), ("Лиса", 5)]),
        ("Ник;Бонус\n1984;5\n'=1+1;7", [("1984", 5), ("=1+1", 7)]),
        ('Ник;Бонус\n"Лиса; рыжая";5\nО"Нил;7', [("Лиса; рыжая", 5), ('О"Нил', 7)]),
    ],
)
def test_nicknames_with_digits_and_signs(text, rows):
    assert read(text).rows == rows


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "Бонусы после главы 12\nЛиса 25\nOwl_2 5\nСерый Волк 0",
            "Row 1 (“Бонусы после главы | 12”): skipped",
        ),
        ("Ник;Бонус\nЛиса;25\nOwl_2;5\nСерый Волк;0\nИтого;31", "the rows add up to 30"),
        ("Ник;Бонус\nЛиса;25\nOwl_2;5\nСерый Волк;0\n\nСпасибо всем", "Row 6 (“Спасибо всем”): skipped"),
        ("Ник;Бонусы;Остаток\nЛиса;40;25\nOwl_2;9;5\nСерый Волк;3;0", "bonuses from column «Остаток»"),
        ("Лиса;25;за план\nOwl_2;5;\nСерый Волк;0;", "Nicknames come from column №1"),
        ("Бонусы, глава 4\nЛиса,25\nOwl_2,5\nСерый Волк,0", "Row 1 (“Бонусы | глава 4”): skipped"),
        ("Ник;Бонус\nЛиса;25\nOwl_2;5\nСерый Волк;0\nСреднее;10", "Row 5 (“Среднее | 10”): skipped"),
        ("Ник;Получено;Потрачено\nЛиса;25;9\nOwl_2;5;0\nСерый Волк;0;0", "«Потрачено» is not subtracted"),
        ("Ёж: бонус 7\nЛиса: 25\nOwl_2: 5\nСерый Волк: 0", "Row 1 (“Ёж: | бонус 7”): skipped"),
        ("Отлив 2\nЛиса: 25\nOwl_2: 5\nСерый Волк: 0", "Row 1 (“Отлив 2”): skipped"),
        ("Отлив, часть 2\n\nЛиса 25%\nOwl_2 — 5%\nСерый Волк 0%", "Row 1 (“Отлив, часть 2”): skipped"),
        ("Ёж;\nЛиса;25\nOwl_2;5\nСерый Волк;0", "Row 1 (“Ёж”): skipped"),
    ],
)
def test_a_guess_comes_with_a_warning(text, warning):
    reading = read(text)
    assert reading.rows == ROWS
    assert [warning in english(each) for each in reading.warnings] == [True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Лиса;25\nСова;0,35", "Row 2 (“Сова | 0,35”): bonuses are whole"),
        ("Лиса;25\nСова;1.000", "thousands or a fraction"),
        ("Лиса: 25\nСова -5", "can't be negative"),
        ("Лиса;25\nСова;10+5", "one whole number"),
        ("Лиса 35% 10%\nСова 5%", "Row 1 (“Лиса | 35% 10%”)"),
        ("Лиса: около 35%\nСова: 5%", "Row 1 (“Лиса: | около 35%”)"),
        ("Лиса 25\nАгент 007", "one whole number"),
        ("Лиса: 25\nСова: 50 (потрачено 15)", "one whole number"),
        ("Лиса: 25\nСова: 50 (+10 за арт)", "one whole number"),
        ("Лиса;25\nСова;", "I see no number"),
        ("Лиса;25\n;7\nСова;1", "no nickname"),
        ("Ёж;25\nеж;25", "also in row 1"),
        ("Лиса;999999", "the most is"),
        ("Лиса 25\nAgent 47 35", "put a colon"),
        ("Лиса 25 10\nСова 5", "put a colon"),
        ("Сова: 3\nЛиса: 10 + 5", "Row 2"),
        ("Лиса: 10+5\nСова: 3", "Row 1"),
        ("Сова: 3\nЛиса: 20 -> 15", "Row 2"),
        ("Сова: 3\nЛиса - около 15", "Row 2"),
        ("Сова 3\nЛиса 15 из 20", "Row 2"),
        ("Лиса 25,5\nСова 5,5", "bonuses are whole"),
        ("Лиса: 25, Сова: 5", "one whole number"),
        ("Лиса 25, Сова: 5", "a row of their own"),
        ("Ник,Бонус\nЛиса,25,5\nСова,1", "split the number"),
        ('Ник;Бонус\nЛиса;1\n"Сова;2\nЁж;3', "Row 3"),
        ("Лиса;25;3\nСова;5;8", "any of the columns №2, №3"),
        ("Ник;Бонус;Штраф;Итого\nЛиса;25;5;20", "«Бонус», «Итого»"),
        ("Лиса;25\nTotal;7\nСова;1", "looks like a total"),
        ("1;Лиса\n2;Сова", "no nicknames with bonuses"),
        ("Лиса,Сова,Ёж\n25,5,0", "no nicknames with bonuses"),
        ("Бонусы после главы 12\n\nНик;Бонус", "no nicknames with bonuses"),
        ("", "no nicknames with bonuses"),
        (b"\xd0\xcf\x11\xe0old", "XLS"),
        (b"PK\x03\x04junk", "damaged"),
    ],
)
def test_doubt_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text)


def test_a_workbook_is_read_as_excel_shows_it():
    rows = ["Отлив"], [], [None, "Игрок", "Бонус"], [None, "Лиса", 0.25], [None, "Owl_2", 5], [None, *ROWS[2]]
    content = workbook(*rows, [None, "Итого", "=SUM(C4:C6)"], formats=[("C4", "0%"), ("C5", '0"%"')])
    assert read(content).rows == ROWS


@pytest.mark.parametrize("cell", ["=1+1", date(2024, 5, 3), True, 0.25])
def test_a_cell_that_holds_no_whole_number_is_refused(cell):
    assert "Row 3" in refusal(workbook(["Ник", "Бонус"], ["Лиса", 1], ["Сова", cell], ["Ёж", 2]))


def test_one_sheet_of_several_is_chosen_only_if_it_is_plain_which():
    table = [("Ник", "Бонус"), *ROWS]
    assert read(workbook(["Глава", 1], Bonuses=table)).rows == ROWS
    assert "Sheet, Old" in refusal(workbook(*table, Old=table))


def test_the_limits():
    assert len(read("\n".join(f"p{n};{n % 50}" for n in range(10_000))).rows) == 10_000
    assert "10000 rows" in refusal("\n".join(f"p{n};{n % 50}" for n in range(10_001)))
    assert "5 MB" in refusal(b"a;1\n" * 1_400_000)
    with ZipFile(bomb := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(21 * 2**20))
    assert "unpacks" in refusal(bomb.getvalue())


def test_entities_in_a_workbook_are_not_expanded():
    with ZipFile(BytesIO(workbook(*ROWS))) as source, ZipFile(forged := BytesIO(), "w") as archive:
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                part = b'<!DOCTYPE x [<!ENTITY e "7">]>' + part.replace(b">25<", b">&e;<")
            archive.writestr(name, part)
    assert "damaged" in refusal(forged.getvalue())


PIECES = st.sampled_from([*'\n\n\n;,\t|" :-+%.0159Ёx\x00', "Ник", "Бонус", "Итого", "sep=", "E+1", "  "])


@given(st.binary() | st.text() | st.lists(PIECES, max_size=60).map("".join))
def test_anything_gives_sound_rows_or_a_refusal(content):
    with suppress(Refusal):
        rows = read(content).rows
        assert rows and all(name.strip() and 0 <= amount <= 100_000 for name, amount in rows)


def test_the_command_line(tmp_path, capsys):
    (path := tmp_path / "really-a-workbook.csv").write_bytes(workbook(*ROWS))
    assert main(["balances", str(path), "--json"]) == 0
    rows = [{"name": name, "bonus": bonus} for name, bonus in ROWS]
    assert json.loads(capsys.readouterr().out) == {"rows": rows, "warnings": []}
    path.write_text("Лиса;1\nСова;x1", encoding="utf-8")
    assert main(["balances", str(path)]) == 2
    assert "Строка 2" in capsys.readouterr().err
