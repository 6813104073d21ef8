//! Large numbers as statements write them: a power, perhaps with a factor before it and a few more or fewer after it.
//!
//! The work is in 128 bits, so that `2^64-1` is exact. This is no calculator: `3+4` and `3*4` are not numbers.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Malformed,
    Negative,
    TooLarge,
}

pub fn read(word: &str) -> Result<u64, Fault> {
    let word = word.replace("**", "^").replace('×', "*").replacen("e+", "e", 1);
    let value = match (word.split_once('+'), word.split_once('-')) {
        (Some((scaled, more)), _) => read_scaled(scaled)?.checked_add(read_digits(more)?).ok_or(Fault::TooLarge)?,
        (_, Some(("", size))) => return read_digits(size).or_else(|_| read_scaled(size)).and(Err(Fault::Negative)),
        (_, Some((scaled, fewer))) => read_scaled(scaled)?.checked_sub(read_digits(fewer)?).ok_or(Fault::Negative)?,
        _ if word.contains(['^', 'e']) => read_scaled(&word)?,
        _ => read_digits(&word)?,
    };
    u64::try_from(value).map_err(|_| Fault::TooLarge)
}

/// `2^60`, `1e9`, `2.5e3`, or a power with a factor, as in `2*10^9`.
fn read_scaled(text: &str) -> Result<u128, Fault> {
    if let Some((factor, power)) = text.split_once('*') {
        return times(factor, read_power(power)?);
    }
    read_power(text)
}

fn read_power(text: &str) -> Result<u128, Fault> {
    if let Some((base, exponent)) = text.split_once('^') {
        return raise(read_digits(base)?, exponent);
    }
    let (factor, zeros) = text.split_once('e').ok_or(Fault::Malformed)?;
    // The factor is checked first, so that a word such as `size99` is not called too large.
    read_digits(&factor.replacen('.', "", 1))?;
    times(factor, raise(10, zeros)?)
}

fn raise(base: u128, exponent: &str) -> Result<u128, Fault> {
    let exponent = u32::try_from(read_digits(exponent)?).map_err(|_| Fault::TooLarge)?;
    base.checked_pow(exponent).ok_or(Fault::TooLarge)
}

/// The factor may have decimals, if the product is whole.
fn times(factor: &str, power: u128) -> Result<u128, Fault> {
    let (whole, decimals) = factor.split_once('.').unwrap_or((factor, ""));
    let decimals = decimals.trim_end_matches('0');
    read_digits(whole)?;
    let product = read_digits(&format!("{whole}{decimals}"))?.checked_mul(power).ok_or(Fault::TooLarge)?;
    let divisor = u32::try_from(decimals.len()).ok().and_then(|places| 10_u128.checked_pow(places));
    match divisor {
        Some(divisor) if product.is_multiple_of(divisor) => Ok(product / divisor),
        _ => Err(Fault::Malformed),
    }
}

fn read_digits(text: &str) -> Result<u128, Fault> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::Malformed);
    }
    text.parse().map_err(|_| Fault::TooLarge)
}
