//! A painted scene that answers the pointer: hover, selection, zoom, pan and the cut line. It keeps its own state,
//! since the pointer moves too often to render components for.

use std::rc::Rc;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use web_sys::{HtmlCanvasElement, HtmlElement};
use yew::prelude::*;

use super::{
    canvas::{Layers, Painter, paint},
    cursor,
    gesture::{Gesture, Step},
    tooltip::{Tip, Tooltip},
};
use crate::{
    figure::{Click, Frame, Path, Pen, Point, Primitive, Scene, Zoom, highlight},
    web::{
        app::App,
        busy::Busy,
        hover,
        listening::player,
        text::{controls as text, shell},
    },
};

/// The properties of [`Surface`].
#[derive(Properties)]
pub(crate) struct Props {
    /// The analysis that the figure is of.
    pub app: App,
    /// What to paint.
    pub scene: Rc<Scene>,
    /// The frame that was last asked for.
    pub frame: Frame,
    /// Gets the zoom that a gesture asks for.
    pub on_zoom: Callback<Zoom>,
    /// Takes the clicks, which then select nothing.
    pub on_click: Option<Callback<(Frame, Point)>>,
    /// Whether pointing at something that stands for a setting is enough to choose it.
    pub sets_on_hover: bool,
    /// The presenter has its own use for the arrow keys.
    pub is_presented: bool,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.scene, &other.scene)
            && (&self.app, self.frame, &self.on_click) == (&other.app, other.frame, &other.on_click)
    }
}

/// The events that a figure answers.
pub(crate) enum Message {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Leave(PointerEvent),
    DoubleClick(MouseEvent),
    Wheel(WheelEvent),
    Key(KeyboardEvent),
    Blur,
    Hovered,
}

/// Two canvases: the picture, and over it the highlights.
#[derive(Default)]
pub(crate) struct Surface {
    picture: NodeRef,
    overlay: NodeRef,
    painted: Option<Rc<Scene>>,
    /// Held until a new scene is on the canvas.
    unpainted: Option<Busy>,
    /// Of the picture and of the overlay.
    layers: [Layers; 2],
    /// Ahead of the frame's while a gesture runs.
    zoom: Zoom,
    gesture: Gesture,
    selection: Vec<u32>,
    is_lit: bool,
    tip: Option<Tip>,
    /// The row and column under the pointer.
    cell: Option<[usize; 2]>,
    _listeners: Vec<EventListener>,
    _subscription: Option<hover::Subscription>,
}

fn position(event: &MouseEvent) -> Point {
    [event.offset_x() as f32, event.offset_y() as f32]
}

impl Component for Surface {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let _subscription = Some(hover::Subscription::new(context.link().callback(|_| Message::Hovered)));
        let props = context.props();
        Self {
            _subscription,
            unpainted: Some(Busy::start()),
            zoom: props.frame.zoom,
            selection: props.app.selected_sites(),
            ..Self::default()
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        self.zoom = props.frame.zoom;
        if !Rc::ptr_eq(&props.scene, &old.scene) {
            self.unpainted = Some(Busy::start());
            // What the tooltip says belongs to the scene.
            if self.gesture.cut_x().is_none() {
                self.find_tip(props, self.tip.as_ref().map(|tip| tip.at));
            }
        }
        if props.app != old.app {
            self.selection = props.app.selected_sites();
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let hits = &props.scene.hits;
        match message {
            Message::Down(event) if event.button() == 0 => {
                event.target_unchecked_into::<HtmlElement>().set_pointer_capture(event.pointer_id()).ok();
                let is_on_cut = hits.cut.as_ref().is_some_and(|cut| cut.is_at(position(&event)));
                self.gesture.press(event.pointer_id(), position(&event), is_on_cut);
            }
            Message::Down(_) => {}
            Message::Move(event) => match self.gesture.slide(event.pointer_id(), position(&event)) {
                Step::Hover(at) => self.hover(props, at),
                Step::Wait => {}
                Step::Cut(x) => self.cut(props, x),
                Step::Move { about, factor, by } => self.move_by(props, about, factor, by),
            },
            Message::Up(event) => {
                let was_cut = self.gesture.cut_x().is_some();
                if self.gesture.release(event.pointer_id()) {
                    let is_added = event.shift_key() || event.ctrl_key() || event.meta_key();
                    self.click(props, position(&event), is_added);
                } else if was_cut {
                    self.point(props, Some(position(&event)));
                }
            }
            Message::Leave(event) => {
                self.gesture.release(event.pointer_id());
                // A finger leaves as soon as it has tapped, and the tooltip is yet to be read.
                if event.pointer_type() != "touch" || event.type_() == "pointercancel" {
                    self.point(props, None);
                }
            }
            Message::DoubleClick(event) => match hits.target_at(position(&event)).map(|target| &target.click) {
                Some(&Click::Branch(merge)) => props.app.look(move |document| document.focus.toggle_fold(merge)),
                _ => self.move_by(props, position(&event), 2.0, [0.0; 2]),
            },
            Message::Wheel(event) => {
                let pixels = event.delta_y() as f32 * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
                // A pinch on a touch pad arrives as small turns of the wheel with Control held.
                let speed = if event.ctrl_key() { 0.01 } else { 0.0025 };
                self.move_by(props, position(&event), (-pixels * speed).exp(), [0.0; 2]);
            }
            Message::Key(event) => self.key(props, &event),
            Message::Blur => self.point(props, None),
            Message::Hovered => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { scene, app, frame, on_click, .. } = context.props();
        let link = context.link();
        let is_on_cut = self.gesture.cut_x().is_some() || matches!(self.tip, Some(Tip { is_cut: true, .. }));
        let class = classes!(
            "overlay",
            is_on_cut.then_some("on-cut"),
            self.tip.is_some().then_some("on-target"),
            (frame.zoom.scale > 1.0).then_some("zoomed"),
            on_click.is_some().then_some("picking"),
        );
        html! {
            <>
                <canvas ref={&self.picture} aria-hidden="true" />
                <canvas ref={&self.overlay} {class} role="img" aria-label={screen_reader_text(scene, app)} tabindex="0"
                    data-cut={scene.hits.cut.as_ref().map(|cut| cut.x.to_string())}
                    onpointerdown={link.callback(Message::Down)} onpointermove={link.callback(Message::Move)}
                    onpointerup={link.callback(Message::Up)} onpointerleave={link.callback(Message::Leave)}
                    onpointercancel={link.callback(Message::Leave)} ondblclick={link.callback(Message::DoubleClick)}
                    onkeydown={link.callback(Message::Key)} onblur={link.callback(|_| Message::Blur)} />
                if let Some(tip) = self.tip.clone().filter(|tip| !tip.is_cut) {
                    <Tooltip {tip} size={[scene.width, scene.height]} />
                }
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let _painting = self.unpainted.take();
        let (Some(picture), Some(overlay)) = (self.picture.cast(), self.overlay.cast::<HtmlCanvasElement>()) else {
            return;
        };
        if is_first {
            self.listen(context, &overlay);
        }
        let props = context.props();
        let scale = window().device_pixel_ratio();
        if !self.painted.as_ref().is_some_and(|painted| Rc::ptr_eq(painted, &props.scene)) {
            self.painted = paint(&picture, &props.scene, scale, &mut self.layers[0]).ok().map(|()| props.scene.clone());
        }
        let highlights = self.highlights(props);
        if std::mem::replace(&mut self.is_lit, !highlights.is_empty()) || self.is_lit {
            Painter::cleared(&overlay, &props.scene, scale)
                .and_then(|painter| painter.primitives(&highlights, &mut self.layers[1]))
                .ok();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if self.tip.is_some() {
            hover::point_at(&[]);
        }
    }
}

impl Surface {
    fn listen(&mut self, context: &Context<Self>, overlay: &HtmlCanvasElement) {
        let on_wheel = context.link().clone();
        // Yew's wheel listeners are passive, and could not keep the page from scrolling along.
        let wheel = EventListener::new_with_options(
            overlay,
            "wheel",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let event: &WheelEvent = wasm_bindgen::JsCast::unchecked_ref(event);
                if event.ctrl_key() || !page_scrolls(event) {
                    event.prevent_default();
                    on_wheel.send_message(Message::Wheel(event.clone()));
                }
            },
        );
        self._listeners = vec![wheel];
    }

    fn highlights(&self, Props { scene, frame, app, .. }: &Props) -> Vec<Primitive> {
        let names = &app.summary.sites;
        let ink = frame.theme.ink();
        let mut primitives = highlight::primitives(scene, frame, &self.selection, names, frame.theme.accent());
        primitives.extend(highlight::primitives(scene, frame, &hover::sites(&app.summary), names, ink));
        if let (Some(cut), Some(x)) = (&scene.hits.cut, self.gesture.cut_x()) {
            primitives.push(Primitive::Stroke(
                Path::of_line([[x, cut.top], [x, cut.bottom]]),
                Pen::new(frame.theme.accent(), 1.5),
            ));
        }
        if let (Some(grid), Some(cell)) = (&scene.hits.grid, self.cell) {
            let outline = Path::of_rect(grid.cell(cell, scene.hits.sites.len()).grown(1.0));
            primitives.push(Primitive::Stroke(outline, Pen::new(frame.theme.accent(), 2.0)));
        }
        primitives
    }

    fn find_tip(&mut self, props: &Props, at: Option<Point>) {
        let hits = &props.scene.hits;
        self.cell = at.zip(hits.grid).and_then(|(at, grid)| grid.cell_at(at, hits.sites.len()));
        self.tip = at.and_then(|at| Tip::at(hits, at, self.cell));
    }

    fn point(&mut self, props: &Props, at: Option<Point>) {
        self.find_tip(props, at);
        hover::point_at(self.tip.as_ref().map_or(&[], |tip| &tip.sites));
    }

    fn hover(&mut self, props: &Props, at: Point) {
        self.point(props, Some(at));
        let target = props.sets_on_hover.then(|| props.scene.hits.target_at(at)).flatten();
        if let Some(Click::Set(name, value)) = target.map(|target| target.click.clone()) {
            set(&props.app, name, value);
        }
    }

    fn cut(&mut self, props: &Props, x: f32) {
        if let Some(count) = props.scene.hits.cut.as_ref().map(|cut| cut.groups_at(x)) {
            props.app.look(move |document| document.clustering.count = count);
        }
    }

    fn click(&mut self, props: &Props, at: Point, is_added: bool) {
        if let Some(on_click) = &props.on_click {
            return on_click.emit((props.frame, at));
        }
        self.point(props, Some(at));
        if let Some(tip) = self.tip.as_ref().filter(|tip| !tip.is_cut) {
            player::play_clicked_sites(&props.app, &tip.sites);
        }
        match (&self.tip, props.scene.hits.target_at(at).map(|target| target.click.clone())) {
            (Some(Tip { is_cut: true, .. }), _) => {}
            (_, Some(Click::Set(name, value))) => set(&props.app, name, value),
            (Some(tip), _) if tip.sites.is_empty() => {}
            (Some(tip), _) => props.app.pick(&tip.sites, is_added),
            (None, _) => props.app.pick(&[], is_added),
        }
    }

    fn key(&mut self, props: &Props, event: &KeyboardEvent) {
        const STEP: f32 = 60.0;
        let is_zoomed = self.zoom.scale > 1.0;
        let (factor, by) = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "+" | "=" => (1.5, [0.0; 2]),
            "-" => (1.0 / 1.5, [0.0; 2]),
            "0" => (0.0, [0.0; 2]),
            "ArrowLeft" if is_zoomed => (1.0, [STEP, 0.0]),
            "ArrowRight" if is_zoomed => (1.0, [-STEP, 0.0]),
            "ArrowUp" if is_zoomed => (1.0, [0.0, STEP]),
            "ArrowDown" if is_zoomed => (1.0, [0.0, -STEP]),
            _ if props.is_presented => return,
            _ => return self.point_by_key(props, event),
        };
        event.prevent_default();
        if let Some(pane) = props.scene.hits.panes.first() {
            self.move_by(props, pane.window.centre(), factor, by);
        }
    }

    fn point_by_key(&mut self, props: &Props, event: &KeyboardEvent) {
        let hits = &props.scene.hits;
        let at = self.tip.as_ref().map(|tip| tip.at);
        let by = match (event.key().as_str(), at) {
            ("Enter", Some(at)) => return self.click(props, at, event.shift_key()),
            ("ArrowLeft", _) => [-1, 0],
            ("ArrowRight", _) => [1, 0],
            ("ArrowUp", _) => [0, -1],
            ("ArrowDown", _) => [0, 1],
            _ => return,
        };
        event.prevent_default();
        if let (Some(cut), [more, 0]) = (&hits.cut, by) {
            let most = cut.merges.len() as u32 + 1;
            return props.app.look(move |document| document.clustering.add_groups(more as i32, most));
        }
        if let Some(next) = cursor::moved(hits, at, by) {
            self.hover(props, next);
        }
    }

    fn move_by(&mut self, props: &Props, about: Point, factor: f32, by: Point) {
        if let Some(pane) = props.scene.hits.pane_at(about) {
            self.zoom = pane.moved(self.zoom, about, factor, by);
            self.point(props, None);
            props.on_zoom.emit(self.zoom);
        }
    }
}

fn set(app: &App, name: String, value: String) {
    app.look(move |document| {
        document.set(&name, &[&value]);
    });
}

/// The figure's description, and what the keys do in it.
fn screen_reader_text(scene: &Scene, app: &App) -> String {
    let mut sentences = vec![scene.description.clone(), text::pointing_keys(app.language)];
    sentences.extend(scene.hits.cut.as_ref().map(|_| text::cut_keys(app.language)));
    sentences.extend(scene.hits.panes.first().map(|_| shell::figure_keys(app.language)));
    sentences.join(" ")
}

/// Whether the figure lies in something that the wheel should scroll instead.
fn page_scrolls(event: &WheelEvent) -> bool {
    let scroller = event.target_unchecked_into::<HtmlElement>().closest(".view, dialog").ok().flatten();
    let scroller = scroller.into_iter().chain([gloo::utils::document_element()]);
    scroller.into_iter().any(|element| element.scroll_height() > element.client_height() + 1)
}
