//! `hotseat history` and `hotseat stats`, which both read every saved game.

use std::io::{self, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::failure::{Result, print_message};
use super::flags::SuggestedValues;
use super::language::{Languages, help};
use super::output::{json_line, table};
use crate::catalog::{DART_GAMES, GameName};
use crate::game::typed::{narrow, quoted};
use crate::game::{MAX_PLAYERS, Participant, Seat};
use crate::stats::{Career, Summary, lifetime_records, tonight};
use crate::store::Store;
use crate::text::{Phrase, Say, Ui, cli, history, names, records, usage};
use crate::words::points::Day;

const AVERAGES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct History {
    #[arg(long, conflicts_with = "csv", help = help(usage::HISTORY_JSON))]
    json: bool,
    #[arg(long, help = help(usage::HISTORY_CSV))]
    csv: bool,
    #[arg(long, requires = "csv", conflicts_with = "json", help = help(usage::HISTORY_EXCEL))]
    excel: bool,
    #[arg(long, value_name = "NAME", help = help(usage::HISTORY_PLAYER))]
    player: Option<String>,
    #[arg(long, hide_possible_values = true, help = help(usage::HISTORY_GAME))]
    #[arg(value_parser = SuggestedValues::of([GameName::Words].into_iter().chain(DART_GAMES)))]
    game: Option<String>,
}

#[derive(Serialize)]
struct GameAnswer<'a> {
    id: &'a str,
    started: String,
    game: String,
    finished: bool,
    players: Vec<String>,
    moves: usize,
    result: String,
    winners: Vec<usize>,
    out: Option<usize>,
    /// Each seat's three-dart average, which only X01 has.
    averages: Vec<Option<f64>>,
    /// Each seat's total so far, which only a word chain for points has.
    scores: Option<Vec<i32>>,
}

impl History {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let wanted = match self.game.as_deref() {
            Some("words") => Some(GameName::Words),
            Some(name) => Some(name.parse()?),
            None => None,
        };
        let mut games = read_history(store, languages.interface);
        games.retain(|game| {
            let has_player = |name| game.roster.participants().iter().any(|player| is_called(player, name));
            wanted.is_none_or(|wanted| game.kind.game == wanted)
                && self.player.as_deref().is_none_or(has_player)
        });
        Ok(match (self.json, self.csv) {
            (true, _) => json_line(out, &games.iter().map(exported).collect::<Vec<_>>()),
            (_, true) => print_csv(out, &games, self.excel),
            _ => print_tables(out, &games, languages.answers),
        }?)
    }
}

/// Reads the saved games, and names on standard error those that cannot be read.
fn read_history(store: &Store, ui: Ui) -> Vec<Summary> {
    let history = store.history();
    history.unreadable.iter().for_each(|file| print_message(cli::left_as_it_is(file), ui));
    history.games
}

fn exported(game: &Summary) -> GameAnswer<'_> {
    GameAnswer {
        id: &game.id,
        started: format!("{:.0}", game.started()),
        game: game.kind.game.to_string(),
        finished: game.outcome.is_final(),
        players: game.roster.names(),
        moves: game.moves,
        result: history::result(&game.outcome, &game.roster, Ui::English),
        winners: game.outcome.winners().iter().map(|seat| seat.number()).collect(),
        out: game.outcome.knocked_out().map(Seat::number),
        averages: game.outcome.figures.iter().map(|figures| figures.scoring.average()).collect(),
        scores: game.outcome.figures.iter().map(|figures| figures.total).collect(),
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe goes first.
fn as_text(cell: String) -> String {
    if cell.starts_with(|c| matches!(narrow(c), '=' | '+' | '-' | '@')) { format!("'{cell}") } else { cell }
}

fn print_csv(out: &mut dyn Write, games: &[Summary], is_for_excel: bool) -> io::Result<()> {
    let (mark, line_end) =
        if is_for_excel { ("\u{feff}", csv::Terminator::CRLF) } else { ("", csv::Terminator::Any(b'\n')) };
    // Quotes keep a semicolon in a name from starting a new cell where semicolons are the custom.
    let mut csv = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(line_end)
        .from_writer(Vec::from(mark));
    let averages = (1..=MAX_PLAYERS).map(|seat| format!("average_{seat}"));
    csv.write_record(
        ["id", "started", "game", "finished", "players", "moves", "result"]
            .map(String::from)
            .into_iter()
            .chain(averages),
    )?;
    for game in games.iter().map(exported) {
        let cells = [
            game.id.into(),
            game.started,
            game.game,
            game.finished.to_string(),
            game.players.join(", "),
            game.moves.to_string(),
            game.result,
        ];
        let average =
            |seat| game.averages.get(seat).copied().flatten().map(|average: f64| format!("{average:.2}"));
        csv.write_record(
            cells
                .map(as_text)
                .into_iter()
                .chain((0..MAX_PLAYERS).map(|seat| average(seat).unwrap_or_default())),
        )?;
    }
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn print_tables(out: &mut dyn Write, games: &[Summary], ui: Ui) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "{}", history::NONE_SAVED.get(ui));
    }
    let zone = TimeZone::system();
    let rows = games.iter().map(|game| {
        let name = if ui == Ui::English { game.kind.game.to_string() } else { game.kind.game.say(ui) };
        let result = history::result(&game.outcome, &game.roster, ui);
        vec![game.id.clone(), game.date(&zone), name, game.roster.say(ui), result]
    });
    table(out, &history::GAME_HEADINGS.map(|heading| heading.get(ui)), rows)?;

    let mut records = lifetime_records(games);
    records.retain(|record| record.games > 0);
    if !records.is_empty() {
        writeln!(out)?;
        let rows = records.iter().map(|record| {
            let counts =
                [record.games, record.wins, record.ties, record.times_out].map(|count| count.to_string());
            let name = names::in_records(&record.player).say(ui);
            [name].into_iter().chain(counts).chain([history::bests(record, ui)]).collect()
        });
        table(out, &history::RECORD_HEADINGS.map(|heading| heading.get(ui)), rows)?;
    }
    let trends = records.iter().filter(|record| !record.averages.is_empty()).map(|record| {
        vec![
            names::in_records(&record.player).say(ui),
            history::trend(record.latest_averages(AVERAGES_SHOWN)),
        ]
    });
    let trends: Vec<_> = trends.collect();
    if !trends.is_empty() {
        writeln!(out)?;
        table(out, &history::TREND_HEADINGS.map(|heading| heading.get(ui)), trends)?;
    }
    Ok(())
}

const DAYS_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Stats {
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

/// Whether this is the player's name, or the name of their record in either language. Case does not matter.
fn is_called(player: &Participant, name: &str) -> bool {
    let wanted = name.trim().nfc().collect::<String>().to_lowercase();
    let in_records = [Ui::English, Ui::Korean].map(|ui| names::in_records(player).say(ui));
    in_records.iter().chain([&player.name]).any(|known| known.to_lowercase() == wanted)
}

impl Stats {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let games = read_history(store, languages.interface);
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

fn print_page(out: &mut dyn Write, career: &Career, today: Day, ui: Ui) -> io::Result<()> {
    let record = &career.record;
    writeln!(out, "{}: {}", names::in_records(&record.player).say(ui), history::counts(record, ui))?;
    let averages = Vec::from_iter(records::averages(career, ui));
    let aim = if averages.is_empty() { Vec::new() } else { vec![records::where_to_aim(career, ui)] };
    let days = career.days[career.days.len().saturating_sub(DAYS_SHOWN)..].iter();
    let days = days.map(|(day, scoring)| format!("{day}  {:.1}", scoring.average().unwrap_or_default()));
    let daily = career.daily.iter().flat_map(|(days, record)| {
        [records::daily(record, today, ui)]
            .into_iter()
            .chain(days.iter().map(|day| records::against_par(day, ui)))
    });
    let parts = [
        (records::WORDS, records::words(career, ui)),
        (records::DAILY, daily.collect()),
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
