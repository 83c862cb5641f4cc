//! What must not grow with the chain, and how long the solver takes.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use hotseat::Word;
use hotseat::unstable::{Checker, Driver, build_graph, made_up_chain, settle_letters};

const LENGTHS: [usize; 2] = [10, 100_000];

fn judge_a_word(criterion: &mut Criterion) {
    for length in LENGTHS {
        let texts = made_up_chain(length + 1000);
        let mut checker = Checker::default();
        texts[..length].iter().for_each(|text| checker.push(&text.parse().unwrap()));
        // Many different words, so that the large set is not met in one warm corner.
        let mut next = texts[length..].iter().cycle();
        criterion.bench_function(&format!("judge a word/{length}"), |bencher| {
            bencher.iter(|| {
                next.next().and_then(|text| text.parse::<Word>().ok()).map(|word| checker.accepts(&word))
            });
        });
    }
}

fn draw_a_frame(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("draw a frame");
    for length in LENGTHS {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::start(home.path(), "", true).unwrap();
        app.enter(&made_up_chain(length).join(" "));
        group.bench_function(BenchmarkId::from_parameter(length), |bencher| {
            bencher.iter(|| black_box(app.draw()).area)
        });
    }
}

fn solve(criterion: &mut Criterion) {
    for lang in ["en", "ko"] {
        println!("{lang}: {} of {} last letters settled", settle_letters(lang), build_graph(lang));
        criterion
            .bench_function(&format!("build the graph/{lang}"), |bencher| bencher.iter(|| build_graph(lang)));
        criterion.bench_function(&format!("settle every letter/{lang}"), |bencher| {
            bencher.iter(|| settle_letters(lang))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(3));
    targets = judge_a_word, draw_a_frame, solve
}
criterion_main!(benches);
