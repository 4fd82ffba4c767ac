//! The `magmars` command. It opens libmagmars.so as a program would, and links none of it.

mod audit;
mod check;
mod info;
mod library;
mod run;
mod status;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use library::Library;
use status::{Failure, Status};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

fn command_line() -> Command {
    let library = Arg::new("library")
        .long("library")
        .value_name("PATH")
        .value_parser(value_parser!(PathBuf))
        .global(true)
        .help("Use this libmagmars.so instead of the one installed with the command");
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON");
    let files = Arg::new("FILE")
        .required(true)
        .num_args(1..)
        .value_parser(value_parser!(PathBuf))
        .help("An executable, shared library, object file or static archive");
    let program = Arg::new("PROGRAM")
        .required(true)
        .num_args(1..)
        .trailing_var_arg(true)
        .value_parser(value_parser!(OsString))
        .help("The program and its arguments");
    Command::new("magmars")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Describes, tests and preloads libmagmars")
        .arg(library)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("info").about("Show the back end, devices and libraries").arg(json),
            Command::new("check")
                .about("Test the library on every device")
                .args(check::arguments()),
            Command::new("audit")
                .about("List the symbols that files need, and those we lack")
                .arg(files),
            Command::new("run").about("Run a program with the library preloaded").arg(program),
        ])
}

fn dispatch(matches: &ArgMatches) -> Result<Status, Failure> {
    let (name, options) = matches.subcommand().expect("a subcommand is required");
    let library = Library::open(options.get_one::<PathBuf>("library").map(PathBuf::as_path))?;
    let out = &mut std::io::stdout();
    match name {
        "info" => info::show(&library, options.get_flag("json"), out),
        "check" => check::run(&library, options, out),
        "audit" => audit::run(&library, options.get_many("FILE").into_iter().flatten(), out),
        "run" => Err(run::exec(library.path(), options.get_many("PROGRAM").into_iter().flatten())),
        _ => unreachable!("{name} is not a subcommand"),
    }
}

fn main() -> ExitCode {
    // Rust ignores SIGPIPE; `magmars audit … | head` should end quietly, as other tools do.
    // SAFETY: the default action needs no handler.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    let status = dispatch(&command_line().get_matches()).unwrap_or_else(Failure::report);
    ExitCode::from(status as u8)
}
