//! `hotseat table`

use std::io::Write;

use serde::Serialize;

use super::failure::{Result, print_message};
use super::language::{Languages, help};
use super::output::{json_line, table};
use crate::game::tournament::{Entrant, Format};
use crate::game::typed::quoted;
use crate::store::{SavedTournament, Store};
use crate::text::{Say, Ui, tournament as text, usage};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::TABLE_ID))]
    id: Option<String>,
    #[arg(long, help = help(usage::TABLE_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct Exported<'a> {
    id: &'a str,
    format: Format,
    finished: bool,
    winners: Vec<&'a str>,
    next: Option<[&'a str; 2]>,
    standings: Vec<Standing<'a>>,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    place: usize,
    played: usize,
    won: usize,
    tied: usize,
    lost: usize,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let id = self.id.or_else(|| store.tournament_ids().into_iter().next()).ok_or(text::NONE_SAVED)?;
        let (saved, lost) = store.tournament(&id)?.ok_or_else(|| text::no_such_tournament(quoted(&id)))?;
        for lost in lost {
            print_message(lost, languages.interface);
        }
        Ok(if self.json { json_line(out, &exported(&saved)) } else { print(out, &saved, languages.answers) }?)
    }
}

fn exported(saved: &SavedTournament) -> Exported<'_> {
    let tournament = &saved.plan.tournament;
    let name = |entrant: Entrant| tournament.entrant(entrant).name.as_str();
    let standings = tournament.standings().into_iter().map(|own| Standing {
        name: name(own.entrant),
        place: own.place,
        played: own.played(),
        won: own.won,
        tied: own.tied,
        lost: own.lost,
    });
    Exported {
        id: &saved.id,
        format: tournament.format,
        finished: tournament.is_finished(),
        winners: tournament.winners().into_iter().map(name).collect(),
        next: tournament.due().first().map(|pair| pair.map(name)),
        standings: standings.collect(),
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
    let mut rows = text::rows(tournament, ui);
    let headings = rows.remove(0);
    table(out, &headings.iter().map(String::as_str).collect::<Vec<_>>(), rows)?;
    match due.first() {
        Some(&pair) => writeln!(out, "{}: {}", text::NEXT.get(ui), text::pairing(tournament, pair, ui)),
        None => Ok(()),
    }
}
