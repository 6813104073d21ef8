//! The greatest common divisor.

/// Of the two without their signs.
pub fn gcd(first: i64, second: i64) -> u64 {
    let (mut first, mut second) = (first.unsigned_abs(), second.unsigned_abs());
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first
}
