//! The CUDA back end: the driver API and cuBLAS of CUDA 12 or 13, found at run time.

mod blas;
mod context;
mod copy;
mod cublas;
mod cusparse;
mod driver;
mod platform;
mod toolkit;

use super::Unavailable;
use super::library::Library;
use crate::base::Result;
use context::Device;
use cublas::Cublas;
use cusparse::Cusparse;
use driver::Driver;
use once_cell::sync::OnceCell;

pub struct Cuda {
    driver: Driver,
    devices: Vec<Device>,
    cublas: Cublas,
    cusparse: OnceCell<Cusparse>,
}

impl Cuda {
    /// Loads the driver and cuBLAS. No device gets a context until it is used.
    pub fn start() -> std::result::Result<Self, Unavailable> {
        let (driver, devices) = Driver::start()?;
        let cublas = Cublas::load(driver.version).map_err(|error| {
            Unavailable::Broken(format!(
                "a GPU is visible, but {error}; MAGMARS_BACKEND=cpu computes without it"
            ))
        })?;
        let devices = (0..devices).map(Device::new).collect();
        Ok(Self { driver, devices, cublas, cusparse: OnceCell::new() })
    }

    /// A library of the toolkit that cuBLAS came from.
    fn companion(&self, stem: &str, version: u32) -> Result<Library> {
        toolkit::find(stem, &[version], Some(&self.cublas.library))
    }

    fn cusparse(&self) -> Result<&Cusparse> {
        self.cusparse
            .get_or_try_init(|| self.companion("cusparse", cusparse::ABI_VERSION).map(Cusparse))
    }
}
