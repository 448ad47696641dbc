//! Applies the settings about speakers to the parts that were read, and then to the data set that they make.

use hashbrown::HashSet;

use super::{
    error::SpeakerError,
    findings::{about_records, speaker_counts},
    pooling::{self, FindAreas, Pool},
    respondents::{self, Likeness},
    selection,
    splitting::{Dividing, dividing_columns},
    summary::{PooledSites, Pooling, SpeakerSummary},
    table::{FILE, Speakers},
    values::Values,
};
use crate::{
    Result,
    input::{
        choices::Reading,
        dataset::{Attribute, Dataset, SpeakerReport},
        finding::{Finding, Location, kinds},
        names::{NameIndex, fold_name},
        part::{Cells, Label, Part, Response},
        roles::Role,
        sheet_report::SheetReport,
    },
};

/// A pooled site with fewer respondents than this is reported.
pub(crate) const THIN: u32 = 5;

/// What was done to the parts.
pub(crate) struct Regrouping {
    speakers: Speakers,
    summary: SpeakerSummary,
    pool: Option<Pool>,
    /// For each pooled site, the number of speakers who count.
    sizes: Vec<usize>,
    /// The columns in which the speakers of one site differ.
    dividing: Vec<Dividing>,
    is_filtered: bool,
    findings: Vec<Finding>,
}

impl Regrouping {
    /// Gives each response the site of its speaker, and drops those that do not count. A site keeps its name when it
    /// loses all its speakers, unless it is one of `references`: those then keep them all.
    pub(crate) fn apply(
        speakers: Speakers,
        parts: &mut [Part],
        reading: &Reading,
        references: &[String],
        find_areas: FindAreas,
        reports: &mut [SheetReport],
    ) -> Result<Self> {
        let named = speakers.sites();
        let likeness = respondents::likeness(&speakers, &named);
        let pool = pooling::pool(&speakers, &named, likeness, reading, find_areas, reports)?;
        let sites = pool.as_ref().map_or(&named, |pool| &pool.sites);
        let is_reference = reference_records(sites, references);
        let mut is_counted: Vec<bool> = sites.of_record.iter().map(Option::is_some).collect();
        selection::filter(&speakers, &reading.r#where, &mut is_counted)?;
        let split = |column: &String| selection::split(&speakers, column, reading, &is_reference, &mut is_counted);
        let layers = reading.split_by.as_ref().map(split).transpose()?;
        let mut sizes = Vec::new();
        if pool.is_some() || reading.least_speakers > 1 {
            sizes = speaker_counts(&speakers, sites, &is_counted);
            sizes.iter_mut().filter(|size| **size < reading.least_speakers as usize).for_each(|size| *size = 0);
            let is_large = |site: &Option<usize>| site.is_some_and(|site| sizes[site] > 0);
            is_counted.iter_mut().zip(&sites.of_record).for_each(|(is_counted, site)| *is_counted &= is_large(site));
        }
        if !is_counted.contains(&true) && !parts.is_empty() {
            return Err(SpeakerError::NobodyLeft.into());
        }
        restore_references(sites, &is_reference, &mut is_counted);
        let dividing = dividing_columns(&speakers, parts, sites, &is_counted);
        let names_of =
            |test: fn(&&Dividing) -> bool| dividing.iter().filter(test).map(|own| own.name.clone()).collect();
        let summary = SpeakerSummary {
            splitting: names_of(|column| column.can_split),
            pooled_over: names_of(|column| column.can_split && column.is_pooled),
            layers,
            pooling: pool.as_ref().map(|pool| Pooling { sites: pool.kind.clone(), speakers: sizes.iter().sum() }),
            has_attributes: speakers.has_own_attributes() || likeness > Likeness::Sites,
            has_positions: respondents::have_positions(&speakers),
            has_areas: pooling::drawing(&speakers).is_some(),
        };
        let mut findings = passed_over(&speakers, pool.as_ref(), reading, &is_reference);
        if likeness == Likeness::Doubtful && pool.is_none() && reading.pool_to.is_none() {
            findings.extend(about_records(&kinds::MAYBE_RESPONDENTS, &speakers, |_| true));
        }
        reports.iter_mut().for_each(|report| note_used_columns(report, &summary, reading));
        let is_filtered = is_counted.contains(&false);
        if is_filtered || pool.is_some() {
            rewrite(&speakers, parts, pool.as_ref().map(|pool| &pool.sites), &is_counted);
        }
        Ok(Self { speakers, summary, pool, sizes, dividing, is_filtered, findings })
    }

    /// Whether the names in this sheet are those of speakers, and no longer or not at all those of sites.
    pub(crate) fn is_about_speakers(&self, sheet: usize) -> bool {
        let Some(table) = self.speakers.tables.iter().find(|table| table.sheet == sheet) else {
            return self.pool.is_some();
        };
        let names_any = |sites: &[String]| table.rows_of_sites(sites).iter().any(Option::is_some);
        self.speakers.sheets.iter().any(|own| {
            let has_speakers = own.speaker_columns(table).is_some();
            match &self.pool {
                Some(pool) => (has_speakers || names_any(&own.sites)) && !names_any(&pool.sites.texts),
                None => has_speakers && !names_any(&own.sites),
            }
        })
    }

    /// A sheet about speakers has been used, though it names no site. Respondents may well share a name.
    pub(crate) fn amend_report(&self, report: &mut SheetReport) {
        let is_about_names = |name| [kinds::REPEATED_SITE.name, kinds::POOLED_ROWS.name].contains(&name);
        report.findings.retain(|finding| self.pool.is_none() || !is_about_names(finding.kind.name));
        report.is_about_speakers = true;
    }

    /// Gives pooled sites their places and areas, and the attributes that all their speakers share.
    pub(crate) fn attach(&self, dataset: &mut Dataset, former: &NameIndex) {
        let Some(pool) = &self.pool else { return };
        let count = former.names.len();
        let numbers: Vec<Option<usize>> = pool.sites.texts.iter().map(|name| former.find(name)).collect();
        let geography = &mut dataset.geography;
        geography.areas = vec![Vec::new(); if pool.areas.is_empty() { 0 } else { count }];
        for (own, site) in numbers.iter().enumerate().filter_map(|(own, site)| Some((own, (*site)?))) {
            geography.places[site] = pool.places[own];
            pool.areas.get(own).into_iter().for_each(|area| geography.areas[site].clone_from(area));
        }
        let PooledSites::Column(pooled_by) = &pool.kind else { return };
        for name in self.speakers.columns().into_iter().filter(|name| name != FILE && name != pooled_by) {
            let column = self.speakers.values(&name);
            let pairs = pool.sites.of_record.iter().zip(&column.of_record);
            let pairs: HashSet<_> = pairs.filter_map(|(site, value)| numbers[(*site)?].zip(*value)).collect();
            let mut values = vec![None; count];
            let is_shared =
                pairs.iter().all(|&(site, value)| values[site].replace(column.texts[value].clone()).is_none());
            dataset.attributes.extend((is_shared && !pairs.is_empty()).then_some(Attribute { name, values }));
        }
    }

    /// Takes from the sites what only some of their speakers have, and reports on the rest.
    pub(crate) fn finish(
        mut self,
        dataset: &mut Dataset,
        former: &NameIndex,
        findings: &mut Vec<Finding>,
    ) -> SpeakerReport {
        dataset.attributes.retain(|attribute| self.dividing.iter().all(|column| column.name != attribute.name));
        findings.append(&mut self.findings);
        if let Some(pool) = self.pool.as_ref().filter(|pool| !pool.areas.is_empty()) {
            let thin = pool.sites.texts.iter().zip(&self.sizes).filter(|own| (1..THIN as usize).contains(own.1));
            for (site, size) in thin.filter_map(|(name, size)| Some((former.find(name)?, size))) {
                let finding = Finding::new(&kinds::THIN_POOL, &dataset.sites()[site], vec![Location::Site(site)]);
                findings.push(Finding { detail: size.to_string(), ..finding });
            }
        }
        let mut without_speakers = Vec::new();
        if let Some(atlas) = dataset.atlas().filter(|_| self.is_filtered) {
            let is_empty = |&site: &usize| atlas.items.iter().all(|item| item.first[site] == 0);
            without_speakers.extend((0..atlas.sites.len()).filter(is_empty));
        }
        SpeakerReport { summary: self.summary, table: self.speakers, without_speakers }
    }
}

/// A column that can split the speakers, or that a setting names, is of use after all.
fn note_used_columns(report: &mut SheetReport, summary: &SpeakerSummary, reading: &Reading) {
    for name in summary.splitting.iter().chain(reading.speaker_columns()).map(|name| fold_name(name)) {
        let unused = report.description.columns.iter_mut().filter(|column| column.role == Role::Unused);
        unused.filter(|column| fold_name(&column.header) == name).for_each(|column| column.role = Role::Attribute);
    }
}

fn reference_records(sites: &Values, references: &[String]) -> Vec<bool> {
    let references: Vec<String> = references.iter().map(|name| fold_name(name)).collect();
    let is_named = |name: &String| !references.is_empty() && references.contains(&fold_name(name));
    let is_reference: Vec<bool> = sites.texts.iter().map(is_named).collect();
    (0..sites.of_record.len()).map(|record| sites.is_among(record, &is_reference)).collect()
}

/// A standard language has no age or sex, and serves every selection and every layer.
fn restore_references(sites: &Values, is_reference: &[bool], is_counted: &mut [bool]) {
    let records = || (0..is_reference.len()).filter(|&record| is_reference[record]);
    let with_speakers: HashSet<_> =
        records().filter(|&record| is_counted[record]).map(|own| sites.of_record[own]).collect();
    records().for_each(|record| is_counted[record] |= !with_speakers.contains(&sites.of_record[record]));
}

/// The speakers who cannot count for want of a position, an area, or a value in a column that the settings name.
fn passed_over(speakers: &Speakers, pool: Option<&Pool>, reading: &Reading, is_reference: &[bool]) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(Pool { sites, positions, .. }) = pool.filter(|pool| !pool.positions.is_empty()) {
        findings.extend(about_records(&kinds::RESPONDENT_WITHOUT_PLACE, speakers, |own| positions[own].is_none()));
        let is_outside = |record: usize| positions[record].is_some() && sites.of_record[record].is_none();
        findings.extend(about_records(&kinds::RESPONDENT_OUTSIDE, speakers, is_outside));
    }
    let mut seen = HashSet::new();
    for column in reading.speaker_columns().filter(|name| seen.insert(fold_name(name))) {
        let values = speakers.values(column);
        let lacks = |record: usize| values.of_record[record].is_none() && !is_reference[record];
        let finding = about_records(&kinds::SPEAKER_WITHOUT_VALUE, speakers, lacks);
        findings.extend(finding.map(|own| Finding { text: format!("{column}: {}", own.text), ..own }));
    }
    findings
}

/// Lists the responses that count, under the pooled sites if there are any.
fn rewrite(speakers: &Speakers, parts: &mut [Part], pooled: Option<&Values>, is_counted: &[bool]) {
    let mut first = 0;
    for (part, sheet) in parts.iter_mut().zip(&speakers.sheets) {
        let records = first..first + sheet.records.len();
        first = records.end;
        let mut sites: Vec<u32> = sheet.records.iter().map(|record| record.site).collect();
        let mut labels = None;
        if let Some(pooled) = pooled {
            let own = &pooled.of_record[records.clone()];
            let mut present: Vec<(usize, u32)> =
                own.iter().zip(&sites).filter_map(|(new, &old)| Some(((*new)?, old))).collect();
            present.sort_unstable();
            present.dedup_by_key(|site| site.0);
            sites = own.iter().map(|&new| present.partition_point(|site| Some(site.0) < new) as u32).collect();
            let label =
                |&(new, old): &(usize, u32)| Label { name: pooled.texts[new].clone(), ..part.sites[old as usize] };
            labels = Some(present.iter().map(label).collect());
        }
        let is_counted = &is_counted[records];
        let listed = |item: usize| {
            let mut responses = Vec::new();
            part.for_each_response(item, |response| {
                let record = sheet.record_of(response);
                responses.extend(is_counted[record].then_some(Response { site: sites[record], ..response }));
            });
            responses.shrink_to_fit();
            responses
        };
        part.cells = Cells::Listed((0..part.items.len()).map(listed).collect());
        part.sites = labels.unwrap_or_else(|| std::mem::take(&mut part.sites));
    }
}
