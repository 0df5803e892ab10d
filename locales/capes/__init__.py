"""The tables that capes are drawn from: a folder per language, a file per power class.

A power's four `tiers` are for ratings 1-2, 3-5, 6-8 and 9-12. Sentences about a cape are in the present
tense and have no pronoun, so that in Russian they agree with a name of any gender.
"""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from game.quest.capes.rules import PowerClass
from game.quest.capes.tables import PowerEntry, Tables, TriggerEntry


@cache
def load_tables(language: str) -> Tables:
    classes = {kind: _read(language, kind) for kind in PowerClass}
    return Tables(
        powers={kind: [PowerEntry(**row) for row in table["powers"]] for kind, table in classes.items()},
        triggers={
            kind: [TriggerEntry(**row) for row in table["triggers"]] for kind, table in classes.items()
        },
        **_read(language, "common"),
    )


def _read(language: str, name: str) -> dict[str, Any]:
    return tomllib.loads((files(__name__) / language / f"{name}.toml").read_text(encoding="utf-8"))
