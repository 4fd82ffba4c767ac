//! Generating plane rotations, which takes a few operations and is done on the host.

use crate::base::{HostMatrix, Matrix, Result, Scalar, Vector, View, c64};
use crate::runtime::{Completion, Queue};

/// A few consecutive numbers of the caller's.
pub enum Scalars<'a, T> {
    OnHost(HostMatrix<'a, T>),
    OnDevice(Matrix<'a, T>),
}

impl<T: Scalar> Scalars<'_, T> {
    pub fn read(&self, queue: &Queue) -> Result<Vec<T>> {
        match *self {
            Self::OnHost(place) => Ok((0..place.rows()).map(|i| place.get(i, 0)).collect()),
            Self::OnDevice(place) => queue.download(place),
        }
    }

    pub fn write(&self, queue: &Queue, values: &mut [T]) -> Result<()> {
        match *self {
            Self::OnHost(place) => {
                values.iter().enumerate().for_each(|(i, &value)| place.set(i, 0, value));
                Ok(())
            }
            Self::OnDevice(place) => {
                queue.copy(View::of_slice(values, place.shape()), place, Completion::Finished)
            }
        }
    }
}

/// `c a + s b = r` and `c b - conj(s) a = 0`.
pub struct Rotation<T: Scalar> {
    pub c: T::Real,
    pub s: T,
    pub r: T,
    /// What BLAS leaves in `b`.
    pub code: T,
}

/// With BLAS's signs: `r` has the phase of `a`, or for real numbers that of the larger.
pub fn generate<T: Scalar>(a: T, b: T) -> Rotation<T> {
    let (f, g): (c64, c64) = (a.convert(), b.convert());
    let (c, s, r) = if b.is_zero() {
        (1.0, c64::ZERO, f)
    } else {
        let scale = f.largest_part().max(g.largest_part());
        let (f_size, g_size) = (f.unscale(scale).norm(), g.unscale(scale).norm());
        let size = f_size.hypot(g_size);
        let leader = if T::IS_COMPLEX || f_size > g_size { f } else { g };
        let phase = phase(leader);
        let sign = if T::IS_COMPLEX { 1.0 } else { f.re.signum() * phase.re };
        (sign * f_size / size, phase * g.unscale(scale).conj() / size, phase * size * scale)
    };
    let code = match () {
        _ if T::IS_COMPLEX || b.is_zero() => b,
        _ if f.re.abs() > g.re.abs() => s.convert(),
        _ if c == 0.0 => T::one(),
        _ => c.recip().convert(),
    };
    Rotation { c: T::real(c), s: s.convert(), r: r.convert(), code }
}

/// `z / |z|`, or 1 for 0.
fn phase(z: c64) -> c64 {
    let scaled = z.unscale(z.largest_part());
    if z == c64::ZERO { c64::ONE } else { scaled.unscale(scaled.norm()) }
}

/// BLAS's flags for a modified rotation, which say which entries are implied.
const IDENTITY: f64 = -2.0;
const GENERAL: f64 = -1.0;
const UNIT_DIAGONAL: f64 = 0.0;
const UNIT_ANTIDIAGONAL: f64 = 1.0;

/// The weights are kept between the square of this and its inverse.
const RESCALING: f64 = 4096.0;

/// A real 2 × 2 matrix.
pub struct Modified {
    flag: f64,
    /// Column after column, with the implied ones.
    entries: [f64; 4],
}

impl Modified {
    fn new(flag: f64, [h11, h21, h12, h22]: [f64; 4]) -> Self {
        let entries = match flag {
            UNIT_DIAGONAL => [1.0, h21, h12, 1.0],
            _ if flag > 0.0 => [h11, -1.0, 1.0, h22],
            _ => [h11, h21, h12, h22],
        };
        Self { flag, entries }
    }

    pub fn from_param<T: Scalar>(param: &[T]) -> Self {
        Self::new(param[0].convert(), [1, 2, 3, 4].map(|index| param[index].convert()))
    }

    /// Leaves the places of implied entries alone.
    pub fn store<T: Scalar>(&self, param: &mut [T]) {
        let stored: &[usize] = match self.flag {
            IDENTITY => &[],
            UNIT_DIAGONAL => &[1, 2],
            UNIT_ANTIDIAGONAL => &[0, 3],
            _ => &[0, 1, 2, 3],
        };
        param[0] = self.flag.convert();
        stored.iter().for_each(|&index| param[index + 1] = self.entries[index].convert());
    }

    /// Updates `[d1, d2, x1]`. If no such rotation exists, they and the matrix become 0.
    pub fn generate<T: Scalar>(values: &mut [T; 3], y1: T) -> Self {
        let ([d1, d2, x1], y1): ([f64; 3], f64) = (values.map(T::convert), y1.convert());
        let (p1, p2) = (d1 * x1, d2 * y1);
        if d1 >= 0.0 && p2 == 0.0 {
            return Self::new(IDENTITY, [1.0, 0.0, 0.0, 1.0]);
        }
        let x_leads = (p1 * x1).abs() > (p2 * y1).abs();
        let (mut rotation, [first, second, kept]) = match x_leads {
            true => (Self::new(UNIT_DIAGONAL, [1.0, -y1 / x1, p2 / p1, 1.0]), [d1, d2, x1]),
            false => (Self::new(UNIT_ANTIDIAGONAL, [p1 / p2, -1.0, 1.0, x1 / y1]), [d2, d1, y1]),
        };
        let [h11, h21, h12, h22] = rotation.entries;
        let determinant = h11 * h22 - h12 * h21;
        if d1 < 0.0 || first < 0.0 || determinant <= 0.0 {
            *values = [T::zero(); 3];
            return Self::new(GENERAL, [0.0; 4]);
        }
        let (d1, growth) = rotation.rescale(0, first / determinant);
        let (d2, _) = rotation.rescale(1, second / determinant);
        *values = [d1, d2, kept * determinant * growth].map(Scalar::convert);
        rotation
    }

    /// Brings a row's weight into range. Gives the new weight, and the row's factor.
    fn rescale(&mut self, row: usize, mut weight: f64) -> (f64, f64) {
        let (limit, mut growth) = (RESCALING * RESCALING, 1.0);
        while weight != 0.0
            && weight.is_finite()
            && (weight.abs() <= limit.recip() || weight.abs() >= limit)
        {
            let step = if weight.abs() > 1.0 { RESCALING } else { RESCALING.recip() };
            (weight, growth, self.flag) = (weight / (step * step), growth * step, GENERAL);
        }
        self.entries[row] *= growth;
        self.entries[row + 2] *= growth;
        (weight, growth)
    }

    pub fn apply<T: Scalar>(&self, queue: &Queue, x: Vector<T>, y: Vector<T>) -> Result<()> {
        assert!(!T::IS_COMPLEX && x.len() == y.len());
        queue.unless(x.is_empty() || self.flag == IDENTITY, |kernels, lane| {
            kernels.transform_pairs(lane, x, y, self.entries.map(Scalar::convert))
        })
    }
}
