//! Compiled kernels on disk. Whatever goes wrong here costs a compilation and nothing else.
//!
//! A file is the image followed by a hash of the key and the image. It appears under its name only
//! when complete, so processes may share the folder and may be killed at any moment.

use crate::base::settings;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use twox_hash::XxHash3_128;

const LARGEST_IMAGE: u64 = 64 << 20;

pub struct Entry {
    key: u128,
    /// None if there is nowhere to keep it.
    path: Option<PathBuf>,
}

impl Entry {
    /// `recipe` is everything that the image depends on.
    pub fn new(recipe: &str) -> Self {
        Self::within(settings::get().cache_folder.as_deref(), recipe)
    }

    fn within(folder: Option<&Path>, recipe: &str) -> Self {
        let key = XxHash3_128::oneshot(recipe.as_bytes());
        Self { key, path: folder.map(|folder| folder.join(format!("{key:032x}.kernel"))) }
    }

    fn seal(&self, image: &[u8]) -> [u8; 16] {
        (XxHash3_128::oneshot(image) ^ self.key).to_le_bytes()
    }

    pub fn read(&self) -> Option<Vec<u8>> {
        // Not blocking, in case the name is a pipe's.
        let file = File::options()
            .read(true)
            .custom_flags(libc::O_NONBLOCK)
            .open(self.path.as_ref()?)
            .ok()?;
        let about = file.metadata().ok()?;
        // SAFETY: it has no arguments.
        let user = unsafe { libc::geteuid() };
        // This is code that we will run, so nobody else but root may have written it.
        if !about.is_file() || ![user, 0].contains(&about.uid()) || about.mode() & 0o022 != 0 {
            return None;
        }
        let mut bytes = Vec::new();
        file.take(LARGEST_IMAGE).read_to_end(&mut bytes).ok()?;
        let (image, seal) = bytes.split_last_chunk()?;
        // Zeros are what a crash leaves, and would fit an image that equals its recipe.
        (*seal != [0; 16] && *seal == self.seal(image)).then(|| image.to_vec())
    }

    pub fn write(&self, image: &[u8]) {
        let Some((path, folder)) = self.path.as_ref().and_then(|path| Some((path, path.parent()?)))
        else {
            return;
        };
        // The time tells apart processes with one id on different nodes or in different containers.
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let draft = path.with_extension(format!("{}-{now}", std::process::id()));
        let written =
            fs::DirBuilder::new().recursive(true).mode(0o755).create(folder).and_then(|()| {
                let mut file =
                    File::options().write(true).create_new(true).mode(0o644).open(&draft)?;
                file.write_all(&[image, &self.seal(image)].concat())?;
                fs::rename(&draft, path)
            });
        if written.is_err() {
            let _ = fs::remove_file(draft);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn only_a_whole_file_for_the_same_recipe_is_used() -> std::io::Result<()> {
        let folder =
            std::env::temp_dir().join(format!("magmars-cache-test-{}", std::process::id()));
        let [entry, other] =
            ["one", "other"].map(|recipe| Entry::within(Some(&folder.join("new")), recipe));
        assert_eq!(entry.read(), None);
        entry.write(b"machine code");
        assert_eq!(entry.read().as_deref(), Some(&b"machine code"[..]));

        let path = entry.path.as_ref().unwrap();
        let whole = fs::read(path)?;
        fs::copy(path, other.path.as_ref().unwrap())?;
        assert_eq!(other.read(), None);
        for at in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            for damaged in [&whole[..at], &flipped] {
                fs::write(path, damaged)?;
                assert_eq!(entry.read(), None);
            }
        }
        entry.write(b"again");
        assert!(entry.read().is_some());
        fs::set_permissions(path, fs::Permissions::from_mode(0o666))?;
        assert_eq!(entry.read(), None);

        let echo = Entry::within(Some(&folder), "echo");
        fs::write(echo.path.as_ref().unwrap(), [&b"echo"[..], &[0; 16]].concat())?;
        assert_eq!(echo.read(), None);

        let homeless = Entry::within(Some(path), "in a folder that is a file");
        homeless.write(b"lost");
        assert_eq!(homeless.read(), None);
        fs::remove_dir_all(folder)
    }
}
