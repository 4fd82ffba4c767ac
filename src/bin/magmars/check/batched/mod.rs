//! Batched routines. Each family has a size for each of its kernels, and members of mixed sizes.

pub mod auxiliary;
pub mod factors;
pub mod products;
pub mod spectra;
pub mod triangular;

use super::Outcome;
use super::dense::{Dense, Shape};
use super::residuals::each_member;
use super::scalar::Entry;
use super::stored::{Place, Stored};
use super::trial::{Trial, blank};

/// A batch whose largest member has the given sizes.
#[derive(Clone, Copy, PartialEq)]
enum Sizes {
    Uniform,
    Variable,
}

impl Sizes {
    /// Each member's sizes. Small members share blocks of threads, so there are more of those.
    fn up_to<const N: usize>(self, largest: [usize; N]) -> Vec<[usize; N]> {
        let count = match largest.into_iter().max().unwrap_or(0) {
            ..=16 => 37,
            17..=80 => 3,
            _ => 2,
        };
        let divisor = |member: usize| if self == Self::Uniform { 1 } else { 1 + (member + 2) % 3 };
        (0..count).map(|member| largest.map(|it| it.div_ceil(divisor(member)))).collect()
    }
}

impl<'a> Trial<'a> {
    /// The rows, columns and leading dimensions of a batch, with the spare entry that MAGMA wants.
    fn sizes_of<T: Entry>(&self, batch: &Stored<T>) -> Outcome<[Stored<'a, i32>; 3]> {
        let array = |size: &dyn Fn(Shape) -> usize| {
            let sizes: Vec<_> = batch.shapes().map(size).chain([0]).collect();
            self.on_device(&Dense::new((sizes.len(), 1), |i, _| (sizes[i] as f64).into()))
        };
        Ok([array(&|it| it.0)?, array(&|it| it.1)?, array(&|_| batch.ld)?])
    }

    /// For each matrix, a vector as long as its shorter side.
    fn rooms_beside<T: Entry>(&self, matrices: &[Dense]) -> Outcome<Stored<'a, T>> {
        let rooms: Vec<_> = matrices.iter().map(|it| blank((it.rows.min(it.cols), 1))).collect();
        self.batch(&rooms)
    }

    fn infos(&self, count: usize) -> Outcome<Stored<'a, i32>> {
        self.room(Place::Device, count)
    }
}

fn infos_are(infos: &Stored<i32>, wanted: impl Fn(usize) -> usize) -> Outcome {
    let infos = infos.get()?;
    each_member(infos.rows, |member| match infos[(member, 0)].re {
        info if info == wanted(member) as f64 => Ok(()),
        info => Err(format!("info is {info}, not {}", wanted(member))),
    })
}

fn all_succeeded(infos: &Stored<i32>) -> Outcome {
    infos_are(infos, |_| 0)
}
