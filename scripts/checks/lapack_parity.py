"""Our blasf77_* and lapackf77_* have MAGMA's prototypes and symbols, under each mangling."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .compiler import declarations, including, run

ALIAS = re.compile(r"(blas|lapack)f77_\w+")
WHOLE = "magma_lapack.h"
ONE_PRECISION = [f"magma_{precision}lapack.h" for precision in "sdcz"]
MANGLINGS = [
    ["-DADD_"],
    ["-DNOCHANGE"],
    ["-DUPCASE"],
    ["-DADD_", "-DMAGMA_GLOBAL(name,NAME)=name##__"],
    ["-DMAGMA_FORTRAN_NAME", "-DFORTRAN_NAME(name,NAME)=own_##NAME"],
]


def problems(include: Path, magma_include: Path) -> Iterator[str]:
    # Both sides get only the scalar types, which parity.py compares. The rest is slow to compile.
    flags = ["-DMAGMA_TYPES_H", "-DMAGMA_V2_H", "-DMAGMARS_NO_CUDA_HEADERS", "-DMAGMA_WITH_MKL"]
    for types in ("base_types.h", "complex_types.h"):
        flags += ["-include", str(include / "magmars_detail" / types)]
    usual = [*flags, *MANGLINGS[0]]
    for header in [*ONE_PRECISION, WHOLE]:
        ours, aliases = (_aliases(side, header, usual) for side in (include, magma_include))
        for name in aliases - ours:
            yield f"{name}: MAGMA has it and we do not ({header})"
        for name in ours - aliases:
            yield f"{name}: we have it and MAGMA does not ({header})"

    names = sorted(ours & aliases)
    for mangling in MANGLINGS:
        magmas = _bindings(magma_include, names, [*flags, *mangling])
        yield from _differences(
            _bindings(include, names, [*flags, *mangling]), magmas, mangling[-1]
        )
        if mangling == MANGLINGS[0]:
            declared = {name: it for name, it in magmas.items() if "(" in it}
            yield from _differences(_bindings(include, names, flags), declared, "no mangling")
    print(f"{WHOLE}: {len(names)} names compared with MAGMA's")


def _aliases(include: Path, header: str, flags: list[str]) -> set[str]:
    return set(filter(ALIAS.fullmatch, declarations(include, including(header), flags).macros))


def _differences(ours: dict[str, str], magmas: dict[str, str], label: str) -> Iterator[str]:
    for name, binding in magmas.items():
        if ours[name] != binding:
            yield f"{name}: ours is {ours[name]}, MAGMA's is {binding} ({label})"


def _bindings(include: Path, names: list[str], flags: list[str]) -> dict[str, str]:
    """The symbol and prototype that each name leads to, or only its expansion if it has none."""
    gcc = ["gcc", "-xc", "-w", f"-I{include}", *flags, "-"]
    source = including(WHOLE)
    expanded = run([*gcc, "-E", "-P"], f"{source}{' '.join(names)}").split()[-len(names) :]
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "functions")
        run([*gcc, "-fsyntax-only", "-aux-info", listing], source)
        found = re.findall(r"\*/ extern (.*?)(\w+) (\(.*\));", listing.read_text())
    prototypes = {name: f"{result}{parameters}" for result, name, parameters in found}
    functions = [name for name in expanded if name in prototypes]
    source += f"void *addresses[] = {{{', '.join(functions)}}};"
    symbols = re.findall(r"\.(?:quad|xword)\s+(\w+)", run([*gcc, "-S", "-o-"], source))
    bound = {
        it: f"{symbol} {prototypes[it]}" for it, symbol in zip(functions, symbols, strict=True)
    }
    return {name: bound.get(it, it) for name, it in zip(names, expanded, strict=True)}
