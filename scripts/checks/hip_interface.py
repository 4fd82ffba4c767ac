"""What the Rust sources assume of HIP is what ROCm 6 and ROCm 7 declare and export."""

import re
from collections.abc import Callable
from pathlib import Path

from .compiler import build_and_run, including, run
from .hip_python import HipPython
from .rust_hip import Assumptions, all_code, assumptions, mistranslations

HEADERS = (
    "hip/hip_runtime_api.h",
    "hip/hiprtc.h",
    "hipblas/hipblas.h",
    "hipsolver/hipsolver.h",
    "hipsparse/hipsparse.h",
)
PROBE = r"""
#include <cxxabi.h>
#include <stddef.h>
#include <stdio.h>
#include <typeinfo>
template <class T> struct Of;
template <class T> struct Complex;
static void show(const std::type_info& type) {
    printf("\t%s", abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr));
}
static void show(long number) { printf("\t%ld", number); }
#define TYPE(...) typeid(Of<__VA_ARGS__>*)
#define ROW(label, ours, theirs) printf(label), show(ours), show(theirs), puts("");
"""
# ROCm has several types for a complex number, all of them two reals.
SPELLINGS = {
    r"^Of<|\s*>\*$| const\b": "",
    r"HIP_vector_type<float, 2u>|hipblasComplex|float2|Complex<float>": "complex float",
    r"HIP_vector_type<double, 2u>|hipblasDoubleComplex|double2|Complex<double>": "complex double",
}


def spelled(cxx_type: str) -> str:
    for pattern, replacement in SPELLINGS.items():
        cxx_type = re.sub(pattern, replacement, cxx_type)
    return cxx_type


def agrees(ours: str, theirs: str) -> bool:
    """Our void* may stand for a pointer to numbers, whose precision the function's name gives."""
    pattern = re.escape(ours).replace(r"void\*", r"(void|(complex )?(float|double))\*")
    return re.fullmatch(pattern, theirs) is not None


def rows(ours: Assumptions, size_of: Callable[[str], str]) -> dict[str, tuple[str, str]]:
    """Each label's two C++ expressions: what we assume, and what ROCm says."""
    found = {}
    for name, meaning in ours.aliases.items():
        found[f"{name} size"] = f"sizeof({meaning})", f"sizeof({name})"
    for name, (cxx_type, value) in ours.constants.items():
        found[name] = f"{value}L", f"long({name})"
        if cxx_type.startswith("hip"):
            found[f"{name} type"] = f"TYPE({cxx_type})", f"TYPE(decltype({name}))"
    for name, fields in ours.structs.items():
        found[f"{name} size"] = f"sizeof(our_{name})", size_of(name)
        found[f"{name} alignment"] = f"alignof(our_{name})", f"alignof({name})"
        for field in (field for field in fields if not field.startswith("_")):
            offsets = f"offsetof(our_{name}, {field})", f"offsetof({name}, {field})"
            types = f"TYPE({fields[field]})", f"TYPE(decltype({name}::{field}))"
            found |= {f"{name}.{field} offset": offsets, f"{name}.{field} type": types}
    for name, cxx_type in ours.functions.items():
        found[name] = f"TYPE({cxx_type})", f"TYPE(decltype({name}))"
    return found


def names_in(text: str) -> list[str]:
    return re.findall(r"\b(?:hip|HIP)\w+", text)


def differences(
    rocm: str, ours: Assumptions, size_of: Callable[[str], str], header: str, *flags: str
) -> list[str]:
    compiler, table = ["g++", "-w", *flags, "-xc++"], rows(ours, size_of)
    missing = set(names_in(str(table))) - set(names_in(run([*compiler, "-E", "-dD", "-"], header)))
    program = header + PROBE
    for name, fields in ours.structs.items():
        members = " ".join(f"__typeof__({kind}) {field};" for field, kind in fields.items())
        program += f"struct our_{name} {{ {members} }};\n"
    program += "int main() {\n"
    for label, pair in table.items():
        if missing.isdisjoint(names_in(str(pair))):
            program += f'ROW("{label}", ({pair[0]}), ({pair[1]}))\n'
    output = build_and_run(compiler, program + "}")
    answers = [[spelled(part) for part in line.split("\t")] for line in output.splitlines()]
    print(f"{rocm}: {len(answers)} comparisons, {len(ours.functions)} of them of functions")
    return [f"{name}: {rocm} lacks it" for name in missing] + [
        f"{label}: ours is {mine}, {rocm} has {theirs}"
        for label, mine, theirs in answers
        if not agrees(mine, theirs)
    ]


def against_headers(ours: Assumptions, include: Path) -> list[str]:
    # C++ adds overloads to some functions, which would leave their types ambiguous.
    flags = ["-D__HIP_DISABLE_CPP_FUNCTIONS__", "-D__HIP_PLATFORM_AMD__", f"-I{include}"]
    return differences("ROCm 6", ours, "sizeof({})".format, including(*HEADERS), *flags)


def against_hip_python(ours: Assumptions, prefix: Path) -> list[str]:
    theirs = HipPython(prefix)
    header = theirs.header(names_in(str(ours)))
    return differences("ROCm 7", ours, lambda name: f"{theirs.size_of(name)}L", header)


def against_exports(ours: Assumptions, runtime: Path) -> list[str]:
    found = []
    for library, pattern in (("libamdhip64.so", "hip[A-Z]"), ("libhiprtc.so", "hiprtc")):
        symbols = run(["nm", "--dynamic", "--defined-only", runtime / "lib" / library])
        # dlsym finds only a symbol's default version.
        exported = set(re.findall(r" T (\w+)(?:@@.*)?$", symbols, re.MULTILINE))
        needed = {name for name in ours.functions if re.match(pattern, name)}
        found += [f"{name}: {library} does not export it" for name in needed - exported]
    return found


def problems(source: Path, cudarc: Path, include: Path, wheel: Path, runtime: Path) -> list[str]:
    for_6, for_7 = (assumptions(source, cudarc, rocm) for rocm in (6, 7))
    quoted = set(re.findall(r'"(hip(?:rtc|blas|solver|sparse)?[A-Z][a-z]\w*)"', all_code(source)))
    return [
        *(
            f"{name}: named in a string, but not in sys.rs"
            for name in quoted - set(for_6.functions)
        ),
        *mistranslations(source),
        *against_headers(for_6, include),
        *against_hip_python(for_7, wheel),
        *against_exports(for_6, runtime),
    ]
