//! IEEE 754 half precision, which is only stored and converted.

/// The bits of a `magmaHalf`.
#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub struct Half(pub u16);

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7c00;
const QUIET_NAN: u16 = 0x7e00;
const SMALLEST_NORMAL: u16 = 0x0400;
/// Subnormal numbers count in units of 2^-24.
const UNITS_IN_ONE: f32 = (1 << 24) as f32;
/// The bits of the fraction that single precision has more.
const DROPPED_BITS: u32 = 13;
/// The difference of the exponents' biases, in its place among the bits of an `f32`.
const BIAS: u32 = (127 - 15) << 23;

impl Half {
    /// The nearest number, and of two the even one. What is too large becomes infinite.
    pub fn from_f32(value: f32) -> Self {
        let (size, units) = (value.abs(), value.abs() * UNITS_IN_ONE);
        let bits = if size.is_nan() {
            QUIET_NAN
        } else if units < f32::from(SMALLEST_NORMAL) {
            units.round_ties_even() as u16
        } else {
            let bits = size.to_bits() - BIAS;
            let carry = (1 << (DROPPED_BITS - 1)) - 1 + ((bits >> DROPPED_BITS) & 1);
            ((bits + carry) >> DROPPED_BITS).min(INFINITY.into()) as u16
        };
        Self(if value.is_sign_negative() { bits | SIGN } else { bits })
    }

    pub fn to_f32(self) -> f32 {
        let size = match self.0 & !SIGN {
            bits @ ..SMALLEST_NORMAL => f32::from(bits) / UNITS_IN_ONE,
            bits @ ..INFINITY => f32::from_bits((u32::from(bits) << DROPPED_BITS) + BIAS),
            INFINITY => f32::INFINITY,
            _ => f32::NAN,
        };
        if self.0 & SIGN == 0 { size } else { -size }
    }
}

impl std::fmt::Debug for Half {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.to_f32().fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_rounds_to_the_nearest_half() {
        for bits in 0..INFINITY - 1 {
            let (low, high) = (Half(bits).to_f32(), Half(bits + 1).to_f32());
            let middle = (low + high) / 2.0;
            assert_eq!(Half::from_f32(-low).0, bits | SIGN);
            assert_eq!(Half::from_f32(middle.next_down()).0, bits);
            assert_eq!(Half::from_f32(middle).0, bits + bits % 2);
            assert_eq!(Half::from_f32(middle.next_up()).0, bits + 1);
        }
    }

    #[test]
    fn the_ends_of_the_range_are_ieee_754s() {
        let values = [1.0, 65519.0, 65520.0, f32::INFINITY, 2f32.powi(-24)];
        assert_eq!(values.map(|it| Half::from_f32(it).0), [0x3c00, 0x7bff, INFINITY, INFINITY, 1]);
        assert!(Half::from_f32(f32::NAN).to_f32().is_nan());
    }
}
