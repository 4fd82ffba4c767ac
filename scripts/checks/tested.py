"""Every exported symbol has been called by a test."""

import re
from pathlib import Path

from .compiler import run

WRAPPER = re.compile(r"(\w+)_v1|(magma(?:blas)?)f(_\w+)_")
VARIABLE = re.compile(r"MAGMA_\w+|\w+_path")


def symbols(kind: str, file: Path) -> set[str]:
    return {line.split()[-1] for line in run(["nm", "--dynamic", kind, file]).splitlines()}


def untested(exported: set[str], linked: set[str], log: str) -> list[str]:
    """The trace shows a wrapper under its routine's name. So the routine must have run, and the
    wrapper must have passed the test `forwarding`, or be linked into a test."""
    called = set(re.findall(r"^magmars: summary: (\w+) ", log, re.MULTILINE))
    reached = linked | set(re.findall(r"^forwarded: (\w+)$", log, re.MULTILINE))
    called |= set(filter(VARIABLE.fullmatch, linked))
    for wrapper in filter(None, map(WRAPPER.fullmatch, reached)):
        routine = "".join(wrapper.groups(""))
        if called & {routine, f"{routine}_internal"}:
            called.add(wrapper[0])
    return [f"{name}: no test calls it" for name in exported - called]


def problems(library: Path, build: Path) -> list[str]:
    programs = [path for path in (build / "c_tests").glob("test_*") if path.is_file()]
    # A program defines its own copy of each variable that it uses.
    linked = set().union(*(symbols("--extern-only", program) for program in programs))
    log = build / "runs/plain/Testing/Temporary/LastTest.log"
    exported = symbols("--defined-only", library)
    print(f"{len(exported)} symbols, {len(programs)} test programs")
    return untested(exported, linked, log.read_text(errors="replace"))
