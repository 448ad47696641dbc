//! Which columns of a long table have the forms, and of what kind those are.

use crate::input::{
    cells::{has_ascii_code, has_digit, has_ipa, is_numeric},
    headers::HeaderMeaning,
    infer::{
        draft::Draft,
        kind::kind_of,
        lines::{Lines, Symbols},
        numbered::Numbered,
    },
    names::fold_name,
    question::Question,
    roles::{CellKind, Role},
};

/// Gives the roles of form and tokens, and returns the column that is measured first.
pub(super) fn describe_forms<'a>(
    draft: &mut Draft,
    responses: &[&'a Numbered<'a>],
    chosen: &[Option<Role>],
) -> &'a Numbered<'a> {
    let said: Vec<_> = responses.iter().filter_map(|column| Some((*column, chosen[column.column]?))).collect();
    if let Some(&(first, _)) = said.first() {
        said.iter().for_each(|(column, role)| draft.set_role(column.column, *role));
        draft.symbols = Symbols::of(first.texts.iter().copied().take(200));
        return first;
    }
    let score = |column: &Numbered<'_>| {
        let said = match draft.layout.headers[column.column].meaning {
            Some((HeaderMeaning::Form, rank)) => 1.5 - rank as f64 / 100.0,
            Some((HeaderMeaning::Word, _)) => 1.0,
            Some((HeaderMeaning::Tokens, _)) => 0.8,
            Some(_) => -2.5,
            None => 0.0,
        };
        let symbols =
            if column.having(has_ipa) > 0.15 { 3.0 } else { f64::from(column.having(has_ascii_code) > 0.2) * 2.0 };
        let is_numbering = column.texts.len() == column.numbers.len() && column.having(has_digit) > 0.9;
        let variety = (column.texts.len() as f64 / column.numbers.len() as f64).min(0.2);
        said + symbols + column.filled() + variety - 0.5 * column.having(is_numeric) - f64::from(is_numbering)
    };
    let mut ranked: Vec<(&Numbered<'_>, f64)> = responses.iter().map(|&column| (column, score(column))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (best, most) = ranked[0];
    draft.symbols = Symbols::of(best.texts.iter().copied().take(200));
    // Columns such as `form` and `form 2` hold variants.
    let headers = draft.layout.headers.clone();
    let stem = |column: &Numbered<'_>| fold_name(headers[column.column].text.trim_end_matches(char::is_numeric));
    for &(other, score) in &ranked {
        let is_alike = draft.symbols == Symbols::Ipa && other.having(has_ipa) > 0.15;
        let is_copy = || (0..best.numbers.len()).all(|row| best.text(row) == other.text(row).replace(' ', ""));
        if draft.means(other.column, &[HeaderMeaning::Tokens]) && draft.position(Role::Tokens).is_none() {
            draft.set_role(other.column, Role::Tokens);
        } else if other.column == best.column || is_alike && stem(other) == stem(best) && !stem(best).is_empty() {
            draft.set_role(other.column, Role::Form);
        } else if is_alike && other.filled() < 0.6 * best.filled() && headers[other.column].meaning.is_none() {
            // A second column that only some rows fill has their second variants.
            draft.set_role(other.column, Role::Form);
        } else if is_alike && headers[best.column].meaning.is_none() && score > most - 0.5 && !is_copy() {
            let columns = [best, other].map(|own| draft.option(own.column));
            draft.question = Some(Question::WhichColumn { role: Role::Form, columns }.into());
        }
    }
    best
}

/// `keys` are the item and then the site.
pub(super) fn kind(draft: &Draft, forms: &Numbered<'_>, keys: [&Numbered<'_>; 2], is_named: bool) -> Option<CellKind> {
    let by_key = keys.map(|key| {
        let mut cells = vec![Vec::new(); key.texts.len()];
        (0..key.numbers.len()).for_each(|row| cells[key.numbers[row] as usize].push(forms.text(row)));
        cells
    });
    let lines = [0, 1].map(|axis| {
        let cells = &by_key[axis];
        let length = cells.iter().map(Vec::len).max().unwrap_or(0);
        let cell = move |line: usize, position: usize| cells[line].get(position).copied().unwrap_or("");
        Lines { names: keys[axis].texts.clone(), length, cell: Box::new(cell) }
    });
    let views = [&lines[0], &lines[1]];
    kind_of(&views[..if draft.needs_orientation { 2 } else { 1 }], draft.symbols, is_named)
}
