//! A number that is worked out from a position.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::statistic::{Statistic, bits_of};
use crate::rules::fields::Value;
use crate::theory::{gcd, times_phi};

/// Factoring every case of a table of larger numbers would take too long.
const LARGEST_FACTORED: i64 = 1 << 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Constant(i64),
    Field { index: usize, name: Arc<str>, statistic: Statistic },
    Unary(Function, Arc<Feature>),
    Binary(Operator, Arc<Feature>, Arc<Feature>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Abs,
    Lowbit,
    Popcount,
    Log2,
    Sqrt,
    FloorPhi,
    /// With repeats.
    CountPrimeFactors,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Xor,
    And,
    Min,
    Max,
    Gcd,
}

impl Feature {
    pub(super) fn apply(&self, function: Function) -> Self {
        Self::Unary(function, Arc::new(self.clone()))
    }

    pub(super) fn with(&self, operator: Operator, other: &Self) -> Self {
        Self::Binary(operator, Arc::new(self.clone()), Arc::new(other.clone()))
    }

    pub(super) fn plus(&self, number: i64) -> Self {
        match number.checked_neg() {
            Some(0) => self.clone(),
            Some(opposite @ 1..) => self.with(Operator::Subtract, &Self::Constant(opposite)),
            _ => self.with(Operator::Add, &Self::Constant(number)),
        }
    }

    /// `slope` times this, plus `offset`, with no needless term.
    pub(super) fn scaled(&self, slope: i64, offset: i64) -> Self {
        let times = |factor: i64| match factor {
            1 => self.clone(),
            _ => Self::Constant(factor).with(Operator::Multiply, self),
        };
        match slope.checked_neg() {
            Some(0) => Self::Constant(offset),
            Some(opposite @ 1..) if offset > 0 => Self::Constant(offset).with(Operator::Subtract, &times(opposite)),
            _ => times(slope).plus(offset),
        }
    }

    pub(super) fn statistic(&self) -> Option<Statistic> {
        if let Self::Field { statistic, .. } = self { Some(*statistic) } else { None }
    }

    /// `None` wherever its script would fail, or would not mean what its words do.
    pub(super) fn of(&self, values: &[Value]) -> Option<i64> {
        match self {
            Self::Constant(number) => Some(*number),
            Self::Field { index, statistic, .. } => statistic.of(values.get(*index)?),
            Self::Unary(function, inner) => function.of(inner.of(values)?),
            Self::Binary(operator, left, right) => operator.of(left.of(values)?, right.of(values)?),
        }
    }

    pub(super) fn cost(&self) -> u32 {
        match self {
            Self::Constant(number) => bits_of((*number).into()),
            Self::Field { statistic, .. } => statistic.cost(),
            Self::Unary(Function::Abs, inner) => 1 + inner.cost(),
            Self::Unary(_, inner) => 4 + inner.cost(),
            Self::Binary(_, left, right) => 3 + left.cost() + right.cost(),
        }
    }
}

impl Serialize for Feature {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.expression())
    }
}

impl Function {
    fn of(self, number: i64) -> Option<i64> {
        match self {
            Self::Abs => number.checked_abs(),
            _ if number < 0 => None,
            Self::Lowbit => Some(number & -number),
            Self::Popcount => Some(number.count_ones().into()),
            Self::Log2 => number.checked_ilog2().map(i64::from),
            Self::Sqrt => Some(number.isqrt()),
            Self::FloorPhi => (number <= i64::MAX / 16).then(|| times_phi(number as u64) as i64),
            Self::CountPrimeFactors => count_prime_factors(number),
        }
    }
}

impl Operator {
    pub(super) fn of(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            // A script rounds towards zero, and a reader rounds down.
            Self::Divide | Self::Remainder if left < 0 || right <= 0 => None,
            Self::Divide => Some(left / right),
            Self::Remainder => Some(left % right),
            Self::Xor => Some(left ^ right),
            Self::And => Some(left & right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Gcd => gcd(left, right).try_into().ok(),
        }
    }
}

pub fn count_prime_factors(number: i64) -> Option<i64> {
    match number {
        1 => Some(0),
        2..=LARGEST_FACTORED => {
            let found = machine_factor::factorize(number as u64);
            Some(found.powers.into_iter().take(found.len).map(i64::from).sum())
        }
        _ => None,
    }
}
