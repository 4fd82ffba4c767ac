//! The C types of the ABI, under their C names. Enums arrive as integers: C may pass any value.

#![allow(non_camel_case_types)]

use super::argument::{Arg, Host, Label};
use crate::base::{Diag, Op, Part, Result, Scalar, Side, Symmetry, Uplo};
use crate::runtime::{Handle, Queue, lifecycle, queue_table};
use std::ffi::{c_char, c_int};

/// `magma_int_t`.
pub type Int = i32;
pub type magma_device_t = Int;
pub type magmaHalf = crate::base::Half;

/// The MAGMA whose ABI this is.
pub const MAGMA_VERSION: [Int; 3] = [2, 9, 0];

pub type magma_event_t = Handle;
pub type cudaStream_t = Handle;
pub type cublasHandle_t = Handle;
pub type cusparseHandle_t = Handle;
pub type hipStream_t = Handle;
pub type hipblasHandle_t = Handle;
pub type hipsparseHandle_t = Handle;
/// `hipStream_t` in a HIP program, else `cudaStream_t`.
pub type magmars_stream_t = Handle;

pub type cublasOperation_t = c_int;
pub type cublasFillMode_t = c_int;
pub type cublasDiagType_t = c_int;
pub type cublasSideMode_t = c_int;
pub type hipblasOperation_t = c_int;
pub type hipblasFillMode_t = c_int;
pub type hipblasDiagType_t = c_int;
pub type hipblasSideMode_t = c_int;

#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub struct magma_queue_t(pub usize);

impl std::fmt::Debug for magma_queue_t {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        Handle(self.0).fmt(formatter)
    }
}

impl magma_queue_t {
    pub const NULL: Self = Self(0);

    /// The queue that a v1 call uses.
    pub fn current() -> Self {
        Self(lifecycle::current_queue())
    }
}

impl Arg<magma_queue_t> {
    /// What stands in for the argument in a v1 call.
    pub fn current() -> Self {
        // SAFETY: it is not a pointer.
        unsafe { Self::new(magma_queue_t::current(), &Label { name: "queue", position: 0 }) }
    }

    /// The queue, with its device entered. NULL is the default stream.
    #[inline(always)]
    pub fn get(self) -> Result<Queue> {
        Queue::at(self.value().0)
    }

    /// For anything but plain BLAS: a handle's TF32 mode must not cost a factorization its accuracy.
    pub fn exact(self) -> Result<Queue> {
        self.get().map(Queue::exact)
    }

    pub fn slot(self) -> Result<&'static queue_table::Slot> {
        match self.value().0 {
            0 => queue_table::default_queue(&crate::runtime::Device::current()?),
            address => queue_table::find(address),
        }
    }
}

/// One of MAGMA's enums.
pub trait Keyword: Copy + std::fmt::Debug {
    /// Each value, the LAPACK letters that mean it, and its LAPACK string.
    const VALUES: &[(c_int, &str, &std::ffi::CStr)];

    fn new(value: c_int) -> Self;
    fn number(self) -> c_int;

    fn from_letter(letter: c_char) -> Option<Self> {
        let letter = char::from(letter as u8).to_ascii_uppercase();
        Self::VALUES
            .iter()
            .find(|(_, letters, _)| letters.contains(letter))
            .map(|it| Self::new(it.0))
    }

    /// An unknown letter stays an illegal value, which the routine then refuses.
    fn from_fortran(letter: c_char) -> Self {
        Self::from_letter(letter).unwrap_or(Self::new(-c_int::from(letter as u8)))
    }
}

macro_rules! keywords {
    ($($name:ident: $values:expr;)*) => {
        $(
            #[repr(transparent)]
            #[derive(Clone, Copy, Default, PartialEq)]
            pub struct $name(pub c_int);

            impl std::fmt::Debug for $name {
                fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                    self.0.fmt(formatter)
                }
            }

            impl Keyword for $name {
                const VALUES: &[(c_int, &str, &std::ffi::CStr)] = &$values;

                fn new(value: c_int) -> Self {
                    Self(value)
                }

                fn number(self) -> c_int {
                    self.0
                }
            }

            impl super::boundary::Value for $name {}
        )*

        /// The values of every enum.
        pub const KEYWORDS: &[&[(c_int, &str, &std::ffi::CStr)]] = &[$($name::VALUES),*];
    };
}

keywords! {
    magma_bool_t: [(0, "N", c"No"), (1, "Y", c"Yes")];
    magma_order_t: [(101, "R", c"Row"), (102, "C", c"Column")];
    magma_trans_t: [(111, "N", c"No transpose"), (112, "T", c"Transpose"), (113, "C", c"Conjugate transpose")];
    magma_uplo_t: [(121, "U", c"Upper"), (122, "L", c"Lower"), (123, "FGA", c"General")];
    magma_diag_t: [(131, "N", c"Non-unit"), (132, "U", c"Unit")];
    magma_side_t: [(141, "L", c"Left"), (142, "R", c"Right"), (143, "B", c"Both")];
    magma_norm_t: [
        (171, "O1", c"1 norm"), (172, "", c""), (173, "2", c"2 norm"), (174, "FE", c"Frobenius norm"),
        (175, "I", c"Infinity norm"), (176, "", c""), (177, "M", c"Maximum norm"), (178, "", c""),
    ];
    magma_dist_t: [(201, "U", c"Uniform"), (202, "S", c"Symmetric"), (203, "N", c"Normal")];
    magma_sym_t: [
        (241, "H", c"Hermitian"), (242, "P", c"Positive ev Hermitian"),
        (243, "N", c"NonSymmetric pos sv"), (244, "S", c"Symmetric pos sv"),
    ];
    magma_pack_t: [
        (291, "N", c"No Packing"), (292, "U", c"U zero out subdiag"), (293, "L", c"L zero out superdiag"),
        (294, "C", c"C"), (295, "R", c"R"), (296, "B", c"B"), (297, "Q", c"Q"), (298, "Z", c"Z"),
    ];
    magma_vec_t: [
        (301, "N", c"No vectors"), (302, "V", c"Vectors needed"), (303, "I", c"I"),
        (304, "A", c"All"), (305, "S", c"Some"), (306, "O", c"Overwrite"),
    ];
    magma_range_t: [(311, "A", c"All"), (312, "V", c"V"), (313, "I", c"I")];
    magma_vect_t: [(322, "Q", c"Q"), (323, "P", c"P")];
    magma_direct_t: [(391, "F", c"Forward"), (392, "B", c"Backward")];
    magma_storev_t: [(401, "C", c"Columnwise"), (402, "R", c"Rowwise")];
}

impl magma_uplo_t {
    pub const FULL: Self = Self(123);

    /// As in LAPACK, any letter but U and L means the whole matrix.
    pub fn from_fortran(letter: c_char) -> Self {
        Self::from_letter(letter).unwrap_or(Self::FULL)
    }
}

impl magma_trans_t {
    fn op(self) -> Option<Op> {
        [Op::None, Op::Transpose, Op::Adjoint].get(self.0.wrapping_sub(111) as usize).copied()
    }
}

impl Arg<magma_trans_t> {
    #[inline(always)]
    pub fn get(self) -> Result<Op> {
        self.value()
            .op()
            .ok_or_else(|| self.illegal("is not MagmaNoTrans, MagmaTrans or MagmaConjTrans"))
    }

    /// In a complex update of rank k or 2k, a transposition must be the result's own mirroring.
    pub fn in_update<T: Scalar>(self, symmetry: Symmetry) -> Result<Op> {
        let op = self.get()?;
        let fits = !T::IS_COMPLEX || op == Op::None || op == symmetry.op();
        self.require(fits, "does not suit the symmetry of the result").map(|()| op)
    }
}

impl<K: Keyword> Arg<K> {
    /// The choice that stands at the value's place in its enum.
    pub fn choose<X: Copy>(self, choices: &[X], names: &str) -> Result<X> {
        let place = K::VALUES.iter().position(|(value, ..)| *value == self.value().number());
        place
            .and_then(|place| choices.get(place).copied())
            .ok_or_else(|| self.illegal(format_args!("is not {names}")))
    }
}

impl Arg<magma_uplo_t> {
    pub fn get(self) -> Result<Uplo> {
        self.choose(&[Uplo::Upper, Uplo::Lower], "MagmaUpper or MagmaLower")
    }

    pub fn part(self) -> Result<Part> {
        self.choose(&[Part::Upper, Part::Lower, Part::Full], "MagmaUpper, MagmaLower or MagmaFull")
    }
}

impl Arg<magma_side_t> {
    pub fn get(self) -> Result<Side> {
        self.choose(&[Side::Left, Side::Right], "MagmaLeft or MagmaRight")
    }
}

impl Arg<magma_diag_t> {
    pub fn get(self) -> Result<Diag> {
        self.choose(&[Diag::NonUnit, Diag::Unit], "MagmaNonUnit or MagmaUnit")
    }
}

/// Whether MAGMA shares the work with the host. Here both values mean the same.
#[repr(transparent)]
#[derive(Clone, Copy, Debug)]
pub struct magma_mode_t(c_int);

impl Arg<magma_mode_t> {
    pub fn check(self) -> Result<()> {
        self.require(matches!(self.value().0, 701 | 702), "is not MagmaHybrid or MagmaNative")
    }
}

impl Host<*const c_char> {
    /// The letter N, T or C, in either case.
    #[inline(always)]
    pub fn op(self) -> Result<Op> {
        let letter = self.read()?;
        let op = match letter as u8 {
            b'N' | b'n' => Some(Op::None),
            b'T' | b't' => Some(Op::Transpose),
            b'C' | b'c' => Some(Op::Adjoint),
            _ => None,
        };
        op.ok_or_else(|| {
            self.illegal(format_args!("points to {:?}, not to N, T or C", char::from(letter as u8)))
        })
    }
}
