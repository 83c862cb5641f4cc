//! What the history shows of each saved game.

use std::io;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::journal::id_at;
use super::{AnyLog, Saved, Store, Unreadable, disk};
use crate::darts::DARTS_IN_HAND;
use crate::darts::board::{Board, Match};
use crate::darts::kakao::{self, Kakao};
use crate::game::text::{counted, is_unprintable, listed};
use crate::game::{Game, Players, Seat};
use crate::words::{Word, WordGame};

/// One player's figures in one game. Each game has some of them.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    pub longest_word: Option<Word>,
    pub best_round: Option<i32>,
    pub average: Option<f64>,
    pub highest_finish: Option<u32>,
    pub mpr: Option<f64>,
}

/// How a game stands, or how it ended.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub result: String,
    /// Several are a tie. A game for one has none, nor has a classic word chain for three or more.
    pub winners: Vec<Seat>,
    /// The loser, where the rules name only that.
    pub out: Option<Seat>,
    pub figures: Vec<Figures>,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub id: String,
    /// The names of files that hold nothing but this game, as a sync client leaves them after a conflict.
    pub copies: Vec<String>,
    pub started: Timestamp,
    pub game: String,
    pub finished: bool,
    pub players: Players,
    pub moves: usize,
    pub outcome: Outcome,
}

impl Summary {
    pub fn date(&self, zone: &TimeZone) -> String {
        self.started.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

#[derive(Debug, Default)]
pub struct History {
    /// Newest first.
    pub games: Vec<Summary>,
    pub unreadable: Vec<Unreadable>,
}

impl Outcome {
    pub fn of(log: &AnyLog) -> Self {
        match log {
            AnyLog::Words(log) => Self::of_words(log.game()),
            AnyLog::Kakao(log) => Self::of_kakao(log.game()),
            AnyLog::Board(log) => Self::of_board(log.game()),
        }
    }

    pub fn of_words(game: &WordGame) -> Self {
        let players = &game.settings().players;
        let mut figures = vec![Figures::default(); players.count()];
        for link in game.links() {
            let longest = &mut figures[link.seat].longest_word;
            if longest.as_ref().is_none_or(|word| link.word.letter_count() > word.letter_count()) {
                *longest = Some(link.word.clone());
            }
        }
        let words = counted(game.links().len(), "word");
        let (result, out) = match (game.winner(), game.loss().filter(|_| game.is_over())) {
            (Some(winner), _) if game.settings().lives > 1 => {
                (format!("{} won, {words}", &players[winner]), None)
            }
            (_, Some(loss)) => {
                (format!("{} out [{}, {}]", &players[loss.seat], loss.seat + 1, loss.turn), Some(loss.seat))
            }
            (_, None) => (format!("unfinished, {words}"), None),
        };
        Self { result, winners: game.winner().into_iter().collect(), out, figures }
    }

    pub fn of_kakao(game: &Kakao) -> Self {
        let players = &game.settings().players;
        let mut figures = vec![Figures::default(); players.count()];
        for (visit, round) in game.throws().chunks_exact(DARTS_IN_HAND).enumerate() {
            let best = &mut figures[game.seat_of(visit)].best_round;
            *best = (*best).max(Some(kakao::total(round)));
        }
        let leaders = game.leaders();
        let names = listed(&leaders.iter().map(|&seat| &players[seat]).collect::<Vec<_>>(), "and");
        let best = game.totals().iter().max().copied().unwrap_or_default();
        let (result, winners) = match (game.is_over(), players.count(), leaders.len()) {
            (false, ..) => (format!("unfinished, {}", counted(game.throws().len(), "throw")), Vec::new()),
            (_, 1, _) => (format!("total {best}"), Vec::new()),
            (_, _, 1) => (format!("{names} won with {best}"), leaders),
            _ => (format!("{names} tied on {best}"), leaders),
        };
        Self { result, winners, out: None, figures }
    }

    pub fn of_board(game: &Match) -> Self {
        let (settings, is_x01) = (game.settings(), matches!(game.board(), Board::X01(_)));
        let stats: Vec<_> = (0..settings.players.count()).map(|seat| game.stats(seat)).collect();
        let figures = stats.iter().map(|stats| match (stats.darts, is_x01) {
            (0, _) => Figures::default(),
            (_, true) => Figures {
                average: Some(stats.average()),
                highest_finish: stats.highest_finish,
                ..Figures::default()
            },
            (_, false) => Figures { mpr: Some(stats.marks_per_round()), ..Figures::default() },
        });
        let won: Vec<String> = stats
            .iter()
            .map(|stats| if settings.sets > 1 { stats.sets } else { stats.legs }.to_string())
            .collect();
        let (result, winners) = match game.winner() {
            None => (format!("unfinished, leg {}", game.legs().len() + 1), Vec::new()),
            Some(seat) if stats.len() == 1 => {
                (format!("finished in {}", counted(stats[seat].darts as usize, "dart")), Vec::new())
            }
            Some(seat) => (format!("{} won {}", &settings.players[seat], won.join("-")), vec![seat]),
        };
        Self { result, winners, out: None, figures: figures.collect() }
    }
}

impl Store {
    /// Newest first, since an id begins with its date.
    pub(super) fn ids(&self) -> io::Result<Vec<String>> {
        let entries = match std::fs::read_dir(self.games()) {
            Err(error) if disk::is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        // Names with a leading dot are a Mac's notes about the files.
        let mut ids: Vec<String> = names
            .filter(|name| !name.starts_with('.') && !name.contains(is_unprintable))
            .filter_map(|name| Some(name.strip_suffix(".jsonl")?.to_owned()))
            .collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    pub fn history(&self) -> History {
        self.history_while(&|| true)
    }

    /// Reads every game, so it belongs off the thread that answers keys. Stops short once it is not wanted.
    pub fn history_while(&self, is_wanted: &dyn Fn() -> bool) -> History {
        let mut history = History::default();
        let ids = self.ids().map_err(|error| {
            history.unreadable.push(Unreadable { path: self.games(), problem: error.into() })
        });
        let mut renamed = Vec::new();
        for id in ids.unwrap_or_default().into_iter().take_while(|_| is_wanted()) {
            match self.load(&id) {
                Ok(Some(loaded)) if is_renamed(&id, loaded.saved.started) => renamed.push((id, loaded)),
                Ok(Some(loaded)) => history.games.push(summary(id, loaded.saved.started, &loaded.log)),
                Ok(None) => {}
                Err(unreadable) => history.unreadable.push(unreadable),
            }
        }
        renamed.sort_by_key(|(_, loaded)| std::cmp::Reverse(loaded.saved.entry_count()));
        for (id, loaded) in renamed {
            match history.games.iter_mut().find(|game| self.holds(game, &loaded.saved)) {
                Some(original) => original.copies.push(id),
                None => history.games.push(summary(id, loaded.saved.started, &loaded.log)),
            }
        }
        history.games.sort_by_key(|game| std::cmp::Reverse(game.started));
        history
    }

    fn holds(&self, game: &Summary, copy: &Saved) -> bool {
        game.started == copy.started
            && self.load(&game.id).ok().flatten().is_some_and(|loaded| loaded.saved.covers(copy))
    }
}

/// Sync clients and file managers name a copy by adding to the name of the original.
fn is_renamed(id: &str, started: Timestamp) -> bool {
    const OWN_LENGTH: usize = "20261225-094413-810".len();
    id.len() > OWN_LENGTH && id.contains(&id_at(started))
}

fn summary(id: String, started: Timestamp, log: &AnyLog) -> Summary {
    let (setup, outcome) = (log.setup(), Outcome::of(log));
    let (game, players) = (setup.game_name(), setup.players().clone());
    Summary {
        id,
        copies: Vec::new(),
        started,
        game,
        finished: log.is_over(),
        players,
        moves: log.move_count(),
        outcome,
    }
}
