//! Says how a word chain stands or ended.

use super::WordGame;
use crate::game::{Achievement, Figures, Game, Outcome, Progress, Seat, Verdict, placings_by};
use crate::words::Goal;

pub fn of(game: &WordGame) -> Outcome {
    let words = game.links.len();
    let (placings, verdict) = match (game.goal, game.loss()) {
        _ if !game.is_over() => (Vec::new(), Verdict::Unfinished(Progress::Words(words))),
        (Goal::Rounds(_), _) => {
            let placings = placings_by(game.roster().seats(), |seat| game.sheet.total(seat));
            let highest = game.sheet.total(placings[0][0]);
            (placings, Verdict::Points(highest))
        }
        // A game that is over with no miss has had every word of its list played.
        (_, None) => (vec![game.roster().seats().collect()], Verdict::AllPlayed { words }),
        (Goal::FirstOut, Some(loss)) => (by_lasting(game), Verdict::Out { seat: loss.seat, turn: loss.turn }),
        (Goal::LastLeft, Some(_)) => (by_lasting(game), Verdict::LastSpeaker { words }),
    };
    Outcome { placings, verdict, figures: figures(game) }
}

/// Places the winner first, and then the others from the last one out. Without a winner, nobody is placed.
fn by_lasting(game: &WordGame) -> Vec<Vec<Seat>> {
    let Some(winner) = game.winner() else { return Vec::new() };
    std::iter::once(&winner).chain(game.out.iter().rev()).map(|&seat| vec![seat]).collect()
}

fn figures(game: &WordGame) -> Vec<Figures> {
    let of_seat = |seat| {
        let total = game.settings.points.is_some().then(|| game.sheet.total(seat));
        let mark = if game.is_over() { total.map(Achievement::Points) } else { None };
        Figures { total, mark, ..Figures::default() }
    };
    let mut figures: Vec<Figures> = game.roster().seats().map(of_seat).collect();
    for link in &game.links {
        figures[link.seat].note_word(link.word.letter_count(), link.word.text());
    }
    figures
}
