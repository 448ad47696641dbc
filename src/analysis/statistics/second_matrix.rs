//! Other distances between the same sites, which can be compared with the analysed ones or explain them.

use serde::Serialize;

use super::{Analysis, text};
use crate::{
    collections::matrix::Matrix,
    distance::Method,
    error::{Cause, NotComputable, Remedy, Result, remedy},
    input::{FurtherMatrix, without_lacking_pairs},
    language::{Language, few_of},
    settings::Choice,
    stats::{StatisticsSettings, text::regression as words},
};

/// Where other distances come from.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Source {
    /// A file beside the data, as an index into its further matrices.
    File(usize),
    /// The same data under another method.
    Method(Method),
    /// The recordings beside the cells that are measured, or the cells beside the recordings.
    OtherMeasure,
}

/// A source, with what settings and results call it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct NamedSource {
    pub name: String,
    pub source: Source,
}

/// The distances of some of the compared sites. All are finite.
pub(crate) struct SiteMatrix {
    /// Indices into the compared sites, rising.
    pub sites: Vec<usize>,
    pub matrix: Matrix,
}

impl SiteMatrix {
    /// The distances of these of its sites.
    pub(super) fn select(&self, sites: &[usize]) -> Matrix {
        self.matrix.select(&sites.iter().filter_map(|site| self.sites.binary_search(site).ok()).collect::<Vec<_>>())
    }
}

/// The setting `versus-matrix` names a matrix that is not there.
#[derive(Debug)]
struct UnknownMatrix {
    name: String,
    known: Vec<String>,
}

impl Cause for UnknownMatrix {
    fn message(&self, language: Language) -> String {
        let choices =
            (!self.known.is_empty()).then(|| text::usable_columns(language, &few_of(language, &self.known, 8)));
        [words::unknown_matrix(language, &self.name)].into_iter().chain(choices).collect::<Vec<_>>().join(" ")
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        vec![remedy!(text::do_without_column(language), StatisticsSettings { versus_matrix: Some(String::new()) })]
    }
}

impl Analysis {
    /// The other distances that the files hold.
    pub(crate) async fn matrix_sources(&self) -> Result<Vec<NamedSource>> {
        let dataset = self.dataset().await?;
        let names = dataset.further_matrices.iter().map(|further| further.name.clone());
        let files = names.enumerate().map(|(index, name)| NamedSource { name, source: Source::File(index) });
        let mut sources: Vec<NamedSource> = files.collect();
        if let Ok(other) = self.other_measure().await {
            // Named as `--kind` names it, in any language.
            let name = other.dataset().await?.kind().unwrap_or_default().name().into();
            sources.insert(0, NamedSource { name, source: Source::OtherMeasure });
        }
        Ok(sources)
    }

    /// What the distances are compared with: the matrix or else the method that the settings name, or the first
    /// further matrix, or the first other method.
    pub(crate) async fn second_source(&self) -> Result<NamedSource> {
        let inference = &self.document.inference;
        let sources = self.matrix_sources().await?;
        if let Some(name) = inference.versus_matrix.as_deref().filter(|name| !name.is_empty()) {
            let known = || sources.iter().map(|source| source.name.clone()).collect();
            let found = sources.iter().find(|source| is_named(&source.name, name));
            return found.cloned().ok_or_else(|| UnknownMatrix { name: name.into(), known: known() }.into());
        }
        let own = self.measure().await?.method;
        let capabilities = self.capabilities().await?;
        let mut others = capabilities.offered_methods().filter(|&method| capabilities.methods && method != own);
        let chosen = others.find(|&method| inference.versus_method == Some(method));
        let of_method = |method: Method| NamedSource {
            name: words::method_named(self.language(), method.name()),
            source: Source::Method(method),
        };
        let second =
            chosen.map(of_method).or(sources.into_iter().next()).or(capabilities.another_method(own).map(of_method));
        second.ok_or_else(|| NotComputable(words::no_second_matrix).into())
    }

    /// What figures call the analysed distances beside others: by their method, or by their file.
    pub(crate) async fn own_matrix_name(&self) -> Result<String> {
        if self.capabilities().await?.methods {
            return Ok(words::method_named(self.language(), self.measure().await?.method.name()));
        }
        Ok(self.dataset().await?.report.analysed_sheets().map(FurtherMatrix::name_of).next().unwrap_or_default())
    }

    /// Says which files are analysed, if a matrix among them is not.
    pub(crate) async fn further_matrix_note(&self) -> Result<Option<String>> {
        let dataset = self.dataset().await?;
        let language = self.language();
        let analysed: Vec<&str> = dataset.report.analysed_sheets().collect();
        let further: Vec<&str> = dataset.further_matrices.iter().map(|further| further.sheet.as_str()).collect();
        let note =
            || words::analysed_and_further(language, &few_of(language, &analysed, 2), &few_of(language, &further, 3));
        Ok((!further.is_empty()).then(note))
    }

    /// Its callers cache what they make of it.
    pub(super) async fn site_matrix(&self, source: &Source) -> Result<SiteMatrix> {
        let other = match *source {
            Source::File(index) => {
                let further = &self.dataset().await?.further_matrices[index];
                return self.matched(further.sites.iter().map(Option::as_deref).collect(), &further.matrix).await;
            }
            Source::Method(method) => self.variation(|document| document.measure.method = method),
            Source::OtherMeasure => self.other_measure().await?,
        };
        let sites = other.active_sites().await?;
        let names = sites.names[..sites.compared].iter().map(|name| Some(name.as_str())).collect();
        self.matched(names, &*other.matrix().await?).await
    }

    /// The part of a matrix, whose rows have these sites, that is about the compared sites and has no gaps.
    async fn matched(&self, names: Vec<Option<&str>>, matrix: &Matrix) -> Result<SiteMatrix> {
        let active_sites = self.active_sites().await?;
        let site_of = |row: usize| active_sites.find(names[row]?).ok().filter(|&site| site < active_sites.compared);
        let mut rows: Vec<usize> = (0..names.len()).filter(|&row| site_of(row).is_some()).collect();
        rows.sort_by_cached_key(|&row| site_of(row));
        let (rows, _) = without_lacking_pairs(matrix, rows);
        Ok(SiteMatrix { sites: rows.iter().filter_map(|&row| site_of(row)).collect(), matrix: matrix.select(&rows) })
    }
}

/// Whether a setting means this matrix or column: by its name in any letter case, also with the ending of a file.
pub(super) fn is_named(own: &str, wanted: &str) -> bool {
    let own = own.to_lowercase();
    let wanted = wanted.to_lowercase();
    let is_ending = |ending: &str| ["tsv", "csv", "txt", "xlsx", "ods", "phy", "nex"].contains(&ending);
    own == wanted || wanted.rsplit_once('.').is_some_and(|(stem, ending)| stem == own && is_ending(ending))
}
