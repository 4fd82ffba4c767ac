//! Which device a process or an ArrayFire id stands for.

use super::backend;
use crate::backend::Properties;
use crate::base::Result;
use crate::base::settings::Variable;
use std::cmp::Reverse;

/// MPI's come first: under `mpirun` inside a Slurm job, Slurm numbers only the node's daemon.
const RANK_VARIABLES: [&str; 6] = [
    "OMPI_COMM_WORLD_RANK",
    "PMIX_RANK",
    "PMI_RANK",
    "MV2_COMM_WORLD_RANK",
    "PALS_RANKID",
    "SLURM_PROCID",
];

/// This process's index according to whatever launched it, or 0.
pub fn launcher_rank() -> usize {
    let rank = |name| Variable::read(name).number(0..=usize::MAX).ok().flatten();
    RANK_VARIABLES.into_iter().find_map(rank).unwrap_or(0)
}

/// The devices in ArrayFire's order.
pub fn fastest_first() -> Result<Vec<usize>> {
    let backend = backend()?;
    let devices = (0..backend.device_count()).map(|index| backend.properties(index));
    Ok(rank_devices(&devices.collect::<Result<Vec<_>>>()?))
}

/// Among equals the higher index comes first, as in ArrayFire.
fn rank_devices(devices: &[&Properties]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..devices.len());
    order.sort_by_key(|&index| {
        let device = devices[index];
        let speed =
            device.multiprocessors * cores_per_multiprocessor(device.capability) * device.clock_khz;
        Reverse((speed, device.memory, device.capability, index))
    });
    order
}

/// Single-precision lanes, which the driver does not report.
fn cores_per_multiprocessor(capability: (usize, usize)) -> usize {
    match capability {
        (6, 0) | (7, _) | (8, 0) => 64,
        _ => 128,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn devices_rank_by_speed_then_memory_then_index() {
        let device = |capability, multiprocessors, clock_khz, memory| Properties {
            capability,
            multiprocessors,
            clock_khz,
            memory,
            ..Properties::default()
        };
        let a100 = device((8, 0), 108, 1_410_000, 80 << 30);
        let h200 = device((9, 0), 132, 1_980_000, 141 << 30);
        let a10 = device((8, 6), 72, 1_695_000, 24 << 30);
        let h100 = device((9, 0), 132, 1_980_000, 80 << 30);
        assert_eq!(rank_devices(&[&a100, &h200, &a10, &h100, &h100]), [1, 4, 3, 2, 0]);
    }
}
