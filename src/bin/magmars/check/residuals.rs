//! Backward errors: what each kind of result must satisfy.

use super::Outcome;
use super::dense::{Dense, ONE, ZERO};
use super::options::{LOWER, UPPER};
use super::reference::TOLERANCE;

/// Judges results that were computed with this machine epsilon. Norms are Frobenius's.
#[derive(Clone, Copy)]
pub struct Judge(pub f64);

impl Judge {
    /// `size` is what one rounding of everything would amount to, in epsilons.
    pub fn is_small(self, what: &str, error: f64, size: f64) -> Outcome {
        let allowed = TOLERANCE * self.0 * size;
        if error <= allowed && allowed.is_finite() {
            return Ok(());
        }
        Err(format!("{what} is {error:.1e}, and may be {allowed:.1e}"))
    }

    /// For a result whose entries are short sums.
    pub fn equal(self, result: &Dense, wanted: &Dense) -> Outcome {
        self.is_small("the error", (result - wanted).norm(), wanted.norm())
    }

    /// For factors, whose errors grow with their order.
    pub fn rebuilt(self, what: &str, product: &Dense, a: &Dense) -> Outcome {
        let growth = (a.rows.max(a.cols) as f64).sqrt();
        self.is_small(what, (a - product).norm(), growth * a.norm())
    }

    pub fn solution(self, a: &Dense, x: &Dense, b: &Dense) -> Outcome {
        self.is_small("|A X - B|", (&(a * x) - b).norm(), a.norm() * x.norm())
    }

    pub fn orthonormal(self, q: &Dense) -> Outcome {
        self.rebuilt("|Q'Q - I|", &(&q.adjoint() * q), &Dense::identity(q.cols))
    }

    pub fn lu(self, a: &Dense, factors: &Dense, pivots: Option<&Dense>) -> Outcome {
        let order = a.rows.min(a.cols);
        let l = factors.corner((a.rows, order)).triangle(LOWER);
        let l = l.map(|i, j, it| if i == j { ONE } else { it });
        let mut swapped = a.clone();
        if let Some(pivots) = pivots {
            for (step, row) in places(pivots, a.rows)?.into_iter().enumerate() {
                swapped.swap_rows(step, row);
            }
            // Complex pivots are compared by the sum of their parts.
            if let Some(it) = l.entries.iter().find(|it| it.norm() > 1.42) {
                return Err(format!("L holds {it}, so its pivot was not the largest"));
            }
        }
        self.rebuilt(
            "|P A - L U|",
            &(&l * &factors.corner((order, a.cols)).triangle(UPPER)),
            &swapped,
        )
    }

    pub fn cholesky(self, uplo: i32, a: &Dense, factor: &Dense) -> Outcome {
        let factor = factor.triangle(uplo);
        let l = if uplo == LOWER { factor } else { factor.adjoint() };
        self.rebuilt("|A - L L'|", &(&l * &l.adjoint()), a)
    }

    pub fn qr(self, a: &Dense, factors: &Dense, tau: &Dense) -> Outcome {
        self.rebuilt("|A - Q R|", &factors.reflect(tau, 0, factors.triangle(UPPER)), a)
    }

    pub fn eigenpairs(self, a: &Dense, values: &Dense, vectors: &Dense) -> Outcome {
        if !values.entries.is_sorted_by(|x, y| x.re <= y.re) {
            return Err("the eigenvalues do not ascend".into());
        }
        self.orthonormal(vectors)?;
        self.rebuilt("|A V - V W|", &vectors.times_diagonal(values), &(a * vectors))
    }

    pub fn svd(self, a: &Dense, u: &Dense, values: &Dense, v: &Dense) -> Outcome {
        if !values.entries.iter().chain([&ZERO]).is_sorted_by(|x, y| x.re >= y.re) {
            return Err("the singular values do not descend towards 0".into());
        }
        self.orthonormal(u).and(self.orthonormal(v))?;
        self.rebuilt("|A - U S V'|", &(&u.times_diagonal(values) * &v.adjoint()), a)
    }
}

/// Pivots, counted from 0.
pub fn places(pivots: &Dense, count: usize) -> Outcome<Vec<usize>> {
    let place = |pivot: f64| match (1.0..=count as f64).contains(&pivot) {
        true => Ok(pivot as usize - 1),
        false => Err(format!("a pivot is {pivot}, which is not from 1 to {count}")),
    };
    pivots.entries.iter().map(|it| place(it.re)).collect()
}

/// For a result that involves no rounding.
pub fn identical(result: &Dense, wanted: &Dense) -> Outcome {
    let mut pairs = result.entries.iter().zip(&wanted.entries).enumerate();
    pairs.find(|(_, (is, wanted))| is != wanted).map_or(Ok(()), |(index, (is, wanted))| {
        Err(format!("entry {:?} is {is}, not {wanted}", (index % result.rows, index / result.rows)))
    })
}

/// Says which member of a batch failed.
pub fn each_member(count: usize, check: impl Fn(usize) -> Outcome) -> Outcome {
    (0..count).try_for_each(|it| check(it).map_err(|why| format!("member {it}: {why}")))
}
