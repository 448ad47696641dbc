//! Medians and other quantiles that are one of the values, and never lie between two.

/// From the least up.
pub(crate) fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    values
}

/// The value nearest to this share of the way from the first to the last; zero if there are none.
pub(crate) fn quantile<T: Copy + Default>(sorted: &[T], share: f64) -> T {
    sorted.get((share * sorted.len().saturating_sub(1) as f64).round() as usize).copied().unwrap_or_default()
}

/// The middle value, or the higher of two.
pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(&sorted(values), 0.5)
}
