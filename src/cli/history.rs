//! `hotseat history`

use std::io::{self, Write};

use jiff::tz::TimeZone;
use serde::Serialize;

use super::completions::Suggesting;
use super::failure::{Result, tell};
use super::language::{Languages, help};
use super::output::{json_line, table};
use super::stats::is_called;
use crate::catalog::{DART_GAMES, GameName};
use crate::game::typed::narrow;
use crate::game::{MAX_PLAYERS, Seat};
use crate::stats::{Summary, lifetime_records};
use crate::store::Store;
use crate::text::{Say, Ui, cli, history, names, usage};

const AVERAGES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, conflicts_with = "csv", help = help(usage::HISTORY_JSON))]
    json: bool,
    #[arg(long, help = help(usage::HISTORY_CSV))]
    csv: bool,
    #[arg(long, requires = "csv", conflicts_with = "json", help = help(usage::HISTORY_EXCEL))]
    excel: bool,
    #[arg(long, value_name = "NAME", help = help(usage::HISTORY_PLAYER))]
    player: Option<String>,
    #[arg(long, hide_possible_values = true, help = help(usage::HISTORY_GAME))]
    #[arg(value_parser = Suggesting::of([GameName::Words].into_iter().chain(DART_GAMES)))]
    game: Option<String>,
}

#[derive(Serialize)]
struct Exported<'a> {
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

impl Args {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let wanted = match self.game.as_deref() {
            Some("words") => Some(GameName::Words),
            Some(name) => Some(name.parse()?),
            None => None,
        };
        let mut history = store.history();
        history.games.retain(|game| {
            let has_player = |name| game.roster.participants().iter().any(|player| is_called(player, name));
            wanted.is_none_or(|wanted| game.contest.game == wanted)
                && self.player.as_deref().is_none_or(has_player)
        });
        for unreadable in &history.unreadable {
            tell(cli::left_as_it_is(unreadable), languages.interface);
        }
        Ok(match (self.json, self.csv) {
            (true, _) => json_line(out, &history.games.iter().map(exported).collect::<Vec<_>>()),
            (_, true) => print_csv(out, &history.games, self.excel),
            _ => print_tables(out, &history.games, languages.answers),
        }?)
    }
}

fn exported(game: &Summary) -> Exported<'_> {
    Exported {
        id: &game.id,
        started: format!("{:.0}", game.started()),
        game: game.contest.game.to_string(),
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
        let name = if ui == Ui::English { game.contest.game.to_string() } else { game.contest.game.say(ui) };
        let result = history::result(&game.outcome, &game.roster, ui);
        vec![game.id.clone(), game.date(&zone), name, game.roster.say(ui), result]
    });
    table(out, &history::GAME_HEADINGS.map(|heading| heading.get(ui)), rows)?;

    let mut records = lifetime_records(games.iter());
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
