//! Arrays of pointers, as a back end fills them.

use super::integers::Integers;
use crate::backend::Lane;
use crate::base::{Result, Vector};

/// Where the members begin. No address here is ever followed.
#[derive(Clone, Copy)]
pub enum Origins<'a> {
    /// Member k begins `k * stride + offsets[k]` entries after `first`.
    After {
        first: usize,
        stride: isize,
        offsets: Integers<'a>,
    },
    Listed(Vector<'a, usize>),
    /// A null pointer, or a negative row or column, gives a null pointer.
    ListedOrNull(Vector<'a, usize>),
}

/// One entry of each member. The layout is that of pointers.cu.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub row: Integers<'a>,
    pub col: Integers<'a>,
    pub ld: Integers<'a>,
    pub entry_bytes: usize,
}

pub trait BatchPointers {
    /// Sets `addresses`, which is not empty and may be the list of origins itself.
    fn find_addresses(
        &self,
        lane: Lane,
        origins: Origins,
        place: Place,
        addresses: Vector<usize>,
    ) -> Result<()>;
    /// Sets the last entry to the largest of the others, or to 0 if that is larger.
    fn append_largest(&self, lane: Lane, sizes: Vector<i32>) -> Result<()>;
}
