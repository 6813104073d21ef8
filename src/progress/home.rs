//! Where progress, settings and the user's own banks are kept.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::text::{Fallible, typed};

const LONGEST_PROFILE: usize = 40;
/// It keeps a name such as "con" from being a device on Windows.
pub(super) const PROFILE_PREFIX: &str = "profile-";

#[derive(Clone)]
pub struct Home {
    pub root: PathBuf,
    /// One profile's progress and settings.
    pub folder: PathBuf,
    pub profile: Option<String>,
}

impl Home {
    /// `None` on a system that gives the user no folder.
    pub fn find(profile: Option<&str>) -> Fallible<Option<Self>> {
        let profile = profile.map(profile_name).transpose()?;
        let chosen = std::env::var_os("MEXDRILL_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let native = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("mexdrill"));
        Ok(chosen.or_else(native).map(|root| Self::at(root, profile)))
    }

    pub fn at(root: PathBuf, profile: Option<String>) -> Self {
        let folder = profile.as_ref().map_or_else(|| root.clone(), |name| root.join(format!("{PROFILE_PREFIX}{name}")));
        Self { root, folder, profile }
    }

    /// Shared by every profile.
    pub fn banks(&self) -> PathBuf {
        self.root.join("banks")
    }
}

/// In lower case, since some file systems ignore case and the others must agree with them.
fn profile_name(word: &str) -> Fallible<String> {
    let name = typed::fold(word).to_lowercase();
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_ ·".contains(c));
    if !is_plain || !(1..=LONGEST_PROFILE).contains(&name.chars().count()) {
        return Err(msg!("profile-form", word = typed::excerpt(word), limit = LONGEST_PROFILE));
    }
    Ok(name)
}
