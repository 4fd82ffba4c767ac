//! Cuppen's divide and conquer: the matrix is two smaller ones plus a matrix of rank one.

use super::qr;
use crate::base::{RealScalar, Result};
use crate::linalg::spectral::condensed::basis::Halves;
use crate::linalg::spectral::condensed::deflation::{self, Placement};
use crate::linalg::spectral::condensed::rotation::Accumulated;
use crate::linalg::spectral::condensed::roundoff;
use crate::linalg::spectral::condensed::secular::{Form, Solution, Vectors};
use crate::linalg::spectral::condensed::tree::{Node, Problem};
use crate::runtime::Queue;

pub struct Tridiagonal;

impl<R: RealScalar> Problem<R, 1> for Tridiagonal {
    const DESCENDS: bool = false;

    fn values(d: &mut [f64], e: &mut [f64]) -> bool {
        qr::values(d, e, roundoff::<R>())
    }

    fn solve_leaf(mut node: Node<R, 1>) -> bool {
        let (mut e, last) = (node.e[node.columns()].to_vec(), node.d.len() - 1);
        // The merges on either side add these back.
        node.d[0] -= node.e[..node.first].last().map_or(0.0, |e| e.abs());
        node.d[last] -= e[last].abs();
        let mut vectors = Accumulated::identity(node.d.len());
        let converged = qr::decompose(node.d, &mut e, roundoff::<R>(), vectors.columns());
        node.bases[0].assign(&vectors);
        converged
    }

    fn merge(queue: &Queue, node: Node<R, 1>, top: usize) -> Result<()> {
        let Node { first, d, e, bases: [basis], scratch } = node;
        let (coupling, mut halves) = (e[first + top - 1], Halves::new(basis, top));
        let mut z = halves.border(coupling.abs(), coupling);
        let tolerance = deflation::tolerance(d, coupling.abs(), roundoff::<R>());
        let kept =
            deflation::deflate(d, &mut z, tolerance, &mut |i, j, it| halves.rotate(i, j, it));
        if kept.is_empty() {
            return Ok(());
        }
        let form = Form::Eigenvalues { divisor: coupling.abs() };
        let solution = Solution::new(form, d, &z, &kept, roundoff::<R>());
        let placement = Placement::new(&kept);
        placement.store(solution.values(), d);
        halves.join(queue, &placement, &solution, Vectors::Right, scratch)
    }
}
