"""Asks GCC what a set of headers declares."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


class ToolError(Exception):
    """A compiler or binutils command failed."""


def run(command: Sequence[str | Path], source: str = "") -> str:
    """Runs a command with `source` as its input, and returns its output."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=source, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise ToolError(f"{' '.join(words)}: exit status {done.returncode}\n{done.stderr[:4000]}")
    return done.stdout


def build_and_run(compiler: Sequence[str | Path], source: str) -> str:
    """Builds `source` into a program, and returns what the program prints."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "program")
        run([*compiler, "-", "-lm", "-o", program], source)
        return run([program])


def including(*headers: str) -> str:
    return "".join(f"#include <{header}>\n" for header in headers)


def cuda_include(prefix: Path) -> Path:
    """The folder of headers in a CUDA toolkit or a conda-forge environment."""
    for header in prefix.glob("targets/*/include/cuda.h"):
        return header.parent
    raise ToolError(f"{prefix} has no targets/*/include/cuda.h")


@dataclass(frozen=True)
class Macro:
    parameters: int | None  # None for an object-like macro
    body: str


@dataclass(frozen=True)
class Declarations:
    external_functions: set[str]
    inline_functions: set[str]
    variables: set[str]
    enumerators: set[str]
    types: set[str]
    structs: set[str]
    macros: dict[str, Macro]

    @property
    def functions(self) -> set[str]:
        return self.external_functions | self.inline_functions

    @property
    def names(self) -> set[str]:
        return self.functions | self.enumerators | self.types | self.structs | self.macros.keys()


def declarations(include: Path, source: str, flags: Sequence[str]) -> Declarations:
    """What compiling `source` as C declares in the files under `include`."""
    gcc = ["gcc", "-xc", "-w", f"-I{include}", *flags, "-"]
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "functions")
        run([*gcc, "-fsyntax-only", "-aux-info", listing], source)
        functions = re.findall(
            rf"^/\* {re.escape(str(include))}/.*? \*/ (extern|static) .*?(\w+) \(",
            listing.read_text(),
            re.MULTILINE,
        )
    macros, code = _split_macros(_lines_from(include, run([*gcc, "-E", "-dD"], source)))
    enum_bodies = re.findall(r"\benum\s*\w*\s*\{(.*?)\}", code)
    externs = re.findall(r"\bextern\b[^;(]*;", code)
    return Declarations(
        external_functions={name for storage, name in functions if storage == "extern"},
        inline_functions={name for storage, name in functions if storage == "static"},
        variables={name for line in externs for name in re.findall(r"(\w+)\s*[,;]", line)},
        enumerators={name for body in enum_bodies for name in re.findall(r"(?:^|,)\s*(\w+)", body)},
        types=set(re.findall(r"\btypedef\b(?:[^;{]|\{[^}]*\})*?(\w+)\s*;", code)),
        structs=set(re.findall(r"\b(struct \w+)\s*\{", code)),
        macros=macros,
    )


def _lines_from(include: Path, preprocessed: str) -> list[str]:
    lines = []
    inside = False
    for line in preprocessed.splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            inside = marker[1].startswith(f"{include}/")
        elif inside:
            lines.append(line)
    return lines


def _split_macros(lines: list[str]) -> tuple[dict[str, Macro], str]:
    macros = {}
    code = []
    for line in lines:
        if define := re.match(r"#define (\w+)(\(.*?\))? ?(.*)", line):
            parameters = define[2].count(",") + 1 if define[2] else None
            macros[define[1]] = Macro(parameters, define[3].strip())
        elif line.startswith("#undef "):
            macros.pop(line.split()[1], None)
        else:
            code.append(line)
    return macros, " ".join(code)
