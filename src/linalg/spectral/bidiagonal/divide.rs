//! Gu and Eisenstat's divide and conquer: the matrix is two smaller ones with a row between them.
//!
//! Every node but the last has a column more than it has rows, and so a null vector, which is the
//! last of V. The row in that place belongs to a later merge.

use super::{dqds, qr};
use crate::base::{RealScalar, Result};
use crate::linalg::spectral::condensed::basis::Halves;
use crate::linalg::spectral::condensed::deflation::{self, Placement};
use crate::linalg::spectral::condensed::rotation::{Accumulated, Rotation};
use crate::linalg::spectral::condensed::roundoff;
use crate::linalg::spectral::condensed::secular::{Form, Solution, Vectors};
use crate::linalg::spectral::condensed::tree::{Node, Problem};
use crate::runtime::Queue;

pub struct Bidiagonal;

/// Leaves out of `d` and U the row that is not the node's.
fn own_rows<R>(mut node: Node<R, 2>) -> Node<R, 2> {
    if node.columns().end < node.e.len() {
        node.d.split_off_last_mut();
        node.bases[0].rows.end -= 1;
    }
    node
}

impl<R: RealScalar> Problem<R, 2> for Bidiagonal {
    const DESCENDS: bool = true;

    fn values(d: &mut [f64], e: &mut [f64]) -> bool {
        dqds::values(d, e, roundoff::<R>())
    }

    fn solve_leaf(node: Node<R, 2>) -> bool {
        let Node { first, d, e, mut bases, .. } = own_rows(node);
        let mut e = e[first..first + d.len()].to_vec();
        let [mut u, mut v] = bases.each_ref().map(|it| Accumulated::identity(it.rows.len()));
        let converged = qr::decompose(d, &mut e, roundoff::<R>(), u.columns(), v.columns());
        bases[0].assign(&u);
        bases[1].assign(&v);
        converged
    }

    fn merge(queue: &Queue, node: Node<R, 2>, top: usize) -> Result<()> {
        let Node { first, d, e, bases, scratch } = own_rows(node);
        let [mut u, mut v] = bases.map(|basis| Halves::new(basis, top));
        let middle = top - 1;
        u.basis.set_to_one(middle, middle);
        let mut z = v.border(d[middle], e[first + middle]);
        let tolerance = deflation::tolerance(d, e[first + middle].abs(), roundoff::<R>());
        d[middle] = 0.0;

        // All columns with nothing on the diagonal become one, whose pole is 0.
        let mut corner = std::mem::take(&mut z[middle]);
        for (j, z) in z.iter_mut().enumerate() {
            if d.get(j).map_or(*z != 0.0, |&d| d <= tolerance && z.abs() > tolerance) {
                let rotation;
                (rotation, corner) = Rotation::onto_axis(corner, std::mem::take(z));
                v.rotate(middle, j, rotation);
            }
        }
        let mut kept = deflation::deflate(d, &mut z, tolerance, &mut |i, j, rotation| {
            u.rotate(i, j, rotation);
            v.rotate(i, j, rotation);
        });
        kept.insert(0, middle);
        z[middle] = corner.abs().max(tolerance).copysign(corner);

        let solution = Solution::new(Form::SingularValues, d, &z, &kept, roundoff::<R>());
        let placement = Placement::new(&kept);
        placement.store(solution.values(), d);
        if kept.len() == 1 {
            d[0] = corner.abs();
        }
        u.join(queue, &placement, &solution, Vectors::Left, scratch)?;
        v.join(queue, &placement, &solution, Vectors::Right, scratch)
    }
}
