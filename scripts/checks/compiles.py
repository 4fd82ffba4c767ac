"""The headers compile without a warning in each language, with and without the vendors'."""

import os
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .compiler import ToolError, build_and_run, cuda_include, including, run

WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-Wundef", "-pedantic", "-Werror"]
C99 = ["gcc", "-xc", "-std=c99", "-Wstrict-prototypes", *WARNINGS]
CXX11 = ["g++", "-xc++", "-std=c++11", *WARNINGS]
NO_CUDA = "-DMAGMARS_NO_CUDA_HEADERS"
OTHER_INTERFACES = ("magmars.h", "simple_gpu.h")
CUDA_V2 = ("cuda_runtime.h", "cublas_v2.h", "cusparse.h")
AMD = "-D__HIP_PLATFORM_AMD__"
HIP = ("hip/hip_runtime.h", "hipblas/hipblas.h", "hipsparse/hipsparse.h")
CALLER = Path(__file__).with_name("caller.c")
HIP_CALLER = CALLER.read_text() + Path(__file__).with_name("hip_caller.c").read_text()
SMALLER_C = ("af/cuda.h", "psb_cuda_env.h")
SMALLER_CXX = (*SMALLER_C, "qmcpack/QueueCUDA.hpp", "qmcpack/DualVector.hpp")
SMALLER_CALLER = Path(__file__).with_name("interfaces.c").read_text()
NEIGHBOURS = Path(__file__).with_name("neighbours")
OPERATORS_AND_LAPACK = ("magma_operators.h", "magma_lapack.h")
OPERATORS_CALLER = Path(__file__).with_name("operators_caller.c").read_text()
OWN_NAMES = Path(__file__).with_name("own_names.c").read_text()
NO_CALLER = "typedef int c99_forbids_an_empty_file;"
INLINE_HELPERS = Path(__file__).with_name("inline_helpers.c")


@dataclass(frozen=True)
class Case:
    compiler: list[str]
    headers: tuple[str, ...]
    body: str = CALLER.read_text()
    error: str | None = None  # what the compiler must refuse it with


def problems(include: Path, cuda_prefixes: list[Path], hip: Path | None = None) -> list[str]:
    cases = [*_cases(include, cuda_prefixes), *_smaller_interfaces(include, cuda_prefixes)]
    cases += _hip_programs(cuda_prefixes, hip)
    cases += _operators_and_lapack(cuda_prefixes, hip)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        found = list(pool.map(lambda case: _problem(include, case), cases))
    compilers = [nvcc for prefix in cuda_prefixes for nvcc in prefix.glob("bin/nvcc")]
    found += [_nvcc_problem(include, nvcc) for nvcc in compilers]
    found.append(_inline_helpers_problem(include))
    print(f"{len(cases)} cases compiled with GCC, {len(compilers)} with nvcc")
    return [problem for problem in found if problem]


def _cases(include: Path, cuda_prefixes: list[Path]) -> Iterator[Case]:
    # Many headers are the same text under another name.
    distinct = {header.read_text(): header for header in sorted(include.glob("*.h"))}
    for header in distinct.values():
        yield Case([*C99, NO_CUDA], (header.name,), NO_CALLER)
    yield Case([*C99, "-DMAGMA_ILP64"], ("magma_v2.h",), NO_CALLER, "32-bit magma_int_t")
    yield Case([*C99, "-DMAGMA_NO_V1"], ("magma.h",), NO_CALLER, "include magma_v2.h instead")
    for language in (C99, CXX11):
        for magma in ("magma_v2.h", "magma.h"):
            yield Case([*language, NO_CUDA], (magma, *OTHER_INTERFACES))
        for prefix in cuda_prefixes:
            compiler = [*language, "-DEXPECT_CUDA", "-isystem", str(cuda_include(prefix))]
            for headers in (
                ("magma_v2.h",),
                ("magma_v2.h", *CUDA_V2),
                (*CUDA_V2, "magma_v2.h"),
                ("cublas.h", "magma_v2.h"),
                ("magma.h", "cublas.h"),
                ("cublas.h", "magma.h"),
                (*CUDA_V2, "magma.h"),
            ):
                yield Case(compiler, (*OTHER_INTERFACES, *headers))


def _smaller_interfaces(include: Path, cuda_prefixes: list[Path]) -> Iterator[Case]:
    """Each header alone, then all of them beside MAGMA's, CUDA's, ArrayFire's and QMCPACK's."""
    yield Case([*C99, NO_CUDA], ("af/cuda.h",), NO_CALLER)
    for header in SMALLER_CXX:
        yield Case([*CXX11, NO_CUDA], (header,), NO_CALLER)
    arrayfire = f"-I{NEIGHBOURS}/arrayfire"
    for language, ours in ((C99, SMALLER_C), (CXX11, SMALLER_CXX)):
        yield Case([*language, NO_CUDA], (*ours, "magma.h"), SMALLER_CALLER)
        for prefix in cuda_prefixes:
            compiler = [*language, "-isystem", str(cuda_include(prefix))]
            yield Case(compiler, (*ours, *CUDA_V2), SMALLER_CALLER)
            yield Case(compiler, ("cublas.h", "magma.h", *ours), SMALLER_CALLER)
        # _problem puts our folder last, unless it is already on the path.
        for paths in ([arrayfire], [f"-I{include}", arrayfire]):
            for headers in (("af/exception.h", *ours), (*ours, "af/exception.h")):
                compiler = [*language, NO_CUDA, "-DEXPECT_ARRAYFIRE", *paths]
                yield Case(compiler, headers, SMALLER_CALLER)
    compiler = [*CXX11, NO_CUDA, "-DEXPECT_QMCPACK", f"-I{NEIGHBOURS}/qmcpack"]
    yield Case(compiler, ("Common/Queue.hpp", *SMALLER_CXX), SMALLER_CALLER)
    yield Case(compiler, (*SMALLER_CXX, "Common/Queue.hpp", "CUDA/QueueCUDA.hpp"), SMALLER_CALLER)


def _hip_programs(cuda_prefixes: list[Path], hip: Path | None) -> Iterator[Case]:
    """CUDA's headers are on the path too, and must stay out."""
    paths = [f"-isystem{cuda_include(prefix)}" for prefix in cuda_prefixes[:1]]
    paths += [f"-isystem{hip}"] if hip else []
    c = ("magma.h", *OTHER_INTERFACES, "psb_cuda_env.h")
    cxx = ("qmcpack/QueueCUDA.hpp", "qmcpack/DualVector.hpp", "magma_v2.h", *OTHER_INTERFACES)
    for language, ours in ((C99, c), (CXX11, cxx)):
        compiler = [*language, *paths, f"-I{NEIGHBOURS}/hipified", "-DEXPECT_HIP_PROGRAM"]
        yield Case([*compiler, AMD, "-DMAGMARS_NO_HIP_HEADERS"], ours, HIP_CALLER)
        if hip:
            compiler.append("-DEXPECT_HIP")
            yield Case([*compiler, "-DMAGMA_HAVE_HIP"], (*ours, *HIP), HIP_CALLER)
            yield Case([*compiler, AMD], (*HIP, "renames_cuda.h", *ours), HIP_CALLER)
    yield Case([*C99, *paths, AMD], (*SMALLER_C, "magma_v2.h"), SMALLER_CALLER)
    # CUDA programs: one that also calls the HIP routines, and one that only has HIP installed.
    if hip and cuda_prefixes:
        both = [*C99, *paths, AMD, "-DMAGMA_HAVE_CUDA", NO_CUDA]
        yield Case(both, (*HIP, "magmars_hip.h", *OTHER_INTERFACES))
        yield Case([*C99, *paths, "-DEXPECT_CUDA"], c)


def _operators_and_lapack(cuda_prefixes: list[Path], hip: Path | None) -> Iterator[Case]:
    """They fit beside the vendors' complex types, and take no name from a program unasked."""
    for language in (C99, CXX11):
        yield Case([*language, NO_CUDA, "-DADD_"], OPERATORS_AND_LAPACK, OPERATORS_CALLER)
        yield Case([*language, NO_CUDA], ("magma.h", "magma_lapack.h"), OWN_NAMES)
    yield Case([*CXX11, NO_CUDA, "-DADD_"], ("magma.h",), OWN_NAMES)
    yield Case([*C99, NO_CUDA], ("lapacke.h", *OPERATORS_AND_LAPACK), OPERATORS_CALLER)
    for prefix in cuda_prefixes:
        compiler = [*CXX11, f"-isystem{cuda_include(prefix)}"]
        yield Case(compiler, (*CUDA_V2, "complex", *OPERATORS_AND_LAPACK), OPERATORS_CALLER)
    if hip:
        headers = (*OPERATORS_AND_LAPACK, *HIP, "hip/hip_complex.h")
        yield Case([*CXX11, f"-isystem{hip}", AMD], headers, OPERATORS_CALLER)


def _problem(include: Path, case: Case) -> str | None:
    label = " then ".join(case.headers)
    command = [*case.compiler, f"-I{include}", "-fsyntax-only", "-"]
    try:
        run(command, including(*case.headers) + case.body)
    except ToolError as error:
        return None if case.error and case.error in str(error) else f"{label}: {error}"
    return f'{label}: compiled, but should fail with "{case.error}"' if case.error else None


def _nvcc_problem(include: Path, nvcc: Path) -> str | None:
    prefix = nvcc.parent.parent
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "caller.cu")
        headers = including("magma_v2.h", *OTHER_INTERFACES, *OPERATORS_AND_LAPACK)
        source.write_text(headers + CALLER.read_text() + OPERATORS_CALLER)
        # conda-forge's nvcc finds its own parts only through a package that brings another GCC.
        path = f"{prefix}/bin:{prefix}/nvvm/bin:{os.environ['PATH']}"
        command = ["env", f"PATH={path}", str(nvcc), "-noprof"]
        command += ["-ldir", f"{prefix}/nvvm/libdevice", "-isystem", str(cuda_include(prefix))]
        command += ["-isystem", f"{cuda_include(prefix)}/cccl", f"-I{include}", "-DEXPECT_CUDA"]
        try:
            run([*command, "-Werror", "all-warnings", "-ptx", source, "-o", f"{source}.ptx"])
        except ToolError as error:
            return f"nvcc: {error}"
    return None


def _inline_helpers_problem(include: Path) -> str | None:
    try:
        build_and_run([*C99, NO_CUDA, f"-I{include}"], INLINE_HELPERS.read_text())
    except ToolError as error:
        return f"inline helpers: {error}"
    return None
