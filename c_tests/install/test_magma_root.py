"""lib/magmars/dropin, as programs' finders and binaries built for the originals see it."""

import re
import shutil
import signal
import sys

from installed import CHECKOUT, CONSUMER, SQUARE, Case, attempt, magma_root, prefix, run

SIMPLE_GPU = ["simple_gpu-cpu", "simple_gpu-nvidia", "simple_gpu-amd"]


class Finders(Case):
    def test_magma_dir(self):
        self.configure("MAGMA_DIR", f"-DMAGMA_DIR={magma_root()}")
        self.check_build(prefix() / "lib/libmagmars.so")

    def test_pkg_config(self):
        self.check_pkg_config(magma_root(), "magma", "2.9.0")
        for name in SIMPLE_GPU:
            self.check_pkg_config(magma_root(), name, "1.0")

    def test_magma_pc_can_be_read_as_text(self):
        # SUNDIALS takes the version's digits, and links every other word of Libs unexpanded.
        text = (magma_root() / "lib/pkgconfig/magma.pc").read_text()
        self.assertEqual(re.findall("Version: (.*)", text), ["2.9.0"])
        self.assertEqual(re.findall("Libs: (.*)", text), ["-L${libdir} -lmagma -lm"])

    def test_the_hip_root_makes_a_hip_program(self):
        root = magma_root().with_name("dropin-hip")
        self.check_pkg_config(root, "magma", "2.9.0")
        source = CHECKOUT / "c_tests/standalone/hip_program.c"
        plain = source.read_text().replace("#define MAGMA_HAVE_HIP", "")
        (self.folder / "plain.c").write_text(plain)
        build = ["cc", "-Werror", "plain.c", f"-I{source.parent}", f"-I{root}/include"]
        run(*build, f"-L{root}/lib", "-lmagma", "-lm", cwd=self.folder)
        run(self.folder / "a.out", LD_LIBRARY_PATH=root / "lib")


class Binaries(Case):
    def link_to_originals(self, sonames, path_tag):
        """Builds the consumer against libraries of those SONAMEs, whose routines all abort."""
        self.originals = self.folder / "originals"
        self.originals.mkdir(exist_ok=True)
        compiled, source = self.folder / "consumer.o", self.folder / "original.c"
        run(
            "cc",
            "-c",
            CONSUMER / "consumer.c",
            "-o",
            compiled,
            f"-I{magma_root()}/include",
        )
        names = re.findall(r"U ((?:magma|gpu)_\w+)", run("nm", compiled))
        source.write_text(
            "".join(f"void {name}(void) {{ __builtin_abort(); }}" for name in names)
        )
        libraries = [self.originals / soname for soname in sonames]
        for library in libraries:
            run(
                "cc",
                "-shared",
                "-fPIC",
                source,
                "-o",
                library,
                f"-Wl,-soname,{library.name}",
            )
        program = self.folder / "program"
        flags = f"-Wl,--no-as-needed,{path_tag},-rpath,{self.originals}"
        run("cc", compiled, "-o", program, flags, *libraries)
        self.assertEqual(attempt(program).returncode, -signal.SIGABRT)
        return program

    def check_runs_on_ours(self, program):
        library = prefix() / "lib/libmagmars.so"
        self.check_program(program, library, LD_LIBRARY_PATH=magma_root() / "lib")

    def test_run_with_the_originals_deleted(self):
        for sonames in (
            ["libmagma.so", "libmagma_sparse.so", "libsimple_gpu-cpu.so.1"],
            ["libmagma.so.2", "libmagma_sparse.so.2", "libsimple_gpu-nvidia.so.1"],
            ["libmagma.so.2.9.0", "libsimple_gpu-amd.so.1"],
        ):
            program = self.link_to_originals(sonames, "--disable-new-dtags")
            shutil.rmtree(self.originals)
            self.assertIn(f"{sonames[0]}: cannot open", attempt(program).stderr)
            self.check_runs_on_ours(program)

    def test_the_library_path_beats_a_runpath(self):
        self.check_runs_on_ours(
            self.link_to_originals(["libmagma.so"], "--enable-new-dtags")
        )

    def test_only_preloading_beats_an_rpath(self):
        program = self.link_to_originals(["libmagma.so"], "--disable-new-dtags")
        on_path = attempt(program, LD_LIBRARY_PATH=magma_root() / "lib")
        self.assertEqual(on_path.returncode, -signal.SIGABRT)
        self.assertEqual(
            run(program, LD_PRELOAD=prefix() / "lib/libmagmars.so"), SQUARE
        )

    def test_all_names_give_one_runtime(self):
        names = [*magma_root().glob("lib/*.so*"), prefix() / "lib/libmagmars.so"]
        self.assertGreater(len(names), 10)
        count = "import ctypes, sys; print(len({ctypes.CDLL(n)._handle for n in sys.argv[1:]}))"
        self.assertEqual(run(sys.executable, "-c", count, *names), "1\n")
