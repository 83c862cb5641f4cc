//! A tournament's table and a league's grid of results, as rows of cells under a row of headings.

use super::say::{Say, Ui};
use crate::catalog::Plan;
use crate::game::tournament::{Format, Standing, TableResult, TieBreak, results};

impl Say for TieBreak {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::LegDifference => say!(ui, "on leg difference"; "레그 득실 우세"),
            Self::HeadToHead => say!(ui, "on head to head"; "승자승"),
            Self::LegsWon => say!(ui, "on legs won"; "다득 레그"),
        }
    }
}

/// A column that would say nothing is left out. Unless the table `is_full`, it has only the figure that decides the places.
pub fn table(plan: &Plan, is_full: bool, ui: Ui) -> Vec<Vec<String>> {
    let tournament = &plan.tournament;
    let (standings, is_league) = (tournament.standings(), tournament.format == Format::League);
    let any = |has: fn(&Standing) -> bool| is_full && standings.iter().any(has);
    // Whoever is still in a knockout has no place yet.
    let is_undecided = tournament.format == Format::Knockout && !tournament.is_finished();
    let place = |own: &Standing| {
        if is_undecided && own.lost == 0 { say!(ui, "in"; "생존") } else { own.place.to_string() }
    };
    let name = |own: &Standing| {
        let name = tournament.entrant(own.entrant).say(ui);
        if tournament.is_present(own.entrant) { name } else { say!(ui, "{name} (left)"; "{name} (퇴장)") }
    };
    let average =
        |own: &Standing| own.scoring.average().map_or("–".into(), |average| format!("{average:.1}"));
    type Cell<'a> = &'a dyn Fn(&Standing) -> String;
    let columns: [(bool, String, Cell); 11] = [
        (true, say!(ui, "place"; "순위"), &place),
        (true, say!(ui, "player"; "이름"), &name),
        (is_full, say!(ui, "played"; "경기"), &|own| own.played().to_string()),
        (is_full || !is_league, say!(ui, "won"; "승"), &|own| own.won.to_string()),
        (any(|own| own.tied > 0), say!(ui, "tied"; "무"), &|own| own.tied.to_string()),
        (is_full, say!(ui, "lost"; "패"), &|own| own.lost.to_string()),
        (any(|own| own.walkovers > 0), say!(ui, "w/o"; "부전"), &|own| own.walkovers.to_string()),
        (is_full && plan.has_legs(), say!(ui, "legs"; "레그"), &|own| {
            format!("{}–{}", own.legs_won, own.legs_lost)
        }),
        (any(|own| own.scoring.darts > 0), say!(ui, "average"; "평균"), &average),
        (is_league, say!(ui, "points"; "승점"), &|own| own.points().to_string()),
        (any(|own| own.tie_break.is_some()), String::new(), &|own| {
            own.tie_break.map(|why| why.say(ui)).unwrap_or_default()
        }),
    ];
    let shown = || columns.iter().filter(|(applies, ..)| *applies);
    let rows = standings.iter().map(|own| shown().map(|(.., cell)| cell(own)).collect());
    [shown().map(|(_, heading, _)| heading.clone()).collect()].into_iter().chain(rows).collect()
}

/// Each row has one player's results against the others, who are numbered as the rows are.
pub fn grid(plan: &Plan, ui: Ui) -> Vec<Vec<String>> {
    let (standings, results) = (plan.tournament.standings(), results(&plan.tournament));
    let cell = |own, other| {
        let between = |result: &&TableResult| result.pair == [own, other] || result.pair == [other, own];
        let Some(result) = results.iter().find(between) else {
            return if own == other { "" } else { "·" }.to_owned();
        };
        let (seat, is_won) = (usize::from(result.pair[1] == own), result.winner == Some(own));
        match result.played {
            None if is_won => say!(ui, "w/o"; "부전"),
            None => say!(ui, "left"; "퇴장"),
            Some(played) if plan.has_legs() => format!("{}–{}", played.legs[seat], played.legs[1 - seat]),
            Some(_) if is_won => say!(ui, "won"; "승"),
            Some(_) if result.winner.is_none() => say!(ui, "tie"; "무"),
            Some(_) => say!(ui, "lost"; "패"),
        }
    };
    let headings = [String::new(), say!(ui, "against"; "상대")]
        .into_iter()
        .chain((1..=standings.len()).map(|row| row.to_string()));
    let rows = (1..).zip(&standings).map(|(row, own): (usize, _)| {
        let cells = standings.iter().map(|other| cell(own.entrant, other.entrant));
        [row.to_string(), plan.tournament.entrant(own.entrant).say(ui)].into_iter().chain(cells).collect()
    });
    [headings.collect()].into_iter().chain(rows).collect()
}
