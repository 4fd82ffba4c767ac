//! The real compilers take every kernel.

use super::text;
use crate::backend::cuda::nvrtc::Nvrtc;
use crate::backend::hip::hiprtc::Hiprtc;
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

/// Calls `compile` with each file's name and text. `KERNELS=lu,qr` narrows it to the files whose
/// names hold one of those words.
fn for_each_file(compile: impl Fn(&str, &str) + Sync) {
    let words = std::env::var("KERNELS").unwrap_or_default();
    let name = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut files = kernel_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/backend"));
    files.retain(|path| words.split(',').any(|word| name(path).contains(word)));
    assert!(!files.is_empty());
    threads::for_each(files.len(), |index| {
        compile(&name(&files[index]), &std::fs::read_to_string(&files[index]).unwrap())
    });
}

#[test]
#[ignore = "needs NVRTC, which scripts/test supplies"]
fn every_kernel_compiles_in_every_precision() -> Result<()> {
    let nvrtc = Nvrtc::new(toolkit::CUDA.find("nvrtc", &[13, 12], None)?);
    assert!(nvrtc.compile("broken.cu", &text::whole("T x = ;", 0, []), 90).is_err());
    for_each_file(|name, source| {
        for constants in typical_constants(source) {
            for (precision, capability) in [(0, 90), (1, 90), (2, 75), (3, 90)] {
                let text = text::whole(source, precision, constants.clone());
                nvrtc.compile(name, &text, capability).unwrap();
            }
        }
    });
    Ok(())
}

/// The most static shared memory of any kernel, from the MessagePack note of AMD's code object.
fn static_shared_bytes(code: &[u8]) -> usize {
    const KEY: &[u8] = b".group_segment_fixed_size";
    let values = (0..code.len()).filter_map(|at| code[at..].strip_prefix(KEY));
    let sizes = values.map(|value| match value[0] {
        small @ ..0x80 => small.into(),
        tag => value[1..=1 << (tag - 0xcc)].iter().fold(0, |sum, &byte| sum << 8 | byte as usize),
    });
    sizes.max().expect("a file has a kernel")
}

/// What a file's launchers leave for static shared memory, of an AMD block's 64 KiB.
fn room_for_static_shared(name: &str, source: &str, text: &str) -> usize {
    let has_dynamic = text.contains("dynamic_shared<") || source.contains("extern __shared__");
    match name {
        "jacobi_svd.cu" | "jacobi_eigen.cu" => 128,
        "tiled.cu" | "lu_update.cu" => 24 << 10,
        _ if has_dynamic => 0,
        _ => 64 << 10,
    }
}

/// `KERNELS_FOR` names the architecture. Each file is compiled once, unless `KERNELS_FULL` is set.
#[test]
#[ignore = "needs hipRTC, which scripts/test supplies"]
fn hiprtc_takes_every_kernel() -> Result<()> {
    let hiprtc = Hiprtc::new(toolkit::ROCM.find("hiprtc", &[7, 6], None)?);
    let architecture = std::env::var("KERNELS_FOR").unwrap_or("gfx90a".into());
    let measure = |name: &str, text: &str| {
        hiprtc.compile(name, text, &architecture).map(|code| static_shared_bytes(&code))
    };
    assert!(measure("broken.cu", &text::whole("T x = ;", 0, [])).is_err());
    let summing = "KERNEL sum(T* x) { x[threadIdx.x] = block_sum(x[threadIdx.x]); }";
    assert_eq!(measure("summing.cu", &text::whole(summing, 3, []))?, 32 * 16);

    let is_full = std::env::var_os("KERNELS_FULL").is_some();
    for_each_file(|name, source| {
        let choices = typical_constants(source);
        let all = choices.iter().flat_map(|it| (0..4).rev().map(move |precision| (it, precision)));
        let all: Vec<_> = all.collect();
        // The two architectures of scripts/test share the extremes.
        let one = if architecture == "gfx90a" { 0 } else { all.len() - 1 };
        for &(constants, precision) in if is_full { &all } else { &all[one..=one] } {
            let text = text::whole(source, precision, constants.clone());
            let bytes = measure(name, &text).unwrap();
            assert!(bytes <= room_for_static_shared(name, source, &text), "{name} takes {bytes}");
        }
    });
    Ok(())
}
