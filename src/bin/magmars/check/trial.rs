//! What a family's cases work with: random matrices, arrays to hold them, and calls by name.

use super::Outcome;
use super::dense::{Dense, Shape};
use super::device::{Device, Pointer, Resource};
use super::options::FULL;
use super::reference::{Op, uniform};
use super::scalar::{Entry, Half, Scalar};
use super::stored::{POISON, Place, Stored};
use super::worker::{News, is_portable};
use num_complex::Complex;
use std::cell::{Cell, RefCell};

/// `invoke!(trial, T, "magma_?name": arguments…)` calls a routine, waits for the trial's queue, and
/// fails if the routine leaves a message. `name_for` explains the name. The arguments must be the
/// routine's own, once `Argument` has turned them into C's.
macro_rules! invoke {
    (@type_of $argument:expr) => { _ };
    ($trial:expr, $T:ty, $name:literal: $($argument:expr),*) => {
        invoke!($trial, $T, $name -> (): $($argument),*)
    };
    ($trial:expr, $T:ty, $name:literal -> $result:ty: $($argument:expr),*) => {{
        use $crate::check::trial::Argument;
        let name = $crate::check::trial::name_for::<$T>($name);
        $trial.announce(&name, &[$($argument.shown()),*]);
        // SAFETY: the caller's promise; each array is as large as the sizes beside it say.
        let result = unsafe {
            $trial.device.library
                .symbol::<unsafe extern "C" fn($(invoke!(@type_of $argument)),*) -> $result>(&name)
                .map(|routine| routine($($argument.raw()),*))
        };
        result.and_then(|result| $trial.finish().map(|()| result))
    }};
}

/// `?` stands for the precision's letter and `!` for that of its single form. `HE` is `he`, or `sy`
/// for a real type.
pub fn name_for<T: Scalar>(pattern: &str) -> String {
    let name = pattern.replace('?', &T::LETTER.to_string());
    let name = name.replace('!', &T::Single::LETTER.to_string());
    name.replace("HE", if T::IS_COMPLEX { "he" } else { "sy" })
}

const PAST_TWO_PANELS: usize = 70;

pub struct Trial<'a> {
    pub device: &'a Device<'a>,
    backend: &'a str,
    queue: Resource<'a>,
    random: RefCell<Box<dyn FnMut() -> f64>>,
}

impl<'a> Trial<'a> {
    pub fn new(device: &'a Device, backend: &'a str) -> Outcome<Self> {
        Ok(Self {
            device,
            backend,
            queue: device.queue()?,
            random: RefCell::new(Box::new(uniform(7))),
        })
    }

    /// Ends a case. The supervisor puts its last call before the reason.
    pub fn note(&self, outcome: Outcome) {
        if let Err(why) = outcome.and(self.device.library.take_error()) {
            News::Fault.tell(&why);
        }
        News::Call.tell("");
    }

    pub fn announce(&self, name: &str, arguments: &[String]) {
        News::Call.tell(&format!("{name}({})", arguments.join(", ")));
    }

    pub fn finish(&self) -> Outcome {
        self.device.library.take_error().and(self.device.wait_for(&self.queue))
    }

    /// An order at which a spectral routine runs on the device. Below its `crossover` it leaves a GPU
    /// for the host, unless only portable algorithms are allowed.
    pub fn order_past(&self, crossover: usize) -> usize {
        if self.backend == "cpu" || is_portable() { PAST_TWO_PANELS } else { crossover + 3 }
    }

    /// For a routine that only cuSOLVER has. Elsewhere a large order would only repeat the run with
    /// portable algorithms.
    pub fn order_for_cusolver(&self, crossover: usize) -> usize {
        if self.backend == "cuda" { self.order_past(crossover) } else { PAST_TWO_PANELS }
    }

    /// Its entries are exact in `T`.
    pub fn random<T: Entry>(&self, shape: Shape) -> Dense {
        let mut next = self.random.borrow_mut();
        Dense::new(shape, |_, _| T::new(next(), next()).widen())
    }

    pub fn randoms<T: Entry>(&self, shapes: impl IntoIterator<Item = Shape>) -> Vec<Dense> {
        shapes.into_iter().map(|shape| self.random::<T>(shape)).collect()
    }

    pub fn store<T: Entry>(
        &self,
        place: Place,
        uplo: i32,
        all: &[Dense],
    ) -> Outcome<Stored<'a, T>> {
        Stored::new(self.device, place, uplo, all)
    }

    pub fn triangle<T: Entry>(&self, place: Place, uplo: i32, a: &Dense) -> Outcome<Stored<'a, T>> {
        self.store(place, uplo, std::slice::from_ref(a))
    }

    pub fn on_host<T: Entry>(&self, a: &Dense) -> Outcome<Stored<'a, T>> {
        self.triangle(Place::Host, FULL, a)
    }

    pub fn on_device<T: Entry>(&self, a: &Dense) -> Outcome<Stored<'a, T>> {
        self.triangle(Place::Device, FULL, a)
    }

    pub fn batch<T: Entry>(&self, members: &[Dense]) -> Outcome<Stored<'a, T>> {
        self.store(Place::Batch, FULL, members)
    }

    /// A vector for results, or a workspace.
    pub fn room<T: Entry>(&self, place: Place, len: usize) -> Outcome<Stored<'a, T>> {
        self.triangle(place, FULL, &blank((len, 1)))
    }
}

pub fn blank(shape: Shape) -> Dense {
    Dense::new(shape, |_, _| POISON)
}

/// An integer that a routine gives through a pointer.
pub struct Info(Cell<i32>);

impl Info {
    pub fn new() -> Self {
        Self(Cell::new(i32::MIN))
    }

    pub fn get(&self) -> i32 {
        self.0.get()
    }

    pub fn is(&self, wanted: i32) -> Outcome {
        if self.get() == wanted {
            Ok(())
        } else {
            Err(format!("info is {}, not {wanted}", self.get()))
        }
    }
}

pub trait Argument {
    type Raw;

    fn raw(&self) -> Self::Raw;

    fn shown(&self) -> String {
        "_".into()
    }
}

macro_rules! arguments {
    ($($kind:ty => $raw:ty, |$it:ident| $value:expr $(, $format:literal)?;)*) => {$(
        impl Argument for $kind {
            type Raw = $raw;

            fn raw(&self) -> $raw {
                let $it = self;
                $value
            }

            $(fn shown(&self) -> String {
                format!($format, self)
            })?
        }
    )*};
}

arguments! {
    i32 => i32, |it| *it, "{}";
    usize => i32, |it| *it as i32, "{}";
    Op => i32, |it| *it as i32, "{:?}";
    Info => *mut i32, |it| it.0.as_ptr();
    Trial<'_> => Pointer, |it| it.queue.pointer;
    Pointer => Pointer, |it| *it;
    Half => Half, |it| *it;
    f32 => f32, |it| *it;
    f64 => f64, |it| *it;
}

impl<R: Copy> Argument for Complex<R> {
    type Raw = Self;

    fn raw(&self) -> Self {
        *self
    }
}

impl<T: Entry> Argument for Stored<'_, T> {
    type Raw = Pointer;

    fn raw(&self) -> Pointer {
        self.argument()
    }
}
