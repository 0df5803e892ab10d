import subprocess
import sys

import pytest

from bot.cli import SUMMARIES, main


def python(code):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=90, check=False
    )


@pytest.mark.parametrize("command", SUMMARIES)
def test_every_command_has_short_help(command, capsys):
    assert main([command, "-h"]) == 0
    assert f"Usage: questbot {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Файла quest.json нет."),
        ('{\n"format" 1}', "ошибка в строке 2, знак 10."),
        ("[]", "Это не выгрузка квеста."),
        ('{"format": 1}', "chapters: этого поля не хватает."),
        ('{"format": 1, "chapters": 5}', "chapters: здесь нужен список."),
        ('{"format": 1, "chapters": [{"number": "один"}]}', "chapters.0.number: здесь нужно целое число."),
    ],
)
def test_verify_names_a_fault_in_the_hosts_language(content, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    if content:
        (tmp_path / "quest.json").write_text(content, encoding="utf-8")
    assert main(["verify", "quest.json"]) == 2
    assert cause in capsys.readouterr().err


def test_ctrl_c_during_the_first_import_is_quiet():
    done = python("""
import sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] in ("click", "game.text"):
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
from bot.cli import main
sys.exit(main(["roll", "d6"]))
""")
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGHUP")
@pytest.mark.parametrize(("before", "stopped"), [("SIG_DFL", "True"), ("SIG_IGN", "False")])
def test_a_hangup_stops_gracefully_except_under_nohup(before, stopped):
    done = python(f"""
import asyncio, signal
from bot.process import serve
signal.signal(signal.SIGHUP, signal.{before})
async def main(stop):
    heard = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, heard.set)
    for number in (signal.SIGHUP, signal.SIGHUP, signal.SIGUSR1):
        signal.raise_signal(number)
    await heard.wait()
    print(stop.is_set())
serve(main)
""")
    assert (done.returncode, done.stdout.strip()) == (0, stopped)
