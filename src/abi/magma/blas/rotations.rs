//! Plane rotations. MAGMA declares the scalars' pointers as the device's, yet by default takes only
//! the host's, so here each may be either.

use super::vectors::vector;
use crate::abi::argument::Pointer;
use crate::abi::prelude::*;
use crate::base::{OnDevice, OnHost};
use crate::linalg::blas;
use crate::linalg::rotations::{self, Modified, Scalars};

fn scalars<'a, T: Scalar>(
    queue: &Queue,
    first: Arg<impl Pointer<Target = T>>,
    count: usize,
) -> Result<Scalars<'a, T>> {
    Ok(match queue.device().can_address(first.value().as_mut_ptr().cast())? {
        true => Scalars::OnDevice(first.in_space::<OnDevice>().column(count)?),
        false => Scalars::OnHost(first.in_space::<OnHost>().column(count)?),
    })
}

/// (x, y) = (c x + s y, c y - conj(s) x).
#[routine([magma_srot, magma_drot, magma_crot, magma_zrot], v1, fortran)]
fn rot<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    c: T::Real,
    s: T,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    blas::rot(&queue.get()?, vector(n, dx, incx)?, vector(n, dy, incy)?, c, s)
}

/// (x, y) = (c x + s y, c y - s x), with a real s.
#[routine([_, _, magma_csrot, magma_zdrot], v1, fortran)]
fn rot_by_real<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    c: T::Real,
    s: T::Real,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    rot(n, dx, incx, dy, incy, c, T::from_real(s), queue)
}

/// Finds the rotation (c, s) that takes (a, b) to (r, 0), and puts r in a. A real b becomes BLAS's
/// code for the rotation. Each pointer may be the host's or the device's.
#[routine([magma_srotg, magma_drotg, magma_crotg, magma_zrotg], fortran(addresses(a, b, c, s)))]
fn rotg<T: Scalar>(
    a: Arg<*mut T>,
    b: Arg<*mut T>,
    c: Arg<*mut T::Real>,
    s: Arg<*mut T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let queue = &queue.get()?;
    let (a, b) = (scalars(queue, a, 1)?, scalars(queue, b, 1)?);
    let (c, s) = (scalars(queue, c, 1)?, scalars(queue, s, 1)?);
    let found = rotations::generate(a.read(queue)?[0], b.read(queue)?[0]);
    a.write(queue, &mut [found.r])?;
    b.write(queue, &mut [found.code])?;
    c.write(queue, &mut [found.c])?;
    s.write(queue, &mut [found.s])
}

/// Applies the modified rotation in the five entries of param, on the host or the device.
#[routine([magma_srotm, magma_drotm, _, _], v1, fortran(addresses(param)))]
fn rotm<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    param: Arg<*const T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (x, y, queue) = (vector(n, dx, incx)?, vector(n, dy, incy)?, &queue.get()?);
    if x.is_empty() {
        return Ok(());
    }
    Modified::from_param(&scalars(queue, param, 5)?.read(queue)?).apply(queue, x, y)
}

/// Finds the modified rotation that clears the second entry of (sqrt(d1) x1, sqrt(d2) y1).
/// Each pointer may be the host's or the device's.
#[routine([magma_srotmg, magma_drotmg, _, _], v1, fortran(addresses(d1, d2, x1, y1, param)))]
fn rotmg<T: Scalar>(
    d1: Arg<*mut T>,
    d2: Arg<*mut T>,
    x1: Arg<*mut T>,
    y1: Arg<*const T>,
    param: Arg<*mut T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let queue = &queue.get()?;
    let places = [scalars(queue, d1, 1)?, scalars(queue, d2, 1)?, scalars(queue, x1, 1)?];
    let (y1, param) = (scalars(queue, y1, 1)?, scalars(queue, param, 5)?);
    let mut values = [T::zero(); 3];
    for (value, place) in values.iter_mut().zip(&places) {
        *value = place.read(queue)?[0];
    }
    let mut entries = param.read(queue)?;
    Modified::generate(&mut values, y1.read(queue)?[0]).store(&mut entries);
    places.iter().zip(values).try_for_each(|(place, value)| place.write(queue, &mut [value]))?;
    param.write(queue, &mut entries)
}
