//! The methods paragraph, and the works that it cites.

use super::{categories, merges, numbers, preparation, recordings, text};
use crate::{
    Analysis, Language, Result,
    analysis::statistics::EFFECT_REPLICATES,
    cluster::Linkage,
    distance::{Aggregation, CostModel, Learning, Length, Measure, Metric, Missing, Phones, Sounds, Variants},
    export::PROGRAM,
    input::CellKind,
    language::{self, common, decimal},
    phonetics,
    stats::support::Scoring,
};

/// A work as it is cited, and as it is listed.
pub(super) type Citation = (&'static str, &'static str);

const NERBONNE_1996: Citation = (
    "Nerbonne et al. 1996",
    "Nerbonne, J., Heeringa, W., van den Hout, E., van der Kooi, P., Otten, S. & van de Vis, W. (1996). Phonetic \
     distance between Dutch dialects. In CLIN VI: Papers from the Sixth CLIN Meeting.",
);
const NERBONNE_1997: Citation = (
    "Nerbonne & Heeringa 1997",
    "Nerbonne, J. & Heeringa, W. (1997). Measuring dialect distance phonetically. In Computational Phonology: Third \
     Meeting of the ACL Special Interest Group in Computational Phonology. ACL Anthology W97-1102.",
);
const WIELING: Citation = (
    "Wieling et al. 2012",
    "Wieling, M., Margaretha, E. & Nerbonne, J. (2012). Inducing a measure of phonetic similarity from pronunciation \
     variation. Journal of Phonetics 40, 307–314.",
);
const HEERINGA_BRAUN: Citation = (
    "Heeringa & Braun 2003",
    "Heeringa, W. & Braun, A. (2003). The use of the Almeida-Braun system in the measurement of Dutch dialect \
     distances. Computers and the Humanities 37(3), 257–271.",
);
const WIELING_NERBONNE: Citation = (
    "Wieling & Nerbonne 2011",
    "Wieling, M. & Nerbonne, J. (2011). Measuring linguistic variation commensurably. Dialectologia, Special Issue II, \
     141–162.",
);
const GOEBL: Citation = ("Goebl 1984", "Goebl, H. (1984). Dialektometrische Studien. Tübingen: Niemeyer.");
const WARD: Citation = (
    "Ward 1963",
    "Ward, J. H. (1963). Hierarchical grouping to optimize an objective function. Journal of the American Statistical \
     Association 58(301), 236–244.",
);
const HENNIG: Citation = (
    "Hennig 2007",
    "Hennig, C. (2007). Cluster-wise assessment of cluster stability. Computational Statistics & Data Analysis 52(1), \
     258–271.",
);
const CRONBACH: Citation = (
    "Cronbach 1951",
    "Cronbach, L. J. (1951). Coefficient alpha and the internal structure of tests. Psychometrika 16(3), 297–334.",
);

/// The paragraph, sentence by sentence.
pub(crate) struct Methods {
    language: Language,
    /// In order.
    pub sentences: Vec<String>,
    /// The works that they cite, sorted.
    pub references: Vec<&'static str>,
}

impl Methods {
    /// States every setting that changes a number, in words.
    pub(crate) async fn of(analysis: &Analysis) -> Result<Self> {
        let document = &analysis.document;
        let language = analysis.language();

        let mut methods = Self { language, sentences: Vec::new(), references: Vec::new() };
        let capabilities = analysis.capabilities().await?;
        methods.cells(analysis).await?;
        methods.clustering(analysis).await?;
        if capabilities.item_distances && analysis.measure().await?.method.definition().aggregation == Aggregation::Mean
        {
            methods.citing(CRONBACH, text::alpha);
        }
        if document.inference.mantel {
            methods.add_sentence(text::mantel);
        }
        if let Some(found) = analysis.chosen_effect().await {
            methods.sentences.push(text::effect(language, &found.column));
            methods.sentences.extend(found.p_moved.map(|_| super::regression::moved(language)));
            methods.sentences.extend(found.p_regions.map(|_| text::effect_regions(language)));
            methods
                .sentences
                .extend(found.intervals.difference.map(|_| text::effect_interval(language, EFFECT_REPLICATES)));
        }
        if let Ok(sentences) = super::layers::comparison(analysis).await {
            methods.cite(super::layers::HEERINGA_HINSKENS);
            methods.sentences.extend(sentences);
        }
        super::regression::describe(&mut methods, analysis).await?;
        super::hot_spots::describe(&mut methods, analysis).await;
        methods.sentences.push(text::closing(language, document.inference.seed, PROGRAM));
        Ok(methods)
    }

    /// What the data is, how it was prepared, and how its cells were compared.
    async fn cells(&mut self, analysis: &Analysis) -> Result<()> {
        let language = self.language;
        let active_sites = analysis.active_sites().await?;
        let sites = common::sites(language, active_sites.compared);
        let items = common::items(language, active_sites.input_items.len());
        self.sentences =
            [super::layers::preparation(analysis).await?, preparation::sentences(analysis).await?].concat();
        let opening = match analysis.dataset().await?.kind() {
            Some(CellKind::Transcriptions | CellKind::Spellings) => self.words(analysis, &sites, &items).await?,
            Some(CellKind::Categories) => {
                let sentences = categories::sentences(analysis, || self.cite(GOEBL)).await?;
                self.sentences.extend(sentences);
                categories::compared(language, &sites, &items)
            }
            Some(CellKind::Numbers | CellKind::TaggedTexts) => {
                let sentences = numbers::sentences(analysis, |work| self.cite(work)).await?;
                self.sentences.extend(sentences);
                numbers::compared(language, &sites, &items)
            }
            Some(CellKind::Recordings) => {
                let sentences = recordings::sentences(analysis, |work| self.cite(work)).await?;
                self.sentences.extend(sentences);
                recordings::compared(language, &sites, &items)
            }
            None => text::ready_matrix(language, &sites),
        };
        self.sentences.insert(0, opening);
        Ok(())
    }

    /// Adds how words were compared, and returns the sentence that opens the paragraph.
    async fn words(&mut self, analysis: &Analysis, sites: &str, items: &str) -> Result<String> {
        let mut notations = Vec::new();
        for &notation in analysis.notations().await?.iter() {
            let name = phonetics::text::notation(self.language, notation);
            notations.extend((!notations.contains(&name)).then_some(name));
        }
        self.measure(analysis).await?;
        Ok(text::transcriptions(self.language, sites, items, &notations.join(", ")))
    }

    /// The settings of the measure that depart from the method as it was published.
    fn options(&mut self, measure: &Measure) {
        let cost_model = measure.cost_model();
        let is_learned = cost_model == CostModel::Learned;
        let has_classes = cost_model.separates_classes();
        let options: [(bool, language::Phrase); _] = [
            (!measure.length_marks, text::length_ignored),
            (!measure.diacritics, text::diacritics_ignored),
            (has_classes && measure.semivowels, text::semivowels),
            (is_learned && measure.learning == Learning::Refined, text::smoothed),
        ];
        options.into_iter().filter(|(applies, _)| *applies).for_each(|(_, sentence)| self.add_sentence(sentence));
    }

    pub(super) fn cite(&mut self, (citation, reference): Citation) -> &'static str {
        if let Err(place) = self.references.binary_search(&reference) {
            self.references.insert(place, reference);
        }
        citation
    }

    fn add_sentence(&mut self, sentence: language::Phrase) {
        self.sentences.push(sentence(self.language));
    }

    fn citing(&mut self, work: Citation, sentence: fn(Language, &str) -> String) {
        let citation = self.cite(work);
        self.sentences.push(sentence(self.language, citation));
    }

    async fn measure(&mut self, analysis: &Analysis) -> Result<()> {
        let measure = &analysis.document.measure;
        let language = self.language;
        let definition = measure.method.definition();
        if analysis.document.spelling.transcribers().is_some() {
            self.cite(WIELING_NERBONNE);
        }
        self.sentences.extend(merges::sentences(analysis, WIELING_NERBONNE.0).await?);
        self.add_sentence(match analysis.document.spelling.stress {
            _ if measure.reads_as_typed() => text::as_typed,
            true => text::stress_counted,
            false => text::stress_ignored,
        });
        if definition.cost_model.aligns() {
            let phones = match measure.phones_in_force() {
                Phones::Segments => text::segments,
                Phones::Diphthongs => text::diphthongs,
                Phones::Bases => text::bases,
                Phones::CodePoints => text::code_points,
            };
            let source = self.cite(if definition.number_in_1997.is_some() { NERBONNE_1997 } else { NERBONNE_1996 });
            self.sentences.push(text::levenshtein(language, &phones(language), source));
        }
        self.costs(analysis, definition.cost_model).await?;
        self.options(measure);
        match measure.sounds {
            Sounds::All => {}
            Sounds::Vowels => self.add_sentence(text::only_vowels),
            Sounds::Consonants => self.add_sentence(text::only_consonants),
        }
        let length: Option<language::Phrase> = match measure.length_in_force() {
            Length::Longer => Some(text::longer),
            Length::Mean => Some(text::mean_length),
            Length::Sum => Some(text::summed_length),
            Length::Alignment => Some(text::alignment_length),
            Length::None => None,
        };
        match length {
            Some(length) => self.sentences.push(text::divided(language, &length(language))),
            None if definition.cost_model.aligns() => self.add_sentence(text::undivided),
            None => {}
        }
        self.add_sentence(match measure.variants {
            Variants::Match => text::matched,
            Variants::AllPairs => text::all_pairs,
        });
        self.add_sentence(match measure.missing_in_force() {
            Missing::Skip => text::skipped,
            Missing::Insert => text::inserted,
        });
        match definition.aggregation {
            Aggregation::Cosine => self.citing(NERBONNE_1997, text::site_cosine),
            Aggregation::Mean => self.add_sentence(text::site_mean),
            // Words have no others.
            Aggregation::RootMeanSquare | Aggregation::Profile { .. } => {}
        }
        Ok(())
    }

    async fn costs(&mut self, analysis: &Analysis, cost_model: CostModel) -> Result<()> {
        let language = self.language;
        match cost_model {
            CostModel::Plain => self.add_sentence(text::plain_costs),
            CostModel::Diacritics => self.add_sentence(text::diacritic_costs),
            CostModel::Features { metric, is_weighted } => {
                let metric = match metric {
                    Metric::Manhattan => text::manhattan,
                    Metric::Euclidean => text::euclidean,
                    Metric::Pearson => text::pearson,
                };
                let own = analysis.dataset().await?.features.as_ref().map(|table| table.file.clone());
                let has_tones = own.is_none() && analysis.feature_table().await?.has_tones();
                let built_in = || phonetics::text::feature_table(language, analysis.document.spelling.features);
                let table = own.unwrap_or_else(built_in);
                let source = self.cite(NERBONNE_1997);
                self.sentences.push(text::feature_costs(language, &metric(language), &table, source));
                self.sentences.extend(has_tones.then(|| text::tones(language)));
                self.sentences.extend(is_weighted.then(|| text::weighted(language)));
            }
            CostModel::Classes => self.add_sentence(text::class_costs),
            CostModel::HalfIndels => self.add_sentence(text::half_indel_costs),
            CostModel::Tokens => self.add_sentence(text::token_costs),
            CostModel::Chart => self.citing(HEERINGA_BRAUN, text::chart_costs),
            CostModel::Learned => self.citing(WIELING, text::learned_costs),
            // Recordings have sentences of their own.
            CostModel::Warping(_) => {}
            CostModel::UserTable => self.add_sentence(text::own_costs),
            CostModel::Identity { is_weighted: false } => self.add_sentence(text::identity),
            CostModel::Identity { is_weighted: true } => self.citing(GOEBL, text::weighted_identity),
            CostModel::Difference => {}
        }
        Ok(())
    }

    async fn clustering(&mut self, analysis: &Analysis) -> Result<()> {
        let inference = &analysis.document.inference;
        let language = self.language;
        let linkage = match analysis.document.clustering.linkage {
            Linkage::Ward => text::ward(language, self.cite(WARD)),
            Linkage::WardUnsquared => text::ward_unsquared(language, self.cite(WARD)),
            Linkage::Upgma => text::upgma(language),
            Linkage::Wpgma => text::wpgma(language),
            Linkage::Single => text::single(language),
            Linkage::Complete => text::complete(language),
        };
        self.sentences.push(text::clustered(language, &linkage, analysis.cut().await?.nodes.len()));
        if inference.bootstrap > 0 {
            self.sentences.push(text::bootstrap(language, inference.bootstrap));
        } else if inference.noise > 0 {
            self.sentences.push(text::noise(language, inference.noise, &decimal(language, inference.noise_level, 2)));
        }
        if inference.support == Scoring::Overlap && inference.bootstrap.max(inference.noise) > 0 {
            let sentence = text::overlap(language, self.cite(HENNIG));
            self.sentences.push(sentence);
        }
        Ok(())
    }
}
