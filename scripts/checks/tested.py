"""Every exported symbol has been called by a test."""

import re
from pathlib import Path

from .compiler import run

# The trace shows these under the routine that they wrap, so a test need only link to them.
WRAPPER = re.compile(r"\w+_v1|magma(blas)?f_\w+")


def symbols(kind: str, file: Path) -> set[str]:
    return {line.split()[-1] for line in run(["nm", "--dynamic", kind, file]).splitlines()}


def untested(exported: set[str], linked: set[str], trace: str) -> list[str]:
    called = set(re.findall(r"^magmars: summary: (\w+) ", trace, re.MULTILINE))
    called |= set(filter(WRAPPER.fullmatch, linked))
    return [f"{name}: no test calls it" for name in exported - called]


def problems(library: Path, build: Path) -> list[str]:
    programs = [path for path in (build / "c_tests").glob("test_*") if path.is_file()]
    linked = set().union(*(symbols("--undefined-only", program) for program in programs))
    log = build / "runs/plain/Testing/Temporary/LastTest.log"
    exported = symbols("--defined-only", library)
    print(f"{len(exported)} symbols, {len(programs)} test programs")
    return untested(exported, linked, log.read_text(errors="replace"))
