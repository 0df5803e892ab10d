import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]


def test_every_link_and_picture_leads_to_a_file():
    targets = [
        (page, target)
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text(encoding="utf-8"))
    ]
    assert len(targets) > 50
    assert [f"{page.name}: {target}" for page, target in targets if not (page.parent / target).exists()] == []


def test_every_chat_command_in_the_guides_exists():
    from bot.app import ROUTER

    guides = [page for page in PAGES if page.stem in ("gm", "players", "moving", "capes", "tables")]
    named = {name for page in guides for name in re.findall(r"`/(\w+)", page.read_text(encoding="utf-8"))}
    assert len(named) > 40 and named - ROUTER.commands.keys() == {"setinline"}  # that one is BotFather's
