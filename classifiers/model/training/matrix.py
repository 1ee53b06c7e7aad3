"""Turn examples into a sparse design matrix, and fitted coefficients into a layer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from classifiers.model.labeller import Layer
from classifiers.model.terms import FIELD_SHIFT, Field, Floats, Hashes, Terms, Vocabulary

Signals = Mapping[str, float]
Coefficients = tuple[Floats, float]  # One weight for each column, and the bias.


def count_issues(documents: Sequence[Terms]) -> tuple[Hashes, NDArray[np.int32]]:
    """Return every term, and its document frequency."""
    hashes = np.concatenate([np.empty(0, np.uint32), *(terms.hashes for terms in documents)])
    hashes.sort()  # In place: `np.unique` would need several copies.
    is_first = np.ones(len(hashes) + 1, np.bool_)
    np.not_equal(hashes[1:], hashes[:-1], out=is_first[1:-1])
    bounds = np.flatnonzero(is_first).astype(np.int32)
    return hashes[bounds[:-1]], np.diff(bounds)


def choose_vocabulary(
    documents: Sequence[Terms], fields: Iterable[Field], *, least_issues: int, most_terms: int
) -> Vocabulary:
    hashes, counts = count_issues(documents)
    frequent = np.flatnonzero((counts >= least_issues) & np.isin(hashes >> FIELD_SHIFT, list(fields)))
    kept = np.sort(frequent[np.argsort(-counts[frequent], kind="stable")[:most_terms]])
    idf = np.log((1 + len(documents)) / (1 + counts[kept])) + 1
    return Vocabulary(hashes[kept], idf.astype(np.float32))


def stack_rows(rows: Iterator[tuple[NDArray[np.intp], Floats]], *, width: int, most_values: int) -> csr_array:
    """Fill one allocation row by row, so that the rows never exist twice."""
    columns, values = np.empty(most_values, np.int32), np.empty(most_values, np.float32)
    ends = [0]
    for row_columns, row_values in rows:
        place = slice(ends[-1], ends[-1] + len(row_columns))
        columns[place], values[place] = row_columns, row_values
        ends.append(place.stop)
    return csr_array((values[: ends[-1]], columns[: ends[-1]], np.array(ends, np.int32)), (len(ends) - 1, width))


@dataclass(frozen=True, kw_only=True)
class Design:
    """The columns of a layer: its terms, then its signals. A larger scale regularises a column less."""

    vocabulary: Vocabulary
    field_scales: Mapping[Field, float]
    signal_scales: Mapping[str, float]

    def matrix(self, documents: Sequence[Terms], signals: Iterable[Signals]) -> csr_array:
        scales = self._scales()
        signal_columns = {name: column for column, name in enumerate(self.signal_scales, len(self.vocabulary.hashes))}

        def rows() -> Iterator[tuple[NDArray[np.intp], Floats]]:
            for terms, row_signals in zip(documents, signals, strict=True):
                columns, values = self.vocabulary.weigh(terms)
                names = [name for name in signal_columns if name in row_signals]
                columns = np.append(columns, np.array([signal_columns[name] for name in names], np.intp))
                values = np.append(values, np.array([row_signals[name] for name in names], np.float32))
                yield columns, values * scales[columns]

        most_values = sum(len(terms.hashes) + len(signal_columns) for terms in documents)
        return stack_rows(rows(), width=len(scales), most_values=most_values)

    def layer(self, fitted: Mapping[str, Coefficients]) -> Layer:
        """Fold the scales into the weights, so that inference need not know them."""
        scales, term_count = self._scales(), len(self.vocabulary.hashes)
        term_weights = np.empty((term_count, len(fitted)), np.float16)
        signal_weights = np.empty((len(self.signal_scales), len(fitted)), np.float32)
        for output, (weights, _) in enumerate(fitted.values()):
            term_weights[:, output], signal_weights[:, output] = np.split(weights * scales, [term_count])
        return Layer(
            outputs=tuple(fitted),
            vocabulary=self.vocabulary,
            term_weights=term_weights,
            signals=tuple(self.signal_scales),
            signal_weights=signal_weights,
            bias=np.array([bias for _, bias in fitted.values()], np.float32),
        )

    def _scales(self) -> Floats:
        by_field = np.array([self.field_scales.get(field, 0) for field in Field], np.float32)
        by_signal = np.array(list(self.signal_scales.values()), np.float32)
        return np.concatenate((by_field[self.vocabulary.hashes >> FIELD_SHIFT], by_signal))


def fit_scaled(sample: csr_array, truth: NDArray[np.bool_], weight: float, scales: Floats) -> Coefficients:
    """Fit on scaled features, and return coefficients for the unscaled ones. Changes `sample`."""
    sample.data *= scales[sample.indices]
    weights, bias = fit_logistic(sample, truth, np.full(len(truth), weight))
    return weights * scales, bias


def fit_logistic(matrix: csr_array, truth: NDArray[np.bool_], weights: NDArray[np.float64]) -> Coefficients:
    """L2-regularised logistic regression. The size of the sample weights acts as C."""
    # With far more terms than issues, the dual form is several times faster.
    fit = LogisticRegression(solver="liblinear", dual=True, tol=0.1, max_iter=1000, random_state=0)
    fit.fit(matrix, truth, sample_weight=weights)
    return fit.coef_[0].astype(np.float32), float(fit.intercept_[0])
