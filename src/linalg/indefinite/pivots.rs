//! The steps of an elimination, and LAPACK's way of writing them down.

use crate::backend::indefinite::{Pivot, Role, stored};
use crate::base::Uplo;

pub struct Pivots {
    pub(super) uplo: Uplo,
    /// One for each column, in the order of elimination.
    pub(super) steps: Vec<Pivot>,
}

impl Pivots {
    /// None if a negative entry lacks its pair.
    pub fn from_lapack(uplo: Uplo, ipiv: &[i32]) -> Option<Self> {
        let order = ipiv.len();
        let entry = |k: usize| (k < order).then(|| ipiv[stored(uplo, order, k..k + 1).start]);
        let partner = |entry: i32| match uplo {
            Uplo::Lower => entry.saturating_abs() - 1,
            Uplo::Upper => order as i32 - entry.saturating_abs(),
        };
        let mut steps = Vec::with_capacity(order);
        while let Some(first) = entry(steps.len()) {
            if first > 0 {
                steps.push(Pivot { partner: partner(first), role: Role::Single });
            } else {
                entry(steps.len() + 1).filter(|&second| second <= 0)?;
                steps.push(Pivot { partner: steps.len() as i32, role: Role::First });
                steps.push(Pivot { partner: partner(first), role: Role::Second });
            }
        }
        Some(Self { uplo, steps })
    }

    pub fn to_lapack(&self) -> impl Iterator<Item = i32> {
        (0..self.steps.len()).map(|column| {
            let k = self.place(column);
            let last = self.steps[k + usize::from(self.steps[k].role == Role::First)];
            let row = self.place(last.partner as usize) as i32 + 1;
            if last.role == Role::Second { -row } else { row }
        })
    }

    /// Whether every exchange is one that an elimination could have made.
    pub fn can_be_followed(&self) -> bool {
        let order = self.steps.len() as i32;
        (0..).zip(&self.steps).all(|(k, step)| (k..order).contains(&step.partner))
    }

    /// The column of the first pivot that was zero or NaN.
    pub fn first_singular(&self) -> Option<usize> {
        self.steps.iter().position(|step| step.role == Role::Singular).map(|k| self.place(k))
    }

    /// The first column of each block in memory, and whether it has a second.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (usize, bool)> {
        let roles = self.steps.iter().map(|step| step.role).enumerate();
        roles.filter(|&(_, role)| role != Role::Second).map(|(k, role)| {
            let size = 1 + usize::from(role == Role::First);
            (stored(self.uplo, self.steps.len(), k..k + size).start, size == 2)
        })
    }

    /// Turns an index in memory into one in the order of elimination, and back.
    fn place(&self, index: usize) -> usize {
        stored(self.uplo, self.steps.len(), index..index + 1).start
    }
}
