//! The groups of the cut, with the names and paints that every figure gives them.

pub use super::paint::Paint;
use super::{Colour, legend::Swatch};
use crate::{
    Analysis, Document, Result, analysis::data::ActiveSites, cluster::Cut, document::examples, input::Attribute,
    language::common, stats::agreement::is_grouping,
};

/// The page ties a name or a colour to at most this many of its group's sites.
const ANCHORS: usize = 7;

/// A few of a group's sites, spread over it, by which it is found again in another tree.
pub(crate) fn anchors<T>(sites: &[T]) -> impl Iterator<Item = &T> {
    sites.iter().step_by(sites.len().div_ceil(ANCHORS).max(1))
}

/// Sites that are painted alike, such as a group of the cut.
pub struct Group {
    /// For a group of the cut: the user's name for it, or else its number in words.
    pub name: String,
    /// Its colour or pattern.
    pub paint: Paint,
    /// Its sites, as indices in analysis order.
    pub sites: Vec<usize>,
}

impl Group {
    /// Its row in a legend, with its size.
    pub(crate) fn swatch(&self) -> Swatch {
        Swatch::counted(self.paint, &self.name, self.sites.clone())
    }
}

/// The groups, in the order of the leaves.
pub struct Groups {
    /// The cut that they come from.
    pub cut: Cut,
    /// One for each node of the cut.
    pub list: Vec<Group>,
}

impl Groups {
    /// The groups at the document's cut.
    pub async fn of(analysis: &Analysis) -> Result<Self> {
        let tree = analysis.tree().await?;
        let cut = analysis.cut().await?;
        let style = &analysis.document.style;
        let dataset = analysis.dataset().await?;
        let active_sites = analysis.active_sites().await?;
        let paints = Paint::of_groups(&tree, &cut, style.monochrome);
        let group = |(index, (&node, paint))| Group {
            name: common::numbered_group(analysis.language(), index + 1),
            paint,
            sites: tree.sites(node).to_vec(),
        };
        let list = cut.nodes.iter().zip(paints).enumerate().map(group).collect();
        let mut groups = Self { cut, list };
        if let Some(known) = dataset.attributes.iter().find(|column| is_grouping(&column.name)) {
            groups.name_after(known, &active_sites, &analysis.document);
        }
        for (group, name) in groups.assigned(&style.group_name, &active_sites) {
            groups.list[group].name = name.into();
        }
        for (group, colour) in groups.assigned(&style.group_colour, &active_sites) {
            if let Some(colour) = Colour::parse(colour).filter(|_| !style.monochrome) {
                groups.list[group].paint = colour.into();
            }
        }
        Ok(groups)
    }

    /// The group of a compared site.
    pub fn of_site(&self, site: usize) -> &Group {
        &self.list[self.cut.group_of_site[site]]
    }

    /// A legend's row for each group, with its size.
    pub(crate) fn swatches(&self) -> Vec<Swatch> {
        self.list.iter().map(Group::swatch).collect()
    }

    /// A group that lies wholly within one of the user's own groups takes its name, numbered if several do.
    fn name_after(&mut self, known: &Attribute, active_sites: &ActiveSites, document: &Document) {
        let value = |site: &usize| known.values[active_sites.input_sites[*site]].as_ref();
        let shared_value = |group: &Group| {
            let first = value(&group.sites[0]);
            first.filter(|_| group.sites.iter().all(|site| value(site) == first))
        };
        let names: Vec<Option<&String>> = self.list.iter().map(shared_value).collect();
        for (index, group) in self.list.iter_mut().enumerate() {
            let Some(name) = names[index] else { continue };
            let namesakes = |among: &[Option<&String>]| among.iter().filter(|other| **other == Some(name)).count();
            group.name = match namesakes(&names) {
                1 => examples::group_name(document, name),
                _ => format!("{} {}", examples::group_name(document, name), namesakes(&names[..=index])),
            };
        }
    }

    /// The groups that `SITE=VALUE` settings give a value. A group takes the one value that most of that value's sites
    /// bring to it, so that after a change of method a name does not land on a group that has scattered or merged.
    fn assigned<'a>(&self, settings: &'a [String], active_sites: &ActiveSites) -> Vec<(usize, &'a str)> {
        // Either side may itself hold `=`.
        let read = |setting: &'a String| {
            setting.rmatch_indices('=').find_map(|(sign, _)| {
                let site = active_sites.find(&setting[..sign]).ok()?;
                Some((*self.cut.group_of_site.get(site)?, &setting[sign + 1..]))
            })
        };
        let votes: Vec<(usize, &str)> = settings.iter().filter_map(read).collect();
        let is_carried = |vote: &(usize, &str)| {
            let own = votes.iter().filter(|other| *other == vote);
            let all = votes.iter().filter(|other| other.1 == vote.1);
            let own = own.count();
            own == self.list[vote.0].sites.len() || 2 * own > all.count().min(ANCHORS)
        };
        let carried: Vec<(usize, &str)> = votes.iter().copied().filter(is_carried).collect();
        let is_unopposed = |vote: &(usize, &str)| carried.iter().all(|other| other.0 != vote.0 || other == vote);
        carried.iter().copied().filter(is_unopposed).collect()
    }
}
