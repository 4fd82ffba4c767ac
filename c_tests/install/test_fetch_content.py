"""FetchContent from a git URL, through cargo."""

import os
import shutil

from installed import CHECKOUT, PRODUCTS, Case, contents, prefix, run

NOT_SOURCES = shutil.ignore_patterns(".*", "target", "build", "shared", "__pycache__")


class FetchContent(Case):
    def publish(self):
        """A repository of the sources as they are now, committed or not."""
        repository = shutil.copytree(
            CHECKOUT, self.folder / "repository", ignore=NOT_SOURCES
        )
        settings = [
            "-c",
            "user.name=test",
            "-c",
            "user.email=",
            "-c",
            "commit.gpgsign=false",
        ]
        for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Test"]):
            run("git", *settings, *command, cwd=repository)
        return repository

    def reuse_compiled_crates(self, repository, clone, target):
        """Cargo keeps what is newer than its sources, so give the clone the checkout's times."""
        (target / "release").mkdir(parents=True)
        for part in (".fingerprint", "build", "deps"):
            run("cp", "-a", "--reflink=auto", PRODUCTS / part, target / "release")
        for name in run("git", "ls-files", cwd=repository).splitlines():
            times = (repository / name).stat()
            os.utime(clone / name, ns=(times.st_atime_ns, times.st_mtime_ns))

    def test_builds_links_and_installs(self):
        repository, target = self.publish(), self.folder / "cargo"
        clone = self.folder / "_deps/magmars-src"
        self.configure(
            "FetchContent",
            f"-DURL={repository.as_uri()}",
            f"-DMAGMARS_CARGO_TARGET_DIR={target}",
            "-DMAGMARS_INSTALL=ON",
        )
        self.reuse_compiled_crates(repository, clone, target)
        self.check_build(self.folder / "_deps/magmars-build/lib/libmagmars.so")
        self.assertTrue((target / "release/libmagmars.so").exists())
        self.assertEqual(run("git", "status", "--porcelain", cwd=clone), "")

        run("cmake", "--install", self.folder, "--prefix", self.folder / "prefix")
        # The outer project has no Fortran, so the modules are not compiled.
        expected = {it for it in contents(prefix()) if not str(it).endswith(".mod")}
        self.assertEqual(set(contents(self.folder / "prefix")), expected)
