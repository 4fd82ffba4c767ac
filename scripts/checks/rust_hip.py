"""Reads what the Rust sources assume of HIP, and spells it as C++."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .compiler import ToolError, run

PLAIN_TYPES = {
    "c_char": "char",
    "c_int": "int",
    "c_uint": "unsigned",
    "c_void": "void",
    "cuComplex": "Complex<float>",
    "cuDoubleComplex": "Complex<double>",
    "f32": "float",
    "f64": "double",
    "i8": "signed char",
    "i32": "int",
    "i64": "long",
    "u8": "unsigned char",
    "u32": "unsigned",
    "u64": "unsigned long",
    "usize": "unsigned long",
}
STATUSES = {
    "hipblas": ("hipblasStatus_t", "HIPBLAS_STATUS_SUCCESS"),
    "hipsolver": ("hipsolverStatus_t", "HIPSOLVER_STATUS_SUCCESS"),
    "hipsparse": ("hipsparseStatus_t", "HIPSPARSE_STATUS_SUCCESS"),
    "hiprtc": ("hiprtcResult", "HIPRTC_SUCCESS"),
    "hip": ("hipError_t", "hipSuccess"),
}
RENAMED = {"CUBLAS_GEMM_DFALT": "HIPBLAS_GEMM_DEFAULT"}


@dataclass
class Assumptions:
    aliases: dict[str, str]
    constants: dict[str, tuple[str, int]]
    structs: dict[str, dict[str, str]]
    functions: dict[str, str]


def amds_name(nvidias: str) -> str:
    plain = re.sub("^CU(DA)?", "HIP", re.sub("^cu(da)?", "hip", nvidias))
    return RENAMED.get(nvidias, plain.replace("DnHandle_t", "Handle_t"))


def in_cxx(rust: str) -> str:
    rust = rust.strip()
    if pointer := re.fullmatch(r"\*(?:mut|const) (.*)", rust, re.DOTALL):
        return in_cxx(pointer[1]) + "*"
    if array := re.fullmatch(r"\[(.*); (\d+)\]", rust):
        return f"{in_cxx(array[1])}[{array[2]}]"
    name = rust.split("::")[-1]
    return PLAIN_TYPES.get(name) or amds_name(name)


def function_type(name: str, parameters: list[str], result: str = "") -> str:
    status = next(types[0] for start, types in STATUSES.items() if name.startswith(start))
    return f"{in_cxx(result or status)}({', '.join(in_cxx(it) for it in parameters if it.strip())})"


def code_of(path: Path) -> str:
    """Without comments and tests."""
    return re.sub("//.*", "", path.read_text()).split("#[cfg(test)]\nmod ")[0]


def bracketed(code: str, opening: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each match of `opening`, which ends with a bracket, and what that bracket encloses."""
    for match in re.finditer(opening, code):
        depth = 1
        for bracket in re.compile(r"[(){}]").finditer(code, match.end()):
            depth += 1 if bracket[0] in "({" else -1
            if depth == 0:
                yield match, code[match.end() : bracket.start()]
                break


def declared(source: Path) -> Assumptions:
    """Every item of sys.rs. One that cannot be read is an error, so that none goes unchecked."""
    code = code_of(source / "backend/hip/sys.rs")

    def take(pattern: str) -> list[tuple[str, ...]]:
        nonlocal code
        found = [match.groups("") for match in re.finditer(pattern, code)]
        code = re.sub(pattern, "", code)
        return found

    take(r"#!\[.*\]|\buse [^;]*;")
    aliases = {name: in_cxx(rust) for name, rust in take(r"pub type (\w+) = ([^;]+);")}
    constants = {
        name: (in_cxx(rust), int(value, 0))
        for name, rust, value in take(r"pub const (\w+): (\w+) = (\d\w*);")
    }
    structs = {
        name: {field: in_cxx(rust) for field, rust in re.findall(r"(\w+): ([^,]+),", body)}
        for name, body in take(r"#\[repr\(C\)\]\s*(?:#\[.*\]\s*)*pub struct (\w+) \{([^}]*)\}")
    }
    functions = {
        name: function_type(name, parameters.split(","), result)
        for names, parameters, result in take(r"(\w+|\[[\w,\s]+\])\(([^()]*)\)(?: -> ([^;]+))?;")
        for name in re.findall(r"\w+", names)
    }
    take(r"functions! \{\s*\}")
    if code.strip():
        raise ToolError(f"sys.rs: cannot check {' '.join(code.split())}")
    constants |= {success: (status, 0) for status, success in STATUSES.values()}
    return Assumptions(aliases, constants, structs, functions)


def mirrored_names(code: str) -> set[str]:
    """NVIDIA's functions that go through `mirrored!`, or through any macro built on it."""
    bodies = list(bracketed(code, r"macro_rules! (\w+) \{"))
    macros = {"mirrored"}
    while True:
        call = rf"\b({'|'.join(macros)})!\("
        callers = {match[1] for match, body in bodies if re.search(call, body)}
        if callers <= macros:
            break
        macros |= callers
    arguments = " ".join(text for _, text in bracketed(code, call))
    return set(re.findall(r"\bcu(?:blas|solver|sparse)[A-Z]\w*\b(?<!_t)", arguments))


def cudarc_signatures(crate: Path) -> dict[str, list[str]]:
    modules = [crate / f"src/{name}/sys/mod.rs" for name in ("cublas", "cusolver", "cusparse")]
    code = "".join(module.read_text() for module in modules)
    return {
        name: re.findall(r"\w+: ([^,]+)", parameters)
        for name, parameters in re.findall(r"pub unsafe fn (\w+)\(([^)]*)\)", code)
    }


def find_cudarc(root: Path) -> Path:
    manifest = f"--manifest-path={root}/Cargo.toml"
    packages = json.loads(run(["cargo", "metadata", "--locked", "--format-version=1", manifest]))
    return next(
        Path(it["manifest_path"]).parent for it in packages["packages"] if it["name"] == "cudarc"
    )


def twins(original: str, parameters: list[str], rocm: int) -> dict[str, str]:
    """The functions that mirror.rs may call in place of NVIDIA's, with the types that it gives."""
    name = amds_name(original).removesuffix("_64").replace("_v2", "")
    name += "_v2" if name.endswith("Ex") and rocm == 6 else ""
    narrow = {name: function_type(name, [it.replace("i64", "i32") for it in parameters])}
    wide = name + "_64" if original.endswith("_64") else name
    return narrow | {wide: function_type(name, parameters)}


def all_code(source: Path) -> str:
    return "\n".join(code_of(path) for path in sorted(source.rglob("*.rs")))


def assumptions(source: Path, cudarc: Path, rocm: int) -> Assumptions:
    found, signatures = declared(source), cudarc_signatures(cudarc)
    for original in mirrored_names(all_code(source)):
        if original not in signatures:
            raise ToolError(f"{original}: cudarc does not declare it")
        found.functions |= twins(original, signatures[original], rocm)
    return found


def mistranslations(source: Path) -> list[str]:
    """The entries of mirror.rs's table of enums that do not lead to AMD's name for the same."""
    table = " ".join(
        text for _, text in bracketed(code_of(source / "backend/hip/mirror.rs"), r"\nenums! \{")
    )
    pairs = re.findall(r"(\w+) => (\w+)", table)
    if not pairs:
        return ["mirror.rs: its table of enums was not found"]
    return [f"{old}: translated to {new}" for old, new in pairs if new != amds_name(old)]
