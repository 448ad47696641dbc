//! “Where do I sound from?”: the student types or says some of the data's words, and sees the nearest sites.

use super::voice::{Voice, VoiceButtons, keep_voice};
use crate::{
    distance::Method,
    document::examples,
    input::CellKind,
    lessons::speaker::{
        self,
        queries::{JudgeSpeaker, WordsToSay},
    },
    phonetics,
    web::{browser::value_of, prelude::*, text::listening as text},
};

const FIRST_WORDS: usize = 15;

/// Each item with the form that was typed for it.
type Typed = Vec<(String, String)>;

/// The lesson, on the user's words or recordings, or else on the simulated words. What the student gives is part of
/// no analysis, and lasts as long as the page.
#[component]
pub(crate) fn SpeakerLesson() -> Html {
    let app = use_app();
    let typed = use_remembered("typed-by-speaker", Typed::new);
    let voice = use_remembered("voice", Voice::new);
    let capabilities = app.summary.capabilities;
    let is_spoken = capabilities.cells == Some(CellKind::Recordings) && capabilities.recordings;
    let mut document = if is_spoken || super::has_own_words(&app) { super::own(&app) } else { examples::simulated() };
    // The model that gave the user's own frames cannot hear the student.
    if app.measure().method == Method::Frames {
        document.measure.method = Method::Acoustic;
    }
    let kept = voice.clone();
    let on_keep = app.handler(move |app, ()| keep_voice(app, &kept));
    html!(<SeparateDocument {document}><Lesson {is_spoken} {typed} {voice} {on_keep} /></SeparateDocument>)
}

#[derive(PartialEq, Properties)]
struct LessonProps {
    is_spoken: bool,
    typed: UseStateHandle<Typed>,
    voice: UseStateHandle<Voice>,
    on_keep: Callback<()>,
}

#[component]
fn Lesson(&LessonProps { is_spoken, ref typed, ref voice, ref on_keep }: &LessonProps) -> Html {
    let app = use_app();
    let language = app.language;
    let row_limit = use_row_limit(FIRST_WORDS);
    let words = use_query(Some(WordsToSay(row_limit.shown))).answer.unwrap_or_default();
    let has_palette = use_state_eq(|| false);
    let focused = use_state(|| None::<(NodeRef, Callback<String>)>);

    // Words that were given for other data wait until that is open again.
    let is_item = |item: &String| app.summary.items.contains(item);
    let forms = typed.iter().filter(|word| !is_spoken && is_item(&word.0) && !word.1.trim().is_empty());
    let say: Vec<String> = forms.map(|(item, form)| format!("{item}={}", form.replace('=', ""))).collect();
    let takes: Voice = voice.iter().filter(|take| is_spoken && is_item(&take.0)).cloned().collect();
    if (&say, &takes) != (&app.document.lesson.say, &app.document.voice) {
        app.look(|document| {
            document.lesson.say = say;
            document.voice = takes;
        });
    }
    let has_words = !app.document.lesson.say.is_empty() || !app.document.voice.is_empty();

    let on_focus = focused.setter();
    let on_focus = Callback::from(move |field| on_focus.set(Some(field)));
    let row = |(number, (item, forms)): (usize, &(String, Vec<String>))| {
        html! {
            <li key={item.as_str()}>
                if is_spoken {
                    <span>{item}</span><VoiceButtons item={item.clone()} voice={voice.clone()} />
                } else {
                    <FormField {number} item={item.clone()} forms={forms.clone()} typed={typed.clone()} on_focus={&on_focus} />
                }
            </li>
        }
    };
    let set_typed = typed.setter();
    let set_voice = voice.setter();
    let clear = move |_| if is_spoken { set_voice.set(Voice::new()) } else { set_typed.set(Typed::new()) };
    let switch_palette = has_palette.setter();
    html! {
        <>
            <div class="toolbar">
                <p class="hint">{if is_spoken { text::say_hint(language) } else { text::type_hint(language) }}</p>
                {super::simulated_badge(&app)}
                if is_spoken {
                    <button type="button" disabled={!has_words} onclick={on_keep.reform(drop)}>{text::keep_voice(language)}</button>
                } else {
                    <Checkbox label={phonetics::text::palette(language)} checked={*has_palette}
                        on_change={move |is_on| switch_palette.set(is_on)} />
                }
                <button type="button" disabled={!has_words} onclick={clear}>{text::clear_words(language)}</button>
            </div>
            if *has_palette && !is_spoken {
                <palette::Palette field={focused.as_ref().map(|own| own.0.clone()).unwrap_or_default()}
                    on_change={focused.as_ref().map(|own| own.1.clone()).unwrap_or_default()} />
            }
            <div class="figures speaker">
                <div class="pane">
                    <ul aria-label={text::your_words(language)}>{for words.iter().enumerate().map(row)}</ul>
                    {row_limit.button(language, app.summary.items.len())}
                </div>
                if has_words { <Answer /> } else { <p class="hint wide">{text::awaiting_words(language)}</p> }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    number: usize,
    item: String,
    /// Those that it suggests.
    forms: Vec<String>,
    typed: UseStateHandle<Typed>,
    /// Gets what the palette needs to type in it.
    on_focus: Callback<(NodeRef, Callback<String>)>,
}

#[component]
fn FormField(FieldProps { number, item, forms, typed, on_focus }: &FieldProps) -> Html {
    let node = use_node_ref();
    let value = typed.iter().find(|word| word.0 == *item).map(|word| word.1.clone()).unwrap_or_default();
    // The palette keeps its callback while other words change.
    let latest = use_mut_ref(|| typed.clone());
    latest.replace(typed.clone());
    let name = item.clone();
    let on_change = Callback::from(move |form: String| {
        let typed = latest.borrow().clone();
        let others = typed.iter().filter(|word| word.0 != name).cloned();
        typed.set(others.chain([(name.clone(), form)]).collect());
    });
    let field = (node.clone(), on_change.clone());
    let list = format!("forms-{number}");
    html! {
        <>
            <label>
                <span>{item}</span>
                <input ref={node} class="ipa" {value} list={list.clone()} maxlength="100" spellcheck="false"
                    autocapitalize="off" autocomplete="off" onfocus={on_focus.reform(move |_| field.clone())}
                    oninput={on_change.reform(|event: InputEvent| value_of(&event))} />
            </label>
            <datalist id={list}>for form in forms { <option value={form.clone()} /> }</datalist>
        </>
    }
}

/// The map, and beside it the answer in words and the nearest sites.
#[component]
fn Answer() -> Html {
    let language = use_app().language;
    let verdict = use_query(Some(JudgeSpeaker));
    let verdict = verdict.answer.map(|verdict| {
        html! {
            <>
                <div class="verdict" aria-live="polite">
                    <p class="finding">{&verdict.nearest}</p>
                    for caution in &verdict.cautions { <p class="caution">{caution}</p> }
                    <p class="hint">{&verdict.certainty}</p>
                </div>
                <NamedTable name={TableName::SpeakerSites} label={speaker::text::nearest_sites(language)} />
            </>
        }
    });
    html! {
        <>
            <FigureView name={FigureName::SpeakerMap} label={speaker::text::speaker_map(language)} class="wide" />
            <div class="pane">{verdict.unwrap_or_default()}</div>
        </>
    }
}
