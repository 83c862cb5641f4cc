//! `hotseat history`

use std::collections::HashMap;
use std::io::{self, Write};

use jiff::tz::TimeZone;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::failure::{Result, print_message};
use super::flags::SuggestedValues;
use super::language::{Languages, help};
use super::output::{csv_rows, json_line, table};
use crate::catalog::{DART_GAMES, GameName};
use crate::cli::output::TextCell;
use crate::game::{Achievement, Participant, Rate, Seat};
use crate::stats::Summary;
use crate::store::{History, SavedTournament, Store};
use crate::text::{Say, Ui, cli, history, names, usage};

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
    /// Each seat's total so far, in Kakao darts and in a word chain for points.
    scores: Option<Vec<i32>>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let wanted = match self.game.as_deref() {
            Some("words") => Some(GameName::Words),
            Some(name) => Some(name.parse()?),
            None => None,
        };
        let History { mut games, tournaments, .. } =
            read_history(store.with_tournaments(store.history()), languages.interface);
        games.retain(|game| {
            let has_player = |name| game.roster.participants().iter().any(|player| is_called(player, name));
            wanted.is_none_or(|wanted| game.kind.game == wanted)
                && self.player.as_deref().is_none_or(has_player)
        });
        Ok(match (self.json, self.csv) {
            (true, _) => json_line(out, &games.iter().map(exported).collect::<Vec<_>>()),
            (_, true) => print_csv(out, &games, &tournaments, self.excel),
            _ => print_table(out, &games, languages.answers),
        }?)
    }
}

/// Names on standard error the files that could not be read.
pub fn read_history(history: History, ui: Ui) -> History {
    history.unreadable.iter().for_each(|file| print_message(cli::left_as_it_is(file), ui));
    history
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

/// One player in one game. The names of the fields are the header of the CSV.
#[derive(Default, Serialize)]
struct PlayerRow<'a> {
    id: TextCell<'a>,
    started: String,
    game: String,
    finished: bool,
    tournament: Option<TextCell<'a>>,
    seat: usize,
    player: TextCell<'a>,
    place: Option<usize>,
    won: Option<bool>,
    score: Option<i32>,
    legs: Option<u32>,
    darts: Option<u32>,
    average: Option<f64>,
    first9: Option<f64>,
    visits_180: Option<u32>,
    top_finish: Option<u32>,
    checkout_darts: Option<u32>,
    checkouts: Option<u32>,
    mpr: Option<f64>,
}

fn player_row<'a>(game: &'a Summary, seat: Seat, tournament: Option<&'a str>) -> PlayerRow<'a> {
    let (outcome, figures) = (&game.outcome, &game.outcome.figures[seat]);
    let above = outcome.placed_above(seat);
    let team_size = game.roster.count() / game.roster.side_count();
    let rounded = |rate: Rate| rate.average().map(|average| (average * 100.0).round() / 100.0);
    let final_score =
        if let Some(Achievement::Points(points)) = figures.achievement { Some(points) } else { None };
    let if_counted = |count| (figures.checkout_darts > 0).then_some(count);
    PlayerRow {
        id: TextCell(&game.id),
        started: format!("{:.0}", game.started()),
        game: game.kind.game.to_string(),
        finished: outcome.is_final(),
        tournament: tournament.map(TextCell),
        seat: seat.number(),
        player: TextCell(&game.roster[seat].name),
        place: above.map(|above| 1 + above / team_size),
        won: (!outcome.winners().is_empty()).then(|| above == Some(0) && !outcome.is_tie(&game.roster)),
        score: figures.total.or(final_score),
        legs: figures.legs,
        darts: (figures.darts > 0).then_some(figures.darts),
        average: rounded(figures.scoring),
        first9: rounded(figures.first_nine),
        visits_180: (figures.scoring.darts > 0).then_some(figures.maximums),
        top_finish: figures.highest_finish,
        checkout_darts: if_counted(figures.checkout_darts),
        checkouts: if_counted(figures.checkouts),
        mpr: rounded(figures.marking),
    }
}

fn print_csv(
    out: &mut dyn Write,
    games: &[Summary],
    tournaments: &[SavedTournament],
    is_for_excel: bool,
) -> io::Result<()> {
    let tournament_of: HashMap<&str, &str> =
        tournaments.iter().flat_map(|saved| saved.games().map(|game| (game, saved.id.as_str()))).collect();
    let rows = games.iter().flat_map(|game| {
        let tournament = tournament_of.get(game.id.as_str()).copied();
        game.roster.seats().map(move |seat| player_row(game, seat, tournament))
    });
    csv_rows(out, rows, is_for_excel)
}

fn print_table(out: &mut dyn Write, games: &[Summary], ui: Ui) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "{}", history::NONE_SAVED.get(ui));
    }
    let zone = TimeZone::system();
    let rows = games.iter().map(|game| {
        let name = if ui == Ui::English { game.kind.game.to_string() } else { game.kind.game.say(ui) };
        let result = history::result(&game.outcome, &game.roster, ui);
        vec![game.id.clone(), game.date(&zone), name, game.roster.say(ui), result]
    });
    table(out, &history::GAME_HEADINGS.map(|heading| heading.get(ui)), rows)
}

/// Whether this is the player's name, or the name of their record in either language. Case does not matter.
pub fn is_called(player: &Participant, name: &str) -> bool {
    let wanted = name.trim().nfc().collect::<String>().to_lowercase();
    let in_records = [Ui::English, Ui::Korean].map(|ui| names::in_records(player).say(ui));
    in_records.iter().chain([&player.name]).any(|known| known.to_lowercase() == wanted)
}
