"""The model file: plain arrays and one JSON header in an `.npz`. It is checked on load, and nothing is unpickled."""

import io
from collections.abc import Mapping
from typing import Annotated, Any
from zipfile import ZIP_STORED, BadZipFile, ZipFile

import numpy as np
from numpy.typing import DTypeLike, NDArray
from pydantic import BaseModel, Field, ValidationError

from classifiers.errors import UserError
from classifiers.labels import BUILT_IN
from classifiers.model.labeller import Holdout, Labeller, Layer
from classifiers.model.precedents import ISSUE_ROW, PrecedentIndex
from classifiers.model.terms import Vocabulary
from classifiers.verdict import FixRecord

FORMAT_VERSION = 2  # Version 2 added `fix_records`.
MAX_MODEL_BYTES = 1 << 30  # An index of 100,000 issues takes about a third of this.

# What a damaged archive raises, down to an array that claims an absurd size.
_DAMAGE = (BadZipFile, EOFError, KeyError, ValueError, RuntimeError, MemoryError)

_Count = Annotated[int, Field(ge=0, lt=2**32)]
Arrays = Mapping[str, NDArray[Any]]


class _Version(BaseModel):
    format: int


class LayerNames(BaseModel):
    outputs: tuple[str, ...]
    signals: tuple[str, ...]


class _Header(_Version):
    layers: dict[str, LayerNames]
    thresholds: dict[str, float]
    trial: Holdout | None
    titles: tuple[str, ...] | None
    fix_records: dict[str, tuple[_Count, _Count]] = {}


def write_model_file(labeller: Labeller, index: PrecedentIndex | None, fix_records: Mapping[str, FixRecord]) -> bytes:
    layers = {"topics": labeller.topics, "built_in": labeller.built_in}
    if labeller.own:
        layers["own"] = labeller.own
    header = _Header(
        format=FORMAT_VERSION,
        layers={name: LayerNames(outputs=layer.outputs, signals=layer.signals) for name, layer in layers.items()},
        thresholds=dict(labeller.thresholds),
        trial=labeller.holdout,
        titles=index.titles if index else None,
        fix_records=dict(fix_records),
    )
    arrays: dict[str, Any] = {"header": np.frombuffer(header.model_dump_json().encode(), np.uint8)}
    for name, layer in layers.items():
        arrays |= layer_arrays(name, layer)
    if index:
        arrays |= _arrays_of("index", index.vocabulary, "hashes", "idf")
        arrays |= _arrays_of("index", index, "issues", "starts", "rows", "weights")
    file = io.BytesIO()
    np.savez(file, allow_pickle=False, **arrays)
    return file.getvalue()


def read_model_file(content: bytes) -> tuple[Labeller, PrecedentIndex | None, dict[str, FixRecord]]:
    if len(content) > MAX_MODEL_BYTES:
        raise UserError(f"The model is larger than {MAX_MODEL_BYTES >> 20} MiB. Train on fewer issues.")
    try:
        with ZipFile(io.BytesIO(content)) as archive:  # Ours are stored plain, so none can unpack to more than it is.
            if any(member.compress_type != ZIP_STORED for member in archive.infolist()):
                raise ValueError("it is compressed")
        with np.lib.npyio.NpzFile(io.BytesIO(content), allow_pickle=False) as arrays:
            header = _read_header(_array(arrays, "header", np.uint8, None).tobytes())
            fix_records = {fix: FixRecord(*counts) for fix, counts in header.fix_records.items()}
            return _read_labeller(arrays, header), _read_index(arrays, header.titles), fix_records
    except ValidationError:
        raise _not_a_model("its header is not valid") from None
    except _DAMAGE as error:
        raise _not_a_model(str(error).strip("'")) from None


def _not_a_model(cause: str) -> UserError:
    return UserError(f"This is not a whole buildmedic model ({cause}). Make one with `buildmedic train`.")


def layer_arrays(name: str, layer: Layer) -> Arrays:
    weights = _arrays_of(name, layer, "term_weights", "signal_weights", "bias")
    return {**_arrays_of(name, layer.vocabulary, "hashes", "idf"), **weights}


def _arrays_of(prefix: str, owner: object, *names: str) -> Arrays:
    return {f"{prefix}.{name}": getattr(owner, name) for name in names}


def _read_header(text: bytes) -> _Header:
    if (version := _Version.model_validate_json(text).format) > FORMAT_VERSION:
        raise UserError(f"The model has format {version}, from a newer buildmedic. Upgrade, or train it again.")
    return _Header.model_validate_json(text)


def _read_labeller(arrays: Arrays, header: _Header) -> Labeller:
    layers = {name: read_layer(arrays, name, names) for name, names in header.layers.items()}
    if layers["built_in"].outputs != BUILT_IN:
        raise ValueError("it lacks the built-in labels")
    return Labeller(
        topics=layers["topics"],
        built_in=layers["built_in"],
        own=layers.get("own"),
        thresholds=header.thresholds,
        holdout=header.trial,
    )


def read_layer(arrays: Arrays, name: str, names: LayerNames) -> Layer:
    vocabulary, width = _read_vocabulary(arrays, name), len(names.outputs)
    return Layer(
        outputs=names.outputs,
        vocabulary=vocabulary,
        term_weights=_array(arrays, f"{name}.term_weights", np.float16, len(vocabulary.hashes), width),
        signals=names.signals,
        signal_weights=_array(arrays, f"{name}.signal_weights", np.float32, len(names.signals), width),
        bias=_array(arrays, f"{name}.bias", np.float32, width),
    )


def _read_vocabulary(arrays: Arrays, name: str) -> Vocabulary:
    hashes = _array(arrays, f"{name}.hashes", np.uint32, None)
    idf = _array(arrays, f"{name}.idf", np.float32, len(hashes))
    if (hashes[1:] <= hashes[:-1]).any() or (idf <= 0).any():
        raise ValueError(f"the terms of {name} are damaged")
    return Vocabulary(hashes, idf)


def _read_index(arrays: Arrays, titles: tuple[str, ...] | None) -> PrecedentIndex | None:
    if titles is None:
        return None
    vocabulary = _read_vocabulary(arrays, "index")
    starts = _array(arrays, "index.starts", np.int32, len(vocabulary.hashes) + 1)
    rows = _array(arrays, "index.rows", np.int32, int(starts[-1]))
    if starts[0] != 0 or (starts[1:] < starts[:-1]).any() or ((rows < 0) | (rows >= len(titles))).any():
        raise ValueError("its index points outside itself")
    return PrecedentIndex(
        issues=_array(arrays, "index.issues", ISSUE_ROW, len(titles)),
        titles=titles,
        vocabulary=vocabulary,
        starts=starts,
        rows=rows,
        weights=_array(arrays, "index.weights", np.float16, len(rows)),
    )


def _array(arrays: Arrays, name: str, dtype: DTypeLike, *shape: int | None) -> NDArray[Any]:
    """Return an array of this type and shape; `None` stands for any length."""
    array = np.asarray(arrays[name])
    fits = array.ndim == len(shape) and all(
        wanted in (None, size) for wanted, size in zip(shape, array.shape, strict=True)
    )
    if array.dtype != dtype or not fits:
        raise ValueError(f"{name} has the wrong type or shape")
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        raise ValueError(f"{name} holds a value that is not a number")
    return array
