//! Text whose language is chosen only when it is shown.

use std::sync::Arc;

use itertools::Itertools;

/// Builds a [`Text`] from a Fluent message id and its arguments. A bare name passes the variable of that name.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Text::message($id, [$((stringify!($name), msg!(@argument $name $($value)?))),*])
    };
    (@argument $name:ident) => { $crate::text::Text::from(Clone::clone(&$name)) };
    (@argument $name:ident $value:expr) => { $crate::text::Text::from($value) };
}

/// Every error is a sentence for the user, so the error type is text.
pub type Fallible<T> = Result<T, Text>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Text {
    /// The same in every language: notation, names, a user's own words.
    Plain(String),
    Number(u64),
    Message(&'static str, Arc<[(&'static str, Text)]>),
    Bilingual(Arc<str>, Arc<str>),
    /// Sentences in a row, which English parts with a space and Chinese does not.
    Sentences(Vec<Text>),
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl Text {
    // `msg!` has over a thousand uses. Inlining this, or a conversion that allocates, in each would slow the build.
    #[inline(never)]
    pub fn message<const N: usize>(id: &'static str, arguments: [(&'static str, Text); N]) -> Self {
        // The default list is shared, and a key table makes dozens of bare messages for every key press.
        Self::Message(id, if arguments.is_empty() { Arc::default() } else { arguments.into() })
    }

    pub fn then(self, next: Text) -> Self {
        // An empty start would leave a space before the first sentence.
        if self == Self::default() { next } else { Self::Sentences(vec![self, next]) }
    }

    pub fn then_maybe(self, next: Option<Text>) -> Self {
        next.into_iter().fold(self, Self::then)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&String> for Text {
    #[inline(never)]
    fn from(text: &String) -> Self {
        Self::Plain(text.clone())
    }
}

impl From<&str> for Text {
    #[inline(never)]
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

impl From<&Text> for Text {
    #[inline(never)]
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<u64> for Text {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

/// The items as a sentence lists them.
pub fn series(items: impl Iterator<Item = Text>) -> Text {
    items.tree_reduce(|first, second| msg!("list-comma", first, second)).unwrap_or_else(|| msg!("list-none"))
}

/// The items with room between them. Pairing neighbours keeps the nesting shallow for a long list.
pub fn list(items: impl Iterator<Item = Text>) -> Text {
    items.tree_reduce(|first, second| msg!("list-wide", first, second)).unwrap_or_else(|| msg!("list-none"))
}
