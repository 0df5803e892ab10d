"""Figures, and the table that they go in."""

import math
import os
import platform
import re
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile

HEADER = "| Scenario | Measure | Target | Median (least–most) | Result |\n|---|---|---|---|---|"


class Invalid(Exception):
    """Something was lost, refused or never happened, so the figures would mean nothing."""


@dataclass(frozen=True)
class Row:
    measure: str
    runs: Sequence[float]
    unit: str = ""
    digits: int = 0
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool | None:
        if self.at_most is not None:
            return median(self.runs) <= self.at_most
        return None if self.at_least is None else median(self.runs) >= self.at_least

    def markdown(self, scenario: str) -> str:
        middle, least, most = (f"{pick(self.runs):,.{self.digits}f}" for pick in (median, min, max))
        figure = f"{middle}{self.unit}" + (f" ({least}–{most})" if least != most else "")
        bounds = ("≤", self.at_most), ("≥", self.at_least)
        target = "".join(f"{sign} {bound:g}{self.unit}" for sign, bound in bounds if bound is not None)
        result = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {scenario} | {self.measure} | {target} | {figure} | {result} |"


def p99_ms(seconds: Sequence[float]) -> float:
    return 1000 * sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]


def ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """Round by round, so that a slow minute of the machine weighs on both sides."""
    return [this / that for this, that in zip(these, those, strict=True)]


def machine(folder: str) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{memory:.0f} GB, fsync {_fsync_ms(folder):.1f} ms, load {os.getloadavg()[0]:.1f} at the start. "
        f"Linux {platform.release()}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}, aiogram {version('aiogram')}."
    )


def _fsync_ms(folder: str) -> float:
    seconds = []
    with TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(50):
            file.write(bytes(4096))
            started = time.perf_counter()
            os.fsync(file.fileno())
            seconds.append(time.perf_counter() - started)
    return 1000 * median(seconds)
