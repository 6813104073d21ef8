//! Who is in the class: their attempts are gathered from files, folders and this machine's profiles.

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::student::Student;
use crate::progress::{Home, Profile, Record};
use crate::text::{Fallible, Text, typed};

const FILES_AT_ONCE: usize = 2;

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// Why each file that could not be read was left out.
    pub unread: Vec<(PathBuf, Text)>,
    /// What was read, but may not be what the coach expects.
    pub notices: Vec<Text>,
}

fn is_document(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    ["csv", "xls", "xlsx", "md"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

impl Roster {
    /// Files, and every file in and below a folder. Reports may be there from earlier runs, and are no fault.
    pub fn read(&mut self, paths: &[PathBuf], is_report: impl Fn(&Path) -> bool) {
        let files = paths.iter().flat_map(|path| self.files_at(path)).collect_vec();

        // Nearly all of the time goes on parsing. Each file that is being parsed is in memory whole, so few are at once.
        for batch in files.chunks(FILES_AT_ONCE) {
            let read = thread::scope(|scope| {
                let readers = batch.iter().map(|file| scope.spawn(|| Student::all_in(file))).collect_vec();
                readers
                    .into_iter()
                    .map(|reader| reader.join().unwrap_or_else(|panic| resume_unwind(panic)))
                    .collect_vec()
            });
            for (file, students) in batch.iter().zip(read) {
                let is_a_report = is_report(file) || (is_document(file) && !paths.contains(file));
                match students {
                    Ok(students) if !students.is_empty() => {
                        students.into_iter().for_each(|student| self.enrol(student))
                    }
                    _ if is_a_report => {}
                    Ok(_) => {
                        self.notices.push(msg!("class-file-empty", file = file.display().to_string()));
                        self.enrol(Student::new(None, Vec::new(), file));
                    }
                    Err(reason) => self.unread.push((file.clone(), reason)),
                }
            }
        }
    }

    fn files_at(&mut self, path: &Path) -> Vec<PathBuf> {
        if !path.is_dir() {
            return vec![path.to_owned()];
        }

        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut files = Vec::new();
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown) {
            match entry {
                Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
                Err(error) => {
                    self.unread.push((error.path().unwrap_or(path).to_owned(), typed::unreadable(error.into())))
                }
            }
        }
        if files.is_empty() {
            self.unread.push((path.to_owned(), msg!("class-folder-empty")));
        }
        files
    }

    /// The named ones. What has no profile is most often the coach's own.
    pub fn read_profiles(&mut self, home: &Home) -> Fallible<()> {
        for profile in Profile::all_named(home)? {
            match profile.attempts() {
                Ok(attempts) => {
                    let attempts = attempts.into_iter().map(Record::without_what_reopens_it).collect();
                    self.enrol(Student::new(profile.name().map(str::to_owned), attempts, profile.folder()));
                }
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
                return known.merge(student);
            }
        }
        self.students.push(student);
    }

    /// Comes after the last file, and sorts the students by name. Where files in several folders have one name,
    /// their paths tell them apart.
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
