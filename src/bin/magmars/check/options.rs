//! The values of MAGMA's enums.

pub const UPPER: i32 = 121;
pub const LOWER: i32 = 122;
pub const FULL: i32 = 123;
pub const NON_UNIT: i32 = 131;
pub const LEFT: i32 = 141;
pub const RIGHT: i32 = 142;
pub const ONE_NORM: i32 = 171;
pub const FROBENIUS_NORM: i32 = 174;
pub const INFINITY_NORM: i32 = 175;
pub const NO_VECTORS: i32 = 301;
pub const VECTORS: i32 = 302;
pub const SOME_VECTORS: i32 = 305;
