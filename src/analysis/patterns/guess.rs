//! A pattern as a script, which can be tried on a larger table or edited into a conjecture.

use itertools::Itertools;

use super::condition::{Check, Condition, NumberSet, Relation, Test, other_remainders};
use super::feature::{Feature, Function, Operator};
use super::pattern::{Exception, Label, Pattern, Subject};
use super::statistic::Statistic;
use crate::rules::fields::Value;
use crate::theory::Outcome;

/// No script may be longer.
const MOST_BYTES: usize = 20_000;
const IS_FIBONACCI: &str =
    "fn is_fibonacci(v) { let x = 0; let y = 1; while y < v { y += x; x = y - x; } v == 0 || v == y } ";

impl Pattern {
    /// A script over the fields' names, which gives nothing where the pattern says nothing. A graph's has none.
    pub fn guess(&self) -> Option<String> {
        let script = match self {
            Self::Formula { formula, .. } if formula.reads_a_graph() => return None,
            Self::Formula { formula, except, .. } => format!("{}{}", passing_over(except)?, formula.expression()),
            Self::Period { field, start, length, step, first, .. } => {
                let past = shifted(field, *start)?;
                let climb = if *step == 0 { String::new() } else { format!(" + {past} / {length} * {step}") };
                format!("if {field} >= {start} {{ [{}][{past} % {length}]{climb} }}", first.iter().join(", "))
            }
            Self::OutcomePeriod { field, start, length, first } => {
                let (past, round) = (shifted(field, *start)?, literals(first).join(", "));
                format!("if {field} >= {start} {{ [{round}][{past} % {length}] }}")
            }
            // `g` reads only Grundy values.
            Self::Halves { of: Subject::Score, recursive: true, .. } => return None,
            Self::Halves { field, start, remainder, recursive, slope, offset, .. } => {
                let half = if *recursive { format!("g({field} / 2)") } else { format!("({field} / 2)") };
                // Heap 0 is its own half, and `g` reads only smaller heaps.
                let least = (2 * start + remainder).max(i64::from(*recursive));
                let value = Feature::named(&half).scaled(*slope, *offset).expression();
                format!("if {field} >= {least} && {field} % 2 == {remainder} {{ {value} }}")
            }
            Self::Condition { result, when, otherwise, except } => {
                let uses_fibonacci = when.tests().iter().any(|test| {
                    matches!(test.check, Check::In { set } | Check::NotIn { set } if set == NumberSet::Fibonacci)
                });
                let functions = if uses_fibonacci { IS_FIBONACCI } else { "" };
                format!("{functions}{}{}", passing_over(except)?, choice(*result, when, *otherwise)?)
            }
            Self::Always { result, except } => format!("{}{}", passing_over(except)?, literals(&[*result]).concat()),
        };
        (script.len() <= MOST_BYTES).then_some(script)
    }
}

fn choice(result: Label, when: &Condition, otherwise: Option<Label>) -> Option<String> {
    let key = result.key();
    Some(match (result, otherwise) {
        (Label::Outcome(Outcome::Win), Some(Label::Outcome(Outcome::Lose))) => when.script()?,
        (Label::Outcome(Outcome::Lose), Some(Label::Outcome(Outcome::Win))) => when.opposite().script()?,
        (_, Some(other)) => format!("if {} {{ {key:?} }} else {{ {:?} }}", when.script()?, other.key()),
        (_, None) => format!("if {} {{ {key:?} }}", when.script()?),
    })
}

/// Truth values if they are all wins and losses, and else their names.
fn literals(labels: &[Label]) -> Vec<String> {
    let is_plain = labels.iter().all(|label| matches!(label, Label::Outcome(Outcome::Win | Outcome::Lose)));
    let literal = |label: &Label| {
        if is_plain { (*label == Label::Outcome(Outcome::Win)).to_string() } else { format!("{:?}", label.key()) }
    };
    labels.iter().map(literal).collect()
}

fn shifted(field: &str, start: i64) -> Option<String> {
    Some(Feature::named(field).plus(start.checked_neg()?).operand())
}

fn passing_over(exceptions: &[Exception]) -> Option<String> {
    if exceptions.is_empty() {
        return Some(String::new());
    }
    let mut positions = Vec::new();
    for Exception(fields) in exceptions {
        let equalities = fields.iter().map(|(name, value)| Some(format!("{name} == {}", literal(value)?)));
        positions.push(equalities.collect::<Option<Vec<_>>>()?.join(" && "));
    }
    Some(format!("if {} {{ return; }} ", positions.join(" || ")))
}

fn literal(value: &Value) -> Option<String> {
    let text = |letters: &Vec<char>| format!("[{}]", letters.iter().copied().map(character).join(", "));
    match value {
        Value::Int(number) => Some(number.to_string()),
        Value::List(items) => Some(format!("{items:?}")),
        Value::Rows(rows) => Some(format!("{rows:?}")),
        Value::Text(letters) => Some(text(letters)),
        Value::Words(words) => Some(format!("[{}]", words.iter().map(text).join(", "))),
        Value::Graph(_) => None,
    }
}

fn character(letter: char) -> String {
    if matches!(letter, '\'' | '\\') { format!("'\\{letter}'") } else { format!("'{letter}'") }
}

impl Condition {
    fn script(&self) -> Option<String> {
        Some(match self {
            Self::Only(test) => test.script()?,
            Self::All([first, second]) => format!("{} && {}", first.script()?, second.script()?),
            Self::Any([first, second]) => format!("{} || {}", first.script()?, second.script()?),
            Self::ExactlyOne([first, second]) => format!("({}) != ({})", first.script()?, second.script()?),
        })
    }
}

impl Test {
    fn script(&self) -> Option<String> {
        if self.of.reads_a_graph() || matches!(&self.check, Check::Compare { with, .. } if with.reads_a_graph()) {
            return None;
        }
        let number = self.of.operand();
        Some(match &self.check {
            Check::Residue { modulus, remainders } => {
                match (&remainders[..], &other_remainders(*modulus, remainders)[..]) {
                    (_, [0]) => format!("{number} % {modulus} != 0"),
                    ([only], _) => format!("{number} % {modulus} == {only}"),
                    (_, [only]) => format!("{number} % {modulus} != {only}"),
                    _ => format!("{remainders:?}.contains({number} % {modulus})"),
                }
            }
            Check::Compare { relation, with } => format!("{number} {} {}", relation.operator(), with.operand()),
            Check::In { set } => set.script(&number),
            Check::NotIn { set } => format!("!({})", set.script(&number)),
        })
    }
}

impl Relation {
    fn operator(self) -> &'static str {
        match self {
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }
}

impl NumberSet {
    fn script(self, number: &str) -> String {
        match self {
            Self::PowersOfTwo => format!("popcount({number}) == 1"),
            Self::OddPowersOfTwo => format!("popcount({number}) == 1 && ilog2({number}) % 2 == 1"),
            Self::PowersOfFour => format!("popcount({number}) == 1 && ilog2({number}) % 2 == 0"),
            Self::PowersOfThree => format!("{number} > 0 && (3 ** 39) % {number} == 0"),
            Self::Fibonacci => format!("is_fibonacci({number})"),
            Self::Squares => format!("{number} >= 0 && isqrt({number}) ** 2 == {number}"),
            Self::Primes => format!("is_prime({number})"),
        }
    }
}

impl Feature {
    /// A stand-in that is only ever written out.
    pub(super) fn named(name: &str) -> Self {
        Self::Field { index: 0, name: name.into(), statistic: Statistic::Itself }
    }

    fn reads_a_graph(&self) -> bool {
        use Statistic::{Edges, EvenVertices, Leaves, Vertices};
        match self {
            Self::Constant(_) => false,
            Self::Field { statistic, .. } => matches!(statistic, Vertices | Edges | Leaves | EvenVertices),
            Self::Unary(_, inner) => inner.reads_a_graph(),
            Self::Binary(_, left, right) => left.reads_a_graph() || right.reads_a_graph(),
        }
    }

    /// Its script. That of a graph is only a name for it, such as `leaves(t)`.
    pub(super) fn expression(&self) -> String {
        match self {
            Self::Constant(number) => number.to_string(),
            Self::Field { name, statistic, .. } => statistic.expression(name),
            Self::Unary(function, inner) => {
                let inner = inner.expression();
                match function {
                    Function::Abs => format!("abs({inner})"),
                    Function::Lowbit => format!("lowbit({inner})"),
                    Function::Popcount => format!("popcount({inner})"),
                    Function::Log2 => format!("ilog2({inner})"),
                    Function::Sqrt => format!("isqrt({inner})"),
                    Function::FloorPhi => format!("floor_phi({inner})"),
                    Function::CountPrimeFactors => format!("prime_factors({inner}).len()"),
                }
            }
            Self::Binary(operator, left, right) if operator.is_infix() => {
                let left = if left.leads_without_brackets(*operator) { left.expression() } else { left.operand() };
                format!("{left} {} {}", operator.spelling(), right.operand())
            }
            Self::Binary(operator, left, right) => {
                format!("{}({}, {})", operator.spelling(), left.expression(), right.expression())
            }
        }
    }

    fn operand(&self) -> String {
        match self {
            Self::Binary(operator, ..) if operator.is_infix() => format!("({})", self.expression()),
            _ => self.expression(),
        }
    }

    /// Whether it can stand bare on the left of this operator, as in `2 * a + 1` or `a ^ b ^ c`.
    pub(super) fn leads_without_brackets(&self, outer: Operator) -> bool {
        use Operator::{Add, Multiply, Subtract, Xor};
        matches!(
            (self, outer),
            (Self::Binary(Add | Subtract | Multiply, ..), Add | Subtract) | (Self::Binary(Xor, ..), Xor)
        )
    }
}

impl Operator {
    pub(super) fn is_infix(self) -> bool {
        !matches!(self, Self::Min | Self::Max | Self::Gcd)
    }

    pub(super) fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::Xor => "^",
            Self::And => "&",
            Self::Min => "min",
            Self::Max => "max",
            Self::Gcd => "gcd",
        }
    }
}

impl Statistic {
    fn expression(self, name: &str) -> String {
        let or_zero = |expression: String, may_be_empty: bool| {
            if may_be_empty { format!("(if {name}.len() == 0 {{ 0 }} else {{ {expression} }})") } else { expression }
        };
        match self {
            Self::Itself => name.to_owned(),
            Self::Length | Self::Rows => format!("{name}.len()"),
            Self::Sum => format!("sum({name})"),
            Self::Xor => format!("xor({name})"),
            Self::Min { may_be_empty } => or_zero(format!("min({name})"), may_be_empty),
            Self::Max { may_be_empty } => or_zero(format!("max({name})"), may_be_empty),
            Self::First { may_be_empty } => or_zero(format!("{name}[0]"), may_be_empty),
            Self::Last { may_be_empty } => or_zero(format!("{name}[{name}.len() - 1]"), may_be_empty),
            Self::CountOdd => format!("{name}.filter(|x| x % 2 != 0).len()"),
            Self::CountEven => format!("{name}.filter(|x| x % 2 == 0).len()"),
            Self::Count(item) => format!("count({name}, {item})"),
            Self::CountOfMin { may_be_empty } => or_zero(format!("count({name}, min({name}))"), may_be_empty),
            Self::CountOfMax { may_be_empty } => or_zero(format!("count({name}, max({name}))"), may_be_empty),
            Self::XorOfOddPlaces => format!("xor({name}.filter(|x, i| i % 2 == 0))"),
            Self::XorOfEvenPlaces => format!("xor({name}.filter(|x, i| i % 2 == 1))"),
            Self::Letter(letter) => format!("count({name}, {})", character(letter)),
            Self::Cells => format!("sum({name}.map(|row| row.len()))"),
            Self::SumOfCells => format!("sum({name}.map(|row| sum(row)))"),
            Self::LetterInCells(letter) => format!("sum({name}.map(|row| count(row, {})))", character(letter)),
            Self::Vertices => format!("vertices({name})"),
            Self::Edges => format!("edges({name})"),
            Self::Leaves => format!("leaves({name})"),
            Self::EvenVertices => format!("even_vertices({name})"),
        }
    }
}
