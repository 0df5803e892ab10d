import csv
import shutil
import subprocess
from io import BytesIO, StringIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt

from bot.exports.formats import FORMATS
from bot.files.balances import read_balances_file
from game.prose import Mark, Prose
from game.quest.rules import claims
from tests.game.quest.test_ledger import GM
from tests.moving.quests import Game

TEXT = "Вода <ушла> & \x00\x0c\ufffe*всё*.\n\n- Кто там?\n1. Не список\nЦитата\nссылка, плохая, своя"
LINKS = {
    "ссылка": "https://пример.рф/a b|%#x#y".replace(" ", "_"),
    "плохая": "http://[",
    "своя": "tg://user?id=1",
}


@pytest.fixture
def whole():
    game = Game()
    quest = game.quest
    marks = [Mark("bold", 0, 11), Mark("italic", 2, 25), Mark("quote", at := TEXT.index("Цит"), at + 6)]
    marks += [Mark("link", at := TEXT.index(word), at + len(word), url) for word, url in LINKS.items()]
    quest.stories[quest.rolled_id].text = Prose(TEXT, tuple(marks))
    quest.title, quest.ending, quest.hidden_tally = 'Отлив & <"прилив">\x01', "Конец", True
    game.play(GM, claims.import_balances, [("@Сова", 5)])
    quest.players[2].name = "=1+1"
    return game.whole


def text_of(name, whole):
    content = FORMATS[name].build(whole)
    if name == "md":
        pages = [f"<div>{MarkdownIt().render(content.decode())}</div>"]
    elif name == "epub":
        with ZipFile(BytesIO(content)) as archive:
            pages = [archive.read(page) for page in archive.namelist() if page.startswith("book/s")]
    else:
        pages = [content]
    return "".join(text for page in pages for text in ElementTree.fromstring(page).itertext())


@pytest.mark.parametrize("name", ["epub", "fb2", "md"])
def test_a_book_holds_the_story_the_choices_and_the_rolls(whole, name):
    text = text_of(name, whole)
    roll = whole.quest.rolled.result(1)
    for words in ("Вода <ушла> &", "*всё*.", "- Кто там?", "1. Не список", "ссылка, плохая, своя", "Конец"):
        assert words in text
    assert "1. А — 60% (50 + бонусы 10); голосов: 3; выбран" in text
    assert f"1. А: {roll.face} против 60%" in text and "(аннулирован)" in text
    assert "голосов" not in text.partition("Глава 2")[2]


def test_markdown_keeps_styles_that_overlap(whole):
    page = MarkdownIt().render(FORMATS["md"].build(whole).decode())
    assert "<b>Во<i>да &lt;ушла&gt;</i></b>" in page and "<blockquote>" in page


QUICK_JAVA = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar"]


@pytest.mark.skipif(not shutil.which("epubcheck"), reason="THE EPUB WAS NOT CHECKED: apt install epubcheck")
@pytest.mark.slow
def test_the_epub_passes_epubcheck(whole, tmp_path):
    (path := tmp_path / "quest.epub").write_bytes(FORMATS["epub"].build(whole))
    checker = shutil.which("epubcheck")
    with open(checker, "rb") as file:  # noqa: PTH123
        launcher = [] if file.read(2) == b"#!" else QUICK_JAVA  # Debian's is a link to the jar
    done = subprocess.run([*launcher, checker, "--failonwarnings", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_csv_suits_russian_excel_and_holds_no_formula(whole):
    for name in ("balances", "ledger"):
        content = FORMATS[name].build(whole)
        assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
        rows = list(csv.reader(StringIO(content.decode("utf-8-sig")), delimiter=";"))
        assert len(set(map(len, rows))) == 1 and any("'=1+1" in row for row in rows)
    assert sum(int(row[4]) for row in rows if row[2] == "2") == whole.quest.players[2].balance == 30


def test_exported_balances_can_be_imported(whole):
    expected = {player.name: player.balance for player in whole.quest.players.values()} | {"@Сова": 5}
    assert dict(read_balances_file(FORMATS["balances"].build(whole)).rows) == expected
