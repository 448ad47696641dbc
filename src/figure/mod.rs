//! Results as pictures. A figure is a function from an analysis and a frame to a scene of shapes, which the page and
//! the exports draw alike.

pub(crate) mod axis;
mod catalogue;
mod colour;
pub mod font;
mod frame;
pub(crate) mod grades;
pub mod groups;
pub mod highlight;
mod histogram;
mod hit_testing;
mod labels;
pub(crate) mod legend;
mod lessons;
pub(crate) mod maps;
mod measures;
mod paint;
mod path;
mod plots;
mod scene;
mod sound;
pub(crate) mod tree;
mod wrapping;
mod zoom;

pub use catalogue::{all, named};
pub use colour::{Colour, Theme};
pub use frame::Frame;
pub use path::{Path, Point, Verb};
pub use scene::*;
use wrapping::Paragraph;
pub use zoom::{Pane, Zoom};

use crate::{Analysis, Result, language::common};
pub use crate::{document::FigureName, geo::Rect};

impl FigureName {
    /// The figure with what every figure carries: its title, and the notice on simulated data.
    pub async fn scene(self, analysis: &Analysis, frame: Frame) -> Result<Scene> {
        self.scene_drawn_by(|analysis, frame| self.draw(analysis, frame), analysis, frame).await
    }

    /// As [`Self::scene`], for a program that must not hold the code of every figure.
    pub(crate) async fn scene_drawn_by(
        self,
        draw: impl AsyncFnOnce(Analysis, Frame) -> Result<Scene>,
        analysis: &Analysis,
        frame: Frame,
    ) -> Result<Scene> {
        let style = &analysis.document.style;
        let whole = frame.area;
        let size = frame.type_size;
        let title = style.title_of(self).filter(|_| frame.is_for_file);
        let title = title.map(|title| Paragraph::new(title, 1.35 * size, whole.width() - 2.0 * size));
        let is_simulated = analysis.dataset().await?.is_simulated;
        let top = whole.top + title.as_ref().map_or(0.0, |title| 2.8 * size + title.extra_height());
        let bottom = whole.bottom - if is_simulated { 1.3 * size } else { 0.0 };
        let mut scene = draw(analysis.clone(), Frame { area: Rect { top, bottom, ..whole }, ..frame }).await?;
        scene.height = whole.bottom;
        if let Some(title) = title {
            scene.texts(title.texts([whole.centre()[0], whole.top + 1.4 * size], Anchor::Middle, frame.theme.ink()));
        }
        if is_simulated {
            let notice = common::simulated(analysis.language());
            let at = [whole.right - size / 2.0, bottom + 0.6 * size];
            scene.description = format!("{} {notice}.", scene.description);
            scene.text(Text::new(notice, at, Anchor::End, 0.92 * size, frame.theme.emphasis(style.monochrome)));
        }
        if style.monochrome {
            scene.primitives.iter_mut().for_each(Primitive::make_grey);
        }
        Ok(scene)
    }

    /// A frame for paper in which the figure has room for all that it shows.
    pub async fn natural_frame(self, analysis: &Analysis) -> Result<Frame> {
        let rows = analysis.active_sites().await?.compared as f32;
        Ok(match self {
            Self::Dendrogram => Frame::new(640.0, (14.0 * rows + 80.0).clamp(480.0, 14_000.0)),
            Self::Tanglegram => Frame::new(1000.0, (14.0 * rows + 100.0).clamp(480.0, 14_000.0)),
            Self::Shares => Frame::new(640.0, 160.0 + 36.0 * analysis.distance_model().await?.terms.len() as f32),
            Self::DendrogramMap => Frame::new(1200.0, (11.0 * rows + 100.0).clamp(720.0, 1420.0)),
            _ if self.is_map() => {
                let extent = analysis.drawn_geometry().await?.extent;
                match (extent.width() / extent.height()) as f32 {
                    shape if shape < 0.75 => Frame::new((1000.0 * shape + 100.0).max(560.0).round(), 1000.0),
                    shape if shape > 1.33 => Frame::new(1100.0, (1100.0 / shape + 60.0).max(480.0).round()),
                    _ => Frame::new(800.0, 800.0),
                }
            }
            _ => Frame::new(800.0, 800.0),
        })
    }

    /// Whether the figure is one map and nothing else.
    fn is_map(self) -> bool {
        match self {
            Self::Continuum | Self::Network | Self::Borders | Self::Coverage | Self::Places | Self::Departures => true,
            Self::HeatMap | Self::DendrogramMap => false,
            _ => crate::settings::Choice::name(self).ends_with("map"),
        }
    }
}
