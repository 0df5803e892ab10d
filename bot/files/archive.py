"""Opens the zip archives that Office files are, without trusting the sizes that they declare."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.files.text import MEGABYTE, check_size
from game.text import Refusal

MAX_UNPACKED = 20 * MEGABYTE
MAX_PARTS = 2_000
_CHUNK = MEGABYTE // 4
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError)


class _Source(BytesIO):
    """Refuses a big read: zipfile reads the list of parts at once, and is slow to parse a long list."""

    def read(self, size: int | None = -1, /) -> bytes:
        if len(content := super().read(size)) > MEGABYTE:
            raise Refusal("files-too-many-parts", limit=MAX_PARTS)
        return content


class Archive:
    """Only the parts that are asked for are unpacked, a chunk at a time."""

    def __init__(self, data: bytes) -> None:
        check_size(data)
        try:
            self._zip = ZipFile(_Source(data))
        except _ZIP_ERRORS:
            raise Refusal("files-damaged") from None
        parts = self._zip.infolist()
        if len(parts) > MAX_PARTS:
            raise Refusal("files-too-many-parts", limit=MAX_PARTS)
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise Refusal("files-unpacks-too-big", limit=MAX_UNPACKED // MEGABYTE)
        # Only with these methods, and only when given a size, does zipfile inflate no more than asked.
        is_bounded = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
        parts_overlap = sum(part.compress_size for part in parts) > len(data)
        if parts_overlap or not is_bounded:
            raise Refusal("files-damaged")
        self.names = self._zip.namelist()
        self._unread = set(self.names)

    def chunks(self, name: str) -> Iterator[bytes]:
        """Each part may be read only once, or sheets that share a part could get round the size limit."""
        if name not in self._unread:
            raise Refusal("files-damaged")
        self._unread.remove(name)
        try:
            with self._zip.open(name) as part:
                while chunk := part.read(_CHUNK):
                    yield chunk
        except _ZIP_ERRORS:
            raise Refusal("files-damaged") from None
