"""Unpack gzip, xz, bzip2, tar and zip as streams. The content says which it is, never the name."""

import bz2
import gzip
import io
import lzma
import math
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from classifiers.errors import UserError

MAX_MEMBERS = 10_000
MAX_LAYERS = 4  # A `.tar.gz` inside a zip has three.
_COMPRESSIONS: dict[bytes, Callable[[Any], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"\xfd7zXZ\0": lzma.open,
    rb"BZh[1-9]1AY&SY": bz2.open,
}
# xz asks for as much memory as its header says.
_DAMAGE = (OSError, EOFError, RuntimeError, ValueError, MemoryError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)

Member = tuple[str, io.BufferedReader]  # The path inside the archive, which is empty for a lone file.


class UnreadableFile(UserError):
    """The message names the file. `reason` does not, so it may be logged."""

    def __init__(self, name: str, reason: str, remedy: str) -> None:
        super().__init__(f"{name} {reason}. {remedy}")
        self.reason = reason


class Unpacker:
    """Gives a file, or the `wanted` members of an archive, each to be read before the next is asked for."""

    def __init__(self, name: str, *, wanted: Callable[[str], bool], limit: float = math.inf) -> None:
        self._name = name
        self._wanted = wanted
        self._limit = limit
        self._bytes_by_layer = [0] * (MAX_LAYERS + 1)
        self._members = 0

    def files(self, stream: io.BufferedIOBase) -> Iterator[Member]:
        return self._unpack(stream.read1, "", 0)  # A pipe's writer may be waiting for our answer.

    def _unpack(self, read: Callable[[int], bytes], path: str, layer: int) -> Iterator[Member]:
        if layer > MAX_LAYERS:
            raise UnreadableFile(self._name, "is packed too many times over", "Unpack it first.")
        stream: io.BufferedReader = io.BufferedReader(_Reader(partial(self._counted, read, layer)), 1 << 16)
        head = stream.peek()
        with self._naming_damage():
            if open_compressed := next((how for magic, how in _COMPRESSIONS.items() if re.match(magic, head)), None):
                yield from self._unpack(open_compressed(stream).read, path, layer + 1)
            elif head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
                yield from self._zip(stream.read(), path, layer)
            elif head.startswith((b"ustar\0", b"ustar  \0"), 257):
                yield from self._tar(stream, path, layer)
            else:
                yield path, stream

    def _zip(self, content: bytes, path: str, layer: int) -> Iterator[Member]:
        self._count_members(content.count(b"PK\x01\x02"))  # Before opening it builds an object for each.
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [item for item in archive.infolist() if not item.is_dir()]
            for member in members:
                if len(members) > 1 and not self._wanted(member.filename):
                    continue
                # Python unpacks the other methods without a bound on each read.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise UnreadableFile(self._name, "is a zip that does not use Deflate", "Unpack it first.")
                yield from self._unpack(archive.open(member).read, _inside(path, member.filename), layer + 1)

    def _tar(self, stream: io.BufferedReader, path: str, layer: int) -> Iterator[Member]:
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                self._count_members(1)
                if member.isfile() and self._wanted(member.name) and (file := archive.extractfile(member)):
                    yield from self._unpack(file.read, _inside(path, member.name), layer + 1)

    def _counted(self, read: Callable[[int], bytes], layer: int, size: int) -> bytes:
        with self._naming_damage():
            content = read(size)
        self._bytes_by_layer[layer] += len(content)
        if self._bytes_by_layer[layer] > self._limit:
            reason = f"is larger than {self._limit / 2**20:.0f} MiB{' unpacked' * bool(layer)}"
            raise UnreadableFile(self._name, reason, "Pass the part around the first error.")
        return content

    def _count_members(self, count: int) -> None:
        self._members += count
        if self._members > MAX_MEMBERS:
            raise UnreadableFile(self._name, f"holds more than {MAX_MEMBERS:,} files", "Pass the one that matters.")

    @contextmanager
    def _naming_damage(self) -> Iterator[None]:
        try:
            yield
        except (*_DAMAGE, tarfile.TarError):
            raise UnreadableFile(self._name, "is cut short, damaged or encrypted", "Copy or save it again.") from None


class _Reader(io.RawIOBase):
    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read = read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        content = self._read(len(buffer))
        buffer[: len(content)] = content
        return len(content)


def _inside(path: str, member: str) -> str:
    member = member.encode(errors="replace").decode().removeprefix("./")[-200:]
    return f"{path}/{member}" if path else member
