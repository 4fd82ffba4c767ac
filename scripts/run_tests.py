"""Runs a CMake build's tests, plainly, under a memory checker or on a real MAGMA.

ctest can neither put a command in front of each test nor shorten a test's own time limit, so this
writes the changed tests to a folder of their own and runs ctest there.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

SANITIZER = [
    "compute-sanitizer",
    "--error-exitcode=99",
    "--target-processes=application-only",
    # Some tests make calls fail on purpose.
    "--report-api-errors=no",
    "--print-limit=10",
]
# None follows child processes: the tests start those to watch them abort.
CHECKERS = {
    "valgrind": [
        "valgrind",
        "--error-exitcode=99",
        "--leak-check=full",
        "--errors-for-leak-kinds=definite",
        "--show-leak-kinds=definite",
        "--fair-sched=yes",
        f"--suppressions={Path(__file__).resolve().with_name('valgrind.supp')}",
    ],
    "compute-sanitizer": SANITIZER,
    "racecheck": [*SANITIZER, "--tool=racecheck"],
}
# Catches what an exit status cannot, such as an error in a forked child.
CHECKER_FOUND_ERRORS = "ERROR SUMMARY: [1-9]|========= Error|Target application returned an error"
# compute-sanitizer has then checked nothing, and does not pass on the test's own exit status.
CHECKER_SAW_NO_CUDA = "terminated before first instrumented API call"
ALL_SKIPPED = 77


def listed_tests(build: Path, selection: list[str]) -> list[dict[str, Any]]:
    command = ["ctest", "--show-only=json-v1", *selection]
    listing = subprocess.run(command, cwd=build, stdout=subprocess.PIPE, text=True, check=True)
    tests: list[dict[str, Any]] = json.loads(listing.stdout)["tests"]
    return tests


def cmake_call(function: str, *arguments: object) -> str:
    texts = (";".join(map(str, item)) if isinstance(item, list) else item for item in arguments)
    return f"{function}({' '.join(f'[==[{text}]==]' for text in texts)})\n"


def definition(test: dict[str, Any], given: argparse.Namespace) -> str:
    name, checker = test["name"], given.under
    command = test.get("command", [f"{name}-was-not-built"])
    properties = {entry["name"]: entry["value"] for entry in test.get("properties", [])}
    if checker:
        if "command" in test:
            command = [shutil.which(CHECKERS[checker][0]), *CHECKERS[checker][1:], *command]
        properties.setdefault("ENVIRONMENT", []).append("MAGMARS_TEST_QUICK=1")
        properties.setdefault("FAIL_REGULAR_EXPRESSION", []).append(CHECKER_FOUND_ERRORS)
        properties.setdefault("SKIP_REGULAR_EXPRESSION", []).append(CHECKER_SAW_NO_CUDA)
    if given.count_calls and "harness" in properties.get("LABELS", []):
        properties.setdefault("ENVIRONMENT", []).append("MAGMARS_TRACE=summary")
    if given.peer:
        preload = f"LD_PRELOAD={given.peer.resolve()}"
        # MAGMA's mixed-precision solvers race between their queues when the GPU is shared.
        settings = [preload, "MAGMARS_TEST_PEER=1", "CUDA_LAUNCH_BLOCKING=1"]
        properties.setdefault("ENVIRONMENT", []).extend(settings)
    if given.timeout:
        properties["TIMEOUT"] = given.timeout
    pairs = [item for pair in properties.items() for item in pair]
    return cmake_call("add_test", name, *command) + cmake_call(
        "set_tests_properties", name, "PROPERTIES", *pairs
    )


def run_ctest(folder: Path, jobs: int) -> int:
    command = ["ctest", "-j", str(jobs), "--output-on-failure", "--no-tests=error"]
    command += ["--output-junit", "junit.xml"]
    status = subprocess.run(command, cwd=folder, check=False).returncode
    if status != 0:
        return status
    totals = ElementTree.parse(folder / "junit.xml").getroot().attrib
    return ALL_SKIPPED if totals["skipped"] == totals["tests"] else 0


def main() -> int:
    parser = argparse.ArgumentParser(description="Runs a CMake build's tests.")
    parser.add_argument("build", type=Path, help="the CMake build folder")
    parser.add_argument("--under", choices=CHECKERS, help="run the tests labelled for it in this")
    parser.add_argument("--peer", type=Path, help="run the tests labelled peer on this libmagma.so")
    parser.add_argument("--count-calls", action="store_true", help="log the routines that ran")
    parser.add_argument("--tests", default=".", metavar="REGEX", help="only the names that match")
    parser.add_argument("--timeout", type=int, metavar="SECONDS", help="the limit for each test")
    parser.add_argument("--parallel", type=int, default=len(os.sched_getaffinity(0)))
    given = parser.parse_args()
    if not (given.build / "CTestTestfile.cmake").is_file():
        parser.error(f"{given.build} is not a configured CMake build")
    if given.under and not shutil.which(CHECKERS[given.under][0]):
        parser.error(f"{CHECKERS[given.under][0]} is not on PATH")

    label = "memcheck" if given.under else "peer" if given.peer else ""
    if given.under == "racecheck":
        label = "racecheck"
    labels = ["-L", f"^{label}$"] if label else []
    tests = listed_tests(given.build, ["-R", given.tests, *labels])
    if label and not tests:
        print(f"no test that matches is labelled {label}")
        return ALL_SKIPPED
    folder = given.build / "runs" / (given.under or label or "plain")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "CTestTestfile.cmake").write_text("".join(definition(test, given) for test in tests))
    return run_ctest(folder, given.parallel)


if __name__ == "__main__":
    sys.exit(main())
