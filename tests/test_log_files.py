import bz2
import gzip
import io
import lzma
import random
import zipfile

import pytest

from bot.files import large_logs, logs
from bot.files.archives import UnreadableFile
from bot.files.large_logs import KEPT_CHARS, LogCutter
from bot.files.logs import read_log_file
from classifiers.logs import find_errors
from tests.test_attachments import tarred, zipped

CAUSE = "src/io.c:4:10: fatal error: zlib.h: No such file or directory"
LOG = f"$ make\ncc -c src/io.c\n{CAUSE}\nmake: *** [Makefile:2: io.o] Error 1\n"
PACKERS = {
    "gzip": gzip.compress,
    "xz": lzma.compress,
    "bzip2": bz2.compress,
    "zip": lambda content: zipped({"output.any": content}),
    "tar.gz": lambda content: tarred("./build.log", content),
    "gzip in a zip": lambda content: zipped({"a.png": b"\0", "build.log.gz": gzip.compress(content)}),
}


def read(content, **options):
    return read_log_file(io.BytesIO(content), "file", **options)


@pytest.mark.parametrize("packer", PACKERS)
def test_the_content_says_how_a_file_is_packed(packer):
    packed = PACKERS[packer](LOG.encode())
    assert read(packed).text == LOG
    with pytest.raises(UnreadableFile, match="file is cut short"):
        read(packed[: len(packed) // 2])
    with pytest.raises(UnreadableFile, match="larger than 1 MiB"):
        read(PACKERS[packer](b"x" * (2**20 + 1)), limit=2**20)


@pytest.mark.parametrize(
    ("encoding", "line"),
    [
        ("gbk", "net.obj : error LNK2001: 无法解析的外部符号 inflate"),
        ("gbk", "'ninja' 不是内部或外部命令，也不是可运行的程序"),
        ("cp950", "net.obj : error LNK2001: 無法解析的外部符號 inflate"),
        ("cp932", "net.obj : error LNK2001: 外部シンボル inflate は未解決です"),
        ("cp1251", "net.obj : error LNK2001: неразрешенный внешний символ inflate"),
        ("cp866", "net.obj : error LNK2001: неразрешенный внешний символ inflate"),
        ("cp1252", "net.obj : error LNK2001: symbole externe non résolu inflate"),
    ],
)
def test_reads_windows_code_pages_beside_utf_8(encoding, line):
    start = "-- Found ‘zlib’ ✓\r\n" + "Compiling...\r\n" * 2000
    assert read(start.encode() + line.encode(encoding)).text == start + line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_reads_unicode_in_every_form(encoding):
    assert read(f"{LOG}错误".encode(encoding)).text == f"{LOG}错误"


def test_a_lone_cr_ends_a_line_only_where_nothing_else_does():
    assert read(LOG.replace("\n", "\r").encode()).text == LOG
    assert read(f"10%\r100%\n{LOG}".encode()).text == f"10%\r100%\n{LOG}"


@pytest.mark.parametrize(
    "content",
    [random.Random(1).randbytes(4000), b"\x7fELF\2\1\1" + bytes(99), b"%PDF-1.7\n", zipped({"a.png": "", "b.c": ""})],
    ids=["packed", "program", "pdf", "no log"],
)
def test_what_is_not_text_is_refused_by_name(content):
    with pytest.raises(UnreadableFile, match=r"^file (is not text|holds no log)"):
        read(content)


def test_a_zip_whose_reads_have_no_bound_is_refused():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.log", LOG)
    with pytest.raises(UnreadableFile, match="Deflate"):
        read(content.getvalue())


def test_of_a_whole_run_the_failing_job_is_read():
    failed = f"{LOG}##[error]Process completed with exit code 2.\n"
    run = {f"linux/{step}_step.txt": "fine\n" for step in range(30)}
    run |= {"0_probe.txt": "a.c:1:1: error: expected ';'\nOn we go.\n", "1_mac.txt": "##[error]It was canceled.\n"}
    run |= {"windows/4_Build.txt": failed, "2_windows.txt": f"Set up\n{failed}"}
    log = read(zipped(run))
    assert (log.name, log.text) == ("file/2_windows.txt", f"Set up\n{failed}")


def test_past_its_time_an_archive_gives_the_cause_in_hand_or_is_refused():
    assert read(zipped({"a.log": LOG, "b.log": "fine"}), deadline=0).text == LOG
    with pytest.raises(UnreadableFile, match="in time"):
        read(zipped({"a.log": "fine", "b.log": LOG}), deadline=0)


def test_small_files_beside_the_failing_log_are_kept_after_it():
    log = read(zipped({"system.txt": "Ubuntu 22.04", "make.log": LOG}))
    assert (log.name, log.text) == ("file/make.log", f"{LOG}\n\nUbuntu 22.04")


@pytest.mark.parametrize("seed", range(3))
def test_each_kept_line_of_a_large_log_knows_its_number(seed, monkeypatch):
    monkeypatch.setattr(logs, "BLOCK_BYTES", large_logs.KEPT_CHARS // 2)
    chance = random.Random(seed)
    lines = [f"step {number} {'.' * chance.randrange(99)}" for number in range(1, 30_000)]
    summary, cause = sorted(chance.sample(range(len(lines)), 2))
    lines[summary], lines[cause] = "make: *** [all] Error 2", CAUSE
    log = read("\n".join(lines).encode(), keep=LogCutter(60).keep)
    assert len(log.text) <= KEPT_CHARS
    assert log.line_in_file(find_errors(log.text)[0].line) == cause + 1
    kept = {log.line_in_file(number): line for number, line in enumerate(log.text.split("\n"), 1) if line}
    assert all(lines[number - 1] == line for number, line in kept.items())
    assert {1, len(lines)} <= kept.keys()


@pytest.mark.parametrize(("seconds", "line"), [(0, "compiling\n"), (60, "an error:\n")])
def test_past_its_time_or_in_a_flood_the_end_of_a_log_is_still_read(seconds, line):
    cutter = LogCutter(seconds)
    log = read((line * 400_000 + LOG).encode(), keep=cutter.keep)
    assert cutter.was_hurried
    assert log.line_in_file(find_errors(log.text)[0].line) == 400_003
