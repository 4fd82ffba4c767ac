"""Our headers agree with MAGMA's.

One program describes every name that both sides have. It is built against each side's headers, and
the two outputs must be the same, so it is the compiler that resolves typedefs and expressions.
"""

import re
from itertools import product
from pathlib import Path

from . import lapack_parity
from .compiler import (
    Declarations,
    Macro,
    ToolError,
    build_and_run,
    cuda_include,
    declarations,
    including,
    run,
)

# MAGMA exports these, but installs no header that declares them.
UNDECLARED_BY_MAGMA = {
    "magma_get_parallel_numthreads",
    *(f"magma_{verb}_{kind}_numthreads" for verb in ("get", "set") for kind in ("lapack", "omp")),
} | {
    pattern.format(precision)
    for pattern in (
        "magmablas_{}trsm_vbatched_nocheck",
        "magma_{}gbtrs_batched_strided",
        "magma_{}potrf_expert",
    )
    for precision in "sdcz"
}
# MAGMA 2.10 exports these.
FROM_A_LATER_MAGMA = {
    pattern.format(precision)
    for pattern in (
        "magma_{}getrf_nopiv_vbatched",
        "magma_{}getrf_nopiv_expert_vbatched",
        "magma_{}gesvj_batched",
        "magma_{}gesvj_batched_strided",
        "magma_{}gesvj_expert_batched",
        "magma_{}gesvj_expert_batched_strided",
        "magma_{}gesvj_blocked_expert_batched",
        "magma_{}gesvj_qr_expert_batched",
        "magma_get_{}gesvj_batched_nb",
    )
    for precision in "sdcz"
}
# MAGMA declares these only in magma_lapack.h, or only for C++. Their prototypes are still compared.
DECLARED_APART = re.compile(r"magma_cblas_\w+|magma_hgemmx?|magmablas_(hlag2s|slag2h)")
# These serve MAGMA's own build.
NOT_CARRIED_OVER = {
    "MAGMA_CUDA_ARCH",
    "MAGMA_CUDA_ARCH_MIN",
    "core_in_all",
    "magma_unsupported",
    *(f"struct {precision}gehrd_data" for precision in "sdcz"),
}
# MAGMA's v1 map has these, but its library has no *_v1 symbol for them.
NEVER_IN_V1 = re.compile(r"magmablas_[sdcz](sy|he)(mm|rk|r2k)")
# MAGMA defines one of these for every vendor, but only its own calls a routine that it has.
BORROWING = {f"magma_queue_create_from_{vendor}" for vendor in ("cuda", "hip", "opencl")}
INCLUDE_GUARD = re.compile(r"\w+_H")
OUR_OWN = re.compile(r"magmars_\w+", re.IGNORECASE)
ARITHMETIC = re.compile(r"MAGMA_([SDCZ])_\w+")
HIP_ARITHMETIC = re.compile(r"magmaC(onj|add|sub|mul|div|fma)(f?)")
OPERATORS = "magma_operators.h"
OPERATOR = re.compile(r"inline\s+[\w&]+\s+(operator\s*[^\s(]+|\w+)\s*\((.*?)\)")
OPERANDS = {"float": "S", "double": "D", "magmaFloatComplex": "C", "magmaDoubleComplex": "Z"}
DESCRIBE = Path(__file__).with_name("describe.hpp")


def problems(include: Path, magma_prefix: Path, cuda_prefix: Path) -> list[str]:
    flags = ["-isystem", str(cuda_include(cuda_prefix))]
    # MAGMA uses bool without declaring it, and shows cublas_*_const only beside cublas_v2.h.
    flags += ["-include", "stdbool.h", "-include", "cublas_v2.h"]
    magma_include = magma_prefix / "include"
    found = [
        f"{problem} ({header})"
        for header in ("magma_v2.h", "magma.h")
        for problem in _compare(header, include, magma_include, flags)
    ]
    found += [
        f"{header.name}: MAGMA installs it and we do not"
        for header in magma_include.glob("magma*.h")
        if "sparse" not in header.name and not (include / header.name).exists()
    ]
    return [*found, *lapack_parity.problems(include, magma_include)]


def hip_problems(include: Path, magma_prefix: Path, hip_include: Path) -> list[str]:
    """A HIP build of MAGMA installs the same headers, but for magma_config.h."""
    flags = ["-isystem", str(hip_include), "-include", "stdbool.h", "-DMAGMA_HAVE_HIP"]
    found = _compare("magma_v2.h", include, magma_prefix / "include", flags, "-DMAGMA_CONFIG_H")
    return [f"{problem} (HIP)" for problem in found]


def _compare(
    header: str, include: Path, magma_include: Path, flags: list[str], *magmas_flags: str
) -> list[str]:
    ours = declarations(include, including(header), flags)
    magma = declarations(magma_include, including(header), [*flags, *magmas_flags])
    apart = set(filter(DECLARED_APART.fullmatch, ours.functions))
    program = including(header, "magma_lapack.h", OPERATORS, str(DESCRIBE))
    lines = _describing_operators(magma_include) if header == "magma_v2.h" else []
    lines += _describing(ours, magma, apart)
    program += "\n".join(["int main() {", *lines, "}"])
    our_facts = _facts(include, program, flags)
    magma_facts = _facts(magma_include, program, [*flags, *magmas_flags])

    print(f"{header}: {len(magma_facts)} types, values and expansions compared with MAGMA's")
    found = [
        f"{subject}: ours is {our_facts[subject]}, MAGMA's is {fact}"
        for subject, fact in magma_facts.items()
        if our_facts[subject] != fact
    ]
    found += [f"{name}: MAGMA has it and we do not" for name in _lacking(ours, magma)]
    found += [
        f"{name}: we have it and MAGMA does not"
        for name in (ours.names - magma.names - apart - UNDECLARED_BY_MAGMA - FROM_A_LATER_MAGMA)
        | (ours.macros.keys() - magma.macros.keys())
        if not OUR_OWN.fullmatch(name) and not INCLUDE_GUARD.fullmatch(name)
    ]
    return found


def _lacking(ours: Declarations, magma: Declarations) -> set[str]:
    """Everything is owed but the routines that we do not export, and their lines in the v1 map."""
    macros = {
        name
        for name, macro in magma.macros.items()
        if not _is_v1_name(macro)
        or macro.body in ours.names
        or (name in ours.functions and not NEVER_IN_V1.fullmatch(name))
    }
    lacking = (
        magma.inline_functions | magma.enumerators | magma.types | magma.structs
    ) - ours.names
    lacking |= magma.variables - ours.variables
    lacking |= macros - ours.macros.keys()
    lacking -= {name for name in BORROWING if f"{name}_internal" not in magma.functions}
    return {name for name in lacking - NOT_CARRIED_OVER if not INCLUDE_GUARD.fullmatch(name)}


def _describing_operators(magma_include: Path) -> list[str]:
    """Calls of everything in MAGMA's magma_operators.h, with each choice of operands."""
    without_comments = ["gcc", "-xc++", "-w", "-fpreprocessed", "-E", "-P"]
    lines = []
    for name, listed in OPERATOR.findall(run([*without_comments, magma_include / OPERATORS])):
        kinds = [OPERANDS[word] for word in re.findall(r"\w+", listed) if word in OPERANDS]
        for samples in product(*([f"{kind}_a", f"{kind}_b", f"{kind}_real"] for kind in kinds)):
            lines.append(f"VALUE({name}({', '.join(f'variable({it})' for it in samples)}));")
    if not lines:
        raise ToolError(f"no function was recognised in MAGMA's {OPERATORS}")
    return lines


def _describing(ours: Declarations, magma: Declarations, apart: set[str]) -> list[str]:
    lines = [f"VALUE({name});" for name in sorted(ours.enumerators & magma.enumerators)]
    lines += [f"TYPE({name});" for name in sorted(ours.types & magma.types)]
    lines += [f"VALUE(int(alignof(magma{real}Complex)));" for real in ("Float", "Double")]
    for name in sorted(ours.macros.keys() & magma.macros.keys()):
        lines += _describing_macro(name, magma)
    for name in sorted(ours.inline_functions & magma.inline_functions):
        if helper := HIP_ARITHMETIC.fullmatch(name):
            kind, count = "C" if helper[2] else "Z", {"onj": 1, "fma": 3}.get(helper[1], 2)
            lines.append(f"VALUE({name}({', '.join(f'{kind}_{it}' for it in 'aba'[:count])}));")
    # Last, because the v1 map gives some routines' names to macros.
    functions = (ours.functions & magma.functions) | apart
    lines += [f"#undef {name}\nFUNCTION({name});" for name in sorted(functions)]
    return lines


def _describing_macro(name: str, magma: Declarations) -> list[str]:
    macro = magma.macros[name]
    if name in ("magmaCfma", "magmaCfmaf"):
        kind = "C" if name.endswith("f") else "Z"
        return [f"VALUE({name}({kind}_a, {kind}_b, {kind}_a));"]
    if macro.parameters and (arithmetic := ARITHMETIC.fullmatch(name)):
        kind = "D" if name.endswith("_MAKE") else arithmetic[1]
        a, b = f"{kind}_a", f"{kind}_b"
        samples = [a, b] if macro.parameters == 1 else [f"{a}, {b}", f"{b}, {a}", f"{a}, {a}"]
        return [f"VALUE({name}({sample}));" for sample in samples]
    if name == "MAGMA_DEPRECATE":  # Either spelling of the attribute will do.
        return []
    if parameters := magma.macros.get(macro.body, macro).parameters:
        return [f"EXPANSION({name}({', '.join(f'a{i}' for i in range(parameters))}));"]
    return [f"VALUE({name});" if _is_value(macro, magma) else f"EXPANSION({name});"]


def _is_value(macro: Macro, magma: Declarations) -> bool:
    return macro.body != "" and not _is_v1_name(macro) and macro.body not in magma.functions


def _is_v1_name(macro: Macro) -> bool:
    return macro.body.endswith("_v1")


def _facts(include: Path, program: str, flags: list[str]) -> dict[str, str]:
    # magma_lapack.h must be told how Fortran names its symbols.
    command = ["g++", "-xc++", "-w", "-DADD_", f"-I{include}", *flags]
    output = build_and_run(command, program)
    return dict(line.split("\t", 1) for line in output.splitlines())
