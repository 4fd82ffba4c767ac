//! Reads the symbols of ELF files and of archives of them.

use super::mapping::Mapping;
use object::read::archive::ArchiveFile;
use object::{Object, ObjectKind, ObjectSection, ObjectSegment, ObjectSymbol};
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const ELF_MAGIC: &[u8] = b"\x7fELF";
const ARCHIVE_MAGICS: [&[u8]; 2] = [b"!<arch>\n", b"!<thin>\n"];
/// GCC's mark on an object that holds only intermediate code.
const LTO_ONLY: &str = "__gnu_lto_slim";

#[derive(Default)]
pub struct Symbols {
    /// Undefined: the file does not link or run without them.
    pub required: BTreeSet<String>,
    /// Undefined, and allowed to stay so.
    pub weak: BTreeSet<String>,
    /// Local ones too.
    pub defined: HashSet<String>,
    /// What one member of an archive offers to the others.
    offered: HashSet<String>,
}

fn damaged(error: object::Error) -> String {
    format!("truncated or damaged ({error})")
}

fn map(path: &Path) -> Result<Mapping, String> {
    Mapping::of(path).map_err(|error| error.to_string())
}

impl Symbols {
    pub fn read(path: &Path) -> Result<Self, String> {
        let (file, mut symbols) = (map(path)?, Self::default());
        if ARCHIVE_MAGICS.iter().any(|magic| file.bytes().starts_with(magic)) {
            symbols.add_archive(path, file.bytes())?;
        } else {
            symbols.add_elf(file.bytes())?;
        }
        symbols.required.retain(|name| !symbols.offered.contains(name));
        symbols.weak.retain(|name| !symbols.offered.contains(name));
        Ok(symbols)
    }

    fn add_archive(&mut self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let archive = ArchiveFile::parse(bytes).map_err(damaged)?;
        for member in archive.members() {
            let member = member.map_err(damaged)?;
            let name = OsStr::from_bytes(member.name());
            let added = if member.is_thin() {
                let folder = path.parent().unwrap_or(path);
                map(&folder.join(name)).and_then(|file| self.add_elf(file.bytes()))
            } else {
                member.data(bytes).map_err(damaged).and_then(|data| self.add_elf(data))
            };
            added.map_err(|why| format!("member {}: {why}", name.display()))?;
        }
        // Only the index shows a cut that falls between two members.
        for entry in archive.symbols().map_err(damaged)?.into_iter().flatten() {
            entry.and_then(|entry| archive.member(entry.offset())).map_err(damaged)?;
        }
        Ok(())
    }

    fn add_elf(&mut self, bytes: &[u8]) -> Result<(), String> {
        let file = parse_whole(bytes)?;
        let linked = file.kind() != ObjectKind::Relocatable;
        let plain = file.symbols().map(|symbol| (symbol, !linked));
        let dynamic = file.dynamic_symbols().map(|symbol| (symbol, linked));
        for (symbol, binds) in plain.chain(dynamic) {
            let name = String::from_utf8_lossy(symbol.name_bytes().map_err(damaged)?).into_owned();
            if name == LTO_ONLY && !linked {
                return Err(
                    "compiled with -flto, which hides its symbols; audit the linked file".into()
                );
            }
            if !symbol.is_undefined() {
                if !linked && symbol.is_global() {
                    self.offered.insert(name.clone());
                }
                self.defined.insert(name);
            } else if binds && symbol.is_weak() {
                self.weak.insert(name);
            } else if binds {
                self.required.insert(name);
            }
        }
        Ok(())
    }
}

/// Fails unless all that the headers promise is there.
fn parse_whole(bytes: &[u8]) -> Result<object::File<'_>, String> {
    if !bytes.starts_with(&ELF_MAGIC[..bytes.len().min(ELF_MAGIC.len())]) {
        return Err("not an ELF file".into());
    }
    let file = object::File::parse(bytes).map_err(damaged)?;
    file.segments().try_for_each(|segment| segment.data().map(drop)).map_err(damaged)?;
    file.sections().try_for_each(|section| section.data().map(drop)).map_err(damaged)?;
    if file.sections().next().is_none() {
        return Err("it has no section headers, so its symbols cannot be listed".into());
    }
    Ok(file)
}
