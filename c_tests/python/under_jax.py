"""An unmodified JAX, told that the library is its MAGMA, gets right answers from it.

Usage: under_jax.py LIBRARY
"""

import importlib.util
import itertools
import os
import subprocess
import sys

# A batch that the host solves, and a matrix that goes to the GPU.
EIG_SHAPES = [(3, 12, 12), (520, 520)]
QR_SHAPES = [(2, 40, 25), (200, 300)]
THRESHOLD = 30
ROUTINES = ["geev", "geqp3_gpu"]


def skip(reason):
    print(f"skipped: {reason}")
    sys.exit(77)


class Checks:
    """Works through JAX in one precision, and checks with NumPy in double precision."""

    def __init__(self, jax, np, dtype):
        self.linalg, self.np, self.dtype = jax.lax.linalg, np, np.dtype(dtype)
        self.random = np.random.default_rng(1)

    def matrix(self, shape):
        real, imaginary = self.random.standard_normal((2, *shape))
        return (real + 1j * imaginary if self.dtype.kind == "c" else real).astype(self.dtype)

    def wide(self, *arrays):
        return [self.np.asarray(array).astype(self.np.complex128) for array in arrays]

    def norm(self, matrix):
        return abs(matrix).sum(-2).max(-1)

    def require(self, what, error, scale):
        ratio = (self.norm(error) / scale).max() / self.np.finfo(self.dtype).eps
        assert ratio < THRESHOLD, f"{what}, {self.dtype}, {error.shape}: error ratio {ratio}"

    def eig(self, a, allowance=1):
        found = self.linalg.eig(
            a,
            compute_left_eigenvectors=True,
            compute_right_eigenvectors=True,
            implementation=self.linalg.EigImplementation.MAGMA,
        )
        a, w, left, right = self.wide(a, *found)
        w = w[..., None, :]
        for side, of, values, v in [("right", a, w, right), ("left", a.conj().mT, w.conj(), left)]:
            scale = allowance * self.norm(of) * self.norm(v)
            self.require(f"{side} vectors", of @ v - v * values, scale)
            # In double, NumPy's own sum of many equal squares is off by more than the threshold.
            norms = self.np.linalg.norm(v.astype(self.np.clongdouble), axis=-2, keepdims=True)
            self.require(f"{side} norms", (norms - 1).astype(float), 1)
        difference = (w - a.diagonal(0, -2, -1)[..., None, :]).sum(-1, keepdims=True)
        self.require("trace", difference, a.shape[-1] * self.norm(a))

    def eig_of_random_and_defective(self, shape):
        a = self.matrix(shape)
        self.eig(a)
        # A Jordan block behind a reflection, on which LAPACK's residuals too grow with the order.
        n = shape[-1]
        mirror = self.np.eye(n) - 2 / n
        self.eig((0 * a + mirror @ self.np.eye(n, k=1) @ mirror).astype(self.dtype), 1 + n**0.5 / 4)

    def pivoted_qr(self, shape):
        a = self.matrix(shape)
        q, r, order = self.linalg.qr(a, pivoting=True, full_matrices=False, use_magma=True)
        order = self.np.asarray(order)
        assert (self.np.sort(order) == self.np.arange(shape[-1])).all(), "not a permutation"
        a, q, r = self.wide(self.np.take_along_axis(a, order[..., None, :], -1), q, r)
        self.require("Q R", q @ self.np.triu(r) - a, max(shape) * self.norm(a))
        self.require("Q", q.conj().mT @ q - self.np.eye(q.shape[-1]), max(shape))
        diagonal = abs(r.diagonal(0, -2, -1))
        assert (diagonal[..., 1:] <= 1.01 * diagonal[..., :-1]).all(), "the diagonal grows"


def compute():
    jax, np = importlib.import_module("jax"), importlib.import_module("numpy")
    if jax.default_backend() != "gpu" or not hasattr(jax.lax.linalg, "EigImplementation"):
        skip("no GPU, or too old a JAX")
    for dtype in ("float32", "float64", "complex64", "complex128"):
        checks = Checks(jax, np, dtype)
        for shape in EIG_SHAPES:
            checks.eig_of_random_and_defective(shape)
        for shape in QR_SHAPES:
            checks.pivoted_qr(shape)


def main():
    if importlib.util.find_spec("jax") is None:
        skip("no JAX")
    if sys.argv[1] == "--configured":
        return compute()
    settings = {
        "JAX_GPU_MAGMA_PATH": os.path.abspath(sys.argv[1]),
        "JAX_ENABLE_X64": "1",
        "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
        "MAGMARS_BACKEND": "cuda",
        "MAGMARS_TRACE": "summary",
    }
    command = [sys.executable, __file__, "--configured"]
    run = subprocess.run(
        command, env=os.environ | settings, stderr=subprocess.PIPE, text=True, check=False
    )
    print(run.stderr)
    if run.returncode != 0:
        sys.exit(run.returncode)
    expected = [f"magma_{letter}{name}" for letter, name in itertools.product("sdcz", ROUTINES)]
    missing = [name for name in expected if f"summary: {name} " not in run.stderr]
    assert not missing, f"these did not reach the library: {missing}"


if __name__ == "__main__":
    main()
