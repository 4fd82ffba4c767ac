use crate::support::*;
use std::fs;
use std::process::Command;

fn installed_in(folder: &Folder) -> Command {
    fs::hard_link(COMMAND, folder.path("bin/magmars")).unwrap();
    let mut command = isolated(folder.path("bin/magmars"));
    command.args(["info", "--json"]);
    command
}

#[test]
fn the_library_installed_with_the_command_comes_before_the_loaders() {
    let multiarch = format!("lib/{}-linux-gnu/libmagmars.so.0", std::env::consts::ARCH);
    for place in ["bin/libmagmars.so", "lib/libmagmars.so.0", "lib64/libmagmars.so", &multiarch] {
        let folder = Folder::new();
        let library = folder.link_library(place);
        folder.link_library("other/libmagmars.so.0");
        let run = finish(installed_in(&folder).env("LD_LIBRARY_PATH", folder.path("other")));
        assert_eq!(run.exited(0).json()["path"], library.to_str().unwrap());
    }
}

#[test]
fn the_loaders_search_comes_last() {
    let folder = Folder::new();
    let library = folder.link_library("other/libmagmars.so.0");
    let run = finish(installed_in(&folder).env("LD_LIBRARY_PATH", folder.path("other")));
    assert_eq!(run.exited(0).json()["path"], library.to_str().unwrap());
}

#[test]
fn a_bare_name_after_the_subcommand_is_a_file_in_the_current_folder() {
    let folder = Folder::new();
    let library = folder.link_library("chosen.so");
    let run = folder.finish(isolated(COMMAND).args(["info", "--json", "--library", "chosen.so"]));
    assert_eq!(run.exited(0).json()["path"], library.to_str().unwrap());
}

#[test]
fn a_wrong_library_is_refused() {
    let folder = Folder::new();
    folder.compile("other.so", "int other;", "-shared");
    folder.compile("object.o", "int other;", "-c");
    folder.write("cut.so", &fs::read(&*LIBRARY).unwrap()[..100_000]);
    for (name, why) in [
        ("absent.so", "No such file"),
        ("other.so", "it is not libmagmars"),
        ("object.o", "ET_DYN"),
        ("cut.so", "truncated"),
    ] {
        let run = folder.finish(&mut magmars_with(name, &["info"])).exited(125);
        run.complained(&format!("cannot load {name}: ")).complained(why);
    }
}

#[test]
fn a_bad_command_line_shows_the_usage() {
    for arguments in [&[][..], &["dance"], &["audit"], &["run", "--"], &["check", "--json"]] {
        finish(isolated(COMMAND).args(arguments)).exited(2).complained("Usage:");
    }
}
