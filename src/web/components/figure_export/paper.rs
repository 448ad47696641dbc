//! The size of a figure on paper.

use crate::{
    document::Paper,
    export::paper::{PIXELS_PER_MM, PIXELS_PER_POINT},
    figure::Frame,
    language::Phrase,
    web::{prelude::*, text::publish as text},
};

const COLUMN: Paper = Paper { width: 85.0, height: 100.0, type_size: 8.0 };
const PAGE_WIDTH: Paper = Paper { width: 170.0, height: 150.0, type_size: 10.0 };
const SLIDE: Paper = Paper { width: 320.0, height: 180.0, type_size: 16.0 };

/// A tree of more sites would be too tall for any page if it named them all.
const MOST_LISTED: usize = 120;

/// The size until the user chooses one: as on screen or as wide as a page, but tall enough for the `rows` of a tree.
pub(super) fn usual(as_seen: Option<Paper>, rows: Option<usize>) -> Paper {
    let plain = as_seen.unwrap_or(PAGE_WIDTH);
    let lacks_room = |&rows: &usize| rows <= MOST_LISTED && plain.height < height_for(rows, plain.type_size);
    rows.filter(lacks_room).map_or(plain, listing)
}

/// The size that a figure has on screen.
pub(super) fn of_frame(frame: &Frame) -> Paper {
    let millimetres = |pixels: f32| side((f64::from(pixels) / PIXELS_PER_MM).round());
    let type_size = (2.0 * f64::from(frame.type_size) / PIXELS_PER_POINT).round() / 2.0;
    Paper { width: millimetres(frame.area.right), height: millimetres(frame.area.bottom), type_size }
}

/// With a line for each of so many names.
fn listing(names: usize) -> Paper {
    let type_size = 8.0;
    Paper { width: 170.0, height: side(height_for(names, type_size).ceil()), type_size }
}

fn height_for(names: usize, type_size: f64) -> f64 {
    (1.1 * names as f64 + 12.0) * type_size * PIXELS_PER_POINT / PIXELS_PER_MM
}

fn side(millimetres: f64) -> f64 {
    millimetres.clamp(*Paper::SIDES.start(), *Paper::SIDES.end())
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub paper: Paper,
    /// The size of the figure on screen.
    pub as_seen: Option<Paper>,
    /// The number of names, for a figure that lists them down the page.
    pub names: Option<usize>,
    pub on_change: Callback<Paper>,
}

#[component]
pub(crate) fn PaperFields(Props { paper, as_seen, names, on_change }: &Props) -> Html {
    let language = use_app().language;
    let paper = *paper;
    let presets: [(Phrase, Option<Paper>); 5] = [
        (text::as_seen, *as_seen),
        (text::column, Some(COLUMN)),
        (text::page_width, Some(PAGE_WIDTH)),
        (text::slide, Some(SLIDE)),
        (text::every_name, names.map(listing)),
    ];
    let mut presets: Vec<_> = presets.iter().filter_map(|(name, paper)| Some((name(language), (*paper)?))).collect();
    let chosen = presets.iter().position(|preset| preset.1 == paper).unwrap_or(presets.len());
    presets.extend((chosen == presets.len()).then(|| (text::own_size(language), paper)));
    let options: Vec<_> =
        presets.iter().enumerate().map(|(index, preset)| (index.to_string(), preset.0.clone())).collect();
    let on_preset = on_change.reform(move |index: String| presets[index.parse::<usize>().unwrap_or_default()].1);
    let (shortest, longest) = Paper::SIDES.into_inner();
    html! {
        <>
            <Select label={text::size(language)} {options} value={chosen.to_string()} on_change={on_preset} />
            <div class="measures">
                <NumberField label={text::width(language)} value={paper.width} min={shortest} max={longest}
                    on_change={on_change.reform(move |width| Paper { width, ..paper })} />
                <NumberField label={text::height(language)} value={paper.height} min={shortest} max={longest}
                    on_change={on_change.reform(move |height| Paper { height, ..paper })} />
                <NumberField label={text::type_size(language)} value={paper.type_size} step=0.5
                    min={*Paper::TYPE_SIZES.start()} max={*Paper::TYPE_SIZES.end()}
                    on_change={on_change.reform(move |type_size| Paper { type_size, ..paper })} />
            </div>
        </>
    }
}
