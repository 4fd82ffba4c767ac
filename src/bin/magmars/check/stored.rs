//! The arrays that routines are given: matrices in poisoned surroundings, on the host or a device.

use super::Outcome;
use super::dense::{Dense, Shape, is_in};
use super::device::{Device, Pointer, Resource};
use super::options::FULL;
use super::scalar::Entry;
use num_complex::Complex64;
use std::cell::Cell;

/// It spoils any result that it enters. NaN would too, but would hide an update of itself.
pub const POISON: Complex64 = Complex64::new(3072.0, 0.0);
/// Odd, so that columns and members have no more alignment than an entry.
const PADDING: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Host,
    Device,
    /// On the device, and given to a routine as an array of pointers.
    Batch,
}

struct Member {
    start: usize,
    shape: Shape,
}

pub struct Stored<'a, T> {
    device: &'a Device<'a>,
    /// The part of each member that is not poison.
    uplo: i32,
    members: Vec<Member>,
    pub ld: usize,
    host: Vec<Cell<T>>,
    memory: Option<Resource<'a>>,
    pointers: Option<Resource<'a>>,
}

impl<'a, T: Entry> Stored<'a, T> {
    pub fn new(device: &'a Device, place: Place, uplo: i32, matrices: &[Dense]) -> Outcome<Self> {
        let ld = matrices.iter().map(|it| it.rows).max().unwrap_or(0) + PADDING;
        let (mut values, mut members) = (vec![POISON; ld], Vec::new());
        for a in matrices {
            members.push(Member { start: values.len(), shape: a.shape() });
            let is_given = |i, j| i < a.rows && j < a.cols && is_in(uplo, i, j);
            let entry = |i, j| if is_given(i, j) { a[(i, j)] } else { POISON };
            values.extend(Dense::new((ld, a.cols + 1), entry).entries);
        }
        let host: Vec<_> = values.iter().map(|it| Cell::new(T::new(it.re, it.im))).collect();
        let memory = (place != Place::Host).then(|| device.copy_of(&host)).transpose()?;
        let mut stored = Self { device, uplo, members, ld, host, memory, pointers: None };
        if place == Place::Batch {
            let starts: Vec<_> = (0..matrices.len()).map(|it| stored.start_of(it)).collect();
            stored.pointers = Some(device.copy_of(&starts)?);
        }
        Ok(stored)
    }

    pub fn start_of(&self, member: usize) -> Pointer {
        let first =
            self.memory.as_ref().map_or(self.host.as_ptr() as *mut T, |it| it.pointer.cast());
        first.wrapping_add(self.members[member].start).cast()
    }

    pub fn argument(&self) -> Pointer {
        self.pointers.as_ref().map_or_else(|| self.start_of(0), |it| it.pointer)
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.members.iter().map(|member| member.shape)
    }

    /// The members as they are now. It fails if anything around them has changed.
    pub fn all(&self) -> Outcome<Vec<Dense>> {
        self.all_with(self.uplo)
    }

    /// As `all`, after a routine that fills the matrices of which it was given triangles.
    pub fn all_filled(&self) -> Outcome<Vec<Dense>> {
        self.all_with(FULL)
    }

    pub fn get(&self) -> Outcome<Dense> {
        self.all().map(|mut all| all.remove(0))
    }

    fn all_with(&self, uplo: i32) -> Outcome<Vec<Dense>> {
        if let Some(memory) = &self.memory {
            // SAFETY: it began as a copy of that array.
            unsafe { self.device.fetch(memory, &self.host) }?;
        }
        let mut values: Vec<_> = self.host.iter().map(|it| it.get().widen()).collect();
        let take = |&Member { start, shape }: &Member| {
            Dense::new(shape, |i, j| match is_in(uplo, i, j) {
                true => std::mem::replace(&mut values[start + i + j * self.ld], POISON),
                false => POISON,
            })
        };
        let matrices = self.members.iter().map(take).collect();
        let Some(stray) = values.iter().position(|&it| it != POISON) else { return Ok(matrices) };
        let member = self.members.iter().rposition(|it| it.start <= stray).unwrap_or(0);
        let col = (stray / self.ld) as isize - (self.members[member].start / self.ld) as isize;
        let which =
            if self.members.len() > 1 { format!("member {member}: ") } else { String::new() };
        Err(format!("{which}padding at ({}, {col}) became {}", stray % self.ld, values[stray]))
    }
}
