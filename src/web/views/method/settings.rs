//! Every setting of the measure. Those that the method has no use for are not shown.

use crate::{
    categories,
    distance::{Aggregation, CostModel, Length, Missing, Phones, Preset, Requirement, text},
    phonetics,
    queries::distances::Facts,
    settings::{Choice, Value},
    web::{
        prelude::*,
        text::measure,
        views::method_picker::{own_method_picker, part_switch},
    },
};

/// The properties of [`MeasureSettings`].
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// What the data makes of the settings, once that is known.
    pub facts: Option<Rc<Facts>>,
}

/// The presets, and the fields that the method has a use for.
#[component]
pub(crate) fn MeasureSettings(Props { facts }: &Props) -> Html {
    let app = use_app();
    let language = app.language;
    let measure = &app.measure();
    let definition = measure.method.definition();
    let cost_model = definition.cost_model;
    let is_weighted = matches!(cost_model, CostModel::Features { is_weighted: true, .. });
    let is_one_phone = definition.phones == Phones::Diphthongs;
    let capabilities = app.summary.capabilities;
    let is_matrix = !capabilities.methods;
    let has_words = capabilities.shows(capabilities.segments);
    let has_own_features = facts.as_ref().is_some_and(|facts| facts.own_features.is_some());
    let indel = facts
        .as_ref()
        .and_then(|facts| facts.indel)
        .map(|indel| measure::derived_indel(language, &text::cost(language, indel)));
    let features: (_, fn(&mut Document, _)) = bound!(app, spelling.features);
    html! {
        <div class="measure">
            if is_matrix { <p class="caution">{measure::no_transcriptions(language)}</p> }
            if has_words {
                <div class="presets" role="group" aria-label={measure::presets(language)}>
                    {for Preset::ALL.iter().map(|&preset| preset_button(&app, preset))}
                </div>
            }
            <fieldset disabled={is_matrix}>
                <legend>{if has_words { measure::words(language) } else { measure::responses(language) }}</legend>
                {own_method_picker(&app, measure::method(language))}
                {part_switch(&app, text::weigh_features(language), is_weighted, measure.method.with_other_weights())}
                {part_switch(&app, text::count_one_phone(language), is_one_phone, measure.method.with_other_diphthongs())}
                <p class="hint">{text::about(language, measure)}{" "}{indel}</p>
                if definition.requirements().any(|needed| needed == Requirement::Reference) { {reference_picker(&app)} }
                if cost_model.uses_features() && !has_own_features {
                    {choice_select(&app, measure::feature_table(language), features, phonetics::text::feature_table)}
                }
                if cost_model == CostModel::Learned {
                    {choice_select(&app, measure::learning(language), bound!(app, measure.learning), text::procedure)}
                }
                if cost_model.aligns() { {length_select(&app)} }
            </fieldset>
            if has_words { {what_counts(&app, is_matrix)} }
            <fieldset disabled={is_matrix}>
                <legend>{measure::sites(language)}</legend>
                if definition.aggregation == Aggregation::Mean { {missing_select(&app, has_words)} }
                {choice_select(&app, measure::variants(language), bound!(app, measure.variants), text::variants)}
            </fieldset>
            for warning in facts.iter().flat_map(|facts| &facts.warnings) { <p class="caution">{warning}</p> }
        </div>
    }
}

/// An answer or a recording has no letters to insert.
fn missing_select(app: &App, has_words: bool) -> Html {
    let label = if app.summary.capabilities.answers { categories::text::missing } else { measure::missing };
    let name = |language, rule| match rule {
        Missing::Insert if !has_words => categories::text::count_as_different(language),
        _ => text::missing(language, rule),
    };
    choice_select(app, label(app.language), bound!(app, measure.missing), name)
}

fn what_counts(app: &App, is_matrix: bool) -> Html {
    let language = app.language;
    let measure = app.measure();
    let definition = measure.method.definition();
    html! {
        <fieldset disabled={is_matrix}>
            <legend>{measure::what_counts(language)}</legend>
            {choice_select(app, measure::sounds(language), bound!(app, measure.sounds), text::sounds)}
            if definition.phones != Phones::Bases {
                <div class="switches">
                    if !measure.reads_as_typed() {
                        {switch(app, measure::stress(language), bound!(app, spelling.stress))}
                    }
                    {switch(app, measure::length_marks(language), bound!(app, measure.length_marks))}
                    {switch(app, measure::diacritics(language), bound!(app, measure.diacritics))}
                </div>
            }
            if definition.allows_code_points {
                {switch(app, measure::code_points(language), bound!(app, measure.code_points))}
            }
            if measure.phones_in_force() == Phones::CodePoints {
                {switch(app, measure::as_typed(language), bound!(app, measure.as_typed))}
            }
            if definition.cost_model.separates_classes() {
                {switch(app, measure::semivowels(language), bound!(app, measure.semivowels))}
            }
        </fieldset>
    }
}

fn preset_button(app: &App, preset: Preset) -> Html {
    let apply = move |document: &mut Document| {
        for (name, values) in preset.settings() {
            document.set(name, values);
        }
    };
    let mut applied = Document::clone(&app.document);
    apply(&mut applied);
    let onclick = app.editor(move |document, _| apply(document));
    html! {
        <button type="button" aria-pressed={(applied == *app.document).to_string()} {onclick}>
            {text::preset(app.language, preset)}
        </button>
    }
}

fn length_select(app: &App) -> Html {
    let language = app.language;
    let measure = &app.document.measure;
    let own =
        (String::new(), measure::own_length(language, &text::length(language, measure.method.definition().length)));
    let mut options = choice_options(|length| text::length(language, length));
    options.insert(0, own);
    let on_change = app.editor(|document, name: String| document.measure.length = Length::read(&[&name]));
    let value = measure.length.map_or("", Length::name);
    html!(<Select label={measure::divide_by(language)} {options} {value} {on_change} />)
}

/// The cosine method takes the first of the reference varieties.
fn reference_picker(app: &App) -> Html {
    let value = app.document.edits.reference.first().cloned().map(AttrValue::from);
    let on_change = app.editor(|document, name: Option<String>| {
        let others = document.edits.reference.iter().skip(1).filter(|other| Some(*other) != name.as_ref()).cloned();
        document.edits.reference = name.clone().into_iter().chain(others).collect();
    });
    let label = measure::reference(app.language);
    let none = measure::no_reference(app.language);
    html!(<NamePicker {label} names={app.summary.sites.clone()} {value} {none} {on_change} />)
}
