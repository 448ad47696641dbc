//! Everything that is doubtful in the data, grouped by kind. Mere notes come last.

use std::rc::Rc;

use crate::{
    Analysis, Language, Result,
    analysis::Depends,
    error::{Remedy, remedy},
    geo::placement::Origin,
    input::{
        self, Dataset, Edits, Finding, FindingKind, Location, Locator, PoolTo, Question, Reading, Rename, kinds,
        text::{self, errors, questions},
    },
    language::common,
};

/// The findings of one kind.
pub struct Group {
    pub kind: &'static FindingKind,
    pub findings: Vec<Finding>,
    /// Those that deal with all of them at once.
    pub remedies: Vec<Remedy>,
}

impl Analysis {
    async fn audit(&self) -> Result<Rc<Vec<Finding>>> {
        self.cached(Depends::Edits, (), async |analysis| {
            let coverage = analysis.coverage().await.unwrap_or_default();
            Ok(input::audit(&*analysis.dataset().await?, &*analysis.inclusions().await?, &coverage))
        })
        .await
    }

    async fn grouped(&self, mut findings: Vec<Finding>, places: Vec<Finding>) -> Result<Vec<Group>> {
        let audit = self.audit().await?;
        let active_sites = self.active_sites().await.unwrap_or_default();
        let has_unplaced = audit.iter().any(|finding| finding.kind.name == kinds::SITE_WITHOUT_PLACE.name);
        let placed = if has_unplaced { self.placements().await.unwrap_or_default() } else { Vec::new() };
        // A site may be placed by hand or by name since, and a reference variety needs no place.
        let is_settled = |finding: &&Finding| {
            let needs_none = |site: usize| placed.get(site).is_none_or(|placement| placement.origin != Origin::Unknown);
            finding.kind.name == kinds::SITE_WITHOUT_PLACE.name
                && active_sites.find(&finding.text).is_ok_and(needs_none)
        };
        findings.extend(audit.iter().filter(|finding| !is_settled(finding)).cloned().chain(places));
        let dataset = self.dataset().await?;
        let mut groups = Vec::<Group>::new();
        for finding in findings {
            match groups.iter_mut().find(|group| group.kind.name == finding.kind.name) {
                Some(group) => group.findings.push(finding),
                None => {
                    let kind = finding.kind;
                    let place = groups.partition_point(|group| kind.is_note() || !group.kind.is_note());
                    groups.insert(place, Group { kind, findings: vec![finding], remedies: Vec::new() });
                }
            }
        }
        groups.iter_mut().for_each(|group| add_remedies(group, &dataset, self.language()));
        Ok(groups)
    }

    /// About symbols, files, coverage and places. What cannot be segmented or placed yet has no findings of that sort.
    pub async fn findings(&self) -> Result<Vec<Group>> {
        let symbols = self.named_cell_findings().await;
        self.grouped(symbols, self.place_findings().await.unwrap_or_default()).await
    }

    /// One line for each kind of finding, without Unicode's names or suggested towns, and the distances' own.
    pub async fn warnings(&self) -> Result<Vec<String>> {
        self.warnings_with(self.brief_place_findings().await.unwrap_or_default()).await
    }

    /// The same for a result in which places play no part. Sites are not looked up by name just to warn about them.
    pub async fn warnings_without_gazetteer(&self) -> Result<Vec<String>> {
        let has_places = self.dataset().await?.geography.places.iter().any(Option::is_some);
        if has_places { self.warnings().await } else { self.warnings_with(Vec::new()).await }
    }

    async fn warnings_with(&self, places: Vec<Finding>) -> Result<Vec<String>> {
        let language = self.language();
        let dataset = self.dataset().await?;
        let inclusions = self.inclusions().await?;
        let locator = Locator::new(&dataset, &inclusions);
        let example = |finding: &Finding| {
            let cell =
                locator.occurrences(finding, 1).pop().filter(|place| place.site.is_some() && place.item.is_some());
            cell.map_or_else(|| finding.heading(), |cell| text::found_at(language, &finding.heading(), &cell.names()))
        };
        let line = |group: &Group| {
            let shown: Vec<String> = group.findings.iter().take(3).map(example).collect();
            let examples = match group.findings.len() - shown.len() {
                0 => shown.join("; "),
                more => common::and_more(language, &shown.join("; "), more),
            };
            format!("{}: {examples}", (group.kind.title)(language))
        };
        let groups = self.grouped(self.cell_findings().await, places).await?;
        Ok(groups.iter().map(line).chain(self.distance_warnings().await.unwrap_or_default()).collect())
    }
}

fn add_remedies(group: &mut Group, dataset: &Dataset, language: Language) {
    let is = |kinds: &[&FindingKind]| kinds.iter().any(|kind| kind.name == group.kind.name);
    let leave_out = |location: &Location| match *location {
        Location::Site(site) => {
            let name = &dataset.sites()[site];
            Some(remedy!(errors::leave_out(language, name), Edits { leave_out: vec![name.clone()] }))
        }
        Location::Item(item) => {
            let name = &dataset.atlas()?.items[item].name;
            Some(remedy!(errors::leave_out(language, name), Edits { leave_out_item: vec![name.clone()] }))
        }
        _ => None,
    };
    let is_thin = is(&[&kinds::THIN_SITE, &kinds::THIN_ITEM]);
    let are_similar = is(&[&kinds::SIMILAR_NAMES]);
    if is(&[&kinds::REPEATED_SITE, &kinds::REPEATED_ITEM]) {
        group.remedies.push(remedy!(text::pool(language), Reading { pool: true }));
    } else if is(&[&kinds::SITE_WITHOUT_PLACE]) {
        for finding in &mut group.findings {
            finding.remedies =
                vec![remedy!(text::make_reference(language), Edits { reference: vec![finding.text.clone()] })];
        }
    } else if is(&[&input::FURTHER_MATRIX]) && dataset.atlas().is_none() {
        for finding in &mut group.findings {
            let label = text::further::analyse_instead(language, &finding.text);
            let choice = input::ReadAs { sheet: finding.text.clone(), sheet_role: input::SheetRole::Distances };
            finding.remedies = vec![remedy!(label, Reading { read_as: vec![choice] })];
        }
    } else if is(&[&kinds::OVERLAP]) && dataset.speakers().pools_files() && dataset.speakers().layers.is_none() {
        let label = text::speakers::split_by_file(language);
        group.remedies.push(remedy!(label, Reading { split_by: Some(input::FILE.into()) }));
    } else if is(&[&kinds::THIN_POOL]) {
        let label = text::speakers::leave_out_thin(language, input::THIN);
        group.remedies.push(remedy!(label, Reading { least_speakers: input::THIN }));
    } else if is(&[&kinds::MAYBE_RESPONDENTS]) {
        group.remedies = pooling_remedies(dataset, language);
    } else if is(&[&input::RESPELT_NAME]) {
        group.remedies.push(remedy!(text::recordings::match_exactly(language), Reading { exact_names: true }));
    } else if is(&[&kinds::NOT_MEASURED]) {
        add_role_remedies(group, language);
    } else if are_similar {
        group
            .findings
            .iter_mut()
            .for_each(|finding| finding.remedies = joining(finding, dataset, language).into_iter().collect());
    } else if is_thin || is(&[&kinds::IDENTICAL_SITES]) {
        group
            .findings
            .iter_mut()
            .for_each(|finding| finding.remedies = finding.locations.iter().take(4).filter_map(leave_out).collect());
    }
    let remedies = || group.findings.iter().flat_map(|finding| &finding.remedies);
    let count = remedies().count();
    if (is_thin || are_similar) && count > 1 {
        let label = if is_thin { text::leave_all_out(language, count) } else { text::join_all(language, count) };
        let settings = remedies().flat_map(|remedy| remedy.settings.clone()).collect();
        group.remedies.push(Remedy { label, settings });
    }
}

fn pooling_remedies(dataset: &Dataset, language: Language) -> Vec<Remedy> {
    let to_areas = dataset.speakers().has_areas.then(|| (text::speakers::pool_to_areas(language), PoolTo::Areas));
    let others = [
        (text::speakers::pool_to_grid(language), PoolTo::Grid),
        (text::speakers::they_are_sites(language), PoolTo::None),
    ];
    to_areas
        .into_iter()
        .chain(others)
        .map(|(label, target)| remedy!(label, Reading { pool_to: Some(target) }))
        .collect()
}

/// Each line can be measured after all, or all can be confirmed as attributes.
fn add_role_remedies(group: &mut Group, language: Language) {
    let mut confirmations = Vec::new();
    for finding in &mut group.findings {
        let Some(Location::File(position)) = finding.locations.first() else { continue };
        let name = finding.text.clone();
        let question = match position.column {
            Some(_) => Question::Column { name, examples: Vec::new() },
            None => Question::Row { name, examples: Vec::new() },
        };
        finding.remedies = questions::answers(language, &question, &position.file);
        confirmations.extend(finding.remedies.pop().into_iter().flat_map(|remedy| remedy.settings));
    }
    group.remedies.push(Remedy { label: text::that_is_right(language), settings: confirmations });
}

/// Reads all of a finding's names as its last one. A matrix has nothing to join.
fn joining(finding: &Finding, dataset: &Dataset, language: Language) -> Option<Remedy> {
    let atlas = dataset.atlas()?;
    let origins = &dataset.report.origins;
    let name_in_files = |location: &Location| match *location {
        Location::Site(site) => Some(origins.name_of_site(site)),
        Location::Item(item) => Some(atlas.items[item].name.as_str()),
        _ => None,
    };
    let names: Vec<&str> = finding.locations.iter().filter_map(name_in_files).collect();
    let (right, others) = names.split_last()?;
    let joins = others.iter().map(|wrong| Rename::new(wrong, right)).collect();
    let label = text::read_as_one(language, right);
    Some(match finding.locations[0] {
        Location::Site(_) => remedy!(label, Reading { same_site: joins }),
        _ => remedy!(label, Reading { same_item: joins }),
    })
}
