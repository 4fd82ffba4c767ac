//! Devices and their figures.

use crate::abi::prelude::*;
use crate::base::log;
use crate::base::settings::Variable;
use crate::runtime::Properties;

/// `MagmaMaxGPUs`.
const MAX_GPUS: usize = 8;

fn figure(of: impl Fn(&Properties) -> usize) -> Result<usize> {
    runtime::Device::current_properties().map(of)
}

/// Lists the first `size` devices and sets `*num_dev` to how many it listed.
#[routine]
fn magma_getdevices(
    devices: Host<*mut magma_device_t>,
    size: Arg<Int>,
    num_dev: Host<*mut Int>,
) -> Result<()> {
    let (size, num_dev) = (size.size()?, num_dev.output()?);
    let count = runtime::backend().inspect_err(|_| num_dev.set(0))?.device_count().min(size);
    devices.outputs(count)?.zip(0..).for_each(|(place, device)| place.set(device));
    num_dev.set(count as Int);
    Ok(())
}

/// The calling thread's device, however it was chosen.
#[routine(fortran(scalars(dev)))]
fn magma_getdevice(dev: Host<*mut magma_device_t>) -> Result<()> {
    dev.output()?.set(runtime::backend()?.current_device()? as Int);
    Ok(())
}

/// Makes a device the calling thread's own.
#[routine(fortran)]
fn magma_setdevice(dev: magma_device_t) -> Result<()> {
    runtime::Device::select(dev).map(drop)
}

/// Waits for all work on the current device.
#[routine(legacy)]
fn magma_device_sync() -> Result<()> {
    runtime::Device::current()?.sync()
}

/// How many devices MAGMA_NUM_GPUS asks for, as far as they exist; 1 if it is unset.
#[routine(fortran)]
fn magma_num_gpus() -> Result<Int> {
    let asked = Variable::read("MAGMA_NUM_GPUS").number(1..=Int::MAX as usize);
    let Some(asked) = crate::base::settings::or_warn(asked) else { return Ok(1) };
    let usable = runtime::backend()?.device_count().min(MAX_GPUS);
    if asked > usable {
        log::notice(format_args!(
            "MAGMA_NUM_GPUS={asked} is more than can be used; using {usable}"
        ));
    }
    Ok(asked.min(usable) as Int)
}

/// The compute capability, as 900 for 9.0 or gfx90a and 940 for gfx942; 0 on the CPU back end.
#[routine(fortran)]
fn magma_getdevice_arch() -> Result<Int> {
    Ok(figure(|it| 100 * it.capability.0 + 10 * it.capability.1)? as Int)
}

#[routine]
fn magma_getdevice_multiprocessor_count() -> Result<Int> {
    Ok(figure(|it| it.multiprocessors)? as Int)
}

#[routine]
fn magma_getdevice_num_threads_block() -> Result<Int> {
    Ok(figure(|it| it.threads_per_block)? as Int)
}

#[routine]
fn magma_getdevice_num_threads_multiprocessor() -> Result<Int> {
    Ok(figure(|it| it.threads_per_multiprocessor)? as Int)
}

#[routine]
fn magma_getdevice_shmem_block() -> Result<usize> {
    figure(|it| it.shared_per_block)
}

#[routine]
fn magma_getdevice_shmem_block_optin() -> Result<usize> {
    figure(|it| it.shared_per_block_opt_in)
}

#[routine]
fn magma_getdevice_shmem_multiprocessor() -> Result<usize> {
    figure(|it| it.shared_per_multiprocessor)
}

/// Connects the first `ngpu` devices wherever they can reach each other's memory, and returns the
/// number of groups. Row g of `gnode` lists group g's devices, with their count at MagmaMaxGPUs.
#[routine]
fn magma_buildconnection_mgpu(
    gnode: Host<*mut [Int; 10]>,
    ncmplx: Host<*mut Int>,
    ngpu: Arg<Int>,
) -> Result<Status> {
    let (ncmplx, count) = (ncmplx.output()?, ngpu.size()?);
    let usable = runtime::backend()?.device_count().min(MAX_GPUS);
    ngpu.require(count <= usable, &format!("is more than the {usable} that can be used"))?;
    let rows = gnode.outputs(count)?;
    let groups = runtime::Device::connect_peers(count)?;
    for (row, group) in rows.zip(&groups) {
        group.iter().enumerate().for_each(|(at, &device)| row.entry(at).set(device as Int));
        row.entry(MAX_GPUS).set(group.len() as Int);
    }
    ncmplx.set(groups.len() as Int);
    Ok(Status(groups.len() as Int))
}
