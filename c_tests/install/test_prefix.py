"""What `cmake --install` and `cpack` give, and the ways to build against it."""

from installed import (
    CHECKOUT,
    VERSION,
    Case,
    build_magmars,
    contents,
    prefix,
    run,
)


class Prefix(Case):
    def test_holds_every_header_and_the_licences(self):
        installed = contents(prefix() / "include/magmars").items()
        self.assertEqual(
            {name: size for name, size in installed if not name.endswith(".mod")},
            contents(CHECKOUT / "include"),
        )
        licences = contents(prefix() / "share/doc/magmars")
        self.assertEqual(set(licences), {"LICENSE-APACHE", "LICENSE-MIT"})

    def test_links_stay_inside_it(self):
        for name in contents(prefix()):
            self.assertIn(
                prefix(), (prefix() / name).resolve(strict=True).parents, name
            )

    def test_command_preloads_the_library_beside_it(self):
        maps = run(prefix() / "bin/magmars", "run", "--", "cat", "/proc/self/maps")
        self.assertIn(str(prefix() / "lib/libmagmars.so.0"), maps)

    def test_find_package(self):
        self.configure(
            "find_package", f"-DCMAKE_PREFIX_PATH={prefix()}", f"-DVERSION={VERSION}"
        )
        self.check_build(prefix() / "lib/libmagmars.so")

    def test_find_package_refuses_a_later_version(self):
        with self.assertRaisesRegex(AssertionError, f"version: {VERSION}"):
            self.configure(
                "find_package", f"-DCMAKE_PREFIX_PATH={prefix()}", "-DVERSION=99"
            )

    def test_pkg_config(self):
        self.check_pkg_config(prefix(), "magmars", VERSION)

    def test_installing_twice_leaves_the_originals_alone(self):
        shared = self.folder / "prefix"
        originals = [
            shared / name
            for name in (
                "include/magma_v2.h",
                "include/simple_gpu.h",
                "include/af/cuda.h",
                "lib/libmagma.so",
                "lib/libmagma.a",
                "lib/libsimple_gpu-cpu.so.1",
                "lib/pkgconfig/magma.pc",
            )
        ]
        for path in originals:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("original")
        build_magmars(self.folder)
        for _ in range(2):
            run("cmake", "--install", self.folder, "--prefix", shared)
        self.assertEqual({path.read_text() for path in originals}, {"original"})
        self.assertEqual(
            [name for name in contents(prefix()) if "magmars" not in name], []
        )

    def test_packages_hold_the_prefix(self):
        build_magmars(self.folder)
        run("cpack", cwd=self.folder)
        [archive] = self.folder.glob(f"magmars-{VERSION}-*.tar.gz")
        [deb] = self.folder.glob(f"magmars_{VERSION}_*.deb")
        run("tar", "-xf", archive, cwd=self.folder)
        run("dpkg-deb", "--extract", deb, self.folder / "deb")
        for unpacked in (archive.name.removesuffix(".tar.gz"), "deb/usr"):
            self.assertEqual(contents(self.folder / unpacked), contents(prefix()))
            self.assertIn(
                VERSION, run(self.folder / unpacked / "bin/magmars", "--version")
            )
        depends = run("dpkg-deb", "--field", deb, "Depends")
        self.assertIn("libc6 (>=", depends)
        self.assertNotRegex(depends, "cuda|nvidia|blas")
