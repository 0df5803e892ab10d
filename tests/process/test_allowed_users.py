import pytest

from bot.cli import main
from bot.settings import load_settings
from game.people import Person

ANNA, BORIS = Person(7, "Анна", "Anna_GM"), Person(123456789, "Борис")
STRANGERS = Person(8, "anna_gm"), Person(1234, "Вера", "anna"), Person(9, "Гость", "None")


@pytest.fixture
def given(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: (tmp_path / ".env").write_text(f"QUESTBOT_LANGUAGE=en\nQUESTBOT_{line}\n", "utf-8")


@pytest.mark.parametrize(
    "typed",
    [
        "@anna_gm,123456789",
        " ANNA_GM ; 123456789 ,",
        "anna_gm 123456789 @Anna_GM",
        "https://t.me/Anna_GM/, tg://user?id=123456789",
        "t.me/anna_gm,123456789 # the GMs",
        '["@anna_gm", 123456789]',
        "«@anna_gm», «123456789»",
    ],
)
def test_the_list_is_read_however_it_is_typed(given, typed):
    given(f"ALLOWED_USERS={typed}")
    settings = load_settings()
    assert settings.allowed_users == "@anna_gm, 123456789"
    assert [each for each in (ANNA, BORIS, *STRANGERS) if settings.allows(each)] == [ANNA, BORIS]


def test_by_default_anyone_is_allowed_and_a_chat_has_100_megabytes(given):
    given("ALLOWED_USERS=")
    settings = load_settings()
    assert all(map(settings.allows, STRANGERS)) and settings.chat_quota == 100


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ALLOWED_USERS=@anna_gm, Борис", "“Борис”"),
        ("ALLOWED_USERS=7, -1001234567890", "“-1001234567890”"),
        ("ALLOWED_USERS=+79001234567", "“+79001234567”"),
        ("ALLOWED_USERS=t.me/+AbCd", "“t.me/+AbCd”"),
        ("ALLOWED_USERS=@anna@boris", "“@anna@boris”"),
        ("ALLOWED_USERS=1234567890:" + "A" * 29 + "secret", "“1234567890:"),
        ("ALLOWED_USERS=,", "Telegram ids or @names"),
        ("CHAT_QUOTA=-1", "megabytes"),
        ("CHAT_QUOTA=lots", "megabytes"),
    ],
)
def test_a_bad_value_stops_the_start_in_one_line(given, capsys, line, cause):
    given(line)
    assert main(["run"]) == 2
    [said] = capsys.readouterr().err.splitlines()
    assert cause in said and f"QUESTBOT_{line.partition('=')[0]}" in said and "secret" not in said
