//! Whatever is done to the cache's files, a key gives an image that was written for it, or none.

#[path = "../../src/backend/gpu/kernels/cache.rs"]
mod library;

use crate::{Input, Target, input};
use library::Entry;
use std::ffi::CString;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

const RECIPES: [&str; 3] = ["sm_90 one", "sm_90 onf", ""];

pub struct Cache {
    folder: PathBuf,
    entries: Vec<(Entry, PathBuf)>,
    hits: usize,
    refusals: usize,
}

fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
}

fn contents(path: &Path) -> Vec<u8> {
    if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() }
}

fn change(bytes: &mut Vec<u8>, other: &[u8], input: &mut Input) {
    let at = input.word() % (bytes.len() + 1);
    // From the end, where the seal is.
    let at = if input.byte() < 128 { at } else { bytes.len() - at % 20 };
    match input.byte() % 7 {
        0 => *bytes = input.bytes(64).to_vec(),
        1 => bytes.truncate(at),
        2 => drop(bytes.splice(at..at, input.bytes(32).iter().copied())),
        3 => drop(bytes.drain(..at)),
        4 => bytes.iter_mut().skip(at).zip(input.bytes(16)).for_each(|(byte, mask)| *byte ^= mask),
        5 => {
            drop(bytes.splice(at.., other[other.len().saturating_sub(bytes.len() - at)..].to_vec()))
        }
        _ => *bytes = other.to_vec(),
    }
}

impl Cache {
    pub fn new() -> Self {
        let folder = std::env::temp_dir().join(format!("magmars-fuzz-{}", std::process::id()));
        // SAFETY: the process has one thread.
        unsafe { std::env::set_var("MAGMARS_CACHE_DIR", &folder) };
        let entries = RECIPES.map(Entry::new).into_iter().map(|entry| {
            entry.write(b"");
            let path = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
            remove(&path);
            (entry, path)
        });
        Self { entries: entries.collect(), folder, hits: 0, refusals: 0 }
    }
}

impl Target for Cache {
    fn run(&mut self, mut input: Input) {
        let mut written = RECIPES.map(|_| Vec::new());
        while !input.is_empty() {
            let [key, other] = [(); 2].map(|()| usize::from(input.byte()) % RECIPES.len());
            let ((entry, path), other) = (&self.entries[key], &self.entries[other].1);
            match input.byte() % 16 {
                0..5 => {
                    // The hash has a method for each of several ranges of lengths.
                    let filler = input::noise(key).take(input.pick(&[0, 0, 0, 100, 230, 1100]));
                    let image: Vec<_> = input.bytes(20).iter().copied().chain(filler).collect();
                    let is_blocked = path.symlink_metadata().is_ok_and(|about| about.is_dir());
                    entry.write(&image);
                    // Its seal would be zeros.
                    let is_recipe = image == RECIPES[key].as_bytes();
                    assert!(
                        is_blocked || is_recipe || entry.read() == Some(image.clone()),
                        "a write is lost"
                    );
                    written[key].push(image);
                }
                5..12 => {
                    let mut bytes = contents(path);
                    change(&mut bytes, &contents(other), &mut input);
                    remove(path);
                    fs::write(path, bytes).unwrap();
                }
                12 => {
                    let mode = input.word() as u32 & 0o777;
                    let is_set =
                        fs::set_permissions(path, fs::Permissions::from_mode(mode)).is_ok();
                    let is_shared = is_set && mode & 0o022 != 0;
                    assert!(
                        !is_shared || entry.read().is_none(),
                        "a file of mode {mode:o} is used"
                    );
                }
                kind => {
                    remove(path);
                    let name = CString::new(path.as_os_str().as_bytes()).unwrap();
                    match kind {
                        13 => fs::create_dir(path).unwrap(),
                        14 => symlink(other, path).unwrap(),
                        // SAFETY: the name is a C string.
                        _ => assert_eq!(unsafe { libc::mkfifo(name.as_ptr(), 0o644) }, 0),
                    }
                }
            }
            match entry.read() {
                Some(image) => {
                    assert!(written[key].contains(&image), "a foreign image: {image:?}");
                    self.hits += 1;
                }
                None => self.refusals += 1,
            }
        }
        self.entries.iter().for_each(|(_, path)| remove(path));
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), 0, "a draft is left behind");
    }

    fn seeds(&self) -> Vec<Vec<u8>> {
        (0..300).map(|seed| input::noise(seed).take(96).collect()).collect()
    }

    fn reach(&self) -> Result<String, String> {
        let text = format!("{} files used, {} refused", self.hits, self.refusals);
        if self.hits > 0 && self.refusals > 0 { Ok(text) } else { Err(text) }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        remove(&self.folder);
    }
}
