//! Who is in the class: their attempts are gathered from files, folders and this machine's profiles.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::progress::{Home, Mode, Profile, Record, read_export};
use crate::text::{Fallible, Text, typed};

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// The files that had attempts.
    pub exports: Vec<PathBuf>,
    /// Why each file that could not be read was left out.
    pub unread: Vec<(PathBuf, Text)>,
    /// What was read, but may not be what the coach expects.
    pub notices: Vec<Text>,
}

pub struct Student {
    pub name: String,
    pub profile: Option<String>,
    /// The oldest first, each once.
    pub attempts: Vec<Record>,
    /// The first file or folder that had them.
    source: PathBuf,
}

impl Roster {
    /// A file, or every file in and below a folder. The `report` may be there from an earlier run, and is no fault.
    pub fn read(&mut self, path: &Path, is_report: impl Fn(&Path) -> bool) {
        if !path.is_dir() {
            return self.read_file(path);
        }

        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut has_files = false;
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    has_files = true;
                    self.read_file(entry.path());
                }
                Ok(_) => {}
                Err(error) => {
                    self.unread.push((error.path().unwrap_or(path).to_owned(), typed::unreadable(error.into())))
                }
            }
        }
        if !has_files {
            self.unread.push((path.to_owned(), msg!("class-folder-empty")));
        }
        self.unread.retain(|(file, _)| !is_report(file));
    }

    fn read_file(&mut self, path: &Path) {
        let attempts = match read_export(path) {
            Ok(attempts) => attempts,
            Err(reason) => return self.unread.push((path.to_owned(), reason)),
        };
        if attempts.is_empty() {
            return self.unread.push((path.to_owned(), msg!("class-file-empty")));
        }
        self.exports.push(path.to_owned());

        // A store has no name in it, but its folder may have. Exports that were joined into one file have several.
        let of_folder = path.parent().and_then(Profile::name_of_folder).map(str::to_owned);
        let profile_of = |record: &Record| record.profile.clone().filter(|name| !name.is_empty()).or(of_folder.clone());
        let by_profile = attempts.into_iter().into_group_map_by(profile_of);
        for (profile, attempts) in by_profile.into_iter().sorted_by(|one, other| one.0.cmp(&other.0)) {
            self.enrol(Student::new(profile, attempts, path));
        }
    }

    /// The named ones. What has no profile is most often the coach's own.
    pub fn read_profiles(&mut self, home: &Home) -> Fallible<()> {
        for profile in Profile::all_named(home)? {
            match profile.attempts() {
                Ok(attempts) => self.enrol(Student::new(profile.name().map(str::to_owned), attempts, profile.folder())),
                Err(reason) => self.unread.push((profile.folder().to_owned(), reason)),
            }
        }

        if Profile::unnamed(home).activity().is_ok_and(|activity| activity.attempts > 0) {
            self.notices.push(msg!("class-unnamed-left-out"));
        }
        Ok(())
    }

    /// Two exports are one student's if they have the same profile, or the same name and an attempt in common.
    fn enrol(&mut self, student: Student) {
        for known in self.students.iter_mut().filter(|known| known.name.to_lowercase() == student.name.to_lowercase()) {
            let shares_an_attempt = known.shares_an_attempt_with(&student);
            let have_profiles = known.profile.is_some() && student.profile.is_some();
            if have_profiles && !shares_an_attempt {
                let [first, second] = [&known.source, &student.source].map(|path| path.display().to_string());
                self.notices.push(msg!("class-same-profile", first, second, name = typed::excerpt(&student.name)));
            }
            if have_profiles || shares_an_attempt {
                known.profile = known.profile.take().or(student.profile);
                known.attempts.extend(student.attempts);
                return known.put_in_order();
            }
        }
        self.students.push(student);
    }

    /// Comes after the last file, and sorts the students by name. Where files in several folders have one name, their paths tell them apart.
    pub fn finish(&mut self) {
        let uses = self.students.iter().counts_by(|student| student.name.to_lowercase());
        for student in &mut self.students {
            student.count_retakes_as_retries();
            if student.profile.is_none() && uses[&student.name.to_lowercase()] > 1 {
                student.name = student.source.display().to_string();
            }
        }
        self.students.sort_by_cached_key(|student| student.name.to_lowercase());
    }
}

impl Student {
    fn new(profile: Option<String>, mut attempts: Vec<Record>, source: &Path) -> Self {
        // A class's notes and statements would take most of the memory, and the report shows none of them.
        attempts.iter_mut().for_each(Record::forget_what_reopens_it);

        let of_file = || source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut student =
            Self { name: profile.clone().unwrap_or_else(of_file), profile, attempts, source: source.into() };
        student.put_in_order();
        student
    }

    fn shares_an_attempt_with(&self, other: &Self) -> bool {
        let own: HashSet<&str> = self.attempts.iter().map(|record| record.id.as_str()).collect();
        other.attempts.iter().any(|record| own.contains(record.id.as_str()))
    }

    /// The answers of a paper are shown once it is handed in, so a second sitting says nothing of the student's skill.
    fn count_retakes_as_retries(&mut self) {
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
        self.attempts.sort_by(|one, other| (one.order, &one.id).cmp(&(other.order, &other.id)));
        self.attempts.shrink_to_fit();
    }
}
