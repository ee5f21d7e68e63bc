"""Calls the msum program on Python objects, as from a notebook.

    import msum
    print(msum.summarize(["First report.", {"text": "Second.", "date": "2024-03-05"}])["summary"])

Keyword arguments are the command's flags: words=50, config="mse2005", stem=True,
set={"steps.rank.with.by": "ImRk2"}. Results are its JSON, as lists and dicts.
"""

from __future__ import annotations

import json
import math
import subprocess
import tempfile
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

program = "msum"
"""The executable: a name on PATH, or a path."""

Records = Iterable[Any]
"""Texts or dicts, in a list, a pandas DataFrame or a Hugging Face Dataset."""


class Error(Exception):
    """msum gave no result. The message is its own."""


def summarize(
    documents: Records | str, *, known: Records | Mapping[str, Any] | None = None, **flags: Any
) -> dict[str, Any]:
    """Summarizes articles on one event. known is earlier articles, or an earlier result."""
    return _on_documents([], documents, known, flags)


def digest(
    documents: Records, *, known: Records | Mapping[str, Any] | None = None, **flags: Any
) -> dict[str, Any]:
    """Groups articles into stories, and summarizes each. known may be an earlier digest."""
    return _on_documents(["digest"], documents, known, flags)


def evaluate(
    sets: Records, systems: Mapping[str, str | Iterable[str]] | Sequence[str], **flags: Any
) -> dict[str, Any]:
    """Scores systems on the rows of a data set, or on bare reference texts.

    A system is a config, a preset, "oracle", or a list with a summary for each set.
    """
    with tempfile.TemporaryDirectory() as folder:
        rows = (row if isinstance(row, Mapping) else {"summary": row} for row in _records(sets))
        arguments = [_write(Path(folder, "sets.jsonl"), rows)]
        if not isinstance(systems, Mapping):
            return _run(["eval"], flags, [*arguments, *_records(systems)])
        for number, (name, system) in enumerate(systems.items()):
            if "=" in name:
                raise ValueError(f'a system cannot be named "{name}"; leave out the "="')
            if not isinstance(system, str | Path):
                lines = ({"summary": summary} for summary in system)
                system = _write(Path(folder, f"system-{number}.jsonl"), lines)
            arguments.append(f"{name}={system}")
        return _run(["eval"], flags, arguments)


def _on_documents(
    command: list[str], documents: Any, known: Any, flags: dict[str, Any]
) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        if earlier := [] if known is None else _articles(known):
            flags["known"] = _write(Path(folder, "known.jsonl"), earlier)
        return _run(command, flags, [_write(Path(folder, "documents.jsonl"), _articles(documents))])


def _articles(documents: Any) -> list[Any]:
    return [{"text": d} if isinstance(d, str) else d for d in _records(documents)]


def _records(records: Any) -> Iterable[Any]:
    if isinstance(records, str | Mapping):
        return [records]
    if hasattr(records, "columns") and hasattr(records, "to_dict"):  # A DataFrame.
        return list(records.to_dict("records"))
    return list(records)


def _plain(value: Any) -> Any:
    """Turns arrays, dates and missing values into what JSON can hold."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if str(value) in ("NaT", "<NA>"):
        return None
    if hasattr(value, "isoformat"):
        return value.isoformat()
    return _plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def _write(path: Path, records: Iterable[Any]) -> str:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(_plain(record)) + "\n" for record in records)
    return str(path)


def _spell(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _flags(flags: Mapping[str, Any]) -> Iterable[str]:
    for name, given in flags.items():
        flag = "--" + name.replace("_", "-")
        if given is True:
            yield flag
        elif isinstance(given, Mapping):
            yield from (f"{flag}={key}={_spell(value)}" for key, value in given.items())
        elif isinstance(given, list | tuple):
            yield from (f"{flag}={value}" for value in given)
        elif given is not None and given is not False:
            yield f"{flag}={given}"


def _run(command: list[str], flags: Mapping[str, Any], arguments: list[str]) -> dict[str, Any]:
    line = [program, *command, *_flags(flags), "--format=json", "--", *arguments]
    try:
        run = subprocess.run(line, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)
    except OSError as error:
        raise Error(f"{error}; put msum on PATH, or set msum.program to its path") from error
    if not run.stdout:
        raise Error(run.stderr.strip())
    if run.returncode != 0:  # A part of the work was lost, and the rest is done.
        warnings.warn(run.stderr.strip(), stacklevel=3)
    result: dict[str, Any] = json.loads(run.stdout)
    return result
