"""Times PyTorch's MAGMA back end. Run it plainly, and again under `magmars run`."""

import importlib
import statistics
import time
from collections.abc import Callable
from functools import partial

torch = importlib.import_module("torch")

BATCHES = [(100_000, 8), (10_000, 64), (1_000, 256), (1, 4096)]


def milliseconds(work: Callable[[], object]) -> float:
    """The median of five calls, after one that warms up."""
    times = []
    for _ in range(6):
        torch.cuda.synchronize()
        start = time.perf_counter()
        work()
        torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times[1:])


def main() -> None:
    torch.backends.cuda.preferred_linalg_library("magma")
    for count, n in BATCHES:
        a = torch.randn(count, n, n, dtype=torch.float64, device="cuda").squeeze(0)
        b = torch.randn_like(a[..., :1])
        triangle = a.tril() + n * torch.eye(n, device="cuda")
        works = {
            "lu_factor": partial(torch.linalg.lu_factor, a),
            "solve": partial(torch.linalg.solve, a, b),
            "inv": partial(torch.linalg.inv, a),
            "cholesky_solve": partial(torch.cholesky_solve, b, triangle),
        }
        times = (f"{name} {milliseconds(work):.2f}" for name, work in works.items())
        print(f"{count} x {n}, ms:", ", ".join(times))


if __name__ == "__main__":
    main()
