//! Index arithmetic of pivots and of block-cyclic layouts.

/// How many of the first `columns` columns are `device`'s, when blocks are dealt out in turn.
pub fn columns_before(columns: usize, block: usize, devices: usize, device: usize) -> usize {
    let round = block * devices;
    columns / round * block + (columns % round).saturating_sub(device * block).min(block)
}

/// The source row of each row after LAPACK's `swaps`, which count from 1.
pub fn permutation(swaps: &[i32], reversed: bool) -> Vec<i32> {
    let mut rows: Vec<_> = (0..).take(swaps.len()).collect();
    let swap = |(row, &other): (usize, &i32)| rows.swap(row, other as usize - 1);
    match reversed {
        false => swaps.iter().enumerate().for_each(swap),
        true => swaps.iter().enumerate().rev().for_each(swap),
    }
    rows
}
