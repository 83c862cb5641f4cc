//! `hotseat history`

use std::io::{self, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::output::{json_line, table};
use crate::game::text::narrow;
use crate::store::Store;
use crate::store::history::Summary;
use crate::store::records::records;

const AVERAGES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Print the games as a JSON array
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print the games as CSV
    #[arg(long)]
    csv: bool,
    /// With --csv: add a byte-order mark and CRLF, so that Excel reads Korean names
    #[arg(long, requires = "csv", conflicts_with = "json")]
    excel: bool,
}

#[derive(Serialize)]
struct Exported<'a> {
    id: &'a str,
    started: String,
    game: &'a str,
    finished: bool,
    players: &'a [String],
    moves: usize,
    result: &'a str,
    winners: Vec<usize>,
    out: Option<usize>,
    /// By seat, in X01.
    averages: Vec<Option<f64>>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let history = Store::from_env().history();
        for unreadable in &history.unreadable {
            super::tell(&format!("{unreadable}; it is left as it is"));
        }
        Ok(match (self.json, self.csv) {
            (true, _) => json_line(out, &history.games.iter().map(exported).collect::<Vec<_>>()),
            (_, true) => print_csv(out, &history.games, self.excel),
            _ => print_tables(out, &history.games),
        }?)
    }
}

fn exported(game: &Summary) -> Exported<'_> {
    Exported {
        id: &game.id,
        started: format!("{:.0}", game.started),
        game: &game.game,
        finished: game.finished,
        players: game.players.names(),
        moves: game.moves,
        result: &game.outcome.result,
        winners: game.outcome.winners.iter().map(|seat| seat + 1).collect(),
        out: game.outcome.out.map(|seat| seat + 1),
        averages: game.outcome.figures.iter().map(|figures| figures.average).collect(),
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
    csv.write_record(["id", "started", "game", "finished", "players", "moves", "result"])?;
    for game in games.iter().map(exported) {
        let cells = [
            game.id.into(),
            game.started,
            game.game.into(),
            game.finished.to_string(),
            game.players.join(", "),
            game.moves.to_string(),
            game.result.into(),
        ];
        csv.write_record(cells.map(as_text))?;
    }
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn print_tables(out: &mut dyn Write, games: &[Summary]) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "No game is saved yet.");
    }
    let zone = TimeZone::system();
    let rows = games.iter().map(|game| {
        vec![
            game.id.clone(),
            game.date(&zone),
            game.game.clone(),
            game.players.names().join(", "),
            game.outcome.result.clone(),
        ]
    });
    table(out, &["id", "date", "game", "players", "result"], rows)?;

    let records = records(games.iter());
    if !records.is_empty() {
        writeln!(out)?;
        let rows = records.iter().map(|it| {
            let counts = [it.games, it.wins, it.ties, it.times_out].map(|count| count.to_string());
            [it.name.clone()].into_iter().chain(counts).chain([it.bests()]).collect()
        });
        table(out, &["player", "games", "wins", "ties", "times out", "bests"], rows)?;
    }
    let trends: Vec<_> = records
        .iter()
        .filter(|it| !it.averages.is_empty())
        .map(|it| vec![it.name.clone(), it.trend(AVERAGES_SHOWN)])
        .collect();
    if !trends.is_empty() {
        writeln!(out)?;
        table(out, &["player", "X01 averages, oldest first"], trends)?;
    }
    Ok(())
}
