//! Work that is spread over helpers gives what one worker gives, however they behave.

use std::{
    borrow::Cow,
    cell::Cell,
    future::{pending, poll_fn},
    rc::Rc,
    task::Poll,
};

use futures::future::LocalBoxFuture;
use pollster::block_on;
use tongval::{
    Analysis, Document, Result,
    analysis::{
        Query,
        helpers::{Bytes, Helpers, SeriesPart},
    },
    input::SourceFile,
    language::Phrase,
    runtime::host::Host,
};

use crate::{stats::simulated, support::analysis};

/// The first answers at once and the second late. The third fails, and the fourth is never heard of.
#[derive(Default)]
struct Unreliable {
    answers: Cell<usize>,
}

impl Helpers for Unreliable {
    fn count(&self, _: f64) -> usize {
        4
    }

    fn ask(&self, helper: usize, document: &Rc<Document>, part: SeriesPart) -> LocalBoxFuture<'_, Option<Vec<Bytes>>> {
        let own = Analysis::new(Document::clone(document));
        Box::pin(async move {
            let mut delay = [0, 3, 1, 0][helper];
            let wait = poll_fn(|context| {
                context.waker().wake_by_ref();
                delay -= 1;
                if delay < -1 { Poll::Ready(()) } else { Poll::Pending }
            });
            wait.await;
            match helper {
                2 => None,
                3 => pending().await,
                _ => part.answer(&own).await.inspect(|_| self.answers.set(self.answers.get() + 1)).ok(),
            }
        })
    }
}

/// Gives way at every step, as a browser's worker does now and then.
struct Yielding(Rc<dyn Host>);

impl Host for Yielding {
    fn step(&self, _: Phrase, _: usize, _: usize) -> LocalBoxFuture<'_, ()> {
        let mut has_yielded = false;
        Box::pin(poll_fn(move |context| {
            context.waker().wake_by_ref();
            if std::mem::replace(&mut has_yielded, true) { Poll::Ready(()) } else { Poll::Pending }
        }))
    }

    fn asset<'a>(&'a self, path: &'a str) -> LocalBoxFuture<'a, Result<Cow<'static, [u8]>>> {
        self.0.asset(path)
    }

    fn run_format_job(&self, name: &'static str, job: Vec<u8>) -> LocalBoxFuture<'_, Result<Vec<u8>>> {
        self.0.run_format_job(name, job)
    }
}

#[track_caller]
fn assert_as_alone<T: PartialEq + std::fmt::Debug>(alone: &Analysis, result: impl AsyncFn(&Analysis) -> T) {
    let helpers = Rc::new(Unreliable::default());
    let host = Rc::new(Yielding(alone.host.clone()));
    let helped = Analysis::with_host(Document::clone(&alone.document), host).with_helpers(helpers.clone());
    assert_eq!(block_on(result(&helped)), block_on(result(alone)));
    assert!(helpers.answers.get() > 0);
}

#[test]
fn support_is_the_same_with_helpers() {
    for kind in ["noise", "bootstrap"] {
        let alone = simulated(&[(kind, "11"), ("support", "overlap")]);
        assert_as_alone(&alone, async |analysis| analysis.support().await.unwrap());
    }
}

#[test]
fn methods_score_the_same_with_helpers_also_a_few_at_a_time() {
    let alone = simulated(&[]).variation(|document| {
        assert!(document.set("only-method", &["1996", "vc", "costs", "1997-3", "giw", "binary"]));
    });
    assert_as_alone(&alone, async |analysis| {
        let first = analysis.method_scores(1).await.unwrap();
        assert!(first[0].1.is_some());
        analysis.method_scores(usize::MAX).await.unwrap()
    });
}

#[test]
fn many_variants_give_the_same_matrix_and_alpha_with_helpers() {
    let form =
        |number: usize| format!("{}{}n", ["p", "t", "k", "s", "ʃ"][number % 5], ["a", "ɛ", "ə", "uː"][number % 4]);
    let cell = |seed: usize| (0..6 + seed % 5).map(|it| form(seed * it + it / 2)).collect::<Vec<_>>().join(" / ");
    let row = |site: usize| {
        format!("\nS{site}{}", (0..9).map(|item| format!("\t{}", cell(site + site * item))).collect::<String>())
    };
    let table = format!("site\ta\tb\tc\td\te\tf\tg\th\ti{}", (0..12).map(row).collect::<String>());
    let alone = analysis([SourceFile::new("words.tsv", table)], &[]);
    assert_as_alone(&alone, async |analysis| (analysis.matrix().await.unwrap(), analysis.alpha().await.unwrap()));
}
