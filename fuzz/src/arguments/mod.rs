//! Hostile arguments to every routine, on the CPU back end.
//!
//! An input is two bytes for the routine, one for what follows its call, and two for each argument.

mod argument;
mod call;
mod library;
mod memory;
mod table;
mod values;

use crate::input::noise;
use crate::process::{STDERR, STDOUT};
use crate::{Input, Target};
use call::{Call, Room};
use library::Library;
use memory::Slot;
use std::sync::LazyLock;
use table::{Handle, Routine};

/// Whether to print each call before it is made.
static IS_SHOWN: LazyLock<bool> = LazyLock::new(|| std::env::var_os("FUZZ_SHOW").is_some());

pub struct Arguments {
    library: Library,
    routines: Vec<Routine>,
    exported: usize,
    rooms: Vec<Room>,
    was_accepted: Vec<bool>,
}

impl Arguments {
    pub fn new() -> Self {
        let (library, (routines, exported)) = (Library::open(), table::routines());
        let most = routines.iter().map(|routine| routine.parameters.len()).max().unwrap();
        let rooms = (0..most).map(|_| std::array::from_fn(|_| Slot::new(&library))).collect();
        memory::limit_heap();
        Self { was_accepted: vec![false; routines.len()], library, routines, exported, rooms }
    }
}

impl Target for Arguments {
    fn run(&mut self, mut input: Input) {
        let index = input.word() % self.routines.len();
        let (routine, library) = (&self.routines[index], &self.library);
        let is_repeated = input.byte() % 4 == 1;
        STDERR.take();
        library.call("magma_setdevice", &[0]);
        library.call("magmablasSetKernelStream", &[library.live(Handle::Queue)]);
        let mut call = Call::new(routine, library, &mut self.rooms, &mut input);
        // Its job is to leave a message.
        let is_accepted = call.negotiate() || routine.is_any(&["xerbla"]);
        if is_accepted && is_repeated {
            call.repeat_at_lower_guards();
        }
        self.was_accepted[index] |= is_accepted;

        let output = STDOUT.take();
        assert!(output.is_empty() || routine.is_any(&["print"]), "{call}\nprints {output:?}");
        let state = library.text("magmars_describe", &[]);
        assert!(state.contains(r#""workspace_bytes":0}"#), "{call}\nleaks workspace: {state}");
    }

    /// For each routine a plain call, a random one, and a query with the largest sizes.
    fn seeds(&self) -> Vec<Vec<u8>> {
        let seeds = self.routines.iter().enumerate().flat_map(|(index, routine)| {
            let length = 1 + 2 * routine.parameters.len();
            let largest =
                [0].into_iter().chain(routine.parameters.iter().flat_map(argument::largest));
            let tails = [vec![0; length], noise(index).take(length).collect(), largest.collect()];
            tails.map(|tail| [&(index as u16).to_le_bytes()[..], &tail].concat())
        });
        seeds.collect()
    }

    fn reach(&self) -> Result<String, String> {
        let routines = self.routines.iter().zip(&self.was_accepted);
        let missed = routines.filter(|(_, was_accepted)| !**was_accepted);
        let missed: Vec<_> = missed.map(|(routine, _)| &routine.name).collect();
        match missed.is_empty() {
            true => Ok(format!("{} of {} routines", self.routines.len(), self.exported)),
            false => Err(format!("no call was accepted of {missed:?}")),
        }
    }
}
