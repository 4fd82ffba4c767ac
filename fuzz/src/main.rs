//! Fuzz targets. With the feature `libfuzzer-sys` they run under libFuzzer, as `scripts/fuzz` builds
//! them, and without it on seeded inputs. `FUZZ_TARGET` names the target.

#![cfg_attr(feature = "libfuzzer-sys", no_main)]

mod arguments;
mod cache;
mod input;
mod process;
mod settings;

/// The library's own files, which it does not export.
#[allow(dead_code)]
#[path = "../../src/base"]
mod base {
    pub mod log;
    pub mod settings;
}

use input::Input;

/// A finding is a panic, or whatever else ends the process.
trait Target {
    fn run(&mut self, input: Input);

    /// Inputs to begin with.
    fn seeds(&self) -> Vec<Vec<u8>> {
        (0..2000).map(|seed| input::noise(seed).take(96).collect()).collect()
    }

    /// What the inputs have reached, or what they should have and did not.
    fn reach(&self) -> Result<String, String>;
}

fn target() -> Box<dyn Target> {
    process::report_panics();
    match std::env::var("FUZZ_TARGET").as_deref() {
        Ok("arguments") => Box::new(arguments::Arguments::new()),
        Ok("cache") => Box::new(cache::Cache::new()),
        Ok("settings") => Box::new(settings::Environment::default()),
        _ => panic!("set FUZZ_TARGET to arguments, cache or settings"),
    }
}

fn run(target: &mut dyn Target, bytes: &[u8]) {
    process::expect_end_within(10);
    target.run(Input::new(bytes));
    assert_eq!(process::STDOUT.take(), "", "there is output on stdout");
}

fn finish(target: Box<dyn Target>, count: usize) -> ! {
    let reach = target.reach();
    drop(target);
    let (Ok(text) | Err(text)) = &reach;
    process::say(&format!("{count} inputs in {} s of CPU time: {text}", process::cpu_seconds()));
    // SAFETY: it has no preconditions. libFuzzer would take `exit` for a finding.
    unsafe { libc::_exit(reach.is_err().into()) }
}

#[cfg(not(feature = "libfuzzer-sys"))]
fn main() {
    let mut target = target();
    let seeds = target.seeds();
    seeds.iter().for_each(|seed| run(&mut *target, seed));
    finish(target, seeds.len())
}

#[cfg(feature = "libfuzzer-sys")]
mod guided {
    use super::*;
    use std::cell::RefCell;

    /// The target, its count of inputs, and the CPU time at which it stops.
    type State = (Box<dyn Target>, usize, u64);

    thread_local! {
        static STATE: RefCell<Option<State>> = const { RefCell::new(None) };
    }

    fn start() {
        let target = target();
        let seconds = std::env::var("FUZZ_SECONDS").map(|text| text.parse::<u64>().unwrap());
        if let Some(corpus) = std::env::var_os("FUZZ_CORPUS").map(std::path::PathBuf::from) {
            for (index, seed) in target.seeds().iter().enumerate() {
                std::fs::write(corpus.join(format!("seed-{index}")), seed).unwrap();
            }
        }
        STATE.set(Some((target, 0, process::cpu_seconds() + seconds.unwrap_or(u32::MAX.into()))));
    }

    libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| STATE.with_borrow_mut(|state| {
        let (target, count, end) = state.as_mut().unwrap();
        run(&mut **target, bytes);
        *count += 1;
        if process::cpu_seconds() > *end {
            let (target, count, _) = state.take().unwrap();
            finish(target, count);
        }
    }));
}
