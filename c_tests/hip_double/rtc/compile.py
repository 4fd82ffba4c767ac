"""Compiles FOLDER/source, in HIP's device language, to FOLDER/code for the double's runtime.

usage: compile.py G++ RUNTIME_LIBRARY FOLDER [HIPRTC_OPTION...]
"""

import os
import re
import subprocess
import sys

MOST_SHARED_BYTES = 64 << 10
LANGUAGE = os.path.join(os.path.dirname(__file__), "device_language.hpp")
# The double's arithmetic is always as these ask.
WITHOUT_EFFECT = {
    "-O3",
    "-fno-strict-aliasing",
    "-fno-gpu-flush-denormals-to-zero",
    "-fhip-fp32-correctly-rounded-divide-sqrt",
}
CODE_FLAGS = [
    "-Og",
    "-w",
    "-fPIC",
    "-fvisibility=hidden",
    "-fno-exceptions",
    "-fno-math-errno",
    "-fno-strict-aliasing",
    "-fno-section-anchors",
    "-fsanitize=alignment,bounds",
    "-fsanitize-undefined-trap-on-error",
]
EXPORT = 'extern "C" [[gnu::visibility("default")]] const'
KERNEL = re.compile(
    r"__global__\s+void\s+(?:__launch_bounds__\s*\(([^{;]*?)\)\s*)?(\w+)\s*\("
)
DYNAMIC_SHARED = re.compile(r"extern\s+__shared__([^;]*\[\])\s*;")


def output_of(command: list[str], text: str) -> str:
    result = subprocess.run(
        command, input=text, stdout=subprocess.PIPE, text=True, check=False
    )
    if result.returncode != 0:
        sys.exit(1)
    return result.stdout


def as_host_code(text: str, target: str) -> str:
    """Rewrites preprocessed text, and adds what the runtime looks up."""
    exports = [f'{EXPORT} char hip_double_target[] = "{target}";']
    for bounds, name in KERNEL.findall(text):
        arguments = f"{name}, {bounds}" if bounds else name
        description = f"hip_double::describe<{name}>({arguments})"
        exports.append(
            f"{EXPORT} hip_double::Kernel hip_double_kernel_{name} = {description};"
        )
    text = KERNEL.sub(
        lambda found: f"void {found[2]}(" + "\n" * found[0].count("\n"), text
    )
    text = DYNAMIC_SHARED.sub(r'extern \1 asm("hip_double_dynamic_shared");', text)
    return text.replace("__shared__", "static") + "\n".join(exports)


def shared_bytes(assembly: str) -> dict[str, int]:
    """For each kernel, the size of the zeroed variables that its code can reach."""
    sizes = dict(re.findall(r"^\t\.comm\t(\w+),(\d+)", assembly, re.MULTILINE))
    sizes.update(re.findall(r"^(\w+):\n\t\.zero\t(\d+)", assembly, re.MULTILINE))
    parts = re.split(r"^(\w[\w.]*):$", assembly, flags=re.MULTILINE)
    # These directives end a symbol, or announce the next.
    bodies = (
        re.split(r"\t\.(?:size|type|local|globl|weak)\t", body)[0]
        for body in parts[2::2]
    )
    uses = {
        name: set(re.findall(r"\w[\w.]*", body))
        for name, body in zip(parts[1::2], bodies)
    }
    totals = {}
    for kernel in re.findall(r"^hip_double_kernel_(\w+):", assembly, re.MULTILINE):
        reached, pending = set(), {f"hip_double_kernel_{kernel}"}
        while pending:
            name = pending.pop()
            reached.add(name)
            pending |= uses.get(name, set()) - reached
        totals[kernel] = sum(int(sizes.get(name, 0)) for name in reached)
    return totals


def shared_size_exports(assembly: str) -> str:
    lines = ["\t.section .rodata", "\t.balign 4"]
    for kernel, size in shared_bytes(assembly).items():
        if size > MOST_SHARED_BYTES:
            sys.exit(
                f"error: {kernel} has {size} bytes of shared memory, which is too much"
            )
        symbol = f"hip_double_shared_{kernel}"
        lines += [f"\t.globl {symbol}", f"{symbol}:", f"\t.long {size}"]
    return "\n".join(lines) + "\n"


def main(compiler: str, runtime: str, folder: str, *options: str) -> None:
    target, standard, macros = "gfx90a", "-std=c++14", []
    for option in options:
        if found := re.fullmatch(
            r"--(?:offload-arch|gpu-architecture)=(gfx\S+)", option
        ):
            target = found[1]
        elif option.startswith("-std="):
            standard = option
        elif option.startswith("-D"):
            macros.append(option)
        elif option not in WITHOUT_EFFECT:
            sys.exit(f"error: unknown argument: {option}")
    if standard != "-std=c++17":
        sys.exit(
            f"error: the double compiles C++17 alone, and was asked for {standard}"
        )

    preprocess = [compiler, "-E", "-nostdinc", "-include", LANGUAGE, standard, *macros]
    text = output_of([*preprocess, "-x", "c++", f"{folder}/source"], "")
    translate = [
        compiler,
        "-S",
        standard,
        *CODE_FLAGS,
        "-x",
        "c++-cpp-output",
        "-o",
        "-",
        "-",
    ]
    assembly = output_of(translate, as_host_code(text, target))
    link = [
        compiler,
        "-shared",
        "-nostdlib",
        "-s",
        "-o",
        f"{folder}/code",
        "-x",
        "assembler",
        "-",
    ]
    libraries = ["-x", "none", runtime, "-lm", "-lc", "-lgcc"]
    output_of([*link, *libraries], assembly + shared_size_exports(assembly))


if __name__ == "__main__":
    main(*sys.argv[1:])
