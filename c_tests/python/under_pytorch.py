"""An unmodified PyTorch, with the library preloaded, gets right answers from it.

Usage: under_pytorch.py LIBRARY
"""

import importlib.util
import itertools
import os
import subprocess
import sys

# Batch dimensions and order: single matrices, and batches on both sides of PyTorch's own crossovers.
SHAPES = [((), 5), ((), 300), ((40,), 8), ((20,), 48), ((3, 2), 150)]
THRESHOLD = 30
ROUTINES = ["getrf_gpu", "getrf_batched", "getrs_batched", "potrs_gpu", "potrs_batched"]


def skip(reason):
    print(f"skipped: {reason}")
    sys.exit(77)


class Checks:
    """Works on the GPU in one precision, and checks on the host in double precision."""

    def __init__(self, torch, dtype, batch, n):
        self.torch, self.linalg, self.n, self.batch = torch, torch.linalg, n, batch
        self.unit = n * torch.finfo(dtype).eps / 2
        self.name = f"{dtype}, batch {batch}, n = {n}"
        self.a = torch.randn(*batch, n, n, dtype=dtype).cuda()
        self.b = torch.randn(*batch, n, 3, dtype=dtype).cuda()

    def wide(self, *tensors):
        return [tensor.cpu().to(self.torch.complex128) for tensor in tensors]

    def norm(self, matrix):
        return self.linalg.matrix_norm(matrix, 1)

    def require(self, what, error, scale):
        ratio = (error / scale / self.unit).max().item()
        assert ratio < THRESHOLD, f"{what}, {self.name}: error ratio {ratio}"

    def require_solution(self, what, a, x, b):
        a, x, b = self.wide(a, x, b)
        self.require(what, self.norm(a @ x - b), self.norm(a) * self.norm(x))

    def lu(self):
        factors, pivots = self.linalg.lu_factor(self.a)
        a, wide_factors = self.wide(self.a, factors)
        p, lower, upper = self.torch.lu_unpack(wide_factors, pivots.cpu())
        self.require("lu_factor", self.norm(p @ lower @ upper - a), self.norm(a))
        for adjoint in (False, True):
            x = self.linalg.lu_solve(factors, pivots, self.b, adjoint=adjoint)
            self.require_solution("lu_solve", self.a.mH if adjoint else self.a, x, self.b)

    def solve(self):
        for a in (self.a, self.a.mT):
            self.require_solution("solve", a, self.linalg.solve(a, self.b), self.b)
        self.require_solution("inv", self.a, self.linalg.inv(self.a), self.torch.eye(self.n))

    def det(self):
        """Of a matrix near a permutation, whose determinant is well conditioned and near 1 in size."""
        near = self.torch.eye(self.n).flip(0).cuda() + self.a / (4 * self.n)
        found, a = self.wide(self.linalg.det(near), near)
        self.require("det", (found - self.linalg.det(a)).abs(), self.linalg.det(a).abs())

    def cholesky_solve(self):
        a = self.a.cpu()
        definite = a @ a.mH + self.n * self.torch.eye(self.n)
        for upper in (False, True):
            factor = self.linalg.cholesky(definite, upper=upper).cuda()
            x = self.torch.cholesky_solve(self.b, factor, upper=upper)
            self.require_solution("cholesky_solve", definite, x, self.b)

    def ldl_factor(self):
        a = self.a + self.a.mH
        factors, pivots = self.linalg.ldl_factor(a, hermitian=True)
        x = self.linalg.ldl_solve(factors.cpu(), pivots.cpu(), self.b.cpu(), hermitian=True)
        self.require_solution("ldl_factor", a, x, self.b)


def compute():
    torch = importlib.import_module("torch")
    if not torch.cuda.is_available() or not torch.cuda.has_magma:
        skip("no GPU, or a PyTorch without MAGMA")
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.backends.cuda.preferred_linalg_library("magma")
    dtypes = (torch.float32, torch.float64, torch.complex64, torch.complex128)
    streams = (torch.cuda.default_stream(), torch.cuda.Stream())
    for dtype, stream, shape in itertools.product(dtypes, streams, SHAPES):
        with torch.cuda.stream(stream):
            checks = Checks(torch, dtype, *shape)
            checks.lu()
            checks.solve()
            checks.det()
            checks.cholesky_solve()
            checks.ldl_factor()


def main():
    if importlib.util.find_spec("torch") is None:
        skip("no PyTorch")
    if sys.argv[1] == "--preloaded":
        return compute()
    settings = {"LD_PRELOAD": sys.argv[1], "MAGMARS_BACKEND": "cuda", "MAGMARS_TRACE": "summary"}
    command = [sys.executable, __file__, "--preloaded"]
    run = subprocess.run(
        command, env=os.environ | settings, stderr=subprocess.PIPE, text=True, check=False
    )
    print(run.stderr)
    if run.returncode != 0:
        sys.exit(run.returncode)
    expected = [f"magma_{precision}{name}" for precision in "sdcz" for name in ROUTINES]
    expected += ["magma_ssytrf_gpu", "magma_dsytrf_gpu", "magma_chetrf_gpu", "magma_zhetrf_gpu"]
    missing = [name for name in expected if f"summary: {name} " not in run.stderr]
    assert not missing, f"these did not reach the library: {missing}"


if __name__ == "__main__":
    main()
