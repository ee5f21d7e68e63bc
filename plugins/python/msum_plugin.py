"""Write an msum stage as one Python function. Needs Python 3.10 and grpcio.

    @stage(needs=["text", "sentences"], gives=["ranks"])
    def longest(s: Set, power: float = 1.0) -> Layers:
        '''Ranks long sentences first.'''
        return {"ranks": [len(s.text(x)) ** power for x in s.sentences]}

    serve(longest)

Layers are the JSON of msum's docs/protocol.md, as plain lists and dicts. Their
offsets count UTF-8 bytes, so never slice a str with them: use Set.text and
Set.chars to read a span, and Set.span to make one.
"""

import ast
import bisect
import inspect
import itertools
import json
import os
import shutil
import sys
import sysconfig
import threading
import traceback
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.machinery import PathFinder
from typing import Any, Generic, Literal, TypedDict, TypeVar

PROTOCOL_VERSION = 1

Layer = Literal[
    "documents", "text", "query", "known", "sentences", "eligible", "words", "terms",
    "tags", "names", "forms", "dates", "vectors", "sources", "groups", "graph", "matches",
    "concepts", "keywords", "grades", "clusters", "ranks", "order", "picks", "summary", "reasons",
]  # fmt: skip


class Span(TypedDict):
    document: int
    start: int
    end: int


class _Sentence(Span):
    paragraph: int


class Sentence(_Sentence, total=False):
    heading: bool


class Alignment(TypedDict):
    at: int
    start: int
    end: int


class _Document(TypedDict):
    name: str
    language: str
    origin: str


class Document(_Document, total=False):
    date: str
    updated: str
    headline: str
    source: str
    url: str
    fields: dict[str, str]
    translates: int
    fault: str
    text: str
    headings: list[int]
    presplit: bool
    aligned: list[Alignment]


class Words(TypedDict):
    first: list[int]
    start: list[int]
    end: list[int]


class Terms(TypedDict):
    first: list[int]
    ids: list[int]
    stems: list[str]
    stop: list[bool]
    rarity: list[float]


class Tags(TypedDict):
    names: list[str]
    ids: list[int]


class Figure(TypedDict):
    sentence: int
    start: int
    end: int


class Name(Figure):
    kind: str


Date = TypedDict("Date", {"sentence": int, "start": int, "end": int, "from": str, "to": str})
Group = TypedDict(
    "Group",
    {"documents": list[int], "sentences": list[int], "from": str, "to": str, "thread": int},
    total=False,
)


class Vectors(TypedDict):
    dimensions: int
    values: list[float]


class Graph(TypedDict):
    a: list[int]
    b: list[int]
    weight: list[float]


class Concepts(TypedDict):
    terms: list[float]
    left: list[int]
    right: list[int]
    weight: list[float]


class _Cluster(TypedDict):
    sentences: list[int]


class Grade(TypedDict):
    sentence: int
    lead: float
    worth: float
    following: float


class Grades(TypedDict):
    lines: list[Grade]
    repeats: Graph


class Cluster(_Cluster, total=False):
    scores: list[float]
    threshold: float


class _Line(TypedDict):
    sentence: int


class Line(_Line, total=False):
    spans: list[Span]
    agree: list[int]
    differ: list[Figure]
    partition: str
    date: str
    truncated: bool


class Limit(TypedDict):
    unit: Literal["words", "chars", "bytes"]
    size: int


class Layers(TypedDict, total=False):
    """What a stage returns: the layers that it gives, and any notes for the user."""

    documents: list[Document]
    sentences: list[Sentence]
    eligible: list[bool]
    words: Words
    terms: Terms
    tags: Tags
    names: list[Name]
    forms: list[list[list[Span]]]
    dates: list[Date]
    vectors: Vectors
    sources: list[int]
    groups: list[Group]
    graph: Graph
    matches: Graph
    concepts: Concepts
    keywords: list[int]
    grades: Grades
    clusters: list[Cluster]
    ranks: list[float]
    order: list[int]
    picks: list[Line]
    summary: list[Line]
    reasons: list[str]
    notes: list[str]


_T = TypeVar("_T")


class _Read(Generic[_T]):
    """Reads a layer on first use. The wire leaves out empty lists, or has null for them."""

    def __init__(self, table: bool = False) -> None:
        self._table = table

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, s: "Set", owner: type) -> _T:
        s._require(self._name)
        value = s._data.get(self._name)
        if self._table:
            if value is None:
                raise LookupError(f'no earlier step gave {self._name}; test s.has("{self._name}")')
            value = {key: column or [] for key, column in value.items()}
        elif self._name == "eligible":
            value = value or [True] * len(s.sentences)
        elif self._name == "forms":
            value = [forms or [] for forms in value or []]
        s.__dict__[self._name] = value or []
        return typing.cast(_T, s.__dict__[self._name])


class Set:
    """The documents, the request, and the layers that the stage declared."""

    sentences = _Read[list[Sentence]]()
    eligible = _Read[list[bool]]()
    words = _Read[Words](table=True)
    terms = _Read[Terms](table=True)
    tags = _Read[Tags](table=True)
    names = _Read[list[Name]]()
    forms = _Read[list[list[list[Span]]]]()
    dates = _Read[list[Date]]()
    vectors = _Read[Vectors](table=True)
    sources = _Read[list[int]]()
    groups = _Read[list[Group]]()
    graph = _Read[Graph](table=True)
    matches = _Read[Graph](table=True)
    concepts = _Read[Concepts](table=True)
    keywords = _Read[list[int]]()
    grades = _Read[Grades](table=True)
    clusters = _Read[list[Cluster]]()
    ranks = _Read[list[float]]()
    order = _Read[list[int]]()
    picks = _Read[list[Line]]()
    summary = _Read[list[Line]]()
    reasons = _Read[list[str]]()

    def __init__(
        self,
        data: Mapping[str, Any],
        declared: Sequence[str] = typing.get_args(Layer),
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self._data, self._declared = data, declared
        self._request = data.get("request", {})
        self._encoded: dict[int, bytes] = {}
        self._offsets: dict[int, Sequence[int]] = {}
        self.documents: list[Document] = data.get("documents", [])
        self.limit: Limit = self._request.get("limit", {"unit": "words", "size": 100})
        self.language: str = self._request.get("language", "")
        self.explain: bool = self._request.get("explain", False)
        # Tells a long loop that msum no longer waits for the answer.
        self.cancelled = cancelled

    def _require(self, layer: str) -> None:
        if layer not in self._declared:
            raise LookupError(f'the stage reads {layer}; add "{layer}" to its needs')

    @property
    def query(self) -> str:
        self._require("query")
        return str(self._request.get("query", ""))

    @property
    def known(self) -> list[Document]:
        self._require("known")
        return list(self._request.get("known", []))

    def has(self, layer: Layer) -> bool:
        """Reports whether an earlier step gave a layer that the stage uses."""
        return self._data.get(layer) is not None

    def body(self, document: int) -> str:
        """Returns a document's text, one paragraph a line."""
        self._require("text")
        return self.documents[document].get("text", "")

    def text(self, span: Span) -> str:
        """Returns the text of a sentence or of any other span."""
        document = span["document"]
        if document not in self._encoded:
            self._encoded[document] = self.body(document).encode()
        return self._encoded[document][span["start"] : span["end"]].decode()

    def span(self, document: int, start: int, end: int) -> Span:
        """Returns the span of body(document)[start:end]."""
        offsets = self._offsets_of(document)
        start, end, _ = slice(start, end).indices(len(offsets) - 1)
        return {"document": document, "start": offsets[start], "end": offsets[end]}

    def chars(self, span: Span) -> tuple[int, int]:
        """Returns where a span starts and ends in the str of its document's body."""
        offsets = self._offsets_of(span["document"])
        return bisect.bisect_left(offsets, span["start"]), bisect.bisect_left(offsets, span["end"])

    def words_of(self, sentence: int) -> list[str]:
        """Returns the words of a sentence, without punctuation."""
        words, document = self.words, self.sentences[sentence]["document"]
        return [
            self.text({"document": document, "start": words["start"][w], "end": words["end"][w]})
            for w in range(words["first"][sentence], words["first"][sentence + 1])
        ]

    def terms_of(self, sentence: int) -> list[int]:
        """Returns the terms of a sentence's words, other than stop words."""
        first, ids, stop = self.terms["first"], self.terms["ids"], self.terms["stop"]
        return [term for term in ids[first[sentence] : first[sentence + 1]] if not stop[term]]

    def vector_of(self, sentence: int) -> list[float]:
        """Returns a sentence's vector, which has length 1 or is all zeros."""
        size = self.vectors["dimensions"]
        return self.vectors["values"][sentence * size : (sentence + 1) * size]

    def _offsets_of(self, document: int) -> Sequence[int]:
        """Returns the byte offset of each character, and of the end."""
        if document not in self._offsets:
            body = self.body(document)
            self._offsets[document] = (
                range(len(body) + 1)
                if body.isascii()
                else list(itertools.accumulate(map(len, map(str.encode, body)), initial=0))
            )
        return self._offsets[document]


@dataclass(frozen=True)
class Option:
    """Describes a parameter: decay: Annotated[float, Option("how fast", range=(0, 1))] = 0.9.

    With file, a string is a path relative to the config, and the file's
    content counts in the signature. A Literal of strings gives choices.
    """

    doc: str = ""
    range: tuple[float, float] | None = None
    file: bool = False


@dataclass(frozen=True)
class Stage:
    """A function and its description. Calling it calls the function."""

    spec: dict[str, Any]
    function: Callable[..., Layers]

    def __call__(self, s: Set, **options: Any) -> Layers:
        return self.function(s, **options)


def stage(
    *,
    gives: Sequence[Layer],
    needs: Sequence[Layer] = (),
    uses: Sequence[Layer] = (),
    name: str = "",
) -> Callable[[Callable[..., Layers]], Stage]:
    """Makes a stage of a function that takes a Set, then its options with their defaults.

    The stage has the function's name unless it is given one. The function must
    return the same layers for the same input, and may be called by several
    threads at once.
    """

    def describe(function: Callable[..., Layers]) -> Stage:
        hints = typing.get_type_hints(function, include_extras=True)
        parameters = list(inspect.signature(function).parameters.values())[1:]
        spec = {
            "name": name or function.__name__,
            "doc": (inspect.getdoc(function) or "").partition("\n")[0],
            "needs": needs,
            "uses": uses,
            "gives": gives,
            "options": [_describe_option(p, hints.get(p.name)) for p in parameters],
        }
        return Stage(spec, function)

    return describe


def _describe_option(parameter: inspect.Parameter, hint: Any) -> dict[str, Any]:
    default, option = parameter.default, Option()
    if not isinstance(default, bool | int | float | str):
        raise TypeError(f"give {parameter.name} a default that is a bool, a number or a string")
    if typing.get_origin(hint) is typing.Annotated:
        hint, *extras = typing.get_args(hint)
        option = next((extra for extra in extras if isinstance(extra, Option)), option)
    if hint is float:
        default = float(default)
    return {
        "name": parameter.name,
        "doc": option.doc,
        "default": default,
        "choices": typing.get_args(hint) if typing.get_origin(hint) is Literal else None,
        "range": option.range,
        "integer": type(default) is int,
        "file": option.file,
    }


def _run(offered: Stage, request: Mapping[str, Any], cancelled: Callable[[], bool]) -> Layers:
    spec = offered.spec
    # JSON does not tell 2 from 2.0, and the default does.
    options = {
        o["name"]: type(o["default"])(request["options"][o["name"]]) for o in spec["options"]
    }
    given = offered(Set(request["set"], [*spec["needs"], *spec["uses"]], cancelled), **options)
    if not isinstance(given, dict) or given.keys() - {"notes"} != set(spec["gives"]):
        raise TypeError(f"{spec['name']} must return a dict with the keys {list(spec['gives'])}")
    return given


def _explain(error: Exception) -> str:
    """Returns an error with the last line of the author's script that led to it."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
    folder = os.path.dirname(os.path.abspath(sys.argv[0]))
    own = [f for f in frames if os.path.dirname(os.path.abspath(f.filename)) == folder]
    where = "".join(f" ({os.path.basename(f.filename)}, line {f.lineno})" for f in own[-1:])
    return f"{type(error).__name__}: {error}{where}"


def _plain(value: Any) -> Any:
    """Lets json write the arrays and numbers of numpy and its like."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"a layer cannot hold a {type(value).__name__}; make it a list")
    return value.tolist()


def _wrap(value: Any) -> bytes:
    """Returns a value as JSON in a google.protobuf.BytesValue: field 1, a varint, the bytes."""
    data = json.dumps(value, separators=(",", ":"), allow_nan=False, default=_plain).encode()
    head, size = bytearray(b"\x0a"), len(data)
    while size > 0x7F:
        head.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes(head) + bytes([size]) + data


def _unwrap(message: bytes) -> Any:
    last = 1  # The varint ends at its first byte without the high bit.
    while message[last] & 0x80:
        last += 1
    return json.loads(message[last + 1 :])


def _imported_by(path: str) -> Iterator[str]:
    """Yields the files that a file's import statements lead to, without running any."""
    try:
        with open(path, "rb") as source:
            tree = ast.parse(source.read())
    except (OSError, SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        package, level = getattr(node, "module", None) or "", getattr(node, "level", 0)
        for alias in node.names:
            folders = [os.path.normpath(os.path.join(path, *[".."] * level))] if level else sys.path
            for part in filter(None, f"{package}.{alias.name}".split(".")):
                spec = PathFinder.find_spec(part, folders)
                if spec and spec.origin:
                    yield spec.origin
                folders = list(spec.submodule_search_locations or []) if spec else []


def _code_files() -> list[str]:
    """Returns the files of the modules that the plugin imports, other than Python's own.

    The author's files are also searched for imports that have not run yet.
    """
    standard = tuple(sysconfig.get_path(name) + os.sep for name in ("stdlib", "platstdlib"))
    loaded = [getattr(module, "__dict__", {}).get("__file__") for module in [*sys.modules.values()]]
    pending, files = [path for path in loaded if isinstance(path, str)], set()
    while pending:
        path = os.path.abspath(pending.pop())
        installed = f"-packages{os.sep}" in path
        if path not in files and (installed or not path.startswith(standard)):
            files.add(path)
            if not installed and path.endswith(".py") and path != os.path.abspath(__file__):
                pending += _imported_by(path)
    return sorted(files)


def _exit_with_host(sockets: str | None) -> None:
    while os.read(0, 1024):
        pass
    if sockets:
        shutil.rmtree(sockets, ignore_errors=True)
    os._exit(0)


def serve(*stages: Stage, threads: int = 8) -> None:
    """Offers the stages to msum, and never returns. With threads=1, calls take turns."""
    if os.environ.get("MSUM_PLUGIN") != "stages":
        sys.exit(f"This is an msum plugin. Try: msum plugin check python3 {sys.argv[0]}")
    sockets = os.environ.get("PLUGIN_UNIX_SOCKET_DIR")
    if os.environ.get("MSUM_PLUGIN_LIFELINE"):
        threading.Thread(target=_exit_with_host, args=[sockets], daemon=True).start()
    # Standard output is the handshake's alone, so print() goes to standard error.
    handshake = os.dup(1)
    os.dup2(2, 1)
    files = _code_files()
    try:
        import grpc  # type: ignore[import-untyped, unused-ignore]
    except ImportError:
        sys.exit(f"{sys.executable} lacks grpcio; install it: python3 -m pip install grpcio")

    by_name = {offered.spec["name"]: offered for offered in stages}

    def describe(_message: bytes, _context: grpc.ServicerContext) -> bytes:
        return _wrap({"stages": [offered.spec for offered in stages], "files": files})

    def run(message: bytes, context: grpc.ServicerContext) -> bytes:
        try:
            request = _unwrap(message)
            return _wrap(_run(by_name[request["stage"]], request, lambda: not context.is_active()))
        except Exception as error:
            context.abort(grpc.StatusCode.UNKNOWN, _explain(error)[-2000:])
            raise

    calls: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
        "Describe": grpc.unary_unary_rpc_method_handler(describe),
        "Run": grpc.unary_unary_rpc_method_handler(run),
    }
    server = grpc.server(
        ThreadPoolExecutor(threads),
        [grpc.method_handlers_generic_handler("msum.Stages", calls)],
        options=[("grpc.max_receive_message_length", -1)],
    )
    if sockets and os.name == "posix":
        path = os.path.join(sockets, "python")
        server.add_insecure_port(f"unix:{path}")
        address = f"unix|{path}"
    else:
        address = f"tcp|127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    os.write(handshake, f"1|{PROTOCOL_VERSION}|{address}|grpc\n".encode())
    server.wait_for_termination()
