//! One item's distances under a [`Model`].
//!
//! - Method: the distinct words are compared first, then the cells that have several. Both stand in one square table.
//!   Its first rows are the cells, of which one with a single variant is that word and the missing one is the empty
//!   word. The words that occur only beside others follow.
//! - Invariant: the table is symmetric, and each value equals that of the plain algorithms in `word_pair.rs` but for
//!   rounding.

use super::{
    CostModel, ItemDistances, Model, TableFiller, Variants,
    fast::{Matcher, WIDTH, WordKernel, mirror},
    phones::{ItemForms, form_counts},
};
use crate::{collections::lists::Lists, phonetics::Words};

/// The number of rows in an item's table.
pub(crate) fn row_count(words: &Words) -> usize {
    words.forms.len() + words.cells.iter().filter(|cell| cell.len() != 1).count()
}

/// Fills one item's table, in steps that are short even for long words or many variants.
pub(crate) struct WordTableFiller {
    table: ItemDistances,
    /// With the first column that it has yet to fill.
    kernel: Option<(WordKernel, usize)>,
    variant_cells: Option<VariantCells>,
}

impl WordTableFiller {
    /// Lays out the table, and compares nothing yet.
    pub(crate) fn new(model: &Model, item: usize) -> Self {
        let words = &model.corpus.items[item];
        let mut form_of_row = Vec::with_capacity(words.cells.len() + words.forms.len());
        form_of_row.extend(words.cells.iter().map(|cell| (cell.len() == 1).then(|| cell[0])));
        let mut row_of_form = vec![0; words.forms.len()];
        for (row, form) in (0..).zip(&form_of_row) {
            form.inspect(|&form| row_of_form[form as usize] = row);
        }
        for (form, row) in (0..).zip(&mut row_of_form).filter(|(_, row)| **row == 0) {
            *row = form_of_row.len() as u32;
            form_of_row.push(Some(form));
        }

        let mut table =
            ItemDistances::zeroed(words.cell_of_site.clone(), words.cells.len(), form_of_row.len(), model.missing);
        let mut kernel = None;
        if let CostModel::Identity { is_weighted } = model.rules.cost_model {
            table.values.fill(1.0);
            table.values[0] = 0.0;
            for (&row, share) in row_of_form.iter().zip(identity_costs(words, model.corpus.compared, is_weighted)) {
                table.set(row as usize, row as usize, share as f32);
            }
        } else {
            let forms = form_of_row.iter().map(|form| form.map_or(&[][..], |form| &words.forms[form as usize]));
            let forms = ItemForms::new(forms, model.corpus.segments.len());
            let costs = (model.rules.cost_model != CostModel::Plain).then_some(&*model.costs);
            kernel = Some((WordKernel::new(forms, costs, model.length), 0));
        }
        let has_variants = words.cells.iter().any(|cell| cell.len() > 1);
        let variant_cells = has_variants.then(|| VariantCells::new(words, &row_of_form, model.variants));
        Self { table, kernel, variant_cells }
    }
}

impl TableFiller for WordTableFiller {
    fn is_done(&self) -> bool {
        self.kernel.is_none() && self.variant_cells.is_none()
    }

    fn advance(&mut self, budget: usize) {
        let table = &mut self.table;
        let mut spent = 0;
        while spent < budget {
            if let Some((kernel, first)) = &mut self.kernel {
                spent += kernel.fill(*first, &mut table.values, table.stride);
                *first += WIDTH;
                if *first == table.stride {
                    mirror(&mut table.values, table.stride);
                    self.kernel = None;
                }
            } else if let Some(work) = self.variant_cells.as_mut().and_then(|cells| cells.step(table)) {
                spent += work;
            } else {
                self.variant_cells = None;
                return;
            }
        }
    }

    fn finish(mut self: Box<Self>) -> ItemDistances {
        self.advance(usize::MAX);
        self.table.clear_uncounted();
        self.table
    }
}

/// What each form costs against itself when whole words are compared: Goebl's weight is its share of the responses.
pub(crate) fn identity_costs(words: &Words, compared: usize, is_weighted: bool) -> Vec<f64> {
    let counts = form_counts(words, compared);
    let total: f64 = counts.iter().sum();
    counts.iter().map(|&count| if is_weighted && count > 0.0 { count / total } else { 0.0 }).collect()
}

/// Sets blocks of cells with equally many variants against each cell up to them.
struct VariantCells {
    /// The cells, by rising number of variants.
    order: Vec<usize>,
    /// Their variants, as rows of the table.
    variants: Lists<u32>,
    rule: Variants,
    block: std::ops::Range<usize>,
    next: usize,
    matcher: Matcher,
}

impl VariantCells {
    fn new(words: &Words, row_of_form: &[u32], rule: Variants) -> Self {
        let sized = words.cells.iter().map(|cell| cell.len() as u64).zip(0..);
        let mut several: Vec<(u64, u64)> = sized.clone().filter(|&(size, _)| size > 1).collect();
        several.sort_unstable();
        let singles = words.cells.len() - several.len();
        let mut order = Vec::with_capacity(words.cells.len());
        order.extend(sized.filter(|&(size, _)| size <= 1).chain(several).map(|(_, cell)| cell as usize));
        let mut variants = Lists::with_capacity(order.len(), words.cells.values().len() + 1);
        // The missing cell comes first, and is the empty word.
        variants.push(&[0]);
        for &cell in &order[1..] {
            variants.extend(words.cells[cell].iter().map(|&form| row_of_form[form as usize]));
        }
        Self { order, variants, rule, block: 0..singles, next: singles, matcher: Matcher::default() }
    }

    /// Returns the work done, or nothing at the end.
    fn step(&mut self, table: &mut ItemDistances) -> Option<usize> {
        if self.next == self.block.end {
            let first = self.block.end;
            let rest = (first..self.order.len()).map(|place| &self.variants[place]);
            let block: Vec<&[u32]> =
                rest.take(WIDTH).take_while(|cell| cell.len() == self.variants[first].len()).collect();
            block.first()?;
            self.matcher.load(&block, &table.values, table.stride);
            self.block = first..first + block.len();
            self.next = 0;
        }
        // A cell of the block itself has already met those before it.
        let first = self.next.saturating_sub(self.block.start);
        let (distances, work) = self.matcher.distances(&self.variants[self.next], self.rule, first, &table.values);
        for (&cell, &distance) in self.order[self.block.clone()].iter().zip(distances.lanes()).skip(first) {
            table.set(self.order[self.next], cell, distance);
        }
        self.next += 1;
        Some(work + WIDTH)
    }
}
