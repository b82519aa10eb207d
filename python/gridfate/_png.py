"""A picture as the PNG that a notebook shows."""

import struct
import zlib

from . import _core


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def encode(picture: _core.Picture) -> bytes:
    width, pixels = picture.width, picture.pixels()
    unfiltered = b"".join(b"\0" + pixels[at : at + width] for at in range(0, len(pixels), width))
    bits, with_palette = 8, 3
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBxxx", width, picture.height, bits, with_palette))
        + _chunk(b"PLTE", _core.palette)
        + _chunk(b"IDAT", zlib.compress(unfiltered))
        + _chunk(b"IEND", b"")
    )
