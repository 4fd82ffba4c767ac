"""Each v1 and Fortran wrapper hands every argument to its routine, and gives back its result.

The routine and its wrapper are called with the same values, no two alike, and must leave the same
line in the trace. Every integer is negative, so nothing is computed.

Usage: forwarding.py LIBRARY GENERATED_HEADERS
"""

import ctypes
import os
import re
import sys
import tempfile
from pathlib import Path

# A second call of these cannot repeat the first. The Fortran programs test them.
UNREPEATABLE = re.compile(r"magmaf_(malloc|free|mem_size|finalize)\w*")
# A routine's arguments of one type take these letters in turn.
LETTERS = {
    "bool": "y",
    "order": "R",
    "trans": "cT",
    "uplo": "L",
    "diag": "u",
    "side": "R",
    "norm": "I",
    "vec": "Vs",
    "range": "i",
    "vect": "P",
    "direct": "B",
    "storev": "r",
}


def complex_of(real):
    class Complex(ctypes.Structure):
        _fields_ = [("x", real), ("y", real)]

    return Complex


TYPES = {
    "void": None,
    "int": ctypes.c_int,
    "magma_int_t": ctypes.c_int,
    "magma_device_t": ctypes.c_int,
    "size_t": ctypes.c_size_t,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
    "magmaFloatComplex": complex_of(ctypes.c_float),
    "magmaDoubleComplex": complex_of(ctypes.c_double),
}


def prototypes(header):
    """Each function's result, and its parameters as pairs of a type and a name."""
    text = re.sub(r"\bconst ", "", header.read_text())
    found = re.findall(r"^(\w+ \**)(\w+)\((.*)\);", text, re.MULTILINE)
    return {
        name: (result.strip(), re.findall(r"(\w+ \**)(\w+)", parameters))
        for result, name, parameters in found
    }


class Caller:
    def __init__(self, path, log):
        self.library, self.log = ctypes.CDLL(path), log
        self.memory = ctypes.create_string_buffer(1 << 14)
        self.queue = ctypes.c_void_p()
        self.handler = ctypes.CFUNCTYPE(None)(lambda: None)
        self.library.magmars_set_error_handler(self.handler, None)
        self.library.magma_queue_create_internal(
            0, ctypes.byref(self.queue), None, None, 0
        )
        self.library.magmablasSetKernelStream(self.queue)

    def values(self, parameters):
        """For each parameter, the value for C and, if it is an enum, its letter."""
        for place, (spelling, _) in enumerate(parameters):
            kind = spelling.strip()
            enum = kind.removeprefix("magma_").removesuffix("_t")
            if kind.endswith("*"):
                first = ctypes.addressof(self.memory) // 64 * 64
                yield ctypes.c_void_p(first + 256 * (place + 1)), None
            elif kind == "magma_queue_t":
                yield self.queue, None
            elif enum in LETTERS:
                letter = LETTERS[enum][place % len(LETTERS[enum])]
                letter = ctypes.c_char(letter.encode())
                value = getattr(self.library, f"magma_{enum}_const")(letter)
                yield ctypes.c_int(value), letter
            elif kind.endswith("Complex"):
                yield TYPES[kind](place, place + 0.5), None
            else:
                yield TYPES[kind](-10 - place), None

    def call(self, name, result, arguments):
        """The call's line in the trace, what it wrote through its pointers, and its result."""
        function = getattr(self.library, name)
        function.restype = TYPES[result]
        ctypes.memset(self.memory, 0, len(self.memory))
        start = os.fstat(self.log).st_size
        returned = function(*arguments)
        trace = os.pread(self.log, 4096, start).decode()
        if isinstance(returned, ctypes.Structure):
            returned = bytes(returned)
        return re.match("magmars: call .*", trace)[0], self.memory.raw, returned

    def compare(self, routine, prototype, wrapper, its_prototype):
        result, parameters = prototype
        values = list(self.values(parameters))
        arguments = []
        if wrapper.endswith("_v1"):
            arguments = [value for value, _ in values if value is not self.queue]
        else:
            pairs = zip(values, parameters, its_prototype[1], strict=True)
            for (value, letter), (kind, _), (its_kind, _) in pairs:
                is_pointer_itself = kind.endswith("*") and its_kind == kind
                held = value if letter is None else letter
                arguments.append(value if is_pointer_itself else ctypes.byref(held))
        expected = self.call(routine, result, [value for value, _ in values])
        actual = self.call(wrapper, its_prototype[0], arguments)
        compared = 2 if its_prototype[0] == "void" else 3
        if actual[:compared] != expected[:compared]:
            print(f"FAILED: {wrapper}\n  gave {actual[::2]}\n  and not {expected[::2]}")
            return False
        print(f"forwarded: {wrapper}")
        return True


def pairs(folder):
    """Each wrapper that has its routine's own arguments, after that routine."""
    routines = prototypes(folder / "magma.h")
    wrappers = prototypes(folder / "magma_fortran.h")
    for wrapper, prototype in (wrappers | prototypes(folder / "magma_v1.h")).items():
        if wrapper in wrappers:
            routine, dropped = wrapper[:-1].replace("f_", "_", 1), None
        else:
            routine, dropped = wrapper.removesuffix("_v1"), "queue"
        if routine in routines and not UNREPEATABLE.fullmatch(wrapper):
            names = [name for _, name in routines[routine][1] if name != dropped]
            if names == [name for _, name in prototype[1]]:
                yield routine, routines[routine], wrapper, prototype


def main(library, folder):
    os.environ["MAGMARS_TRACE"] = "calls"
    # Python's own messages must not go into the trace.
    sys.stderr = os.fdopen(os.dup(2), "w")
    with tempfile.TemporaryFile() as log:
        os.dup2(log.fileno(), 2)
        caller = Caller(library, log.fileno())
        results = [caller.compare(*pair) for pair in pairs(Path(folder))]
    print(f"{sum(results)} of {len(results)} wrappers forward their arguments")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
