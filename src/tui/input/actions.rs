//! What a key can mean, and the places in which it can be pressed.

use tui_input::InputRequest as Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Confirm,
    Back,
    Help,
    Language,
    Quit,
    Up,
    Down,
    Left,
    Right,
    First,
    Last,
    PageBack,
    PageOn,
    /// On to the next piece, or the next place to write in.
    Next,
    NextFocus,
    PreviousFocus,
    Reveal,
    Derive,
    Twin,
    /// The user says what a value will be: one at a time in the stepper, or as a formula in the explorer.
    Predict,
    Hint,
    Lesson,
    PlayOn,
    Undo,
    Less,
    More,
    Explore,
    Rewrite,
    Filter,
    /// Changes what runs down a grid, 0, or across it, 1.
    Axis(usize),
    Retry,
    NextQuestion,
    PreviousQuestion,
    AnswerSheet,
    /// Opens what is typed in the user's own editor.
    Editor,
    Crack,
    TestOut,
    /// A digit, where it picks something.
    Pick(usize),
    Edit(Edit),
}

impl Action {
    pub fn is_for_contests(self) -> bool {
        matches!(self, Self::NextQuestion | Self::PreviousQuestion | Self::AnswerSheet)
    }
}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Context {
    Menu,
    TopicMenu,
    Field(Beside),
    Board,
    Notes,
    /// A line of free notes.
    Jottings,
    Feedback,
    /// The feedback on an earlier answer.
    Review,
    Results,
    Stepper,
    Browser,
    /// The stepper's asking mode, while a value is hidden.
    Predicting,
    /// The same, once the value is shown.
    Predicted,
    GameOver,
    /// The feedback on the question of a lesson's page.
    PageFeedback,
    List,
    Lesson,
    GameChoice,
    Explorer,
    /// The explorer, on a game of more than two numbers.
    Slice,
    /// The explorer, showing its cases as a list.
    CaseList,
    /// The explorer, while a formula is typed.
    Guessing,
    Ladder,
    Crack(Cracking),
    Notebook,
    /// One miss of the notebook, opened.
    NotebookPage,
    Stats,
    Settings,
    Help,
}

/// What stands beside the answer field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Beside {
    Notes,
    Board,
    Pattern,
    /// A miss, whose answer is not shown yet.
    Miss,
}

/// What has the keyboard during a crack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cracking {
    Formula,
    Cases,
    Position,
    Program,
    /// A counterexample, or the result of a position that was asked about.
    Reply,
    Solution,
}

impl Context {
    /// Whether a letter is text, even one that is a command elsewhere.
    pub fn types_every_letter(self) -> bool {
        matches!(self, Self::Field(_) | Self::Notes | Self::Jottings) || self.types_a_script()
    }

    /// It may have a `?` in it.
    pub fn types_a_script(self) -> bool {
        use Cracking::{Formula, Position, Program, Reply};
        matches!(self, Self::GameChoice | Self::Guessing | Self::Crack(Formula | Position | Program | Reply))
    }

    pub fn takes_text(self) -> bool {
        self.types_every_letter() || self == Self::Board
    }
}
