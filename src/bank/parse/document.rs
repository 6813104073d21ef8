//! One bank file, parsed as far as it can be.

use itertools::Itertools;
use toml::Spanned;
use toml::de::DeTable;

use super::escapes;
use super::fields::{Fields, integer};
use crate::bank::Fault;
use crate::bank::files::Source;
use crate::bank::puzzle::Place;

const FORMAT: i128 = 1;
/// A file with more is hardly a bank, and the rest would only bury these.
const MOST_SHOWN_SYNTAX_ERRORS: usize = 20;

pub struct Document<'a> {
    source: &'a Source,
    table: Spanned<DeTable<'a>>,
    /// The first on each line, in the order of the lines.
    broken: Vec<Fault>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source) -> Self {
        let (table, errors) = DeTable::parse_recoverable(&source.text);
        let placed = errors.iter().map(|error| (source.place(error.span().map_or(0, |span| span.start)), error));
        let firsts = placed.unique_by(|(place, _)| place.line).sorted_by_key(|(place, _)| place.line);
        let broken = firsts.map(|(place, error)| syntax_fault(source, &place, error)).collect();
        Self { source, table, broken }
    }

    fn fields(&self) -> Fields<'_> {
        Fields::new(self.source, self.table.get_ref(), 0)
    }

    fn newer_format(&self) -> Option<Fault> {
        let format = self.fields().located("format", |value| Ok(integer(value)))?;
        format
            .value
            .filter(|&format| format > FORMAT)
            .map(|newer| format.place.fault(msg!("format-newer", format = newer.to_string())))
    }

    pub fn has_games(&self) -> bool {
        // An unclosed string hides the rest of the file from the parser.
        self.fields().has("game") || (!self.broken.is_empty() && self.source.text.contains("[[game]]"))
    }

    /// Those of the file as a whole.
    pub fn faults(&self) -> Vec<Fault> {
        let mut file = self.fields().allowing(&["format", "topic", "puzzle", "game"]);
        file.required("format", "1", |value| {
            integer(value).filter(|&format| format >= 1).ok_or_else(|| msg!("format-form"))
        });
        match self.newer_format() {
            Some(newer) => vec![newer],
            None if self.broken.is_empty() => file.faults,
            None => self.syntax_faults(),
        }
    }

    fn syntax_faults(&self) -> Vec<Fault> {
        let mut faults = self.broken.iter().take(MOST_SHOWN_SYNTAX_ERRORS).cloned().collect_vec();
        if let Some(next) = self.broken.get(MOST_SHOWN_SYNTAX_ERRORS) {
            faults.push(next.place.fault(msg!("syntax-more", count = self.broken.len() - MOST_SHOWN_SYNTAX_ERRORS)));
        }
        faults
    }

    /// Texts in which a backslash has quietly become something else.
    pub fn warnings(&self) -> Vec<Fault> {
        escapes::warnings(self.source, self.table.get_ref())
    }

    /// The tables written as `[[key]]`, but for any with a syntax error: what the parser recovers there is a guess.
    pub fn sound_sections(&self, key: &str, faults: &mut Vec<Fault>) -> Vec<Fields<'_>> {
        let mut file = self.fields();
        let tables = file.optional(key, |value| {
            let items = value.get_ref().as_array().filter(|items| items.iter().all(|item| item.get_ref().is_table()));
            items.ok_or_else(|| msg!("expected-entries", key))
        });
        if self.newer_format().is_some() {
            return Vec::new();
        }
        let sections = tables.into_iter().flatten().filter_map(|table| file.of(table)).collect_vec();
        faults.extend(file.faults.into_iter().filter(|_| self.broken.is_empty()));
        let ends = sections.iter().skip(1).map(|next| next.place.line).chain([Some(usize::MAX)]).collect_vec();
        let is_sound = |(section, end): &(Fields<'_>, Option<usize>)| {
            let next_broken = self.broken.partition_point(|fault| fault.place.line < section.place.line);
            self.broken.get(next_broken).is_none_or(|fault| fault.place.line >= *end)
        };
        sections.into_iter().zip(ends).filter(is_sound).map(|(section, _)| section).collect()
    }
}

fn syntax_fault(source: &Source, place: &Place, error: &toml::de::Error) -> Fault {
    let line = source.line_at(error.span().map_or(0, |span| span.start));
    let advice = match line.chars().find(|c| "“”‘’＝，［］【】｛｝\u{3000}\u{a0}".contains(*c)) {
        Some('“' | '”' | '‘' | '’') => msg!("syntax-curly-quotes"),
        Some(_) => msg!("syntax-full-width"),
        None => msg!("syntax-advice"),
    };
    place.fault(msg!("syntax-error", detail = error.message().replace('\n', ", ")).then(advice))
}
