"""Each check reports the faults that are planted in a copy of what it checks."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from . import compiles, exports, fortran, hip_interface, parity, rust_hip, tested
from .compiler import ToolError, run

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ["MAGMARS_TEST_CACHE"])


class PlantedFaults(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.include = Path(shutil.copytree(ROOT / "include", self.folder / "include"))

    def plant(self, header: str | Path, right: str, wrong: str) -> None:
        path = self.include / header
        self.assertIn(right, path.read_text())
        path.write_text(path.read_text().replace(right, wrong, 1))

    def assert_reported(self, problems: list[str], *beginnings: str) -> None:
        for beginning in beginnings:
            self.assertTrue(any(line.startswith(beginning) for line in problems), beginning)

    def test_parity(self) -> None:
        self.plant("magmars_generated/magma.h", "double magma_wtime(", "float magma_wtime(")
        self.plant("magmars_generated/magma_v1_map.h", " magma_dgemm_v1", " magma_sgemm_v1")
        self.plant("magmars_detail/options.h", "MagmaUpper = 121", "MagmaUpper = 120")
        self.plant("magmars_detail/options.h", ", MagmaNative", "")
        self.plant("magmars_detail/options.h", '"Fro"', '"F"')
        self.plant("magmars_detail/error_codes.h", "(-113)", "(-13)")
        self.plant("magmars_detail/error_codes.h", "MAGMA_ERR_NAN", "MAGMA_ERR_INF")
        self.plant("magmars_detail/base_types.h", "unsigned int", "unsigned long")
        self.plant("magmars_detail/scalars.h", "P##make(a.x, -a.y)", "a")
        self.plant("magmars_detail/copies.h", " magma_dgetmatrix_int", " magma_dsetmatrix_int")
        self.plant("magmars_generated/magma_v1_map.h", "#define magma_daxpy magma_daxpy_v1", "")
        self.plant("magma_operators.h", "P##make(a - b.x, -b.y)", "P##make(a - b.x, b.y)")
        self.plant(
            "magmars_generated/lapack_z.h", "double lapackf77_zlange", "int lapackf77_zlange"
        )
        self.plant("magmars_generated/lapack_d.h", "SYMBOL(dgetrf)", "SYMBOL(sgetrf)")
        self.plant("magmars_generated/lapack_s.h", "(sgesv, SGESV)", "(sgesv, SGESW)")
        self.plant("magmars_generated/lapack_c.h", "#define blasf77_cher ", "#define blasf77_her ")
        (self.include / "magma_htc.h").unlink()
        self.assert_reported(
            parity.problems(self.include, CACHE / "magma-2.9.0", CACHE / "cuda-12"),
            "magma_wtime: ours is float",
            "magma_dgemm expansion: ours is magma_sgemm_v1",
            "MagmaLower: ours is magma_uplo_t 121",
            "MagmaNative: MAGMA has it",
            "MagmaFrobeniusNormStr: ours",
            "MAGMA_ERR_DEVICE_ALLOC: ours is int -13",
            "MAGMA_ERR_NAN: MAGMA has it",
            "MAGMA_ERR_INF: we have it",
            "magma_uindex_t: ours",
            "magma_uindex_malloc: ours",
            "MAGMA_Z_CONJ(Z_a): ours",
            "magma_dgetmatrix(",
            "magma_daxpy: MAGMA has it",
            "operator -(variable(D_a), variable(Z_a)): ours",
            "lapackf77_zlange: ours is zlange_ int",
            "lapackf77_dgetrf: ours is sgetrf_",
            "lapackf77_sgesv: ours is SGESW",
            "blasf77_cher: MAGMA has it",
            "blasf77_her: we have it",
            "magma_htc.h: MAGMA installs it",
        )

    def test_exports(self) -> None:
        blas, library = self.folder / "libblas.so", self.folder / "library.so"
        shared = ["gcc", "-shared", "-fPIC", "-Wl,--no-as-needed"]
        run([*shared, "-Wl,-soname,libblas.so.3", "-o", blas, "-xc", "-"], "int dgemm_;")
        run([*shared, blas, "-o", library, "-xc", "-"], "int magma_init, magma_extra, gpuInit;")
        problems = exports.problems(self.include, library)
        self.assert_reported(
            problems,
            "magma_dgemm: declared but not exported",
            "magma_dgemm_v1: declared but not exported",
            "magmaf_dgemm_: declared but not exported",
            "gpu_dgemm: declared but not exported",
            "psb_cuda_init: declared but not exported",
            "afcu_get_stream: declared but not exported",
            "magma_extra: exported but not declared",
            "gpuInit: not a name of the API",
            "libblas.so.3: needed at load time",
            "SONAME: []",
        )
        self.assertNotIn("magma_init: declared but not exported", problems)

    def test_compiles(self) -> None:
        self.plant("simple_gpu.h", "#include <stddef.h>", "#include <stddef.h>\n;")
        self.plant("magmars_detail/base_types.h", "defined(MAGMA_ILP64) || ", "")
        self.plant("magmars_detail/memory.h", "count > largest / element_bytes", "!count")
        self.plant("magmars_detail/arrayfire_errors.h", "(<af/defines.h>)", "(<af/absent.h>)")
        self.plant("magmars_detail/qmcpack_base.hpp", "(<Common/Queue.hpp>)", "(<Common/absent>)")
        self.plant("magmars_detail/hip_types.h", "HIPBLAS_OP_N = 111", "HIPBLAS_OP_N")
        self.plant("magma.h", "#undef MAGMA_API", '#include "magma_operators.h"\n#undef MAGMA_API')
        problems = compiles.problems(self.include, [])
        self.assertIn("same_as_MagmaNoTrans", "".join(problems))
        self.assert_reported(
            problems,
            "simple_gpu.h: gcc",
            "magma_v2.h: compiled, but should fail",
            "inline helpers:",
            "magma.h then magma_lapack.h: g++",
            "af/exception.h then af/cuda.h",
            " then ".join((*compiles.SMALLER_CXX, "Common/Queue.hpp")),
        )

    @unittest.skipUnless((CACHE / "rocm-6/include").is_dir(), "ROCm's headers are not installed")
    def test_hip_interface(self) -> None:
        source = Path(shutil.copytree(ROOT / "src", self.folder / "src"))
        ours = source / "backend/hip/sys.rs"
        self.plant(ours, "hipErrorNoDevice: hipError_t = 100", "hipErrorNoDevice: hipError_t = 38")
        self.plant(ours, "hipStreamNonBlocking: c_uint = 1", "hipStreamNonBlocking: c_uint = 2")
        self.plant(ours, "hipMemcpyDefault: hipMemcpyKind", "hipMemcpyDefault: hipError_t")
        self.plant(ours, "hipEvent_t = *mut c_void", "hipEvent_t = c_int")
        self.plant(ours, "_textures: [u8; 216]", "_textures: [u8; 224]")
        self.plant(ours, "totalGlobalMem: usize", "totalGlobalMem: f64")
        self.plant(ours, "hipMalloc(*mut *mut c_void, usize)", "hipMalloc(*mut *mut c_void, c_int)")
        self.plant(ours, "hipEventRecord(hipEvent_t, hipS", "hipEventRecord(hipStream_t, hipS")
        self.plant(ours, "hipGetLastError();", "hipGetLastError(); hipInvented(); hiprtcMade();")
        self.plant(ours, "\npub type ", "\npub type hipblasDatatype_t = c_uint;\npub type ")
        self.plant(source / "backend/hip/mirror.rs", "_T => HIPBLAS_OP_T", "_T => HIPBLAS_OP_C")
        (source / "new.rs").write_text(
            """macro_rules! newer { ($name:tt) => { cublas!(gpu, lane, $name) }; }
            newer!([cublasCgemm3m_64]);
            library.address("hipUnlisted");"""
        )
        cudarc = Path(shutil.copytree(rust_hip.find_cudarc(ROOT), self.folder / "cudarc"))
        nrm2 = "unsafe fn cublasDnrm2_v2_64(handle: cublasHandle_t, n: "
        self.plant(cudarc / "src/cublas/sys/mod.rs", f"{nrm2}i64", f"{nrm2}i32")
        theirs = CACHE / "rocm-6/include", CACHE / "hip-python", CACHE / "hip-runtime"
        problems = hip_interface.problems(source, cudarc, *theirs)
        for rocm in ("ROCm 6", "ROCm 7"):
            self.assert_reported(
                [line for line in problems if rocm in line],
                "hipErrorNoDevice: ours is 38",
                "hipStreamNonBlocking: ours is 2",
                "hipMemcpyDefault type: ours is hipError_t",
                "hipEvent_t size: ours is 4",
                "hipDeviceProp_tR0600.gcnArchName offset:",
                "hipDeviceProp_tR0600 size:",
                "hipDeviceProp_tR0600.totalGlobalMem type:",
                "hipMalloc: ours is hipError_t (void**, int)",
                "hipEventRecord: ours",
                "hipInvented:",
                "hipblasCgemm3m_64:",
                "hipblasDnrm2_64: ours",
            )
        self.assert_reported(
            problems,
            "hipblasDatatype_t: ROCm 7 lacks it",
            "hipInvented: libamdhip64.so does not export it",
            "hiprtcMade: libhiprtc.so does not export it",
            "CUBLAS_OP_T: translated to HIPBLAS_OP_C",
            "hipUnlisted: named in a string",
        )
        self.plant(ours, "\npub type ", "\npub static UNREAD: u32 = 1;\npub type ")
        self.assertRaisesRegex(ToolError, "UNREAD", rust_hip.declared, source)

    def test_fortran_arguments(self) -> None:
        wrappers = "magmars_generated/magma_fortran.h"
        self.plant(wrappers, "magmaf_drotg_(const size_t *a", "magmaf_drotg_(double *a")
        self.plant(wrappers, "const size_t *da_src", "double *da_src")
        self.plant(wrappers, "magmaf_dprint_(", "magmaf_dprint_(const size_t *a, int *m, int *n);(")
        self.plant("magmars_generated/magma_precisions.inc", "dgesv_rbt(ref,", "dgesv_rbt(refine,")
        self.assert_reported(
            fortran.problems(self.include, CACHE / "magma-2.9.0", CACHE / "cuda-12"),
            "magmaf_drotg_: it takes `double *a`",
            "magmaf_sgetmatrix_: it takes `double *da_src`",
            "magmaf_dprint_: it takes `const size_t *a`",
            "magmaf_dgesv_rbt_: its interface says `refine` for `ref`",
        )

    def test_untested_symbols(self) -> None:
        tried = {"magma_dgemm", "magma_dgemm_v1", "magmaf_dgemm_", "magmaf_free_"}
        untried = {"magma_sgemm", "magma_sgemm_v1", "magmaf_sgemm_", "magma_free_v1"}
        log = "magmars: summary: magma_dgemm 2 calls\nmagmars: summary: magma_free_internal 1 \n"
        log += "forwarded: magma_dgemm_v1\nforwarded: magma_sgemm_v1\nforwarded: magmaf_dgemm_\n"
        found = tested.untested(tried | untried, {"magmaf_sgemm_", "magmaf_free_"}, log)
        self.assertCountEqual([line.split(":")[0] for line in found], untried)

    def test_valgrind_run(self) -> None:
        program = self.folder / "leaks"
        run(
            ["gcc", "-xc", "-", "-o", program],
            "#include <stdlib.h>\nint main(){return !malloc(9);}",
        )
        (self.folder / "CTestTestfile.cmake").write_text(
            f'add_test(leaks "{program}")\nset_tests_properties(leaks PROPERTIES LABELS memcheck)'
        )
        run_tests: list[str | Path] = [sys.executable, ROOT / "scripts/run_tests.py", self.folder]
        run(run_tests)
        checked = subprocess.run(
            [*run_tests, "--under", "valgrind"], capture_output=True, text=True, check=False
        )
        self.assertNotEqual(checked.returncode, 0)
        self.assertIn("definitely lost", checked.stdout)
