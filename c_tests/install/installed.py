"""An installed prefix that has been moved, and the means to build programs against it."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from functools import cache
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
PRODUCTS = Path(
    os.environ.get("MAGMARS_PRODUCTS", CHECKOUT / "target/release")
).resolve()
VERSION = re.search(
    r'^version = "(.*)"', (CHECKOUT / "Cargo.toml").read_text(), re.MULTILINE
)[1]
SQUARE = "7 10 15 22\n"

_scratch = tempfile.TemporaryDirectory(prefix="magmars-install-")
SCRATCH = Path(_scratch.name).resolve()
CONSUMER = shutil.copytree(Path(__file__).parent / "consumer", SCRATCH / "consumer")
BUILD = SCRATCH / "build"


def attempt(*command, cwd=SCRATCH, **variables):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("LD_", "MAGMA", "PKG_CONFIG", "GIT_", "DESTDIR"))
    }
    environment = inherited | {"MAGMARS_BACKEND": "cpu"} | variables
    return subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True, check=False
    )


def run(*command, **options):
    result = attempt(*command, **options)
    if result.returncode != 0:
        raise AssertionError(
            f"{command} gave {result.returncode}\n{result.stdout}{result.stderr}"
        )
    return result.stdout


def build_magmars(folder):
    parts = [f"-DMAGMARS_BUILD_{part}=OFF" for part in ("TESTS", "BENCH", "EXAMPLES")]
    run("cmake", "-S", CHECKOUT, "-B", folder, f"-DMAGMARS_PREBUILT={PRODUCTS}", *parts)
    run("cmake", "--build", folder)


@cache
def prefix():
    """Neither the folder that it was built in nor the one that it was installed to is left."""
    build_magmars(BUILD)
    run("cmake", "--install", BUILD, "--prefix", SCRATCH / "first")
    shutil.rmtree(BUILD)
    return (SCRATCH / "first").rename(SCRATCH / "moved")


def magma_root():
    return prefix() / "lib/magmars/dropin"


def contents(folder):
    """Each file's size and each link's target, by relative path."""
    return {
        str(path.relative_to(folder)): path.readlink()
        if path.is_symlink()
        else path.stat().st_size
        for path in folder.rglob("*")
        if path.is_symlink() or path.is_file()
    }


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = SCRATCH / self.id()
        self.folder.mkdir()
        self.addCleanup(shutil.rmtree, self.folder)

    def configure(self, route, *options):
        run("cmake", "-S", CONSUMER, "-B", self.folder, f"-DROUTE={route}", *options)

    def check_build(self, library):
        run("cmake", "--build", self.folder)
        self.check_program(self.folder / "shared", library)
        self.check_program(self.folder / "static", None)

    def check_program(self, program, library, **variables):
        """It computes rightly with that one copy of the shared library, or with none."""
        self.assertEqual(run(program, **variables), SQUARE)
        loaded = {
            Path(path).resolve() for path in run("ldd", program, **variables).split()
        }
        ours = [
            path
            for path in loaded
            if path.name.startswith("libmagmars") and path.exists()
        ]
        self.assertEqual(ours, [library.resolve()] if library else [])

    def check_pkg_config(self, root, name, version):
        def ask(*options):
            return run(
                "pkg-config", *options, name, PKG_CONFIG_PATH=root / "lib/pkgconfig"
            ).split()

        self.assertEqual(ask("--modversion"), [version])
        program = self.folder / name
        compile_it = ["cc", CONSUMER / "consumer.c", "-o", program, *ask("--cflags")]
        run(*compile_it, *ask("--libs"))
        self.check_program(
            program, prefix() / "lib/libmagmars.so", LD_LIBRARY_PATH=root / "lib"
        )
        archive = {f"-l{name}": f"-l:lib{name}.a"}
        run(
            *compile_it,
            *(archive.get(flag, flag) for flag in ask("--static", "--libs")),
        )
        self.check_program(program, None)
