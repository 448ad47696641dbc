//! Warping beside Levenshtein: two tables that fill side by side, and then the same words as sound.

use super::{
    preferences::LessonDocument,
    stepper::{CellSteps, Stepper, use_cell_steps},
};
use crate::{
    document::examples,
    language::{Phrase, common},
    lessons::{CompareLetters, LessonSound, LetterComparison, warping_text},
    web::{
        browser::value_of,
        listening::player,
        prelude::*,
        text::{learn, listening as text},
        views::explain::letter_table,
    },
};

/// The lesson needs no data, and takes the smallest example to stand on.
#[component]
pub(crate) fn WarpingLesson() -> Html {
    html! {
        <LessonDocument name="warping-lesson" settings={["first-sounds", "second-sounds"].as_slice()}
            document={examples::table_4()}>
            <Words />
        </LessonDocument>
    }
}

#[component]
fn Words() -> Html {
    let app = use_app();
    let language = app.language;
    let comparison = use_query(Some(CompareLetters));
    let lesson = &app.document.lesson;
    let field = |side: usize, word: &String, label: Phrase| {
        let oninput = app.handler(move |app, event: InputEvent| {
            let word = value_of(&event);
            app.look(move |document| _ = document.set(["first-sounds", "second-sounds"][side], &[&word]));
        });
        let play =
            app.handler(move |app, ()| player::play_clip(app, async move |app| app.ask(LessonSound(side)).await));
        html! {
            <>
                <label class="field">
                    <span>{label(language)}</span>
                    <input class="ipa word" value={word.clone()} maxlength="12" spellcheck="false" autocapitalize="off"
                        autocomplete="off" {oninput} />
                </label>
                <IconButton icon={Icon::Sound} label={text::hear_word(language, word)} on_press={play} />
            </>
        }
    };
    html! {
        <>
            <div class="toolbar">
                {field(0, &lesson.first_sounds, learn::first_word)}
                {field(1, &lesson.second_sounds, learn::second_word)}
                <p class="hint">{text::warping_hint(language)}</p>
            </div>
            {comparison.show(|comparison| html! {
                <>
                    <Tables {comparison} />
                    <p class="finding">{text::real_sound(language)}</p>
                    <div class="figures simulated-warping">
                        <FigureView name={FigureName::LessonWarping} label={warping_text::simulated_warping(language)} />
                    </div>
                </>
            })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TablesProps {
    comparison: Rc<LetterComparison>,
}

#[component]
fn Tables(TablesProps { comparison }: &TablesProps) -> Html {
    let language = use_app().language;
    let [rows, columns] = comparison.letters.each_ref().map(Vec::len);
    let cells = rows * columns;
    let CellSteps { at, current, on_go } = use_cell_steps(rows, columns, None);
    let headings: [(Phrase, Phrase); 2] = [(learn::levenshtein, text::edit_rule), (text::warping, text::warp_rule)];
    let section = |(side, (title, rule)): (usize, (Phrase, Phrase))| {
        let table = &comparison.tables[side];
        let cell = |[i, j]: [usize; 2]| {
            let own = &table.cells[i][j];
            let is_filled = current.is_none_or(|current| j == 0 || [i, j] <= current);
            let class = classes!(
                (current == Some([i, j])).then_some("current"),
                (current.is_none() && own.is_on_path).then_some("shown")
            );
            html!(<td {class}>{is_filled.then_some(&own.value)}</td>)
        };
        let origins = [learn::from_above, learn::from_diagonal, learn::from_left];
        let sums = current.iter().flat_map(|&[i, j]| table.cells[i][j].sums.iter().zip(origins));
        html! {
            <section aria-label={title(language)}>
                <h2>{title(language)}</h2>
                <p class="rule">{rule(language)}</p>
                {letter_table(title(language), &comparison.letters[0], &comparison.letters[1], &cell)}
                if current.is_none() {
                    <p class="division">{common::distance(language)}{": "}{&table.result}</p>
                } else {
                    <table class="sums"><tbody>
                        for ((sum, is_least), origin) in sums {
                            <tr class={is_least.then_some("winner")}>
                                <th scope="row">{origin(language)}</th><td class="number">{sum}</td>
                            </tr>
                        }
                    </tbody></table>
                }
            </section>
        }
    };
    let status = if at > cells { learn::finished_table(language) } else { learn::cell_of(language, at, cells) };
    html! {
        <>
            <Stepper first={1} {at} last={cells + 1} {status} milliseconds={900} {on_go} />
            <div class="worksheet twins">{for headings.into_iter().enumerate().map(section)}</div>
        </>
    }
}
