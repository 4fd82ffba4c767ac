"""The library exports what the headers declare, nothing else, and needs only the C runtime."""

import re
from pathlib import Path

from .compiler import declarations, including, run

SONAME = "libmagmars.so.0"
C_RUNTIME = re.compile(r"(lib(c|m|dl|rt|pthread|gcc_s)|ld-linux[\w-]*)\.so\.\d+")
# Preloaded, a name outside these families could capture another library's function.
API_NAME = re.compile(
    r"(magma|magmaf|magmars|gpu|psb_cuda|afcu)_\w+|magmablas\w+"
    r"|(lapack|cublas|hipblas)_\w*const\w*"
    r"|blas_\w+_batched|MAGMA_[SDCZ]_(NAN|INF)|[sdcz]ges[vd]d_path"
)


def problems(include: Path, library: Path) -> list[str]:
    # The v1 map renames routines, which would hide the declarations that follow it.
    # The LAPACK headers declare the host's routines.
    left_out = re.compile(r"magma\.h|\w+_v1_map\.h|magma_\w?lapack\.h")
    headers = {path.name for path in include.glob("*.h") if not left_out.fullmatch(path.name)}
    headers.add("af/cuda.h")
    all_headers = declarations(include, including(*sorted(headers)), [])
    declared = all_headers.external_functions | all_headers.variables
    symbols = run(["nm", "--dynamic", "--defined-only", library])
    exported = {line.split()[-1] for line in symbols.splitlines()}
    dynamic = run(["env", "LC_ALL=C", "readelf", "--dynamic", library])
    sonames = re.findall(r"\(SONAME\).*\[(.*)\]", dynamic)
    needed = re.findall(r"\(NEEDED\).*\[(.*)\]", dynamic)

    print(f"{len(declared)} symbols declared, {len(exported)} symbols exported")
    found = [f"{name}: declared but not exported" for name in declared - exported]
    found += [f"{name}: exported but not declared" for name in exported - declared]
    found += [f"{name}: not a name of the API" for name in exported if not API_NAME.fullmatch(name)]
    found += [f"{name}: needed at load time" for name in needed if not C_RUNTIME.fullmatch(name)]
    if sonames != [SONAME]:
        found.append(f"SONAME: {sonames}, not {SONAME}")
    return found
