from pathlib import Path

import pytest

from bot.cli import main
from bot.host.server import listening
from bot.settings import load_settings
from game.text import Refusal


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text: Path(".env").write_text(f"QUESTBOT_LANGUAGE=en\n{text}\n", encoding="utf-8")


@pytest.mark.parametrize("pasted", [' "1:a" ', "«1:a»", "“1:a”", "<1:a>", "1:a\u200b", "1:a # mine"])
def test_a_token_is_taken_as_pasted(write, pasted):
    write(f"QUESTBOT_TOKEN ={pasted}")
    assert load_settings().required_token() == "1:a"


@pytest.mark.parametrize(
    ("field", "written", "value"),
    [
        ("database", "«my quest/db»", Path("my quest/db")),
        ("database", "$FOLDER/db", Path("quests/db")),
        ("database", "~/db", Path.home() / "db"),
        ("public_url", "HTTPS://quest.example.org/", "https://quest.example.org"),
        ("public_url", '" "', None),
        ("webhook", '"true "', True),
        ("port", "“81”", 81),
    ],
)
def test_a_value_is_read_as_meant(write, monkeypatch, field, written, value):
    monkeypatch.setenv("FOLDER", "quests")
    write(f"QUESTBOT_{field.upper()}={written}")
    assert getattr(load_settings(), field) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('\n\nQUESTBOT_TOKEN="1:secret', "Line 4 of .env"),
        ("QUESTBOT_TOKEN: 1:secret", "Line 2 of .env"),
        ('QUESTBOT_DATABASE="C:\\bot\\new.db"', "without double quotes"),
        ("QUESTBOT_DATABASE=~no-such-user/db", "QUESTBOT_DATABASE is not valid"),
        ("QUESTBOT_PUBLIC_URL=https://quest..example.org", "QUESTBOT_PUBLIC_URL is not valid"),
        ("QUESTBOT_PUBLIC_URL=https://quest.example.org |", "QUESTBOT_PUBLIC_URL is not valid"),
        ("QUESTBOT_PUBLIC_URL=https://quest.example.org/?a=1", "QUESTBOT_PUBLIC_URL is not valid"),
    ],
)
def test_a_slip_is_one_line(write, capsys, caplog, text, cause):
    write(text)
    assert main(["restore", "nothing"]) == 2
    [said] = capsys.readouterr().err.splitlines()
    assert cause in said and "secret" not in said and not caplog.records


def test_a_missing_token_says_where_it_was_looked_for(write, tmp_path, capsys):
    write('QUESTBOT_TOKEN=" "')
    assert main(["doctor"]) == 2 and str(tmp_path / ".env") in capsys.readouterr().err


def test_a_host_that_cannot_be_a_name_is_refused():
    with pytest.raises(Refusal, match="cli-cannot-listen"), listening("я" * 70, 0):
        pass
