"""Runs a program with the library preloaded, and holds the trace to its `expect:` lines."""

import os
import re
import subprocess
import sys

library, program = sys.argv[1:]
environment = os.environ | {"LD_PRELOAD": library, "MAGMARS_TRACE": "calls"}
result = subprocess.run(
    [program], env=environment, stderr=subprocess.PIPE, text=True, check=False
)

steps = result.stderr.split("expect: ")[1:]
wrong = [] if steps else ["any expectation"]
for step in steps:
    expected = step.partition("\n")[0].split()
    ours = set(re.findall(r"^magmars: call (\w+?)(?:_internal)?\(", step, re.MULTILINE))
    print(f"expected {' '.join(expected)}; ours were {' '.join(sorted(ours))}")
    wrong += [item for item in expected if (item[1:] in ours) != (item[0] == "+")]

remarks = re.findall(r"^(?!expect: |magmars: call ).+", result.stderr, re.MULTILINE)
print(*remarks, sep="\n")
if result.returncode == 77:
    sys.exit(77)
if result.returncode != 0 or wrong:
    print("The end of stderr:", *result.stderr.splitlines()[-20:], sep="\n")
    sys.exit(f"exit status {result.returncode}; not met: {wrong}")
