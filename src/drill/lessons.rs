//! The lessons, which are embedded text around questions and examples that the engine works out.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde::Deserialize;

use crate::bank::{InlinePuzzle, Technique, Words};
use crate::text::{Lang, Phrasebook};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");
static CHINESE_COMMENTS: LazyLock<Phrasebook> =
    LazyLock::new(|| Phrasebook::of(include_str!("../../assets/lessons/code/comments.zh.toml")));

/// The lesson for someone who knows no game theory, and the one for a topic that has none of its own.
pub const INTRODUCTION: &str = "intro";
pub const GENERAL_METHOD: &str = "method";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(skip)]
    pub id: &'static str,
    pub title: Words,
    /// The topics that it opens from, beyond the one of its own id.
    #[serde(default)]
    topics: Vec<String>,
    #[serde(rename = "page")]
    pub pages: Vec<LessonPage>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonPage {
    pub heading: Words,
    pub text: Option<Words>,
    /// For the reader to answer, and what is said only then.
    pub question: Option<InlinePuzzle>,
    pub after: Option<Words>,
    /// A game and a position, shown with its result.
    pub example: Option<String>,
    /// A game and a position, shown without.
    pub play: Option<String>,
    pub table: Option<LessonTable>,
    code: Option<String>,
    #[serde(default)]
    pub problems: Vec<Problem>,
    /// The technique whose problems on the ladder the page leads to.
    ladder: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonTable {
    pub game: String,
    pub to: usize,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    pub id: String,
    pub about: Words,
}

impl LessonPage {
    pub fn ladder(&self) -> Option<Technique> {
        Technique::find(self.ladder.as_ref()?)
    }

    pub fn code(&self) -> Option<&'static str> {
        FILES.get_file(format!("code/{}", self.code.as_ref()?))?.contents_utf8()
    }

    /// With its comments in the reader's language.
    pub fn code_in(&self, lang: Lang) -> Option<String> {
        self.code().map(|code| if lang == Lang::Zh { CHINESE_COMMENTS.translate(code) } else { code.to_owned() })
    }
}

/// In the order of their files' numbers. The files are built in, and a test below reads each, so none is left out.
pub fn all() -> Vec<Lesson> {
    let read = |file: &'static include_dir::File<'static>| {
        let (_, id) = file.path().file_stem()?.to_str()?.split_once('-')?;
        Some(Lesson { id, ..toml::from_str(file.contents_utf8()?).ok()? })
    };
    FILES.files().sorted_by_key(|file| file.path()).filter_map(read).collect()
}

/// The lesson of a topic, or the general one.
pub fn about(topic: &str) -> Option<Lesson> {
    let lessons = all();
    let own = lessons.iter().find(|lesson| lesson.id == topic || lesson.topics.iter().any(|own| own == topic));
    own.or_else(|| lessons.iter().find(|lesson| lesson.id == GENERAL_METHOD)).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_a_lesson_whose_code_exists() {
        for file in FILES.files() {
            let name = file.path().display();
            let read = toml::from_str::<Lesson>(file.contents_utf8().unwrap());
            for page in read.unwrap_or_else(|error| panic!("{name}: {error}")).pages {
                assert_eq!(page.code.is_some(), page.code().is_some(), "{name}: no file {:?}", page.code);
                assert_eq!(page.ladder.is_some(), page.ladder().is_some(), "{name}: no technique {:?}", page.ladder);
            }
        }
        assert_eq!(all().len(), FILES.files().count(), "a lesson's file is named NUMBER-ID.toml");
    }

    #[test]
    fn every_comment_in_words_has_its_chinese() {
        let pages = all().into_iter().flat_map(|lesson| lesson.pages).collect_vec();
        let code_in = |lang| pages.iter().filter_map(|page| page.code_in(lang)).join("\n");
        assert_eq!(CHINESE_COMMENTS.unused_in(&code_in(Lang::En)), [""; 0]);

        assert!(code_in(Lang::Zh).lines().all(|line| crate::text::width_of(line) <= 76));

        let is_formula = |comment: &str| comment.contains(['<', '>', '=']) && !comment.ends_with('.');
        for (_, comment) in code_in(Lang::Zh).lines().filter_map(|line| line.split_once("// ")) {
            assert!(!comment.is_ascii() || is_formula(comment), "{comment}");
        }
    }
}
