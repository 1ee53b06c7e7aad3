"""What a parent and its child say to each other, and the child's side of the talk."""

import ctypes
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
from typing import Any, NamedTuple

HEADER = struct.Struct("!QQ")  # The lengths of the JSON and of the model.
PIECE_BYTES = 1 << 16
M_MMAP_THRESHOLD = -3  # See mallopt(3).


class ChildMessage(NamedTuple):
    fields: dict[str, Any]
    model: bytes = b""

    def pieces(self) -> Iterator[bytes]:
        """A model can have tens of megabytes, so no second whole copy is made."""
        text = json.dumps(self.fields, ensure_ascii=False).encode(errors="surrogatepass")
        yield HEADER.pack(len(text), len(self.model)) + text
        for start in range(0, len(self.model), PIECE_BYTES):
            yield self.model[start : start + PIECE_BYTES]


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
        text_length, model_length = HEADER.unpack(header)
        try:
            reply = answer(ChildMessage(json.loads(requests.read(text_length)), requests.read(model_length)))
        except Exception as error:
            reply = ChildMessage({"error": type(error).__name__, "at": _place_of(error)})
        replies.writelines(reply.pieces())
        replies.flush()
        signal.alarm(0)


def _place_of(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)[:-5:-1]
    return " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)


def release_large_blocks() -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 1 << 20)
