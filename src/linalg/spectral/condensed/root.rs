//! The search for one root of a secular equation `1 + Σ weight / (pole - root) = 0`, by R.-C. Li's
//! rational interpolation inside a bracket.

/// No root of a scaled and deflated equation is this near to a pole.
const NEAREST: f64 = 1e-100;
/// After these, only bisection is used, which ends within 64 more.
const INTERPOLATIONS: usize = 24;

/// A root as its offset from the nearest pole, which gives its distance from any pole to full
/// relative accuracy.
#[derive(Clone, Copy, Default)]
pub struct Root {
    pub pole: usize,
    pub offset: f64,
}

/// The secular function at a point.
#[derive(Clone, Copy)]
pub struct Sample {
    pub value: f64,
    /// The sum of the sizes of the terms.
    pub size: f64,
    /// What the poles below the point, and those above it, add to the derivative.
    pub slopes: [f64; 2],
}

/// Distances run from `root.pole` towards the root, so that the function rises from minus infinity.
pub struct Search {
    /// The place among the roots; the pole of the same number is the one below.
    pub index: usize,
    pub root: Root,
    /// The distance of the next pole beyond the root. For the last root, the one behind: negative.
    other_pole: f64,
    bracket: (f64, f64),
    last_value: f64,
    /// Whether the model gives the nearest pole its true weight, or the slope of its whole side.
    fixes_weight: bool,
    steps: usize,
}

impl Search {
    pub fn new(index: usize, other_pole: f64, first_guess: f64) -> Self {
        Self {
            index,
            root: Root { pole: index, offset: first_guess },
            other_pole,
            bracket: (NEAREST, 2.0 * first_guess),
            last_value: 0.0,
            fixes_weight: true,
            steps: 0,
        }
    }

    /// Moves `root`, given the function there. True once it is found. The first guess for a root
    /// between two poles must be half-way.
    #[inline(always)]
    pub fn advance(&mut self, sample: Sample, weights: &[f64], roundoff: f64) -> bool {
        if self.steps == 0 && self.other_pole > 0.0 && sample.value < 0.0 {
            self.root = Root { pole: self.index + 1, offset: -self.root.offset };
        }
        self.steps += 1;
        let (direction, distance) = (self.root.offset.signum(), self.root.offset.abs());
        let (value, slope) = (direction * sample.value, sample.slopes[0] + sample.slopes[1]);
        // So near, the error after Newton's step is below the roundoff.
        if 4.0 * value * value <= roundoff * (slope * distance).powi(2) {
            self.root.offset -= sample.value / slope;
            return true;
        }
        *(if value < 0.0 { &mut self.bracket.0 } else { &mut self.bracket.1 }) = distance;
        let (low, high) = self.bracket;
        if value.abs() <= 4.0 * roundoff * sample.size || high - low <= f64::EPSILON * high {
            return true;
        }
        if value * self.last_value > 0.0 && 10.0 * value.abs() > self.last_value.abs() {
            self.fixes_weight = !self.fixes_weight;
        }
        self.last_value = value;
        let near_slope = match self.fixes_weight {
            true => weights[self.root.pole] / (distance * distance),
            false => sample.slopes[usize::from(direction < 0.0)],
        };
        let mut next = self.interpolate(value, near_slope, (slope - near_slope).max(0.0));
        if !(low < next && next < high && self.steps < INTERPOLATIONS) {
            // Halving the bit patterns finds the exponent first.
            next = f64::from_bits(low.to_bits().midpoint(high.to_bits()));
        }
        self.root.offset = direction * next;
        false
    }

    /// The root of `constant - near / x + far / (other_pole - x)`, which has this value and whose
    /// two fractions have these slopes at the present distance.
    #[inline(always)]
    fn interpolate(&self, value: f64, near_slope: f64, far_slope: f64) -> f64 {
        let (x, gap) = (self.root.offset.abs(), self.other_pole);
        let (near_term, far_term) = (near_slope * x, far_slope * (gap - x));
        let (near, far) = (near_term * x, far_term * (gap - x));
        let constant = value + near_term - far_term;
        // This is `constant * gap + far`, in which large terms would cancel.
        let rest = (value + near_term) * gap - far_term * x;
        let linear = rest + near;
        let sum = linear + ((rest - near).powi(2) + 4.0 * near * far).sqrt().copysign(linear);
        if (sum > 0.0) == (gap > 0.0) { 2.0 * near * gap / sum } else { sum / (2.0 * constant) }
    }
}
