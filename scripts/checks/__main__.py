"""Runs one check, and lists what it finds."""

import argparse
import sys
from pathlib import Path

from . import compiles, exports, fortran, hip_interface, parity, tested
from .compiler import ToolError
from .rust_hip import find_cudarc

ROOT = Path(__file__).resolve().parents[2]


def absolute(text: str) -> Path:
    return Path(text).resolve()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m checks")
    parser.add_argument("--include", type=absolute, default=ROOT / "include")
    checks = parser.add_subparsers(required=True)

    check = checks.add_parser("exports", help=exports.__doc__)
    check.add_argument("library", type=absolute)
    check.set_defaults(run=lambda given: exports.problems(given.include, given.library))

    check = checks.add_parser("parity", help="Our headers agree with MAGMA's.")
    check.add_argument("magma", type=absolute, help="the prefix where MAGMA is installed")
    check.add_argument("cuda", type=absolute, help="the prefix where CUDA's headers are installed")
    check.add_argument("--hip", type=absolute, help="the folder of HIP's headers")
    check.set_defaults(
        run=lambda given: [
            *parity.problems(given.include, given.magma, given.cuda),
            *fortran.problems(given.include, given.magma, given.cuda),
            *(parity.hip_problems(given.include, given.magma, given.hip) if given.hip else []),
        ]
    )

    check = checks.add_parser("compiles", help=compiles.__doc__)
    check.add_argument("cuda", type=absolute, nargs="*", help="prefixes with CUDA's headers")
    check.add_argument("--hip", type=absolute, help="the folder of HIP's headers")
    check.set_defaults(run=lambda given: compiles.problems(given.include, given.cuda, given.hip))

    check = checks.add_parser("hip", help=hip_interface.__doc__)
    check.add_argument("headers", type=absolute, help="the folder of ROCm 6's headers")
    check.add_argument("wheel", type=absolute, help="where ROCm 7's hip-python is installed")
    check.add_argument("runtime", type=absolute, help="the prefix where libamdhip64 is installed")
    check.set_defaults(
        run=lambda given: hip_interface.problems(
            ROOT / "src", find_cudarc(ROOT), given.headers, given.wheel, given.runtime
        )
    )

    check = checks.add_parser("tested", help=tested.__doc__)
    check.add_argument("library", type=absolute)
    check.add_argument("build", type=absolute, help="where run_tests has run with --count-calls")
    check.set_defaults(run=lambda given: tested.problems(given.library, given.build))

    arguments = parser.parse_args()
    try:
        found = sorted(arguments.run(arguments))
    except ToolError as error:
        found = [str(error)]
    for problem in found:
        print(problem, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
