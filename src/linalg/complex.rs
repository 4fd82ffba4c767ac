//! Complex arithmetic that must not overflow or cancel.

use crate::base::c64;

/// The principal square root, accurate in both parts, with C99's special values.
pub fn sqrt(z: c64) -> c64 {
    if z.im.is_infinite() {
        return c64::new(f64::INFINITY, z.im);
    }
    if z.re == 0.0 && z.im == 0.0 {
        return c64::new(0.0, z.im);
    }
    // An even power of two, so that its root is exact.
    let scale = match z.re.abs().max(z.im.abs()) {
        size if size > f64::MAX / 4.0 => 0.25,
        size if size < f64::MIN_POSITIVE * 4.0 => 2f64.powi(108),
        _ => 1.0,
    };
    let (re, im) = (z.re * scale, z.im * scale);
    // The larger part comes from a sum of like signs, and the smaller from it by division.
    let larger = ((re.abs() + re.hypot(im)) / 2.0).sqrt() / scale.sqrt();
    let smaller = z.im.abs() / (2.0 * larger);
    let (re, im) = if z.re >= 0.0 { (larger, smaller) } else { (smaller, larger) };
    c64::new(re, im.copysign(z.im))
}
