"""`magmars check` passes on the HIP double, and launches every file of kernels that HIP can.

usage: kernel_coverage.py COMMAND KERNEL_FOLDER
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

# These need NVIDIA's tensor cores or cuSOLVER. The command has sizes for them too.
ONLY_ON_NVIDIA = {
    "batched/cholesky/cholesky_tiled.cu",
    "batched/lu/lu_update.cu",
    "batched/qr/tiled.cu",
    "batched/triangular/many_sides.cu",
    "spectral/jacobi/eigen_staging.cu",
    "spectral/reductions.cu",
}


def compiled_by_check(command):
    """A file is compiled at its first launch, and is named MODULE::PATH/FILE."""
    with tempfile.TemporaryDirectory() as cache:
        names = Path(cache, "names")
        settings = {"MAGMARS_CACHE_DIR": cache, "HIP_DOUBLE_PROGRAMS": str(names)}
        subprocess.run([command, "check", "--precisions", "dh"], env=os.environ | settings, check=True)
        return names.read_text().split()


def path_of(name, folder):
    """The file lies beside its module, which is a file or a folder."""
    module, file = name.split("/")
    place = Path(*module.removeprefix("magmars::backend::gpu::").split("::"))
    return str((place if (folder / place).is_dir() else place.parent) / file)


def main():
    command, folder = sys.argv[1], Path(sys.argv[2])
    files = {str(path.relative_to(folder)) for path in folder.rglob("*.cu")}
    missed = files - {path_of(name, folder) for name in compiled_by_check(command)}
    assert not missed - ONLY_ON_NVIDIA, f"never launched: {sorted(missed - ONLY_ON_NVIDIA)}"
    assert not ONLY_ON_NVIDIA - missed, f"no longer exempt: {sorted(ONLY_ON_NVIDIA - missed)}"
    print(f"{len(files) - len(missed)} of {len(files)} files of kernels were launched")


if __name__ == "__main__":
    main()
