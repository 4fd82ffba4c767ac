"""Programs that never call the library do the same with it preloaded, whatever its settings."""

import os
import subprocess
import sys

library, bystander = sys.argv[1:]
# All that may be added to the process: the library, and the unwinder that it is linked to.
ADDED = {f"library {os.path.basename(library)}", "library libgcc_s.so.1"}

PROGRAMS = [
    [bystander],
    ["sh", "-c", "echo one | tr a-z A-Z; echo two >&2; exit 3"],
    [
        sys.executable,
        "-c",
        "import math, os; print(math.sin(2), len(os.listdir('/proc/self/task')))",
    ],
]
SETTINGS = [
    {},
    {"MAGMARS_TRACE": "summary", "MAGMARS_CHECK": "1", "MAGMARS_BACKEND": "cuda"},
    {"MAGMARS_TRACE": "nonsense", "MAGMARS_BACKEND": "nonsense"},
]


def observe(command, settings, preload):
    environment = os.environ | settings | {"LD_PRELOAD": preload}
    result = subprocess.run(
        command, env=environment, capture_output=True, text=True, check=False
    )
    lines = result.stdout.splitlines()
    assert lines, result
    if command == [bystander]:
        assert result.returncode == 0, result
        assert (ADDED <= set(lines)) == bool(preload), result
    return (
        result.returncode,
        result.stderr,
        [line for line in lines if line not in ADDED],
    )


for command in PROGRAMS:
    for settings in SETTINGS:
        alone, preloaded = (
            observe(command, settings, ""),
            observe(command, settings, library),
        )
        assert alone == preloaded, f"{command} with {settings}:\n{alone}\n{preloaded}"
