//! A map of one number for each site, in classes with a legend.

use super::{Key, MapBuilder};
use crate::{
    Analysis, Language, Result,
    figure::{Frame, Scene, grades::Grades, legend::Swatch, plots::unplaced},
    geo::text,
    language::short_number,
};

/// A number for each compared site, shown by a graded scale.
pub(crate) struct GradedMap {
    /// `None` where a site has no data.
    pub values: Vec<Option<f64>>,
    /// The classes, with their colours.
    pub grades: Grades,
    /// What the values are, for the legend and the tooltip.
    pub title: String,
}

impl GradedMap {
    /// With the scale that fits the values.
    pub(crate) fn new(analysis: &Analysis, values: Vec<Option<f64>>, title: String) -> Self {
        Self { grades: Grades::fitting(&values, analysis.document.style.monochrome), values, title }
    }

    /// The map, with its legend.
    pub(crate) async fn draw(self, analysis: &Analysis, frame: Frame, description: String) -> Result<Scene> {
        let map = self.painted(analysis, frame, Vec::new()).await?;
        Ok(map.finish(description, |site| self.note(site, analysis.language())))
    }

    /// As [`Self::draw`], but in the scaling if no site has a place.
    pub(crate) async fn draw_or_plot(self, analysis: &Analysis, frame: Frame, description: String) -> Result<Scene> {
        if !analysis.lacks_places().await? {
            return self.draw(analysis, frame, description).await;
        }
        let (classes, lacking) = self.swatches(analysis, &frame);
        unplaced::draw(analysis, frame, self.title, classes.into_iter().chain(lacking).collect()).await
    }

    /// A map with the areas painted, and `more_keys` under the legend of the classes.
    pub(crate) async fn painted(&self, analysis: &Analysis, frame: Frame, more_keys: Vec<Key>) -> Result<MapBuilder> {
        self.painted_around(analysis, frame, None, more_keys).await
    }

    /// The same, where the site of `origin` has its paint in place of a value.
    pub(crate) async fn painted_around(
        &self,
        analysis: &Analysis,
        frame: Frame,
        origin: Option<Swatch>,
        more_keys: Vec<Key>,
    ) -> Result<MapBuilder> {
        let own = origin.as_ref().map(|origin| (origin.sites[0], origin.paint));
        let own_paint = |site: usize| own.filter(|own| own.0 == site).map(|own| own.1);
        let (classes, _) = self.swatches(analysis, &frame);
        let lacking = (0..self.values.len()).filter(|&site| self.values[site].is_none() && own_paint(site).is_none());
        let others = origin.into_iter().chain(super::no_data(analysis, frame.theme, lacking.collect()));
        let mut keys = vec![Key::Text(self.title.clone()), Key::Grades(classes), Key::Swatches(others.collect())];
        keys.extend(more_keys);
        let mut map = MapBuilder::new(analysis, frame, keys).await?;
        let blank = super::blank(frame.theme, analysis.document.style.monochrome);
        let paint = |site: usize| self.class(site).map_or(blank, |class| self.grades.colour(class).into());
        map.areas(|site| own_paint(site).or(Some(paint(site))));
        Ok(map)
    }

    fn class(&self, site: usize) -> Option<usize> {
        self.values[site].map(|value| self.grades.class(value))
    }

    /// The classes from the highest down, and the sites without data if there are any.
    fn swatches(&self, analysis: &Analysis, frame: &Frame) -> (Vec<Swatch>, Option<Swatch>) {
        let classes: Vec<Option<usize>> = (0..self.values.len()).map(|site| self.class(site)).collect();
        let sites_in = |class: Option<usize>| (0..classes.len()).filter(|&site| classes[site] == class).collect();
        let swatch = |class: usize| {
            let label = self.grades.label(class, analysis.language());
            Swatch::counted(self.grades.colour(class).into(), &label, sites_in(Some(class)))
        };
        ((0..self.grades.count()).rev().map(swatch).collect(), super::no_data(analysis, frame.theme, sites_in(None)))
    }

    /// What the tooltip says of a site.
    pub(crate) fn note(&self, site: usize, language: Language) -> String {
        match self.values[site] {
            Some(value) => format!("{}: {}", self.title, short_number(language, value)),
            None => text::no_value(language),
        }
    }
}
