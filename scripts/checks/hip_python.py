"""Makes a C++ header of AMD's hip-python, which AMD generates from ROCm's headers.

Its Cython files give the declarations, and its compiled modules the values that those leave out.
"""

import importlib
import re
import sys
from collections.abc import Iterable
from pathlib import Path

MODULES = ("hip", "hiprtc", "hipblas", "hipsolver", "hipsparse")
BLOCK = r'^    c(?:type)?def (enum|struct) (\w+)(?: "(\w+)")?:\n((?:        .*\n)+)'


class HipPython:
    def __init__(self, prefix: Path) -> None:
        sys.path.insert(0, str(prefix))
        modules = [importlib.import_module(f"hip.{name}") for name in MODULES]
        sys.path.pop(0)
        self.compiled = {name: it for module in modules for name, it in vars(module).items()}
        # Each name's declaration. An enumerator's is its enum's name.
        self.declarations: dict[str, str] = {}
        for module in MODULES:
            self.read(prefix / f"hip/c{module}.pxd")

    def read(self, path: Path) -> None:
        text = re.sub(" *#.*", "", path.read_text())
        for name in re.findall(r"^    cdef int (\w+)$", text, re.MULTILINE):
            if name in self.compiled:
                self.declarations[name] = f"constexpr long {name} = {self.compiled[name]};"
        for kind, name, c_name, body in re.findall(BLOCK, text, re.MULTILINE):
            if kind == "enum":
                self.add_enum(name)
            else:
                self.add_struct(name, c_name or name, body)
        for meaning, name in re.findall(r"^    ctypedef ([\w *]+) (\w+)$", text, re.MULTILINE):
            if not meaning.startswith("struct"):
                self.declarations[name] = f"typedef {meaning} {name};"
        # A function's symbol may differ from the name by which programs call it.
        loader = path.with_suffix(".pyx").read_text()
        symbols = dict(re.findall(r'&_(\w+)__funptr,\s*"(\w+)"', loader))
        for result, name, rest in re.findall(r"^cdef ([\w *]+) (\w+)(\(.*\))", text, re.MULTILINE):
            symbol = symbols.get(name, name)
            self.declarations[symbol] = f"{result} {symbol}{rest};"

    def add_enum(self, name: str) -> None:
        members = getattr(self.compiled.get(name), "__members__", {})
        values = ", ".join(f"{member} = {int(value)}" for member, value in members.items())
        self.declarations[name] = f"enum {name} {{ {values} }};"
        self.declarations |= {member: f"using _{member} = {name};" for member in members}

    def add_struct(self, name: str, c_name: str, body: str) -> None:
        fields = re.sub(r"(\[\d+\]) (\w+)", r" \2\1", body).replace("pass\n", "").replace("\n", ";")
        self.declarations[name] = f"typedef {c_name} {name};"
        self.declarations[c_name] = f"struct {c_name} {{ {fields} }};"

    def size_of(self, struct: str) -> int:
        """The true size, which the declarations cannot give, as they leave out bit fields' widths."""
        wrapper = self.compiled[re.sub(r"R\d+$", "", struct)]
        return int(wrapper().c_sizeof())

    def header(self, names: Iterable[str]) -> str:
        """Declares those of the names that it knows, after whatever they need."""
        lines: list[str] = []
        pending = dict(self.declarations)

        def declare(name: str) -> None:
            if declaration := pending.pop(name, None):
                for word in re.findall(r"\w+", "" if declaration[:5] == "enum " else declaration):
                    declare(word)
                lines.append(declaration)

        for name in names:
            declare(name)
        return "\n".join(lines) + "\n"
