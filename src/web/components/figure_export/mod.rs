//! One figure as it will print, with all that can be set about it.

mod groups;
mod paper;
mod picture;

use groups::GroupFields;
use paper::PaperFields;
use picture::download;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::{
    document::{Paper, Resolution, Style},
    export::{self, picture::Format, queries::FigureFile},
    figure::{Frame, Scene},
    queries::overview::Draw,
    settings::Choice,
    web::{components::figure::canvas, jobs::Job, prelude::*, text::publish as text},
};

/// The longer side of the preview, in CSS pixels. The page shrinks it to fit.
const PREVIEW_SIDE: f32 = 1000.0;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub figure: FigureName,
    #[prop_or_default]
    pub seen: Option<Frame>,
    /// Fields that come first.
    #[prop_or_default]
    pub children: Html,
}

/// A preview of the figure, its settings for print, and the buttons that download it.
#[component]
pub(crate) fn FigureExport(&Props { figure, seen, ref children }: &Props) -> Html {
    let app = use_app();
    let language = app.language;
    let style = &app.document.style;
    let node = use_node_ref();
    let trouble = use_state_eq(|| None);
    let is_editable = use_preference("editable-svg", || false);
    let as_seen = seen.as_ref().map(paper::of_frame);
    let zoom = seen.map(|seen| seen.zoom).unwrap_or_default();
    let is_tree = matches!(figure, FigureName::Dendrogram | FigureName::DendrogramMap | FigureName::Tanglegram);
    let names = (is_tree || figure == FigureName::HeatMap).then_some(app.summary.compared);
    let usual = paper::usual(as_seen, names.filter(|_| is_tree && zoom.scale <= 1.0));
    let paper = style.figure_size.get(figure).copied().unwrap_or(usual);
    let Resolution(dpi) = style.figure_dpi.get(figure).copied().unwrap_or_default();
    let frame = Frame { zoom, ..export::paper::frame(paper) };
    let scene = use_query(Some(Draw { figure, frame }));
    let button = |format: Format| {
        let file = FigureFile { figure, frame, format, dpi, stand_ins: Vec::new() };
        let set_trouble = trouble.setter();
        let fields = node.clone();
        let onclick = app.handler(move |app, _| {
            // The file would not have the size or resolution that the field shows.
            if let Some(field) = invalid_field(&fields) {
                return drop(field.focus());
            }
            let app = app.clone();
            let file = file.clone();
            let set_trouble = set_trouble.clone();
            Job::Download.spawn(async move {
                set_trouble.set(download(&app, file).await.err().map(|error| error.message));
            });
        });
        let name = format.extension().to_ascii_uppercase();
        html! {
            <button type="button" class="primary" aria-label={text::download_as(language, &name)}
                disabled={scene.error.is_some()} {onclick}>{name}</button>
        }
    };
    let on_title = figure_editor(&app, figure, |style, figure, title: String| style.set_title_of(figure, &title));
    let on_paper = figure_editor(&app, figure, move |style, figure, paper: Paper| {
        style.figure_size.set(figure, Some(paper).filter(|_| paper != usual || Some(paper) != as_seen));
    });
    let on_dpi = figure_editor(&app, figure, |style, figure, dpi: f64| {
        style.figure_dpi.set(figure, Some(Resolution(dpi as u32)).filter(|dpi| *dpi != Resolution::default()));
    });
    let set_editable = is_editable.setter();
    html! {
        <div ref={&node} class="figure-export">
            <div class="preview">{scene.show(|scene| html!(<Preview {scene} />))}</div>
            <div class="figure-export-fields">
                {children.clone()}
                <label class="field">
                    <span>{text::title(language)}</span>
                    <TextBox key={figure.name()} label={text::title(language)} on_change={on_title}
                        value={style.title_of(figure).unwrap_or_default().to_owned()} />
                </label>
                <PaperFields {paper} {as_seen} {names} on_change={on_paper} />
                <div class="toolbar">
                    {switch(&app, text::labels(language), bound!(app, style.labels))}
                    {switch(&app, text::monochrome(language), bound!(app, style.monochrome))}
                </div>
                <GroupFields />
                <div class="formats">
                    <NumberField label={text::resolution(language)} value={f64::from(dpi)} on_change={on_dpi}
                        min={f64::from(*Resolution::RANGE.start())} max={f64::from(*Resolution::RANGE.end())} />
                    <Checkbox label={text::editable(language)} checked={*is_editable}
                        on_change={move |is_on| set_editable.set(is_on)} />
                    if *is_editable { <p class="hint">{text::editable_hint(language)}</p> }
                    <div class="buttons">
                        {button(Format::Pdf)}
                        {button(if *is_editable { Format::SvgText } else { Format::Svg })}
                        {button(Format::Png)}
                    </div>
                    if let Some(trouble) = &*trouble { <p class="trouble" role="alert">{trouble}</p> }
                </div>
            </div>
        </div>
    }
}

/// An event handler that edits what is set for one figure.
fn figure_editor<E: 'static>(
    app: &App,
    figure: FigureName,
    change: impl Fn(&mut Style, FigureName, E) + Clone + 'static,
) -> Callback<E> {
    app.editor(move |document, event| change(&mut document.style, figure, event))
}

fn invalid_field(within: &NodeRef) -> Option<HtmlElement> {
    within.cast::<Element>()?.query_selector("[aria-invalid=true]").ok()??.dyn_into().ok()
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    scene: Rc<Scene>,
}

#[component]
fn Preview(PreviewProps { scene }: &PreviewProps) -> Html {
    let language = use_app().language;
    let node = use_node_ref();
    let surface = node.clone();
    let painted = scene.clone();
    use_effect(move || {
        let scale = PREVIEW_SIDE / painted.width.max(painted.height);
        surface.cast().map(|surface| {
            canvas::paint(
                &surface,
                &painted,
                f64::from(scale) * gloo::utils::window().device_pixel_ratio(),
                &mut Default::default(),
            )
        });
    });
    html!(<canvas ref={node} role="img" aria-label={text::preview(language, &scene.description)} />)
}
