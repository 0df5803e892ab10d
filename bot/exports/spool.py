"""A list that waits in a temporary file."""

import os
import pickle
from collections.abc import Iterator
from typing import IO, Any


class Spool:
    """Several may share a file, which nobody else may be able to write to."""

    def __init__(self, file: IO[bytes]) -> None:
        self.fresh: list[Any] = []
        """The last items, which are still in memory."""
        self._file = file
        self._offsets: list[int] = []
        self._written = 0

    def __len__(self) -> int:
        return self._written + len(self.fresh)

    def __iter__(self) -> Iterator[Any]:
        for offset in self._offsets:
            self._file.seek(offset)
            yield from pickle.load(self._file)
        yield from self.fresh

    def write_out(self, keep: int) -> bool:
        """Moves all but the last `keep` fresh items to the file, and says whether there were any."""
        count = len(self.fresh) - keep
        if count > 0:
            self._offsets.append(self._file.seek(0, os.SEEK_END))
            pickle.dump(self.fresh[:count], self._file)
            self._written += count
            del self.fresh[:count]
        return count > 0
