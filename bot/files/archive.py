"""Unpacks the zip archives that Office files are, without trusting the sizes that they declare."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.files.text import MEGABYTE, check_size
from game.text import Refusal

MAX_UNPACKED = 20 * MEGABYTE
_MAX_MEMBERS = 2_000


def unpack(data: bytes) -> dict[str, bytes]:
    check_size(data)
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > _MAX_MEMBERS or sum(member.file_size for member in members) > MAX_UNPACKED:
                raise Refusal("files-unpacks-too-big", limit=MAX_UNPACKED // MEGABYTE)
            # Only with these methods, and only when given a size, does zipfile inflate no more than asked.
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise Refusal("files-damaged")
            return {member.filename: archive.open(member).read(member.file_size) for member in members}
    except (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise Refusal("files-damaged") from None
