//! `magmars info`: the library's description of itself.

use crate::library::Library;
use crate::status::{Failure, Status};
use serde_json::Value;
use std::io::{self, Write};

const GIB: f64 = (1u64 << 30) as f64;
const HIP_NOTE: &str =
    "the HIP back end has not been run on AMD hardware; `magmars check` verifies it on yours";

pub fn show(library: &Library, as_json: bool, out: &mut impl Write) -> Result<Status, Failure> {
    let mut description = library.describe()?;
    description["path"] = library.path().to_string_lossy().into();
    if as_json {
        writeln!(out, "{description:#}")?;
    } else {
        write_text(&description, out)?;
    }
    Ok(if description["backend"].is_null() { Status::ProblemFound } else { Status::Success })
}

/// A string without its quotes.
pub fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => "none".into(),
        other => other.to_string(),
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn write_text(description: &Value, out: &mut impl Write) -> io::Result<()> {
    let mut row = |label: &str, text: String| writeln!(out, "{label:<13} {text}");
    let field = |name: &str| plain(&description[name]);
    row("magmars", format!("{} (MAGMA {} ABI)", field("version"), field("magma_version")))?;
    row("library", field("path"))?;
    row("back end", field("backend"))?;
    row("reason", field("reason"))?;
    if description["backend"] == "hip" {
        row("note", HIP_NOTE.into())?;
    }
    row("host threads", field("host_threads"))?;
    for device in items(&description["devices"]) {
        row(&format!("device {}", device["index"]), device_text(device))?;
    }
    for library in items(&description["libraries"]) {
        let place = library["path"].as_str().map(|path| format!(" ({path})")).unwrap_or_default();
        row(&plain(&library["name"]), plain(&library["version"]) + &place)?;
    }
    Ok(())
}

fn device_text(device: &Value) -> String {
    let mut parts = vec![plain(&device["name"])];
    parts.extend(device["memory_bytes"].as_f64().map(|bytes| format!("{:.1} GiB", bytes / GIB)));
    // AMD's GPUs are known by their architecture, and NVIDIA's by their capability.
    let architecture = device["architecture"].as_str().filter(|it| it.starts_with("gfx"));
    let capability = device["capability"].as_str().map(|it| format!("capability {it}"));
    if let Some(kind) = architecture.map(String::from).or(capability) {
        parts.push(kind);
        parts.push(format!("{} multiprocessors", device["multiprocessors"]));
    }
    parts.join(", ")
}
