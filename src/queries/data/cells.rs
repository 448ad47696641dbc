//! The table of transcriptions, a window at a time. Sites and items are indices into the data set.

use std::{ops::Range, rc::Rc};

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Analysis, Result,
    analysis::{Depends, Query, words::atlas_of},
    error::Remedy,
    input::{Finding, Inclusion, Item, Location, Locator, Position},
};

/// The names along the table's edges.
#[derive(Serialize, Deserialize)]
pub(crate) struct EdgeNames;

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Names {
    /// Each with its inclusion and its number of responses. A matrix has no items.
    pub sites: Vec<(String, Inclusion, usize)>,
    pub items: Vec<(String, Inclusion, usize)>,
}

impl Query for EdgeNames {
    type Answer = Names;

    async fn answer(self, analysis: &Analysis) -> Result<Names> {
        let dataset = analysis.dataset().await?;
        let inclusions = analysis.inclusions().await?;
        let coverage = analysis.coverage().await.unwrap_or_default();
        let list = |names: Vec<String>, inclusions: &[Inclusion], counts: &[usize]| {
            let entry = |(index, name)| (name, inclusions[index], counts.get(index).copied().unwrap_or(0));
            names.into_iter().enumerate().map(entry).collect()
        };
        let items = dataset.atlas().iter().flat_map(|atlas| &atlas.items).map(|item| item.name.clone()).collect();
        Ok(Names {
            sites: list(dataset.sites().to_vec(), &inclusions.sites, &coverage.of_sites),
            items: list(items, &inclusions.items, &coverage.of_items),
        })
    }
}

/// The findings that are about cells, by item.
struct Marks {
    findings: Vec<Finding>,
    of_entries: Vec<HashMap<u32, Vec<usize>>>,
}

impl Marks {
    async fn of(analysis: &Analysis) -> Result<Rc<Self>> {
        analysis
            .cached(Depends::Segmentation, analysis.language(), async |analysis| {
                let mut of_entries = vec![HashMap::<u32, Vec<usize>>::new(); analysis.inclusions().await?.items.len()];
                let findings = analysis.cell_findings().await;
                for (number, finding) in findings.iter().enumerate() {
                    for location in &finding.locations {
                        if let Location::Entry { item, entry } = *location {
                            of_entries[item].entry(entry).or_default().push(number);
                        }
                    }
                }
                Ok(Self { findings, of_entries })
            })
            .await
    }

    fn at(&self, site: usize, index: usize, item: &Item) -> impl Iterator<Item = usize> {
        item.entries_at(site).filter_map(move |entry| self.of_entries[index].get(&entry)).flatten().copied()
    }
}

/// The cells of a rectangle of the table, which is all that the page needs while it scrolls.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Window {
    /// Indices into the data set's sites.
    pub sites: Range<usize>,
    /// Indices into the atlas's items.
    pub items: Range<usize>,
}

/// A cell as the table shows it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Shown {
    /// With the user's correction, if there is one.
    pub text: String,
    /// Whether a finding concerns it.
    pub has_problem: bool,
    pub(crate) is_corrected: bool,
}

/// The answer to a [`Window`].
#[derive(PartialEq, Serialize, Deserialize)]
pub struct WindowCells {
    window: Window,
    cells: Vec<Shown>,
}

impl WindowCells {
    /// `None` outside the window.
    pub fn get(&self, site: usize, item: usize) -> Option<&Shown> {
        let Window { sites, items } = &self.window;
        (sites.contains(&site) && items.contains(&item))
            .then(|| &self.cells[(site - sites.start) * items.len() + item - items.start])
    }
}

impl Query for Window {
    type Answer = WindowCells;

    async fn answer(self, analysis: &Analysis) -> Result<WindowCells> {
        let dataset = analysis.dataset().await?;
        let original = analysis.original().await?;
        let marks = Marks::of(analysis).await?;
        let atlas = atlas_of(&dataset)?;
        let original = atlas_of(&original)?;
        let sites = self.sites.start..self.sites.end.min(atlas.sites.len());
        let items = self.items.start..self.items.end.min(atlas.items.len());
        let cell = |site: usize, item: usize| {
            let text = atlas.items[item].text_at(site);
            let is_corrected = !std::ptr::eq(atlas, original) && text != original.items[item].text_at(site);
            Shown { text, has_problem: marks.at(site, item, &atlas.items[item]).next().is_some(), is_corrected }
        };
        let cells = sites.clone().flat_map(|site| items.clone().map(move |item| cell(site, item))).collect();
        Ok(WindowCells { window: Window { sites, items }, cells })
    }
}

/// All about the cell of this site and item.
#[derive(Serialize, Deserialize)]
pub struct CellDetail(pub [usize; 2]);

/// The answer to a [`CellDetail`].
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    /// With the user's correction, if there is one.
    pub text: String,
    /// What the files have, if the cell is corrected.
    pub original: Option<String>,
    /// Its variants, each in segments with spaces between them.
    pub reading: Vec<String>,
    /// Where the files have the cell.
    pub position: Option<Position>,
    pub(crate) problems: Vec<(String, Vec<Remedy>)>,
}

impl Query for CellDetail {
    type Answer = Detail;

    async fn answer(self, analysis: &Analysis) -> Result<Detail> {
        let dataset = analysis.dataset().await?;
        let original = analysis.original().await?;
        let marks = Marks::of(analysis).await?;
        let atlas = atlas_of(&dataset)?;
        let [site, index] = self.0;
        let Some(item) = atlas.items.get(index).filter(|_| site < atlas.sites.len()) else {
            return Ok(Detail::default());
        };
        let text = item.text_at(site);
        let reading = analysis.cell_reading(index, site).await?;
        let mut numbers: Vec<usize> = marks.at(site, index, item).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let problem = |number: usize| {
            let finding = &marks.findings[number];
            (format!("{}: {}", (finding.kind.title)(analysis.language()), finding.heading()), finding.remedies.clone())
        };
        Ok(Detail {
            original: Some(atlas_of(&original)?.items[index].text_at(site)).filter(|original| *original != text),
            position: Locator::new(&dataset, &*analysis.inclusions().await?).cell(site, index, None).position,
            problems: numbers.into_iter().map(problem).collect(),
            text,
            reading,
        })
    }
}

/// The first marked cell after this one, row by row and round again.
#[derive(Serialize, Deserialize)]
pub struct NextFinding(pub [usize; 2]);

impl Query for NextFinding {
    type Answer = Option<[usize; 2]>;

    async fn answer(self, analysis: &Analysis) -> Result<Self::Answer> {
        let dataset = analysis.dataset().await?;
        let marks = Marks::of(analysis).await?;
        let atlas = atlas_of(&dataset)?;
        let [site, item] = self.0;
        let width = atlas.items.len();
        let count = atlas.items.len() * atlas.sites.len();
        let mut cells =
            (1..=count).map(|step| (site * width + item + step) % count).map(|cell| [cell / width, cell % width]);
        Ok(cells.find(|&[site, item]| {
            !marks.of_entries[item].is_empty() && marks.at(site, item, &atlas.items[item]).next().is_some()
        }))
    }
}
