//! Reductions to condensed forms on the host.

#[cfg(target_arch = "x86_64")]
mod fused;

#[cfg(not(target_arch = "x86_64"))]
impl<T: crate::base::Scalar> crate::backend::spectral::reductions::Reductions<T>
    for crate::backend::Cpu
{
}
