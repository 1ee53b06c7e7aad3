"""The model file: what it holds, and what happens when it is damaged."""

import io
import json
import random
import re
import zipfile
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from classifiers.errors import UserError
from classifiers.issue import Issue
from classifiers.model import file_format, load_model, shipped_model
from classifiers.model.cues import find_cues
from classifiers.model.fields import read_fields
from classifiers.model.training import learn
from classifiers.thread.report import read_report
from tests.learning.histories import history, link_failure, verdict

STORED = Path(__file__).with_name("format-1.npz").read_bytes()
SHIPPED = files("classifiers.model").joinpath("shipped.npz").read_bytes()


def arrays_of(content):
    return dict(np.load(io.BytesIO(content), allow_pickle=False))


def changed(name, change):
    arrays = arrays_of(STORED)
    file = io.BytesIO()
    np.savez(file, **arrays | {name: change(arrays[name])})
    return file.getvalue()


def with_header(**fields):
    return changed("header", lambda old: np.frombuffer(json.dumps(json.loads(bytes(old)) | fields).encode(), np.uint8))


def test_a_stored_model_of_format_1_still_labels_and_finds_precedents():
    model = load_model(STORED)
    assert "audio" in verdict(model, "The speaker upsets the mixer", "Since today the echo is odd.").labelling.labels
    first = verdict(model, "Opus does not link", link_failure("opus_encode")).similar[0]
    assert (first.number, first.same_failure) == (201, True)


def test_a_model_answers_the_same_after_it_is_stored():
    model = learn(history()).model
    title = "The glyph upsets the serif"
    assert verdict(load_model(model.to_bytes()), title) == verdict(model, title)


def test_the_shipped_model_is_small_and_holds_only_numbers_and_our_own_names():
    arrays = arrays_of(SHIPPED)
    header = json.loads(bytes(arrays.pop("header")))
    assert len(SHIPPED) < 5_000_000
    assert {array.dtype.kind for array in arrays.values()} == {"u", "f"}
    assert (header["titles"], header["trial"], header.get("fix_records", {})) == (None, None, {})
    for layer in header["layers"].values():
        assert all(re.fullmatch(r"(?:[a-z]+:)?[A-Za-z-]+", name) for name in layer["outputs"] + layer["signals"])


def test_the_shipped_model_knows_the_cues_that_the_code_finds():
    issue = Issue(title="Building with CUDA fails on Windows: how to link?", body="I cannot compile it. CPU works.")
    assert find_cues(read_fields(read_report(issue))) <= set(shipped_model().labeller.built_in.signals)


def test_a_trained_model_holds_no_secret_and_no_user_name():
    secret = "ghp_" + "a1B2" * 9
    text = f"{secret} fails in /home/margarethe/app"
    content = learn(history(30, title=text, body=f"{text} hunter2")).model.to_bytes()
    assert b"fails in /home/user/app" in content
    assert not re.search(f"{secret}|margarethe|hunter2".encode(), content)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_a_pickle_is_refused_unrun(tmp_path):
    with pytest.raises(UserError, match="not a whole buildmedic model"):
        load_model(changed("own.bias", lambda _: np.array([Trap(tmp_path / "ran")], object)))
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "not a zip file", id="empty"),
        pytest.param(b'{"title": "An issue"}', "not a zip file", id="other file"),
        pytest.param(STORED[: len(STORED) // 2], "not a zip file", id="cut short"),
        pytest.param(with_header(format=3, layers=None), "format 3, from a newer buildmedic", id="newer"),
        pytest.param(with_header(fix_records={"a": [-2, 0]}), "header is not valid", id="negative record"),
        pytest.param(with_header(thresholds=[]), "header is not valid", id="header"),
        pytest.param(with_header(layers={}), "built_in", id="no layers"),
        pytest.param(with_header(titles=["One"]), "points outside itself", id="titles"),
        pytest.param(changed("own.bias", lambda bias: bias[1:]), "wrong type or shape", id="shape"),
        pytest.param(changed("own.bias", lambda bias: bias * np.nan), "not a number", id="nan"),
        pytest.param(changed("own.hashes", lambda hashes: hashes[::-1]), "terms of own are damaged", id="order"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(UserError, match=cause):
        load_model(content)


def test_a_huge_file_is_refused(monkeypatch):
    monkeypatch.setattr(file_format, "MAX_MODEL_BYTES", 1 << 20)
    with pytest.raises(UserError, match="larger than 1 MiB"):
        load_model(SHIPPED)


def test_a_file_that_could_unpack_to_any_size_is_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("header.npy", bytes(2 << 20))
    with pytest.raises(UserError, match="it is compressed"):
        load_model(file.getvalue())


def test_a_changed_byte_is_refused_or_harmless():
    whole, chance = load_model(STORED).to_bytes(), random.Random(0)
    structure = [match.start() + offset for match in re.finditer(rb"PK[\1\3\5]", STORED) for offset in range(22)]
    for position in chance.sample(structure, 150) + chance.sample(range(len(STORED)), 50):
        damaged = bytearray(STORED)
        damaged[position] = chance.choice([12, 14, 255, chance.randrange(256)])
        try:
            assert load_model(bytes(damaged)).to_bytes() == whole
        except UserError as error:
            assert "model" in str(error)
