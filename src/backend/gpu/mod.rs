//! The CUDA back end: the driver API, cuBLAS, cuSOLVER and NVRTC of CUDA 12 or 13, found at run time.

mod auxiliary;
mod band;
mod batched;
mod blas;
mod cholesky;
mod context;
mod copy;
mod cublas;
mod cusolver;
mod cusparse;
mod driver;
mod elements;
mod half;
mod householder;
mod indefinite;
mod kernels;
mod lu;
mod pitch;
mod pivoted_qr;
mod platform;
mod results;
mod rotations;
mod spectral;
mod toolkit;

use super::Unavailable;
use super::library::Library;
use crate::base::{Result, settings};
use context::Device;
use cublas::Cublas;
use cusolver::Cusolver;
use cusparse::Cusparse;
use driver::Driver;
use kernels::Kernels;
use once_cell::sync::OnceCell;

pub struct Gpu {
    driver: Driver,
    devices: Vec<Device>,
    cublas: Cublas,
    cusparse: OnceCell<Cusparse>,
    cusolver: OnceCell<Result<Cusolver>>,
    kernels: Kernels,
}

impl Gpu {
    /// Loads the driver and cuBLAS. No device gets a context until it is used.
    pub fn start() -> std::result::Result<Self, Unavailable> {
        let (driver, devices) = Driver::start()?;
        let cublas = Cublas::load(driver.version).map_err(|error| {
            Unavailable::Broken(format!(
                "a GPU is visible, but {error}; MAGMARS_BACKEND=cpu computes without it"
            ))
        })?;
        let devices = (0..devices).map(Device::new).collect();
        Ok(Self {
            driver,
            devices,
            cublas,
            cusparse: OnceCell::new(),
            cusolver: OnceCell::new(),
            kernels: Kernels::default(),
        })
    }

    /// A library of the toolkit that cuBLAS came from.
    fn companion(&self, stem: &str, version: u32) -> Result<Library> {
        toolkit::find(stem, &[version], Some(&self.cublas.library))
    }

    fn cusolver(&self) -> Result<&Cusolver> {
        let load = || {
            self.companion("cusolver", Cusolver::abi_version(self.cublas.version[0])).map(Cusolver)
        };
        self.cusolver.get_or_init(load).as_ref().map_err(Clone::clone)
    }

    /// cuSOLVER, unless it is missing or the user has asked for the portable algorithms.
    fn fast_path(&self) -> Option<&Cusolver> {
        if settings::get().portable_only { None } else { self.cusolver().ok() }
    }

    fn cusparse(&self) -> Result<&Cusparse> {
        self.cusparse
            .get_or_try_init(|| self.companion("cusparse", cusparse::ABI_VERSION).map(Cusparse))
    }
}
