//! `hotseat stats`

use std::io::{self, Write};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::failure::{Result, print_message};
use super::history::{is_called, read_history};
use super::language::{Languages, help};
use super::output::json_line;
use crate::game::Rate;
use crate::rules::typed::quoted;
use crate::stats::{Career, lifetime_records, tonight};
use crate::store::Store;
use crate::text::{Phrase, Say, Ui, history, names, records, usage};

const DAYS_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::STATS_NAME))]
    name: Option<String>,
    #[arg(long, help = help(usage::STATS_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct PlayerAnswer {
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

impl Args {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let games = read_history(store.history(), languages.interface).games;
        let mut players: Vec<_> = lifetime_records(&games).into_iter().map(|record| record.player).collect();
        // The JSON is of named players, and has no daily games.
        players.retain(|player| !(self.json && player.is_guest()));
        players.retain(|player| self.name.as_ref().is_none_or(|name| is_called(player, name)));
        match &self.name {
            Some(name) if players.is_empty() => return Err(records::no_such_player(quoted(name)).into()),
            None if players.is_empty() => print_message(records::NO_NAMES, languages.interface),
            _ => {}
        }
        let zone = TimeZone::system();
        let ui = languages.answers;
        for career in players.iter().map(|player| Career::of(player, &games, &zone)) {
            if self.json {
                json_line(out, &answer(&career))
            } else {
                print_page(out, &career, store.today(), ui)
            }?;
        }
        if !self.json && self.name.is_none() {
            let standings = records::standings(&tonight(&games, Timestamp::now()), ui);
            print_part(out, "", records::TONIGHT, standings, ui)?;
        }
        Ok(())
    }
}

fn answer(career: &Career) -> PlayerAnswer {
    let Career { record, fit, .. } = career;
    let x01 = X01 {
        darts: record.figures.scoring.darts,
        average: record.figures.scoring.average(),
        first9: record.figures.first_nine.average(),
        checkout_darts: record.figures.checkout_darts,
        checkouts: record.figures.checkouts,
        spread_mm: fit.as_ref().map(|fit| (fit.spread_mm * 10.0).round() / 10.0),
        best_aim: fit.as_ref().map(|fit| fit.best_aim().to_string()),
    };
    PlayerAnswer {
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

fn print_page(out: &mut dyn Write, career: &Career, today: Date, ui: Ui) -> io::Result<()> {
    let record = &career.record;
    writeln!(out, "{}: {}", names::in_records(&record.player).say(ui), history::counts(record, ui))?;
    let averages = Vec::from_iter(records::averages(career, ui));
    let aim = (!career.detail.landed.is_empty()).then(|| records::where_to_aim(career, ui));
    let trend = |days: &[(Date, Rate)], decimals: usize| {
        let latest = days[days.len().saturating_sub(DAYS_SHOWN)..].iter();
        latest
            .map(|(day, rate)| format!("{day}  {:.decimals$}", rate.average().unwrap_or_default()))
            .collect()
    };
    let daily = career.daily.iter().flat_map(|(days, record)| {
        [records::daily(record, today, ui)]
            .into_iter()
            .chain(days.iter().map(|day| records::against_par(day, ui)))
    });
    let parts = [
        (records::WORDS, records::words(career, ui)),
        (records::DAILY, daily.collect()),
        (records::AVERAGES, averages),
        (records::TREND, trend(&career.days, 1)),
        (records::MARKS_TREND, trend(&career.cricket_days, 2)),
        (records::DOUBLES, records::doubles(career).chunks(6).map(|row| row.join("  ")).collect()),
        (records::BOARD, Vec::from_iter(aim)),
        (records::BESTS, records::bests(record, ui)),
        (records::RIVALS, career.rivalries.iter().map(|rivalry| rivalry.say(ui)).collect()),
    ];
    parts.into_iter().try_for_each(|(title, lines)| print_part(out, "  ", title, lines, ui))?;
    writeln!(out)
}
