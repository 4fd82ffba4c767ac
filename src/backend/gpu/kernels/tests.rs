//! The real compilers take every kernel.

use super::text;
use crate::backend::cuda::nvrtc::Nvrtc;
use crate::backend::toolkit;
use crate::base::Result;
use crate::base::threads;
use std::path::{Path, PathBuf};

fn kernel_files(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths =
        entries.flat_map(|path| if path.is_dir() { kernel_files(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|it| it == "cu")).collect()
}

/// The constants of each `// Compile with` line, or one choice of none.
fn typical_constants(source: &str) -> Vec<Vec<(&str, usize)>> {
    let lines = source.lines().filter_map(|line| line.strip_prefix("// Compile with "));
    let pairs = lines.map(|line| line.split_whitespace().filter_map(|it| it.split_once('=')));
    let choices: Vec<_> = pairs
        .map(|line| line.map(|(name, value)| (name, value.parse().unwrap())).collect())
        .collect();
    if choices.is_empty() { vec![vec![]] } else { choices }
}

/// `KERNELS=lu,qr` narrows it to the files whose names hold one of those words.
#[test]
#[ignore = "needs NVRTC, which scripts/test supplies"]
fn every_kernel_compiles_in_every_precision() -> Result<()> {
    let nvrtc = Nvrtc::new(toolkit::CUDA.find("nvrtc", &[13, 12], None)?);
    assert!(nvrtc.compile("broken.cu", &text::whole("T x = ;", 0, []), 90).is_err());
    let words = std::env::var("KERNELS").unwrap_or_default();
    let name = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut files = kernel_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/backend"));
    files.retain(|path| words.split(',').any(|word| name(path).contains(word)));
    assert!(!files.is_empty());
    threads::for_each(files.len(), |index| {
        let source = std::fs::read_to_string(&files[index]).unwrap();
        for constants in typical_constants(&source) {
            for (precision, capability) in [(0, 90), (1, 90), (2, 75), (3, 90)] {
                let text = text::whole(&source, precision, constants.clone());
                nvrtc.compile(&name(&files[index]), &text, capability).unwrap();
            }
        }
    });
    Ok(())
}
