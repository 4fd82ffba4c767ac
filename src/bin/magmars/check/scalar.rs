//! The types of arrays' entries, and their values in double complex.

use super::trial::Argument;
use num_complex::{Complex, Complex32, Complex64};
use std::fmt::Display;

pub trait Entry: Copy {
    /// Real types drop the imaginary part.
    fn new(re: f64, im: f64) -> Self;
    fn widen(self) -> Complex64;
}

pub trait Scalar: Entry + Argument + Default + PartialEq + Display {
    type Real: Scalar;
    type Single: Scalar;
    const LETTER: char;
    const EPSILON: f64;
    const BYTES: i32 = size_of::<Self>() as i32;
    const IS_COMPLEX: bool = size_of::<Self>() > size_of::<Self::Real>();
}

macro_rules! real_and_complex {
    ($real:ty, $real_letter:literal, $complex_letter:literal) => {
        impl Entry for $real {
            fn new(re: f64, _im: f64) -> Self {
                re as $real
            }

            fn widen(self) -> Complex64 {
                f64::from(self).into()
            }
        }

        impl Scalar for $real {
            type Real = $real;
            type Single = f32;
            const LETTER: char = $real_letter;
            const EPSILON: f64 = <$real>::EPSILON as f64;
        }

        impl Entry for Complex<$real> {
            fn new(re: f64, im: f64) -> Self {
                Self { re: re as $real, im: im as $real }
            }

            fn widen(self) -> Complex64 {
                Complex { re: self.re.into(), im: self.im.into() }
            }
        }

        impl Scalar for Complex<$real> {
            type Real = $real;
            type Single = Complex32;
            const LETTER: char = $complex_letter;
            const EPSILON: f64 = <$real>::EPSILON as f64;
        }
    };
}

real_and_complex!(f32, 's', 'c');
real_and_complex!(f64, 'd', 'z');

impl Entry for i32 {
    fn new(re: f64, _im: f64) -> Self {
        re as i32
    }

    fn widen(self) -> Complex64 {
        f64::from(self).into()
    }
}

/// Half precision, for finite values.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Half(u16);

impl Half {
    pub const EPSILON: f64 = 1.0 / 1024.0;
    const SIGN: u16 = 1 << 15;
    /// A single that is so many times smaller has a half's bits, and some more after them.
    const SCALE: f32 = (1u128 << 112) as f32;
    const EXTRA_BITS: u32 = 13;
}

impl Entry for Half {
    fn new(re: f64, _im: f64) -> Self {
        let rounded = (re.abs() as f32 / Self::SCALE).to_bits() + (1 << (Self::EXTRA_BITS - 1));
        Self((rounded >> Self::EXTRA_BITS) as u16 | if re < 0.0 { Self::SIGN } else { 0 })
    }

    fn widen(self) -> Complex64 {
        let size =
            f32::from_bits(u32::from(self.0 & !Self::SIGN) << Self::EXTRA_BITS) * Self::SCALE;
        if self.0 & Self::SIGN == 0 { size.widen() } else { -size.widen() }
    }
}
