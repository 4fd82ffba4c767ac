//! The arguments that the Hermitian drivers share, and the way from them to the results.

use super::sizes::Sizes;
use crate::abi::argument::Output;
use crate::abi::prelude::*;
use crate::base::{HostMatrix, Space, View};
use crate::linalg::spectral::check_order;
use crate::linalg::spectral::hermitian::pencil::Pencil;
use crate::linalg::spectral::hermitian::{self, Outcome, Request, Selection};

/// A matrix and its leading dimension.
pub type Operand<T, S> = (Argument<*mut T, S>, Arg<Int>);
type OnHost<T> = Operand<T, crate::base::OnHost>;
type OnDevice<T> = Operand<T, crate::base::OnDevice>;

#[derive(Clone, Copy)]
pub enum Kind {
    All,
    ByValue,
    ByIndex,
}

pub fn kind_of(range: Arg<magma_range_t>) -> Result<Kind> {
    let kinds = [Kind::All, Kind::ByValue, Kind::ByIndex];
    range.choose(&kinds, "MagmaRangeAll, MagmaRangeV or MagmaRangeI")
}

pub fn wants_vectors(jobz: Arg<magma_vec_t>) -> Result<bool> {
    jobz.choose(&[false, true], "MagmaNoVec or MagmaVec")
}

/// What evr and evx say about each eigenvector.
#[derive(Clone, Copy)]
pub enum Notes {
    /// The first and last row outside which it is zero.
    Supports(Host<*mut Int>),
    Failures(Host<*mut Int>),
}

/// A checked call, short of its arrays.
pub struct Job<T: Scalar> {
    order: usize,
    request: Request<T::Real>,
    mout: Option<Host<*mut Int>>,
    notes: Option<Notes>,
}

impl<T: Scalar> Job<T> {
    /// For the whole spectrum. `leading` are the dimensions of its square matrices.
    pub fn new(
        with_vectors: bool,
        uplo: Arg<magma_uplo_t>,
        n: Arg<Int>,
        leading: &[Arg<Int>],
    ) -> Result<Self> {
        let (uplo, order) = (uplo.get()?, n.size()?);
        leading.iter().try_for_each(|ld| ld.leading(order).map(drop))?;
        let request = Request { uplo, selection: Selection::Places(0..order), with_vectors };
        Ok(Self { order, request, mout: None, notes: None })
    }

    /// For a part of the spectrum, whose size goes to `mout`.
    pub fn within(
        mut self,
        kind: Kind,
        (vl, vu): (T::Real, Arg<T::Real>),
        (il, iu): (Arg<Int>, Arg<Int>),
        mout: Host<*mut Int>,
    ) -> Result<Self> {
        let n = self.order;
        match kind {
            Kind::All => {}
            Kind::ByValue => {
                vu.require(n == 0 || vu.value() > vl, "is not above vl")?;
                self.request.selection = Selection::Between(vl, vu.value());
            }
            Kind::ByIndex => {
                let first = il.at_least(1)?;
                il.require(first <= n.max(1), "is above n")?;
                let last = iu.at_least(first.min(n))?;
                iu.require(last <= n, "is above n")?;
                self.request.selection = Selection::Places(first - 1..last);
            }
        }
        Ok(Self { mout: Some(mout), ..self })
    }

    /// For eigenvectors in an array of their own, whose leading dimensions these are.
    pub fn apart(self, leading: &[Arg<Int>], notes: Notes) -> Result<Self> {
        let rows = if self.request.with_vectors { self.order } else { 0 };
        leading.iter().try_for_each(|ld| ld.leading(rows).map(drop))?;
        Ok(Self { notes: Some(notes), ..self })
    }

    pub fn sizes(&self) -> Sizes {
        match self.notes {
            None => Sizes::for_evd::<T>(self.order, self.request.with_vectors),
            Some(_) => Sizes::for_evr(self.order),
        }
    }

    pub fn on_host(
        &self,
        a: OnHost<T>,
        pencil: Option<(Pencil, OnHost<T>)>,
        w: Host<*mut T::Real>,
        z: OnHost<T>,
    ) -> Result<Status> {
        let a = self.columns(a, self.order)?;
        let pencil = pencil.map(|(pencil, b)| self.columns(b, self.order).map(|b| (pencil, b)));
        let (pencil, results) = (pencil.transpose()?, self.results(w, z)?);
        let outcome =
            hermitian::of_host_matrix(&self.request, a, pencil, &|count| self.columns(z, count))?;
        self.report(outcome, results)
    }

    pub fn on_device(
        &self,
        a: OnDevice<T>,
        w: Host<*mut T::Real>,
        z: OnDevice<T>,
    ) -> Result<Status> {
        let (a, results) = (self.columns(a, self.order)?, self.results(w, z)?);
        let outcome = Queue::private(|queue| {
            hermitian::of_device_matrix(queue, &self.request, a, &|count| self.columns(z, count))
        })?;
        self.report(outcome, results)
    }

    fn columns<'a, S: Space>(
        &self,
        (a, ld): Operand<T, S>,
        count: usize,
    ) -> Result<View<'a, T, S>> {
        a.matrix((self.order, count), ld)
    }

    /// Checks the outputs, as far as their sizes are known beforehand.
    fn results<'a, S: Space>(
        &self,
        w: Host<*mut T::Real>,
        z: Operand<T, S>,
    ) -> Result<Results<'a, T::Real>> {
        let mout = self.mout.map(Host::output).transpose()?;
        let values = w.column(self.order)?;
        if self.request.with_vectors {
            let least = match &self.request.selection {
                Selection::Places(places) => places.len(),
                Selection::Between(..) => self.order.min(1),
            };
            self.columns(z, least)?;
            self.note_places(least).map(drop)?;
        }
        check_order(self.order)?;
        // Callers read it before they look at info.
        mout.as_ref().inspect(|mout| mout.set(0));
        Ok(Results { mout, values })
    }

    fn report(&self, outcome: Outcome<T::Real>, results: Results<T::Real>) -> Result<Status> {
        let values = match outcome {
            Outcome::Values(values) => values,
            Outcome::Unsolved => return self.write_notes(1, 1).map(|()| Status(1)),
            Outcome::NotDefinite(place) => return Ok(Status::failed_at(Some(self.order + place))),
        };
        values.iter().enumerate().for_each(|(i, &value)| results.values.set(i, 0, value));
        results.mout.inspect(|mout| mout.set(values.len() as Int));
        self.write_notes(values.len(), 0).map(|()| Status::SUCCESS)
    }

    /// LAPACK often leaves these arrays alone, so they may be NULL.
    fn note_places(&self, count: usize) -> Result<Vec<Output<Int>>> {
        let (array, len) = match self.notes.filter(|_| self.request.with_vectors) {
            Some(Notes::Supports(array)) => (array, 2 * count),
            Some(Notes::Failures(array)) => (array, count),
            None => return Ok(Vec::new()),
        };
        Ok(array.outputs(if array.value().is_null() { 0 } else { len })?.collect())
    }

    fn write_notes(&self, count: usize, failure: Int) -> Result<()> {
        let is_support = matches!(self.notes, Some(Notes::Supports(_)));
        let note = if is_support { [1, self.order as Int] } else { [failure; 2] };
        let places = self.note_places(count)?;
        places.iter().zip(note.iter().cycle()).for_each(|(place, &entry)| place.set(entry));
        Ok(())
    }
}

struct Results<'a, R> {
    mout: Option<Output<Int>>,
    values: HostMatrix<'a, R>,
}
