//! The settings that lie over what was read: new names, corrections, and who takes part.

use serde::{Deserialize, Serialize};

use crate::{
    input::names::{escaped, unescaped},
    settings::Value,
};

settings! {
    /// Corrections and choices that lie over the files, which never change.
    pub struct Edits {
        /// OLD::NEW, to give a site of the files another name, which all other settings then use
        rename: Vec<Rename> = Vec::new(),
        /// SITE::ITEM::TEXT, to read this text in place of what the files have in that cell
        correct: Vec<Correction> = Vec::new(),
        /// Leave this site out
        leave_out: Vec<String> = Vec::new(),
        /// Leave this item out
        leave_out_item: Vec<String> = Vec::new(),
        /// Leave out items that fewer than this percentage of the sites have
        item_coverage: u32 = 0,
        /// Then leave out sites that have fewer than this percentage of the items
        site_coverage: u32 = 0,
        /// Keep this site as a reference variety, outside tree and map
        reference: Vec<String> = Vec::new(),
    }
}

impl Edits {
    /// The reference varieties, by the names that the files give them.
    pub(crate) fn references_in_files(&self) -> Vec<String> {
        let in_files =
            |name: &String| self.rename.iter().find(|own| own.to == *name).map_or(name, |own| &own.from).clone();
        self.reference.iter().map(in_files).collect()
    }

    pub(crate) fn forget_correction(&mut self, site: &str, item: &str) {
        self.correct.retain(|correction| correction.site != site || correction.item != item);
    }
}

/// New text for one cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    /// The name of the cell's site.
    pub site: String,
    /// The name of the cell's item.
    pub item: String,
    /// What is read in place of the files' text.
    pub text: String,
}

impl Value for Correction {
    const PRIVATE: bool = true;

    fn read(texts: &[&str]) -> Option<Self> {
        let (site, rest) = texts.last()?.split_once("::")?;
        let (item, text) = rest.split_once("::")?;
        Some(Self { site: unescaped(site), item: unescaped(item), text: text.into() })
    }

    fn written(&self) -> Vec<String> {
        vec![format!("{}::{}::{}", escaped(&self.site), escaped(&self.item), self.text)]
    }
}

/// Another name for a site or an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rename {
    /// The name that the files have.
    pub from: String,
    /// The name that is used instead.
    pub to: String,
}

impl Rename {
    /// The new name gets single spaces, and none around it.
    pub fn new(from: &str, to: &str) -> Self {
        Self { from: from.into(), to: to.split_whitespace().collect::<Vec<_>>().join(" ") }
    }
}

impl Value for Rename {
    const PRIVATE: bool = true;

    fn read(texts: &[&str]) -> Option<Self> {
        let (from, to) = texts.last()?.split_once("::")?;
        Some(Self::new(&unescaped(from), &unescaped(to)))
    }

    fn written(&self) -> Vec<String> {
        vec![format!("{}::{}", escaped(&self.from), escaped(&self.to))]
    }
}
