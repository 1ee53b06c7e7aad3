"""What a parent and its child say to each other, and the child's side of the talk."""

import ctypes
import io
import json
import math
import os
import platform
import resource
import signal
import struct
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

HEADER = struct.Struct("!QQ")  # The lengths of the JSON and of the content.
PIECE_BYTES = 1 << 16
M_MMAP_THRESHOLD = -3  # See mallopt(3).


class ChildMessage(NamedTuple):
    fields: dict[str, Any]
    content: bytes | IO[bytes] = b""  # A model or an attachment. It arrives as bytes.

    def pieces(self) -> Iterator[bytes]:
        """The content can have tens of megabytes, so no whole copy is made."""
        text = json.dumps(self.fields, ensure_ascii=False).encode(errors="surrogatepass")
        file = io.BytesIO(self.content) if isinstance(self.content, bytes) else self.content
        yield HEADER.pack(len(text), file.seek(0, os.SEEK_END)) + text
        file.seek(0)
        while piece := file.read(PIECE_BYTES):
            yield piece

    @property
    def received(self) -> bytes:
        assert isinstance(self.content, bytes)
        return self.content


def answer_parent(answer: Callable[[ChildMessage], ChildMessage]) -> None:
    """Answer each message on standard input until the parent closes it, or dies."""
    memory_mb, seconds = int(sys.argv[1]), float(sys.argv[2])
    if sys.platform == "linux":  # macOS does not enforce memory limits.
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    release_large_blocks()
    # A supervisor signals every process, but the parent still needs us while it drains.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not end up among the replies.
    while header := requests.read(HEADER.size):
        signal.alarm(math.ceil(seconds) + 1)  # Ends us even if the parent, who keeps the time, is gone.
        text_length, content_length = HEADER.unpack(header)
        try:
            fields = json.loads(requests.read(text_length))
            signal.setitimer(signal.ITIMER_PROF, fields.get("processor_seconds", 0))  # Its signal ends us.
            reply = answer(ChildMessage(fields, requests.read(content_length)))
        except Exception as error:
            reply = ChildMessage({"error": type(error).__name__, "at": _place_of(error)})
        signal.setitimer(signal.ITIMER_PROF, 0)
        replies.writelines(reply.pieces())
        replies.flush()
        signal.alarm(0)


def _place_of(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)[:-5:-1]
    return " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)


def release_large_blocks() -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 1 << 20)
