//! `hotseat table`

use std::io::Write;

use serde::Serialize;

use super::failure::{Result, print_message};
use super::language::{Languages, help};
use super::output::{csv_rows, json_line, table};
use crate::catalog::Plan;
use crate::cli::output::TextCell;
use crate::game::tournament::{Entrant, Format};
use crate::rules::typed::quoted;
use crate::store::{SavedTournament, Store};
use crate::text::{Say, Ui, standings, tournament as text, usage};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::TABLE_ID))]
    id: Option<String>,
    #[arg(long, help = help(usage::TABLE_JSON))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = help(usage::TABLE_CSV))]
    csv: bool,
    #[arg(long, requires = "csv", conflicts_with = "json", help = help(usage::HISTORY_EXCEL))]
    excel: bool,
}

#[derive(Serialize)]
struct Exported<'a> {
    id: &'a str,
    format: Format,
    finished: bool,
    winners: Vec<&'a str>,
    next: Option<[&'a str; 2]>,
    standings: Vec<Standing<&'a str>>,
}

#[derive(Default, Serialize)]
struct Standing<Name> {
    name: Name,
    place: usize,
    played: usize,
    won: usize,
    tied: usize,
    lost: usize,
    points: Option<usize>,
    legs_won: Option<u32>,
    legs_lost: Option<u32>,
    walkovers: usize,
    average: Option<f64>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let id = self.id.or_else(|| store.tournament_ids().into_iter().next()).ok_or(text::NONE_SAVED)?;
        let (saved, lost) = store.tournament(&id)?.ok_or_else(|| text::no_such_tournament(quoted(&id)))?;
        for lost in lost {
            print_message(lost, languages.interface);
        }
        Ok(match (self.json, self.csv) {
            (true, _) => json_line(out, &exported(&saved)),
            (_, true) => csv_rows(out, standings(&saved.plan, TextCell), self.excel),
            _ => print(out, &saved, languages.answers),
        }?)
    }
}

fn standings<'a, Name>(plan: &'a Plan, cell: fn(&'a str) -> Name) -> Vec<Standing<Name>> {
    let tournament = &plan.tournament;
    let standings = tournament.standings().into_iter().map(|own| Standing {
        name: cell(&tournament.entrant(own.entrant).name),
        place: own.place,
        played: own.played(),
        won: own.won,
        tied: own.tied,
        lost: own.lost,
        points: (tournament.format == Format::League).then_some(own.points()),
        legs_won: plan.has_legs().then_some(own.legs_won),
        legs_lost: plan.has_legs().then_some(own.legs_lost),
        walkovers: own.walkovers,
        average: own.scoring.average(),
    });
    standings.collect()
}

fn exported(saved: &SavedTournament) -> Exported<'_> {
    let tournament = &saved.plan.tournament;
    let name = |entrant: Entrant| tournament.entrant(entrant).name.as_str();
    Exported {
        id: &saved.id,
        format: tournament.format,
        finished: tournament.is_finished(),
        winners: tournament.winners().into_iter().map(name).collect(),
        next: tournament.due().first().map(|pair| pair.map(name)),
        standings: standings(&saved.plan, |name| name),
    }
}

fn print(out: &mut dyn Write, saved: &SavedTournament, ui: Ui) -> std::io::Result<()> {
    let tournament = &saved.plan.tournament;
    let due = tournament.due();
    let title = [
        saved.id.clone(),
        tournament.format.say(ui),
        saved.plan.setup.name().say(ui),
        text::progress(tournament, due.len(), ui),
    ];
    writeln!(out, "{}", title.join(" · "))?;
    let is_league = tournament.format == Format::League;
    for mut rows in [standings::table(&saved.plan, true, ui)]
        .into_iter()
        .chain(is_league.then(|| standings::grid(&saved.plan, ui)))
    {
        let headings = rows.remove(0);
        table(out, &Vec::from_iter(headings.iter().map(String::as_str)), rows)?;
        writeln!(out)?;
    }
    if let Some(&pair) = due.first() {
        writeln!(out, "{}: {}", text::NEXT.get(ui), text::pairing(tournament, pair, ui))?;
    }
    match due.get(1..).filter(|later| is_league && !later.is_empty()) {
        Some(later) => writeln!(out, "{}", text::matches_left(tournament, later, ui).replace('\u{a0}', " ")),
        None => Ok(()),
    }
}
