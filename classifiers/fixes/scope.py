"""The values that `${name}` can stand for while one entry is tried on one issue."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from classifiers.fixes.evidence import Evidence
from classifiers.fixes.lookups import FROM_ERROR, LOOKUPS
from classifiers.fixes.quoting import Quoted, to_markdown
from classifiers.fixes.schema import SELECTORS, Template
from classifiers.fixes.shipped import ready_made_values
from classifiers.symbols import short_name
from classifiers.text.patterns import PLACEHOLDER

# Values may name each other, so without these a few lines could expand to gigabytes.
_MAX_PIECES = 200
_MAX_OWN_CHARS = 2_000
_LONG_SYMBOL_CHARS = 60

Pieces = tuple[str, ...]


@dataclass(slots=True)
class Scope:
    evidence: Evidence
    values: Mapping[str, Template]
    groups: Mapping[str, str] = field(default_factory=dict)
    _resolved: dict[str, Pieces | None] = field(default_factory=dict)

    def with_groups(self, groups: Mapping[str, str]) -> "Scope":
        return Scope(self.evidence, self.values, {**self.groups, **groups}) if groups else self

    def with_values(self, values: Mapping[str, Template]) -> "Scope":
        return Scope(self.evidence, {**self.values, **values}, self.groups)

    def get(self, name: str) -> str | None:
        pieces = self._pieces(name)
        return "".join(pieces) if pieces else None

    def expand(self, template: Template) -> Pieces | None:
        """The first wording that applies and whose values are all known and safe where they stand."""
        for wording in self._wordings(template):
            pieces = self._fill(wording)
            if pieces is not None and to_markdown(pieces) is not None:
                return pieces
        return None

    def _wordings(self, template: Template) -> Iterator[str]:
        for selector, wordings in template.items():
            if selector == "default" or self._applies(selector):
                if not wordings:  # An empty variant says that there is none for this system.
                    return
                yield from wordings

    def _applies(self, selector: str) -> bool:
        true_words = {"default", *map(self.get, SELECTORS)}
        choices = selector.split(",")
        return any(true_words.issuperset(choice.replace("+", " ").split()) for choice in choices if choice.strip())

    def _fill(self, wording: str) -> Pieces | None:
        pieces: list[str] = []
        position = 0
        for placeholder in PLACEHOLDER.finditer(wording):
            is_escaped, name = placeholder.groups()
            value = (placeholder[0][1:],) if is_escaped else self._pieces(name)
            if value is None:
                return None
            if name == "symbol" and len(value[0]) > _LONG_SYMBOL_CHARS:
                value = (Quoted(short_name(value[0])),)
            pieces += (wording[position : placeholder.start()], *value)
            position = placeholder.end()
        pieces.append(wording[position:])
        own_chars = sum(len(piece) for piece in pieces if not isinstance(piece, Quoted))
        return tuple(pieces) if len(pieces) <= _MAX_PIECES and own_chars <= _MAX_OWN_CHARS else None

    def _pieces(self, name: str) -> Pieces | None:
        if name not in self._resolved:
            self._resolved[name] = None  # What a value that names itself gets.
            self._resolved[name] = self._resolve(name)
        return self._resolved[name]

    def _resolve(self, name: str) -> Pieces | None:
        if name in self.values:
            return self.expand(self.values[name])
        from_issue = self.groups.get(name) or (FROM_ERROR[name](self) if name in FROM_ERROR else None)
        if from_issue := from_issue or self.evidence.facts.get(name):
            return (Quoted(from_issue, self.evidence.excerpt),)
        if name in LOOKUPS:
            from_tables = LOOKUPS[name](self)
            return (from_tables,) if from_tables else None
        if name == "debian_package" and "package_manager" not in self.values:
            return self.with_values({"package_manager": {"default": ("apt",)}})._pieces("package_to_install")
        return self.expand(ready_made_values()[name]) if name in ready_made_values() else None
