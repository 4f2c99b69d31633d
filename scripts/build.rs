//! Tells cargo which files `include_dir!` reads, and chooses the workshop's editor.

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=src/platform/workshop/page");
    copy_editor();
}

/// `scripts/bundle-editor` makes the file that `TILEDECK_EDITOR` names. Without it, a build needs no Node.
fn copy_editor() {
    println!("cargo::rerun-if-env-changed=TILEDECK_EDITOR");
    let gzipped = match env::var("TILEDECK_EDITOR") {
        Ok(bundle) => {
            println!("cargo::rerun-if-changed={bundle}");
            fs::read(&bundle).unwrap_or_else(|cause| panic!("cannot read {bundle}: {cause}"))
        }
        Err(_) => Vec::new(),
    };
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out_dir.join("editor.js.gz"), gzipped).expect("OUT_DIR can be written");
}
