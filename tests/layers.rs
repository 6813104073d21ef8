//! Each folder of `src/` imports only from those that `lib.rs` declares before it.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_folder_imports_from_a_later_one() {
    let lib = fs::read_to_string("src/lib.rs").unwrap();
    let layers: Vec<&str> = lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(layers.len() > 10, "{layers:?}");
    for (place, layer) in layers.iter().enumerate() {
        let paths = sources(&Path::new("src").join(layer));
        for path in paths.iter().filter(|path| !path.to_string_lossy().contains("tests")) {
            let text = fs::read_to_string(path).unwrap();
            for later in &layers[place + 1..] {
                assert!(!text.contains(&format!("crate::{later}::")), "{} imports {later}", path.display());
            }
        }
    }
}
