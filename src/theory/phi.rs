//! The golden ratio.

/// ⌊nφ⌋ in integers, since f64 first fails at n = 102334155.
pub fn times_phi(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}
