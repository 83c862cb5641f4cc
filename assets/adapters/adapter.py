"""Runs a learner's Python solution for `hotseat check`.

Each request is a line of JSON on standard input. The first holds the file's name, its source and
the mark that starts a reply. Each later one holds the arguments of a case. A reply is a line of
JSON on standard output, after the mark. All else on standard output is the learner's own.
"""

from __future__ import annotations

import io
import json
import os
import sys
import traceback
import types
from typing import NoReturn


class ReadInput(BaseException):
    """The solution asked for standard input. It is no Exception, so that it is not caught by accident."""


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> NoReturn:
        raise ReadInput


def line_of(error: BaseException, name: str) -> int | None:
    """Finds the last line of the learner's own file that the error passed through."""
    if isinstance(error, SyntaxError) and error.filename == name:
        return error.lineno
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name]
    return lines[-1] if lines else None


def returned(value: object) -> dict[str, object]:
    # NumPy's numbers and arrays count as the plain ones that they hold.
    plain = getattr(value, "tolist", lambda: value)()
    try:
        json.dumps(plain, allow_nan=False)
    except (TypeError, ValueError):
        plain = None
    return {"kind": "returned", "value": plain, "shown": repr(value)}


def run(name: str, source: str, arguments: list[object] | None) -> dict[str, object]:
    """Loads the file afresh, and calls its solution if there are arguments."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = name
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    try:
        exec(compile(source, name, "exec", dont_inherit=True), module.__dict__)
        solution = getattr(module, "solution", None)
        if not callable(solution):
            return {"kind": "undefined"}
        return returned(None if arguments is None else solution(*arguments))
    except ReadInput as error:
        return {"kind": "read-input", "line": line_of(error, name)}
    except SystemExit as error:
        code = error.code if isinstance(error.code, int) else int(error.code is not None)
        return {"kind": "exited", "code": int(code), "line": line_of(error, name)}
    except BaseException as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        return {"kind": "raised", "message": f"{type(error).__name__}: {cause}", "line": line_of(error, name)}


def main() -> None:
    # Requests and replies get descriptors of their own, which the solution cannot touch by mistake.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    setup = json.loads(requests.readline())
    arguments = None
    while True:
        reply = run(setup["name"], setup["source"], arguments)
        print(setup["mark"] + json.dumps(reply), file=replies, flush=True)
        request = requests.readline()
        if not request:
            return
        arguments = json.loads(request)


main()
