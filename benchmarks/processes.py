"""Child processes, and what they cost."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL

from benchmarks.report import Invalid

QUESTBOT = str(Path(sys.executable).with_name("questbot"))
LOG_SHOWN = 3000


@dataclass(frozen=True)
class Child:
    process: asyncio.subprocess.Process
    log: Path

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads, the kernel's work for them included."""
        fields = self._proc("stat").rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def memory_mb(self) -> float:
        return _megabytes(self._proc("status"), "VmRSS")

    @property
    def peak_memory_mb(self) -> float:
        return _megabytes(self._proc("status"), "VmHWM")

    @property
    def memory_with_workers_mb(self) -> float:
        total = self.memory_mb
        for status in Path("/proc").glob("[0-9]*/status"):
            with suppress(OSError, ValueError):  # it has just ended
                text = status.read_text()
                # Between fork and exec a child still has its parent's memory, and its parent's name.
                is_worker = b"bot.jobs.worker" in status.with_name("cmdline").read_bytes()
                if is_worker and f"\nPPid:\t{self.process.pid}\n" in text:
                    total += _megabytes(text, "VmRSS")
        return total

    def check(self) -> None:
        if (logged := self.log.read_text()) or self.process.returncode is not None:
            print(logged[:LOG_SHOWN], file=sys.stderr)
            raise Invalid("a process has stopped or logged a warning")

    def _proc(self, name: str) -> str:
        return Path(f"/proc/{self.process.pid}/{name}").read_text()


def _megabytes(status: str, name: str) -> float:
    [kibibytes] = re.findall(rf"{name}:\s*(\d+)", status)
    return int(kibibytes) * 1024 / 1e6


@asynccontextmanager
async def spawned(command: Sequence[str], folder: Path, settings: Mapping[str, str]) -> AsyncIterator[Child]:
    """In a folder with no .env and without the caller's own settings, so a real bot is never touched."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("QUESTBOT_")}
    environment |= {f"QUESTBOT_{name.upper()}": value for name, value in settings.items()}
    log = folder / "stderr.log"
    with log.open("w") as errors:
        process = await asyncio.create_subprocess_exec(
            *command, env=environment, cwd=folder, stdin=DEVNULL, stdout=DEVNULL, stderr=errors
        )
    try:
        yield Child(process, log)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
