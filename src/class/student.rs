//! One student: a name, and their attempts from however many files.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::progress::{Mode, Profile, Record, read_export_as};
use crate::text::Fallible;

pub struct Student {
    pub name: String,
    pub profile: Option<String>,
    /// The oldest first, each once.
    pub attempts: Vec<Record>,
    /// The first file or folder that had them.
    pub(super) source: PathBuf,
}

impl Student {
    /// One as a rule. An empty file has none, and exports that were joined into one file have several.
    pub(super) fn all_in(file: &Path) -> Fallible<Vec<Self>> {
        // A class's notes and statements would take most of the memory, and the report shows none of them.
        let attempts = read_export_as(file, Record::without_what_reopens_it)?;

        // A store has no name in it, but its folder may have.
        let of_folder = file.parent().and_then(Profile::name_of_folder);
        let mut by_profile: BTreeMap<Option<String>, Vec<Record>> = BTreeMap::new();
        for mut record in attempts {
            let profile = record.profile.take().filter(|name| !name.is_empty());
            by_profile.entry(profile.or_else(|| of_folder.map(str::to_owned))).or_default().push(record);
        }
        Ok(by_profile.into_iter().map(|(profile, attempts)| Self::new(profile, attempts, file)).collect())
    }

    pub(super) fn new(profile: Option<String>, attempts: Vec<Record>, source: &Path) -> Self {
        let of_file = || source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut student =
            Self { name: profile.clone().unwrap_or_else(of_file), profile, attempts, source: source.into() };
        student.put_in_order();
        student
    }

    pub(super) fn shares_an_attempt_with(&self, other: &Self) -> bool {
        let own: HashSet<&str> = self.attempts.iter().map(|record| record.id.as_str()).collect();
        other.attempts.iter().any(|record| own.contains(record.id.as_str()))
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.profile = self.profile.take().or(other.profile);
        self.attempts.extend(other.attempts);
        self.put_in_order();
    }

    /// The answers of a paper are shown once it is handed in, so a second sitting says nothing of the student's skill.
    pub(super) fn count_retakes_as_retries(&mut self) {
        let mut first_rounds = HashMap::new();
        for Record { setting, round, mode, .. } in &mut self.attempts {
            if let Some(paper) = &setting.paper
                && *first_rounds.entry(paper.identity()).or_insert(&*round) != round
            {
                *mode = Mode::Retry;
            }
        }
    }

    fn put_in_order(&mut self) {
        let mut seen = HashSet::new();
        self.attempts.retain(|record| seen.insert(record.id.clone()));
        self.attempts.sort_by(Record::cmp_in_log);
        self.attempts.shrink_to_fit();
    }
}
