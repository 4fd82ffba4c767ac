//! The workspace that MAGMA's Hermitian drivers ask for.

use crate::abi::magma::block_sizes::size;
use crate::abi::magma::spectral::block_sizes::{HETRD, bulge};
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;

/// An array and its length.
type Array<X> = (Host<*mut X>, Arg<Int>);

/// The lengths of work, rwork and iwork.
#[derive(Clone, Copy)]
pub struct Sizes([usize; 3]);

impl Sizes {
    /// Of the drivers whose names have a d.
    pub fn for_evd<T: Scalar>(n: usize, with_vectors: bool) -> Self {
        if n <= 1 {
            return Self([n; 3]);
        }
        let reduction = n * (HETRD + if T::IS_COMPLEX { 1 } else { 2 });
        Self(match (with_vectors, T::IS_COMPLEX) {
            (false, _) => [reduction, n, 1],
            (true, false) => [reduction.max(1 + 6 * n + 2 * n * n), 0, 3 + 5 * n],
            (true, true) => [reduction.max(2 * n + n * n), 1 + 5 * n + 2 * n * n, 3 + 5 * n],
        })
    }

    pub fn for_evr(n: usize) -> Self {
        Self([n * (HETRD + 1), 24 * n, 10 * n])
    }

    fn for_two_stages<T: Scalar>(n: usize, threads: usize, with_vectors: bool) -> Self {
        let band = bulge::<T>(threads);
        let first_stage = 2 * band * n;
        if !with_vectors {
            return Self([first_stage + n * if T::IS_COMPLEX { 5 } else { 6 }, n, 1]);
        }
        // The second stage keeps its reflectors in blocks, for a group of sweeps at a time.
        let group = [128, 64, 48, if band == 128 { 64 } else { 32 }][T::PRECISION];
        let sweeps = n.saturating_sub(1);
        let blocks: usize = (0..sweeps)
            .step_by(group)
            .map(|first| (sweeps - first - usize::from(first + group < sweeps)).div_ceil(band))
            .sum();
        let rest = match T::IS_COMPLEX {
            true => 2 * n + first_stage.max(n * n),
            false => 1 + 6 * n + first_stage.max(2 * n * n),
        };
        let second_stage = blocks * group * (1 + band + 2 * group);
        Self([rest.saturating_add(second_stage), 1 + 5 * n + 2 * n * n, 3 + 5 * n])
    }

    /// Whether any length is -1. Either way each array's first entry gets the length that it needs.
    pub fn is_query<T: Scalar>(
        self,
        (work, lwork): Array<T>,
        rwork: Option<Array<T::Real>>,
        iwork: Option<Array<Int>>,
    ) -> Result<bool> {
        let Self([scalars, reals, integers]) = self;
        let lengths = [Some(lwork), rwork.map(|it| it.1), iwork.map(|it| it.1)];
        let asks = lengths.into_iter().flatten().any(|length| length.value() == -1);
        let asked = |length: Arg<Int>| if asks { length.with_value(-1) } else { length };
        is_query(work, asked(lwork), scalars, scalars)?;
        if let Some((rwork, lrwork)) = rwork {
            is_query(rwork, asked(lrwork), reals, reals)?;
        }
        if let Some((iwork, liwork)) = iwork
            && (asks || liwork.at_least(integers)? > 0)
        {
            iwork.output()?.set(as_int(integers.max(1)));
        }
        Ok(asks)
    }
}

fn as_int(length: usize) -> Int {
    Int::try_from(length).unwrap_or(Int::MAX)
}

/// MAGMA's workspace for its two-stage drivers, which is enough for all whose names have a d.
#[routine([magma_ssyevdx_getworksize, magma_dsyevdx_getworksize, magma_cheevdx_getworksize, magma_zheevdx_getworksize])]
fn heevdx_getworksize<T: Scalar>(
    n: Int,
    threads: Int,
    wantz: Int,
    lwmin: Host<*mut Int>,
    lrwmin: IfComplex<Host<*mut Int>>,
    liwmin: Host<*mut Int>,
) -> Result<()> {
    let Sizes(lengths) = Sizes::for_two_stages::<T>(size(n), size(threads), wantz != 0);
    let outputs =
        [Some(lwmin.output()?), lrwmin.map(Host::output).transpose()?, Some(liwmin.output()?)];
    for (output, length) in outputs.into_iter().zip(lengths) {
        output.inspect(|output| output.set(as_int(length)));
    }
    Ok(())
}
