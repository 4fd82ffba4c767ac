//! A 256-bit register of entries of any precision.

use crate::base::Scalar;
use num_traits::ToPrimitive;
use std::arch::x86_64::*;
use std::marker::PhantomData;

/// The entries in a register.
pub const fn lanes<T>() -> usize {
    32 / size_of::<T>()
}

/// Arithmetic is on the real and imaginary parts one by one.
#[derive(Clone, Copy)]
pub struct Pack<T>(__m256d, PhantomData<T>);

/// The result of the instruction for `T`'s precision on some registers.
macro_rules! by_precision {
    ($single:expr, $double:expr, $($register:expr),*) => {
        if size_of::<T::Real>() == size_of::<f32>() {
            Self(_mm256_castps_pd($single($(_mm256_castpd_ps($register)),*)), PhantomData)
        } else {
            Self($double($($register),*), PhantomData)
        }
    };
}

impl<T: Scalar> Pack<T> {
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn zero() -> Self {
        Self(_mm256_setzero_pd(), PhantomData)
    }

    /// Every part, real or imaginary, is `value`.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn splat(value: T::Real) -> Self {
        if size_of::<T::Real>() == size_of::<f32>() {
            Self(_mm256_castps_pd(_mm256_set1_ps(value.to_f32().unwrap_or(f32::NAN))), PhantomData)
        } else {
            Self(_mm256_set1_pd(value.to_f64().unwrap_or(f64::NAN)), PhantomData)
        }
    }

    /// # Safety
    /// A register's worth of entries can be read there.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub unsafe fn load(first: *const T) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { _mm256_loadu_pd(first.cast()) }, PhantomData)
    }

    /// # Safety
    /// A register's worth of entries can be written there.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub unsafe fn store(self, first: *mut T) {
        // SAFETY: the caller's promise.
        unsafe { _mm256_storeu_pd(first.cast(), self.0) }
    }

    /// `self + a b`.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn fused(self, a: Self, b: Self) -> Self {
        by_precision!(_mm256_fmadd_ps, _mm256_fmadd_pd, a.0, b.0, self.0)
    }

    #[inline]
    #[target_feature(enable = "avx2,fma")]
    fn plus(self, other: Self) -> Self {
        by_precision!(_mm256_add_ps, _mm256_add_pd, self.0, other.0)
    }

    /// Complex entries times i.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn turned(self) -> Self {
        let swapped =
            by_precision!(_mm256_permute_ps::<0b1011_0001>, _mm256_permute_pd::<0b0101>, self.0);
        by_precision!(_mm256_addsub_ps, _mm256_addsub_pd, Self::zero().0, swapped.0)
    }

    /// `self + x factor`, as numbers of type `T`.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn plus_multiple(self, x: Self, factor: T) -> Self {
        let sum = self.fused(x, Self::splat(factor.re()));
        if T::IS_COMPLEX { sum.fused(x.turned(), Self::splat(factor.im())) } else { sum }
    }

    /// The sum of all parts.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    fn total(self) -> T::Real {
        let sum = self.plus(Self(_mm256_permute2f128_pd::<1>(self.0, self.0), PhantomData));
        let sum = sum.plus(Self(_mm256_permute_pd::<0b0101>(sum.0), PhantomData));
        if size_of::<T::Real>() == size_of::<f32>() {
            let low = _mm256_castps256_ps128(_mm256_castpd_ps(sum.0));
            T::real(_mm_cvtss_f32(_mm_add_ss(low, _mm_movehdup_ps(low))).into())
        } else {
            T::real(_mm256_cvtsd_f64(sum.0))
        }
    }
}

/// The running sums for aᴴ x.
#[derive(Clone, Copy)]
pub struct Dot<T> {
    re: Pack<T>,
    negated_im: Pack<T>,
}

impl<T: Scalar> Dot<T> {
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn zero() -> Self {
        Self { re: Pack::zero(), negated_im: Pack::zero() }
    }

    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn add(&mut self, a: Pack<T>, x: Pack<T>) {
        self.re = self.re.fused(a, x);
        if T::IS_COMPLEX {
            self.negated_im = self.negated_im.fused(a, x.turned());
        }
    }

    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn total(self) -> T {
        T::from_parts(self.re.total(), -self.negated_im.total())
    }
}
