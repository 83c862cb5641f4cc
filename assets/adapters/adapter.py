"""Runs a learner's Python solution for `hotseat check`. See README.md for what passes between them."""

from __future__ import annotations

import contextlib
import functools
import io
import json
import os
import sys
import tokenize
import traceback
import types
from typing import NoReturn

MARK = "\x02hotseat\x03"
MOST_SHOWN = 10_000
COPY, ORIGINAL = sys.argv[1:]
FOLDER = os.path.dirname(ORIGINAL)


class ReadInput(BaseException):
    """The solution asked for standard input. It is no Exception, so that it is not caught by accident."""


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> NoReturn:
        raise ReadInput


def line_of(error: BaseException) -> int | None:
    """Finds the last line of the learner's own file that the error passed through."""
    if isinstance(error, SyntaxError) and error.filename == ORIGINAL:
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((frame.lineno for frame in reversed(frames) if frame.filename == ORIGINAL), None)


def reply(kind: str, line: int | None = None, value: str = "", text: str = "") -> str:
    return "\t".join([kind, str(line), value[:MOST_SHOWN], text.partition("\n")[0][:MOST_SHOWN]])


def returned(value: object) -> str:
    # NumPy's numbers and arrays count as the plain ones that they hold.
    plain = getattr(value, "tolist", lambda: value)()
    try:
        written = json.dumps(plain)
    except (TypeError, ValueError):
        written = "null"
    return reply("returned", value=written, text=repr(value))


@functools.lru_cache(maxsize=1)
def code() -> types.CodeType:
    """Compiles the file. Its own coding line comes before the guess that the copy was made with."""
    with open(COPY, encoding="utf-8") as copy:
        source = copy.read()
    with contextlib.suppress(SyntaxError, UnicodeError), tokenize.open(ORIGINAL) as original:
        if not original.encoding.startswith("utf-8"):
            source = original.read()
    return compile(source, ORIGINAL, "exec", dont_inherit=True)


def fresh_module() -> types.ModuleType:
    """Forgets the last case: its module, the modules beside it, and the streams that it may have closed."""
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(os.path.join(FOLDER, name.partition(".")[0])):
            del sys.modules[name]
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    sys.stdout, sys.stderr = (open(fd, "w", errors="replace", closefd=False) for fd in (1, 2))
    # A stream that is dropped closes its buffer, which the solution may have wrapped anew.
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    module = sys.modules["__solution__"] = types.ModuleType("__solution__")
    module.__file__ = ORIGINAL
    return module


def solution_in(module: types.ModuleType) -> object:
    owners = [
        found for found in vars(module).values() if isinstance(found, type) and "solution" in vars(found)
    ]
    owners.sort(key=lambda owner: owner.__name__ != "Solution")
    return getattr(owners[0]() if owners and "solution" not in vars(module) else module, "solution", None)


def run(case: list[str]) -> str:
    """Loads the file afresh, and calls its solution if there is a case."""
    try:
        module = fresh_module()
        # Tests at the foot of a file may end with an exit, as unittest's do.
        with contextlib.suppress(SystemExit):
            exec(code(), vars(module))
        solution = solution_in(module)
        if not callable(solution):
            is_capital = isinstance(vars(module).get("Solution"), types.FunctionType)
            return reply("capital" if is_capital else "undefined")
        if not case:
            return reply("loaded")
        return returned(solution(int(case[0]), case[1:]) if case[1:] else solution(case[0]))
    except ReadInput as error:
        return reply("read-input", line_of(error))
    except SystemExit as error:
        status = error.code if isinstance(error.code, int) else error.code is not None
        return reply("exited", line_of(error), str(int(status)))
    except BaseException as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        return reply("raised", line_of(error), text=f"{type(error).__name__}: {cause}".rstrip(": "))


def main() -> None:
    # Requests and replies get descriptors of their own, which the solution cannot touch by mistake.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # It comes last, so that a classmate's file cannot stand in for a standard module.
    sys.path.append(FOLDER)
    for request in requests:
        print(MARK + run(request.split()), file=replies, flush=True)


main()
