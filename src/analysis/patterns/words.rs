//! A pattern as a sentence.

use itertools::Itertools;

use super::condition::{Check, Condition, NumberSet, Relation, Test, other_remainders};
use super::feature::{Feature, Function, Operator};
use super::pattern::{Exception, Label, Pattern, Subject};
use super::statistic::Statistic;
use crate::solve::Class;
use crate::text::Text;
use crate::theory::Outcome;

const LONGEST_SPELT_ROUND: usize = 12;

impl Pattern {
    pub fn in_words(&self) -> Text {
        match self {
            Self::Formula { of: Subject::Value, formula, except } => {
                sentence(msg!("found-value", formula = formula.in_words()), except)
            }
            Self::Formula { of: Subject::Score, formula, except } => {
                sentence(msg!("found-score", formula = formula.in_words()), except)
            }
            Self::Period { of, field, start, length, step, .. } => {
                let (start, function) = (start.to_string(), of.function());
                match (of, step) {
                    (Subject::Value, 0) => msg!("found-period", length = *length, field, start),
                    (Subject::Score, 0) => msg!("found-score-period", length = *length, field, start),
                    _ => {
                        let right = Feature::named(&format!("{function}({field})")).plus(*step).in_words();
                        msg!("found-equation", left = format!("{function}({field}+{length})"), right, field, start)
                    }
                }
            }
            Self::OutcomePeriod { field, start, length, first } => {
                let round = (*length <= LONGEST_SPELT_ROUND).then(|| {
                    let labels = first.iter().map(|label| label.briefly());
                    let round = labels.reduce(|first, second| msg!("list-comma", first, second)).unwrap_or_default();
                    msg!("found-round", round)
                });
                msg!("found-outcome-period", length = *length, field, start = start.to_string()).then_maybe(round)
            }
            Self::Halves { of, field, start, remainder, recursive, slope, offset } => {
                let function = of.function();
                let left = format!("{function}(2{field}{})", if *remainder == 0 { "" } else { "+1" });
                let half = if *recursive { format!("{function}({field})") } else { field.clone() };
                let right = Feature::named(&half).scaled(*slope, *offset).in_words();
                msg!("found-equation", left, right, field, start = start.to_string())
            }
            Self::Condition { result, when, except, .. } => {
                let claim = msg!("found-condition", result = result.in_words(), condition = when.in_words());
                sentence(claim, except)
            }
            Self::Always { result, except } => sentence(msg!("found-always", result = result.in_words()), except),
        }
    }
}

fn sentence(claim: Text, exceptions: &[Exception]) -> Text {
    let position = |Exception(fields): &Exception| {
        Text::from(fields.iter().map(|(name, value)| format!("{name} = {}", value.to_json())).join(", "))
    };
    match exceptions.iter().map(position).reduce(|first, second| msg!("found-positions", first, second)) {
        Some(positions) => msg!("found-except", claim, positions),
        None => msg!("found-claim", claim),
    }
}

impl Subject {
    fn function(self) -> &'static str {
        match self {
            Self::Value => "g",
            Self::Score => "score",
        }
    }
}

impl Label {
    fn in_words(self) -> Text {
        match self {
            Self::Outcome(Outcome::Win) => msg!("found-wins"),
            Self::Outcome(Outcome::Lose) => msg!("found-loses"),
            Self::Outcome(Outcome::Draw) => msg!("found-draws"),
            Self::Class(Class::Left) => msg!("found-class-left"),
            Self::Class(Class::Right) => msg!("found-class-right"),
            Self::Class(Class::Next) => msg!("found-class-next"),
            Self::Class(Class::Previous) => msg!("found-class-previous"),
        }
    }

    fn briefly(self) -> Text {
        match self {
            Self::Outcome(Outcome::Win) => msg!("found-win"),
            Self::Outcome(Outcome::Lose) => msg!("found-loss"),
            Self::Outcome(Outcome::Draw) => msg!("found-draw"),
            Self::Class(class) => class.key().into(),
        }
    }
}

impl Condition {
    fn in_words(&self) -> Text {
        match self {
            Self::Only(test) => test.in_words(),
            Self::All([first, second]) => msg!("found-and", first = first.in_words(), second = second.in_words()),
            Self::Any([first, second]) => msg!("found-or", first = first.in_words(), second = second.in_words()),
            Self::ExactlyOne([first, second]) => {
                msg!("found-exactly-one", first = first.in_words(), second = second.in_words())
            }
        }
    }
}

impl Test {
    fn in_words(&self) -> Text {
        let number = self.of.in_words();
        match &self.check {
            Check::Residue { modulus, remainders } => residue(&self.of, *modulus, remainders),
            // "The xor of a = 0" would read as if a were 0.
            Check::Compare { relation: Relation::Equal, with } if self.of.is_phrase() => {
                msg!("found-equals", number, other = with.in_words())
            }
            Check::Compare { relation, with } => infix(number, relation.sign(), with.in_words()),
            Check::In { set } => msg!("found-is", number, kind = set.in_words()),
            Check::NotIn { set } => msg!("found-is-not", number, kind = set.in_words()),
        }
    }
}

fn residue(feature: &Feature, modulus: i64, remainders: &[i64]) -> Text {
    let number = feature.in_words();
    let remainder = feature.with(Operator::Remainder, &Feature::Constant(modulus)).in_words();
    match (remainders, &other_remainders(modulus, remainders)[..]) {
        ([0], [1]) => msg!("found-even", number),
        ([1], [0]) => msg!("found-odd", number),
        ([0], _) => msg!("found-multiple", number, modulus = modulus.to_string()),
        (_, [0]) => msg!("found-not-multiple", number, modulus = modulus.to_string()),
        ([only], _) => infix(remainder, "=", only.to_string().into()),
        (_, [only]) => infix(remainder, "≠", only.to_string().into()),
        _ => msg!("found-one-of", remainder, choices = remainders.iter().join(", ")),
    }
}

fn infix(left: Text, sign: &str, right: Text) -> Text {
    msg!("found-infix", left, sign, right)
}

fn between(opening: &str, inner: Text, closing: &str) -> Text {
    msg!("found-between", opening, inner, closing)
}

impl Relation {
    fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Unequal => "≠",
            Self::Less => "<",
            Self::AtMost => "≤",
            Self::Greater => ">",
            Self::AtLeast => "≥",
        }
    }
}

impl NumberSet {
    fn in_words(self) -> Text {
        match self {
            Self::PowersOfTwo => msg!("found-power-of-two"),
            Self::OddPowersOfTwo => msg!("found-odd-power-of-two"),
            Self::PowersOfFour => msg!("found-power-of-four"),
            Self::PowersOfThree => msg!("found-power-of-three"),
            Self::Fibonacci => msg!("found-fibonacci"),
            Self::Squares => msg!("found-square"),
            Self::Primes => msg!("found-prime"),
        }
    }
}

impl Feature {
    fn in_words(&self) -> Text {
        match self {
            Self::Constant(number) => number.to_string().into(),
            Self::Field { name, statistic, .. } => statistic.in_words(name),
            Self::Unary(function, inner) => match function {
                Function::Abs => between("|", inner.in_words(), "|"),
                Function::Lowbit => between("lowbit(", inner.in_words(), ")"),
                Function::Popcount => between("popcount(", inner.in_words(), ")"),
                Function::Log2 => between("⌊log2(", inner.in_words(), ")⌋"),
                Function::Sqrt => between("⌊√(", inner.in_words(), ")⌋"),
                Function::FloorPhi => between("⌊", inner.as_operand(), " × φ⌋"),
                Function::CountPrimeFactors => msg!("found-prime-factors", number = inner.in_words()),
            },
            Self::Binary(operator, left, right) if operator.is_infix() => {
                let left = if left.leads_without_brackets(*operator) { left.in_words() } else { left.as_operand() };
                let whole = infix(left, operator.sign(), right.as_operand());
                if *operator == Operator::Divide { between("⌊", whole, "⌋") } else { whole }
            }
            Self::Binary(operator, left, right) => {
                let arguments = msg!("found-arguments", left = left.in_words(), right = right.in_words());
                between(&format!("{}(", operator.spelling()), arguments, ")")
            }
        }
    }

    /// Whether it is said in words, and not in notation.
    fn is_phrase(&self) -> bool {
        match self {
            Self::Field { name, statistic, .. } => !matches!(statistic.in_words(name), Text::Plain(_)),
            Self::Unary(function, _) => *function == Function::CountPrimeFactors,
            Self::Constant(_) | Self::Binary(..) => false,
        }
    }

    /// In brackets if it is a phrase or has an operator.
    fn as_operand(&self) -> Text {
        let is_bare = match self {
            Self::Binary(operator, ..) => !operator.is_infix() || *operator == Operator::Divide,
            _ => !self.is_phrase(),
        };
        if is_bare { self.in_words() } else { between("(", self.in_words(), ")") }
    }
}

impl Operator {
    fn sign(self) -> &'static str {
        match self {
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Remainder => "mod",
            Self::Xor => "⊕",
            _ => self.spelling(),
        }
    }
}

impl Statistic {
    fn in_words(self, name: &str) -> Text {
        match self {
            Self::Itself => name.into(),
            Self::Sum => format!("sum({name})").into(),
            Self::Min { .. } => format!("min({name})").into(),
            Self::Max { .. } => format!("max({name})").into(),
            Self::Length => msg!("found-length", name),
            Self::Xor => msg!("found-xor", name),
            Self::First { .. } => msg!("found-first", name),
            Self::Last { .. } => msg!("found-last", name),
            Self::CountOdd => msg!("found-count-odd", name),
            Self::CountEven => msg!("found-count-even", name),
            Self::Count(item) => msg!("found-count", name, item = item.to_string()),
            Self::CountOfMin { .. } => msg!("found-count-min", name),
            Self::CountOfMax { .. } => msg!("found-count-max", name),
            Self::XorOfOddPlaces => msg!("found-xor-odd-places", name),
            Self::XorOfEvenPlaces => msg!("found-xor-even-places", name),
            Self::Letter(letter) | Self::LetterInCells(letter) => {
                msg!("found-count-letter", name, letter = letter.to_string())
            }
            Self::Rows => msg!("found-rows", name),
            Self::Cells => msg!("found-cells", name),
            Self::SumOfCells => msg!("found-sum-of-cells", name),
            Self::Vertices => msg!("found-vertices", name),
            Self::Edges => msg!("found-edges", name),
            Self::Leaves => msg!("found-leaves", name),
            Self::EvenVertices => msg!("found-even-vertices", name),
        }
    }
}
