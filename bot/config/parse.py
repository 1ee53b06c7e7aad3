"""Turn the config file into a `Config`, or say on which line it is wrong and why, and which settings do nothing."""

from collections.abc import Hashable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.config.schema import Config
from classifiers.errors import UserError
from classifiers.fixes.schema import PatternBudget
from classifiers.fixes.shipped import catalogue
from classifiers.labels import BUILT_IN

CONFIG_PATH = ".github/buildmedic.yml"
MAX_CONFIG_BYTES = 128 * 1024
MAX_NESTING = 20
# libyaml's words for the commonest mistakes say little to someone who made one.
_LIKELY_MISTAKES = {
    "found character that cannot start any token": "indent with spaces, not tabs, and quote a value that starts with "
    "@, % or a backtick",
    "mapping values are not allowed in this context": "put an ordinary space after each key's colon, here and on the "
    "line above, and quote a value that holds a colon",
    "found another document": "a config is one YAML document, so take this `---` out",
}


def parse_config(content: bytes, name: str = CONFIG_PATH) -> Config:
    """The error's message quotes the file, so it is hostile text too."""
    if len(content) > MAX_CONFIG_BYTES:
        raise UserError(f"{name} is larger than {MAX_CONFIG_BYTES // 1024} KiB. Shorten it.")
    try:
        _refuse_aliases_and_deep_nesting(content)
        loader = _Loader(content)
        root = loader.get_single_node()
        settings = loader.construct_document(root) if root else None
        return Config.model_validate({} if settings is None else settings, context=PatternBudget())
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = str(error.problem).removeprefix("but ")
        remedy = f"; {_LIKELY_MISTAKES[cause]}" if cause in _LIKELY_MISTAKES else ""
        raise UserError(f"{name}, line {mark.line + 1 if mark else 1}: {cause}{remedy}.") from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise UserError(f"{name}, line {line}: {error.reason}. Save the file as UTF-8.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        raise UserError(f"{name}, line {_line_of(root, problem['loc'])}: {_describe(problem)}.") from None


class _Loader(yaml.CSafeLoader):
    def construct_object(self, node: yaml.Node, deep: bool = False) -> object:
        try:
            return super().construct_object(node, deep)
        except (ValueError, KeyError, AttributeError):  # Such as the date 2024-13-01, or `!!bool maybe`.
            raise _fault("this value cannot be read; put it in quotes", node.start_mark) from None

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:  # YAML would silently keep only the last.
                    raise _fault(f"{key.value} is set twice; keep one", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def _refuse_aliases_and_deep_nesting(content: bytes) -> None:
    depth = 0
    for event in yaml.parse(content, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise _fault("YAML aliases are not allowed; write the value out", event.start_mark)
        if depth > MAX_NESTING:
            raise _fault(f"nested more than {MAX_NESTING} deep", event.start_mark)


def _fault(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _line_of(node: yaml.Node | None, location: Sequence[int | str]) -> int:
    """The line of the deepest key or item that the location leads to."""
    line = node.start_mark.line if node else 0
    for step in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            line = node.start_mark.line if node else line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if str(key.value).casefold() == str(step).casefold():
                    node, line = value, key.start_mark.line
    return line + 1


def _describe(problem: ErrorDetails) -> str:
    location = problem["loc"]
    path = ".".join(str(step) for step in location if isinstance(step, str) and "[" not in step and "-str" not in step)
    if not location:
        return "the file must be a list of `key: value` settings"
    if problem["type"] == "extra_forbidden":
        close = get_close_matches(str(location[-1]).lower(), Config.model_fields, 1) if len(location) == 1 else []
        return f"unknown key {path}" + (f"; did you mean {close[0]}" if close else "")
    if problem["type"] == "tuple_type":
        return f"{path} must be a list, such as [a, b]"
    if problem["type"] == "dict_type":
        return f"{path} must hold indented `key: value` lines"
    return f"{path}: {problem['msg'].removeprefix('Value error, ').rstrip('.')}"


def ineffective_settings(config: Config) -> Iterator[str]:
    built_in = {label.lower(): label for label in BUILT_IN}
    for label in config.labels:
        if label not in BUILT_IN and (close := get_close_matches(label.lower(), built_in, 1, cutoff=0.75)):
            yield f"labels: {label} counts only if it is a learned label. Did you mean {built_in[close[0]]}?"
    ids = [fix.id for fix in (*catalogue(), *config.fixes)]
    for fix_id in config.disabled_fixes:
        if fix_id.lower() not in ids:
            close = get_close_matches(fix_id.lower(), ids, 1)
            remedy = f"Did you mean {close[0]}?" if close else "`/triage explain` shows a fix's id."
            yield f"disabled_fixes: no fix has the id {fix_id}. {remedy}"
