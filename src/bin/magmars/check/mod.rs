//! `magmars check`: a self-test through the C ABI, against arithmetic of its own.

#[macro_use]
mod device;
#[macro_use]
mod trial;
mod auxiliary;
mod batched;
mod blas;
mod copies;
mod dense;
mod families;
mod gemm;
mod half;
mod options;
mod queues;
mod reference;
mod residuals;
mod scalar;
mod simple_gpu;
mod solvers;
mod stored;
mod supervisor;
mod worker;

use crate::info::{items, plain};
use crate::library::Library;
use crate::status::{Failure, Status};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, value_parser};
use device::Device;
use families::FAMILIES;
use serde_json::Value;
use std::io::Write;
use std::num::NonZeroUsize;
use supervisor::Supervisor;

/// An error is the reason why a check failed.
type Outcome<T = ()> = Result<T, String>;
type Check = (&'static str, fn(&Device) -> Outcome);

const PRECISIONS: &str = "sdczh";
const MOST_DEFAULT_JOBS: usize = 8;
/// Each process has its own copy of the vendor's libraries on the device.
const DEVICE_BYTES_PER_JOB: u64 = 3 << 30;

pub fn arguments() -> [Arg; 4] {
    let letters = |text: &str| match text.chars().all(|it| PRECISIONS.contains(it)) {
        true if !text.is_empty() => Ok(text.to_owned()),
        _ => Err(format!("give some of the letters {PRECISIONS}")),
    };
    [
        Arg::new("FAMILY")
            .num_args(1..)
            .value_parser(PossibleValuesParser::new(FAMILIES.iter().map(|family| family.name)))
            .help("Check only these"),
        Arg::new("precisions")
            .long("precisions")
            .value_name("LETTERS")
            .value_parser(letters)
            .default_value(PRECISIONS)
            .help("Check only these; h is half precision"),
        Arg::new("jobs")
            .long("jobs")
            .value_name("N")
            .value_parser(value_parser!(NonZeroUsize))
            .help("Check at most so many families at a time, each in a process of its own"),
        Arg::new("worker").long("worker").value_parser(value_parser!(i32)).hide(true),
    ]
}

pub fn run(
    library: &Library,
    options: &ArgMatches,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    let precisions = options.get_one::<String>("precisions").expect("it has a default");
    let named: Vec<&String> = options.get_many("FAMILY").into_iter().flatten().collect();
    let families: Vec<_> = FAMILIES
        .iter()
        .filter(|family| named.is_empty() || named.iter().any(|name| *name == family.name))
        .filter(|family| family.has_any_of(precisions))
        .collect();
    let description = library.describe()?;
    let (backend, reason) = (plain(&description["backend"]), plain(&description["reason"]));
    if let Some(&device) = options.get_one::<i32>("worker") {
        families.iter().for_each(|it| worker::run(library, &backend, device, it, precisions));
        return Ok(Status::Success);
    }
    let devices = items(&description["devices"]);
    writeln!(out, "{}, back end {backend}: {reason}", library.path().display())?;
    if devices.is_empty() {
        writeln!(out, "FAIL  there is no device to check")?;
        return Ok(Status::ProblemFound);
    }
    if families.is_empty() {
        writeln!(out, "FAIL  those families have nothing to check in those precisions")?;
        return Ok(Status::ProblemFound);
    }
    let (mut passed, mut failed) = (0, 0);
    for (device, about) in devices.iter().enumerate() {
        writeln!(out, "device {device}: {}", plain(&about["name"]))?;
        let jobs = options
            .get_one("jobs")
            .map_or_else(|| default_jobs(about), |&it| NonZeroUsize::get(it));
        let supervisor = Supervisor::new(library.path(), &backend, device, precisions);
        supervisor.run(&families, jobs, |name, faults| {
            if faults.is_empty() {
                passed += 1;
                writeln!(out, "ok    {name}")
            } else {
                failed += 1;
                writeln!(out, "FAIL  {name}: {}", faults.join("\n      and "))
            }
        })?;
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if failed == 0 { Status::Success } else { Status::ProblemFound })
}

fn default_jobs(device: &Value) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let room = device["memory_bytes"].as_u64().unwrap_or(0) / DEVICE_BYTES_PER_JOB;
    cores.min(room as usize).clamp(1, MOST_DEFAULT_JOBS)
}
