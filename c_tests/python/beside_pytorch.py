"""A process that holds PyTorch's cuBLAS must not get a second copy from the library.

Usage: beside_pytorch.py LIBRARY [FOLDER OF THE TOOLKIT'S CUBLAS]
"""

import ctypes
import importlib.util
import os
import sys
from ctypes import c_double, c_int, c_void_p
from pathlib import Path

NO_TRANS = 111


def skip(reason):
    print(f"skipped: {reason}")
    sys.exit(77)


def mapped_copies(name):
    lines = Path("/proc/self/maps").read_text().splitlines()
    return {line.split()[-1] for line in lines if f"/{name}.so" in line}


def restart_with_on_path(folder):
    """Puts the toolkit's copy where a careless dlopen would find it."""
    path = [entry for entry in os.environ.get("LD_LIBRARY_PATH", "").split(":") if entry]
    os.environ["LD_LIBRARY_PATH"] = ":".join([folder, *path])
    os.execv(sys.executable, [sys.executable, *sys.argv[:2]])


def load_bundled_cublas(site_packages):
    """Keeps PyTorch on its own copy, whatever LD_LIBRARY_PATH says."""
    for name in ("libcublasLt", "libcublas"):
        for path in sorted(site_packages.glob(f"nvidia/*/lib/{name}.so.*"))[-1:]:
            ctypes.CDLL(str(path))


def check_product(torch, library):
    stream = torch.cuda.current_stream().cuda_stream
    handle = torch.cuda.current_blas_handle()
    queue = c_void_p()
    library.magma_queue_create_from_cuda_internal(
        0, c_void_p(stream), c_void_p(handle), None, ctypes.byref(queue), None, None, 0
    )
    assert library.magma_queue_get_cublas_handle(queue) == handle

    # Small integers make every product exact. To the library, these arrays are the transposes.
    n = 200
    a, b = torch.randint(-9, 10, (2, n, n), dtype=torch.float64)
    device_a, device_b = a.cuda(), b.cuda()
    device_c = torch.full_like(device_a, float("nan"))
    operands = (device_b.data_ptr(), n, device_a.data_ptr(), n)
    library.magma_dgemm(NO_TRANS, NO_TRANS, n, n, n, 1, *operands, 0, device_c.data_ptr(), n, queue)
    assert torch.equal(device_c.cpu(), a @ b), "the library's product is wrong"

    library.magma_queue_destroy_internal(queue, None, None, 0)
    assert torch.equal((device_a @ device_b).cpu(), a @ b), "PyTorch's handle is spoilt"


def open_library(path):
    library = ctypes.CDLL(path)
    library.magmars_backend.restype = ctypes.c_char_p
    library.magma_queue_get_cublas_handle.restype = c_void_p
    matrix = [c_void_p, c_int]
    library.magma_dgemm.argtypes = [
        *[c_int] * 5,
        c_double,
        *matrix * 2,
        c_double,
        *matrix,
        c_void_p,
    ]
    return library


def main():
    spec = importlib.util.find_spec("torch")
    if spec is None:
        skip("no PyTorch")
    if len(sys.argv) > 2:
        restart_with_on_path(sys.argv[2])
    load_bundled_cublas(Path(spec.origin).parents[1])
    torch = importlib.import_module("torch")
    if not torch.cuda.is_available():
        skip("no GPU")
    torch.manual_seed(1)
    torch.cuda.current_blas_handle()
    pytorchs_copy = mapped_copies("libcublas")
    print(f"PyTorch holds {pytorchs_copy}")

    os.environ["MAGMARS_BACKEND"] = "cuda"
    library = open_library(sys.argv[1])
    assert library.magmars_backend() == b"cuda"
    check_product(torch, library)
    with torch.cuda.stream(torch.cuda.Stream()):
        check_product(torch, library)

    assert mapped_copies("libcublas") == pytorchs_copy, mapped_copies("libcublas")
    for name in ("libcublas", "libcublasLt"):
        assert len(mapped_copies(name)) == 1, mapped_copies(name)


if __name__ == "__main__":
    main()
