//! The one generator of random numbers.

/// ChaCha, because the same seed must give the same round on every platform.
pub type Random = rand_chacha::ChaCha8Rng;
