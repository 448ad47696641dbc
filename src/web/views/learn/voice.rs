//! Records the student's words, and keeps them on request.

use crate::{
    input::SourceFile,
    lessons::speaker::voice_files::{NameVoice, VoiceFiles},
    sound::Clip,
    web::{
        app::Notice,
        listening::{device, player},
        opening,
        prelude::*,
        text::{learn, listening as text},
    },
};

/// Each item with what was said for it.
pub(super) type Voice = Vec<(String, Clip)>;

#[derive(Clone, Copy, PartialEq)]
enum Microphone {
    Closed,
    Opening,
    Open,
}

/// The properties of [`VoiceButtons`].
#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub item: String,
    pub voice: UseStateHandle<Voice>,
}

/// The buttons that record one word and play it back.
#[component]
pub(super) fn VoiceButtons(Props { item, voice }: &Props) -> Html {
    let app = use_app();
    let language = app.language;
    let microphone = use_state_eq(|| Microphone::Closed);
    let state = *microphone;
    // Another word may be finished while this one is being recorded.
    let latest = use_mut_ref(|| voice.clone());
    latest.replace(voice.clone());
    use_leaving(Callback::from(move |()| {
        if state != Microphone::Closed {
            device::stop();
        }
    }));
    let name = item.clone();
    let onclick = app.handler(move |app, _| {
        if state != Microphone::Closed {
            return device::stop();
        }
        player::stop();
        microphone.set(Microphone::Opening);
        app.notify(None);
        let app = app.clone();
        let name = name.clone();
        let microphone = microphone.clone();
        let latest = latest.clone();
        spawn_local(async move {
            let opened = microphone.setter();
            match device::record(move || opened.set(Microphone::Open), language).await {
                Ok(Some(clip)) => {
                    let voice = latest.borrow().clone();
                    let others = voice.iter().filter(|take| take.0 != name).cloned();
                    voice.set(others.chain([(name.clone(), clip)]).collect());
                }
                Ok(None) => {}
                Err(message) => app.alert(message),
            }
            microphone.set(Microphone::Closed);
        });
    });
    let clip = voice.iter().find(|take| take.0 == *item).map(|take| take.1.clone());
    let label = match state {
        Microphone::Opening => text::opening_microphone(language),
        Microphone::Open => text::say_now(language, item),
        Microphone::Closed => text::record(language),
    };
    let hear = clip.filter(|_| state == Microphone::Closed).map(|clip| {
        let onclick = app.handler(move |app, _| {
            let clip = clip.clone();
            player::play_clip(app, async move |_| Ok(clip));
        });
        let label = text::hear_own(language, item);
        html!(<button type="button" class="play" aria-label={label} {onclick}>{learn::play(language)}</button>)
    });
    html! {
        <>
            {hear.unwrap_or_default()}
            <button type="button" class={(state == Microphone::Open).then_some("recording")} aria-live="assertive"
                aria-label={(state == Microphone::Closed).then(|| text::record_word(language, item))} {onclick}>
                {label}
            </button>
        </>
    }
}

/// Adds the words to the user's analysis as a reference variety, which changes no distance among the sites.
pub(super) fn keep_voice(app: &App, voice: &Voice) {
    let query = NameVoice(voice.clone());
    opening::start(app, async move |app| {
        let VoiceFiles { site, files } = app.ask(query).await?;
        app.notify(Some(Notice::remark(text::voice_kept(app.language, &site))));
        app.edit(move |document| {
            document.example = None;
            document.files.extend(files.into_iter().map(|(name, bytes)| SourceFile::new(name, bytes.into_vec())));
            document.edits.reference.push(site);
        });
        Ok(())
    });
}
