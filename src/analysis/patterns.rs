//! Patterns that the first values of a game seem to follow. Nothing here is proved.

use crate::text::Text;

/// A pattern has to show this many times over, and to cover the second half of the table.
const REPEATS: usize = 3;
const FEWEST_VALUES: usize = 16;
/// The first heaps often break a pattern that holds for all the rest.
const LATEST_START_OF_HALVES: usize = 3;

pub fn observations(values: &[u64]) -> Vec<Text> {
    let values: Vec<i128> = values.iter().map(|&value| value.into()).collect();
    match repetition(&values) {
        _ if values.len() < FEWEST_VALUES => Vec::new(),
        Some((start, length, 0)) => vec![msg!("observed-period", start, length)],
        Some((start, length, step)) => {
            vec![msg!("observed-formula", start, formula = format!("g(n+{length}) = g(n){}", plus(step)))]
        }
        None => [0, 1].into_iter().filter_map(|parity| halves(&values, parity)).collect(),
    }
}

/// The start, the least length, and what is added each time round.
fn repetition(values: &[i128]) -> Option<(usize, usize, i128)> {
    let count = values.len();
    (1..=count / REPEATS).find_map(|length| {
        let step = values[count - 1] - values[count - 1 - length];
        let start = (0..count - length).rfind(|&n| values[n + length] - values[n] != step).map_or(0, |last| last + 1);
        (step >= 0 && start <= count / 2 && count - start >= REPEATS * length).then_some((start, length, step))
    })
}

/// g(2n + parity) as a·n + b, or as a·g(n) + b.
fn halves(values: &[i128], parity: usize) -> Option<Text> {
    let left = if parity == 0 { "g(2n)" } else { "g(2n+1)" };
    let fitted = |start: usize, name: &str, of: &dyn Fn(usize) -> i128| {
        let (slope, offset) = line_through((start..values.len() / 2).map(|n| (of(n), values[2 * n + parity])))?;
        let right = match slope {
            0 => offset.to_string(),
            1 => format!("{name}{}", plus(offset)),
            _ => format!("{slope}·{name}{}", plus(offset)),
        };
        Some(msg!("observed-formula", start, formula = format!("{left} = {right}")))
    };
    (0..=LATEST_START_OF_HALVES)
        .find_map(|start| fitted(start, "n", &|n| n as i128).or_else(|| fitted(start, "g(n)", &|n| values[n])))
}

fn line_through(mut points: impl Iterator<Item = (i128, i128)> + Clone) -> Option<(i128, i128)> {
    let (x, y) = points.next()?;
    let (other_x, other_y) = points.clone().find(|point| point.0 != x)?;
    let slope = (other_y - y) / (other_x - x);
    points.all(|point| point.1 - y == slope * (point.0 - x)).then_some((slope, y - slope * x))
}

fn plus(number: i128) -> String {
    match number {
        0 => String::new(),
        1.. => format!(" + {number}"),
        _ => format!(" − {}", -number),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::text::Locale;

    fn observed(value: impl Fn(u64) -> u64) -> String {
        super::observations(&(0..200).map(value).collect_vec()).iter().map(|text| Locale::default().say(text)).join(" ")
    }

    #[test]
    fn each_kind_of_pattern_is_found_and_noise_has_none() {
        assert_eq!(observed(|n| if n < 5 { 9 } else { n % 7 }), "Period 7 from heap 5.");
        assert_eq!(observed(|n| n / 3 * 2), "g(n+3) = g(n) + 2 from n = 0.");
        assert_eq!(observed(|n| n >> n.trailing_ones() >> 1), "g(2n) = n from n = 0. g(2n+1) = g(n) from n = 0.");
        assert_eq!(observed(|n| n * n * n % 211), "");
    }
}
