//! What stands in for a map where no site has a place: the same classes, on the sites in the scaling.

use super::scatter;
use crate::{
    Analysis, Result,
    figure::{
        Frame, Scene,
        groups::Group,
        legend::{Key, Swatch},
    },
};

/// Each site is in one of the classes.
pub(in crate::figure) async fn draw(
    analysis: &Analysis,
    frame: Frame,
    heading: String,
    classes: Vec<Swatch>,
) -> Result<Scene> {
    let group = |class: &Swatch| Group { name: class.label.clone(), paint: class.paint, sites: class.sites.clone() };
    let groups = classes.iter().map(group).collect();
    let mut scene =
        scatter::draw(analysis, frame, groups, vec![Key::Text(heading.clone()), Key::Dots(classes)]).await?;
    scene.description = format!("{heading}. {}", scene.description);
    Ok(scene)
}
