"""Turn a log file's bytes into text, unpacking gzip, tar and zip within a cap."""

import gzip
import io
import tarfile
import zipfile
import zlib
from typing import IO

import webencodings

from classifiers.errors import UserError

MAX_ATTACHED_LOG_BYTES = 25 * 2**20  # GitHub's own limit for an attachment.
MAX_ARCHIVE_MEMBERS = 20
MAX_ZIP_ENTRIES = 10_000
_LOG_SUFFIXES = (".log", ".txt", ".out", ".err")


class UnreadableLog(UserError):
    pass


def decode_log(content: bytes) -> str:
    """UTF-8, unless a byte order mark says otherwise, as it does in files that PowerShell saves."""
    text: str = webencodings.decode(content, "utf-8")[0]
    return text


def unpack_log(content: bytes, name: str, limit: int = MAX_ATTACHED_LOG_BYTES) -> str:
    """The text of a file, or of the logs in an archive one after another."""
    name = name.lower()
    try:
        if name.endswith(".zip"):
            return _read_zip(content, limit)
        if name.endswith((".gz", ".tgz")):
            content = read_at_most(gzip.GzipFile(fileobj=io.BytesIO(content)), limit)
        if name.endswith((".tar.gz", ".tgz")):
            return _read_tar(content, limit)
    except (OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile, tarfile.TarError) as error:
        raise UnreadableLog(f"{name} is damaged or encrypted ({error}). Unpack it and pass the log itself.") from None
    return decode_log(content)


def read_at_most(stream: IO[bytes] | gzip.GzipFile, limit: int) -> bytes:
    content = stream.read(limit + 1)
    if len(content) > limit:
        raise UnreadableLog(f"The log is larger than {limit / 2**20:.0f} MiB. Pass the part around the first error.")
    return content


def _read_zip(content: bytes, limit: int) -> str:
    # Opening a zip builds an object for each entry, so count their signatures first.
    if content.count(b"PK\x01\x02") > MAX_ZIP_ENTRIES:
        raise UnreadableLog(f"The archive holds more than {MAX_ZIP_ENTRIES} files. Pass the log itself.")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # Python unpacks bzip2 and LZMA members without a bound on each read.
        safe = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        members = [item for item in archive.infolist() if _is_log(item.filename) and item.compress_type in safe]
        return _join([archive.open(member) for member in members[:MAX_ARCHIVE_MEMBERS]], limit)


def _read_tar(content: bytes, limit: int) -> str:
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
        members = [item for item in archive if item.isfile() and _is_log(item.name)]
        return _join([file for item in members[:MAX_ARCHIVE_MEMBERS] if (file := archive.extractfile(item))], limit)


def _is_log(name: str) -> bool:
    return name.lower().endswith(_LOG_SUFFIXES) and not name.endswith("CMakeLists.txt")


def _join(files: list[IO[bytes]], limit: int) -> str:
    if not files:
        raise UnreadableLog("The archive holds no .log or .txt file.")
    texts, size = [], 0
    for file in files:
        content = read_at_most(file, limit)
        size += len(content)
        if size > limit:
            raise UnreadableLog(f"The archive's logs are larger than {limit / 2**20:.0f} MiB. Pass one of them.")
        texts.append(decode_log(content))
    return "\n".join(texts)
