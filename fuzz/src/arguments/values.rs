//! What numbers, sizes and pivots may be.

use super::table::Number;
use crate::input::{noise, pick};

/// Mostly tiny, and some on either side of the library's block sizes.
pub const SIZES: [i64; 32] = [
    3, 2, 1, 0, 4, 5, 1, 2, 3, 0, 7, 8, 9, 1, 2, 3, 4, 5, 6, 16, 17, 1, 2, 3, 64, 0, 12, 31, 32,
    33, 40, 65,
];
pub const INCREMENTS: [i64; 8] = [1, 2, -1, 1, 3, -2, 1, 0];

pub fn hostile_integer(choice: u8, bytes: usize) -> i64 {
    const MOST: i64 = i32::MAX as i64;
    let narrow = [
        -1,
        0,
        1,
        -2,
        -70,
        2,
        70,
        46_341,
        65_536,
        1 << 28,
        1 << 30,
        MOST - 64,
        MOST - 1,
        MOST,
        -MOST,
        -MOST - 1,
    ];
    let wide = [MOST + 1, 1 << 32, 1 << 60, 1 << 61, 1 << 62, i64::MAX, -i64::MAX, i64::MIN];
    if bytes == 8 && choice >= 128 { pick(choice, &wide) } else { pick(choice, &narrow) }
}

const SPECIAL: [f64; 16] = [
    1.0,
    -0.5,
    0.0,
    2.0,
    -1.0,
    -0.0,
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    3e38,
    1e-38,
    1e-44,
    5e-324,
    1e-300,
    -1e300,
];

/// Appends a real number, or one part of a complex one.
fn append(bytes: &mut Vec<u8>, number: Number, value: f64) {
    match number {
        // The leading bits of a float keep its sign, and NaN stays NaN.
        Number::Half => bytes.extend_from_slice(&(value as f32).to_ne_bytes()[2..]),
        Number::Single { .. } => bytes.extend_from_slice(&(value as f32).to_ne_bytes()),
        Number::Double { .. } => bytes.extend_from_slice(&value.to_ne_bytes()),
    }
}

/// `count` numbers, of which every `diagonal`th is special in some patterns.
pub fn numbers(number: Number, pattern: u8, count: usize, diagonal: usize) -> Vec<u8> {
    let parts = match number {
        Number::Half => 1,
        Number::Single { parts } | Number::Double { parts } => parts,
    };
    let special = pick(pattern / 16, &SPECIAL);
    let mut bytes = Vec::with_capacity(16 * count);
    for (at, byte) in noise(pattern.into()).take(count * parts).enumerate() {
        let (random, is_diagonal) = (f64::from(byte as i8) / 128.0, at % (diagonal * parts) == 0);
        let value = match pattern % 16 {
            0..4 if is_diagonal => 100.0,
            8 => special,
            9 => special * random,
            10 if byte < 24 => special,
            11 if is_diagonal => special,
            12 if byte < 200 => 0.0,
            13 if byte < 64 => pick(byte, &SPECIAL),
            14 if !is_diagonal => 0.0,
            15 => random * 10f64.powi(i32::from(byte % 64) - 32),
            _ => random,
        };
        append(&mut bytes, number, value);
    }
    bytes
}

/// Entry `at` of the pivots of a matrix with at least `rows` rows.
pub fn pivot(pattern: u8, at: i64, rows: i64, random: u8) -> i64 {
    let any = i64::from(random);
    match pattern % 8 {
        0..3 => at + 1,
        3 => at + 1 + any % (rows - at).max(1),
        4 => 1 + any % rows.max(1),
        // Blocks of two, for either triangle.
        5 if at | 1 < rows => -(at & !1) - 1 - i64::from(pattern / 8 % 2),
        5 => at + 1,
        6 => any % 2,
        _ => any % (2 * rows + 5) - rows - 2,
    }
}
