//! The size arrays of variable-size batches, and arrays of pointers.

use crate::backend::Lane;
use crate::base::{Result, Vector};

pub const MOST_BOUNDS: usize = 8;

/// As a bound's `least`, it allows every value but 0.
pub const ANY_BUT_ZERO: i32 = i32::MIN;

/// Each of `values` should be at least `least`, and at least its entry of `floor`.
#[derive(Clone, Copy)]
pub struct SizeBound<'a> {
    pub values: Vector<'a, i32>,
    pub least: i32,
    pub floor: Option<Vector<'a, i32>>,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Finding {
    /// Not below 0.
    pub largest: i32,
    pub is_broken: i32,
}

pub trait BatchSizes {
    /// What each bound's values are like. They have one length, which is not 0. It waits.
    fn survey(&self, lane: Lane, bounds: &[SizeBound]) -> Result<[Finding; MOST_BOUNDS]>;
}
