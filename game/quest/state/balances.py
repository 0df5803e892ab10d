"""Bonuses earned before the quest moved in, and the players who say that they are theirs."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from game.records import Record
from game.text import fold


@lru_cache(maxsize=20_000)  # an import goes over its rows several times
def fingerprint(nickname: str) -> str:
    return sha256(fold(nickname).lstrip("@").encode()).hexdigest()[:16]


@dataclass(eq=False)
class WaitingBalance(Record):
    """It is kept once claimed, so that importing the same table again can't pay twice."""

    id: int
    nickname: str
    amount: int
    claimed_by: int | None = None
    erased: str | None = None
    """The nickname's fingerprint, once its owner has had the nickname erased."""

    @property
    def key(self) -> str:
        return self.erased or fingerprint(self.nickname)


@dataclass(eq=False)
class Claim(Record):
    """It exists until a GM answers it."""

    id: int
    balance_id: int
    user_id: int
