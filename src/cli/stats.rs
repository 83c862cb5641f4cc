//! `hotseat stats`

use std::io::{self, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::failure::{Result, tell};
use super::language::{Languages, help};
use super::output::json_line;
use crate::game::Participant;
use crate::game::typed::quoted;
use crate::stats::{Career, lifetime_records, tonight};
use crate::store::Store;
use crate::text::{Phrase, Say, Ui, cli, history, names, records, usage};

const DAYS_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::STATS_NAME))]
    name: Option<String>,
    #[arg(long, help = help(usage::STATS_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    name: String,
    games: usize,
    wins: usize,
    x01: X01,
}

#[derive(Serialize)]
struct X01 {
    darts: u64,
    average: Option<f64>,
    first9: Option<f64>,
    checkout_darts: u32,
    checkouts: u32,
    spread_mm: Option<f64>,
    best_aim: Option<String>,
}

/// Whether this is the player's name, or the name of their record in either language. Case does not matter.
pub fn is_called(player: &Participant, name: &str) -> bool {
    let wanted = name.trim().nfc().collect::<String>().to_lowercase();
    let in_records = [Ui::English, Ui::Korean].map(|ui| names::in_records(player).say(ui));
    in_records.iter().chain([&player.name]).any(|known| known.to_lowercase() == wanted)
}

impl Args {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let history = store.history();
        for file in &history.unreadable {
            tell(cli::left_as_it_is(file), languages.interface);
        }
        let mut players: Vec<_> =
            lifetime_records(history.games.iter()).into_iter().map(|record| record.player).collect();
        players.retain(|player| self.name.as_ref().is_none_or(|name| is_called(player, name)));
        match &self.name {
            Some(name) if players.is_empty() => return Err(records::no_such_player(quoted(name)).into()),
            None if players.is_empty() => tell(records::NO_NAMES, languages.interface),
            _ => {}
        }
        let zone = TimeZone::system();
        let ui = languages.answers;
        for career in players.iter().map(|player| Career::of(player, &history.games, &zone)) {
            if self.json { json_line(out, &answer(&career)) } else { print_page(out, &career, ui) }?;
        }
        if !self.json && self.name.is_none() {
            let standings = records::standings(&tonight(&history.games, Timestamp::now()), ui);
            print_part(out, "", records::TONIGHT, standings, ui)?;
        }
        Ok(())
    }
}

fn answer(career: &Career) -> Answer {
    let Career { record, detail, fit, .. } = career;
    let x01 = X01 {
        darts: record.figures.scoring.darts,
        average: record.figures.scoring.average(),
        first9: record.figures.first_nine.average(),
        checkout_darts: detail.all_checkout_darts(),
        checkouts: detail.checkouts,
        spread_mm: fit.as_ref().map(|fit| (fit.spread_mm * 10.0).round() / 10.0),
        best_aim: fit.as_ref().map(|fit| fit.best_aim().to_string()),
    };
    Answer {
        name: names::in_records(&record.player).say(Ui::English),
        games: record.games,
        wins: record.wins,
        x01,
    }
}

fn print_part(
    out: &mut dyn Write,
    indent: &str,
    title: Phrase,
    lines: Vec<String>,
    ui: Ui,
) -> io::Result<()> {
    if !lines.is_empty() {
        writeln!(out, "{indent}{}", title.get(ui))?;
    }
    lines.iter().try_for_each(|line| writeln!(out, "{indent}  {}", line.replace('\u{a0}', " ")))
}

fn print_page(out: &mut dyn Write, career: &Career, ui: Ui) -> io::Result<()> {
    let record = &career.record;
    writeln!(out, "{}: {}", names::in_records(&record.player).say(ui), history::counts(record, ui))?;
    let averages = Vec::from_iter(records::averages(career, ui));
    let aim = if averages.is_empty() { Vec::new() } else { vec![records::where_to_aim(career, ui)] };
    let days = career.days[career.days.len().saturating_sub(DAYS_SHOWN)..].iter();
    let days = days.map(|(day, scoring)| format!("{day}  {:.1}", scoring.average().unwrap_or_default()));
    let parts = [
        (records::WORDS, records::words(career, ui)),
        (records::AVERAGES, averages),
        (records::TREND, days.collect()),
        (records::DOUBLES, records::doubles(career).chunks(6).map(|row| row.join("  ")).collect()),
        (records::BOARD, aim),
        (records::BESTS, records::bests(record, ui)),
        (records::RIVALS, career.rivalries.iter().map(|rivalry| rivalry.say(ui)).collect()),
    ];
    parts.into_iter().try_for_each(|(title, lines)| print_part(out, "  ", title, lines, ui))?;
    writeln!(out)
}
