"""The modules `magma` and `magma2`, by each way that a program can get them."""

from installed import CHECKOUT, CONSUMER, PRODUCTS, Case, magma_root, prefix, run

SOURCE = CONSUMER / "fortran/consumer.f90"


class Modules(Case):
    def check_link(self, root, *options):
        program = self.folder / "program"
        link = ["gfortran", SOURCE, "-o", program, *options, f"-L{root}/lib", "-lmagma"]
        run(*link, cwd=self.folder)
        library = prefix() / "lib/libmagmars.so"
        self.check_program(program, library, LD_LIBRARY_PATH=root / "lib")

    def check_project(self, library, *options):
        run("cmake", "-S", SOURCE.parent, "-B", self.folder, *options)
        run("cmake", "--build", self.folder)
        self.check_program(self.folder / "consumer", library)

    def test_each_root_needs_only_libmagma(self):
        for root in (magma_root(), magma_root().with_name("dropin-hip")):
            self.check_link(root, f"-I{root}/include")

    def test_the_installed_sources_compile_alone(self):
        sources = [magma_root() / f"include/{name}.F90" for name in ("magma", "magma2")]
        strictly = ["-std=f2008", "-Wall", "-Wextra", "-Werror"]
        run("gfortran", "-c", *strictly, *sources, cwd=self.folder)
        self.check_link(magma_root())

    def test_find_package(self):
        self.check_project(
            prefix() / "lib/libmagmars.so", f"-DCMAKE_PREFIX_PATH={prefix()}"
        )

    def test_inside_a_fortran_project(self):
        self.check_project(
            self.folder / "magmars/lib/libmagmars.so",
            f"-DSOURCES={CHECKOUT}",
            f"-DMAGMARS_PREBUILT={PRODUCTS}",
        )
