"""Our Fortran wrappers pass pointers as MAGMA's do, and their arguments have the same names.

MAGMA installs no prototypes of its wrappers, but it derives them from its C headers: a pointer whose
type is spelt with `_ptr` is an integer that holds the address, whichever memory that lies in.
"""

import re
from pathlib import Path

from .compiler import cuda_include, including, run

# MAGMA writes these by hand. Those that end in _bind_c are ours.
BY_HAND = re.compile(r"magma_(wtime|free\w*|.?malloc\w*|.off[12]d|\w+_bind_c)")


def _parameters(code: str) -> dict[str, list[str]]:
    found = re.findall(r"\b(magma\w+)\s*\(([^()]*)\)\s*[;{]", code)
    # An inline function's definition comes before the calls of it.
    return {name: parameters.split(",") for name, parameters in reversed(found)}


def _keywords(include: Path) -> dict[str, list[str]]:
    text = (include / "magmars_generated/magma_precisions.inc").read_text().replace("&\n", "")
    found = re.findall(r"(magma\w+)\(([^()]*)\)", text)
    return {f"{name.lower()}_": re.findall(r"\w+", dummies) for name, dummies in found}


def problems(include: Path, magma_prefix: Path, cuda_prefix: Path) -> list[str]:
    folders = [f"-I{magma_prefix / 'include'}", f"-I{cuda_include(cuda_prefix)}"]
    magma = _parameters(run(["gcc", "-xc", "-E", "-P", *folders, "-"], including("magma_v2.h")))
    wrappers = _parameters((include / "magmars_generated/magma_fortran.h").read_text())
    print(f"{len(wrappers)} Fortran wrappers")
    keywords = _keywords(include)
    found = []
    for wrapper, ours in wrappers.items():
        routine = wrapper[:-1].replace("f_", "_", 1)
        if BY_HAND.fullmatch(routine):
            continue
        theirs = magma.get(routine) or magma[f"{routine}_internal"]
        # Fortran does not pass the caller's function, file and line.
        for our, their in zip(ours, theirs, strict=False):
            if ("size_t *" in our) != bool(re.search(r"_ptr\s+\w", their)):
                found.append(f"{wrapper}: it takes `{our.strip()}` for `{' '.join(their.split())}`")
        for keyword, their in zip(keywords.get(wrapper, []), theirs, strict=False):
            if keyword != (name := re.findall(r"[a-z]\w*", their.lower())[-1]):
                found.append(f"{wrapper}: its interface says `{keyword}` for `{name}`")
    return found
