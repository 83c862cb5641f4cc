//! `hotseat score`, for Kakao darts and for the games at the board.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::failure::Result;
use super::flags::{DartFlags, EncodingFlag, OfScore};
use super::input::answer_each_line;
use super::language::{Languages, help};
use super::output::{json_line, table};
use crate::catalog::{Key, Settings, Setup, Value};
use crate::darts::kakao::{self, Round};
use crate::darts::matches::{self, Figure, Match};
use crate::darts::{Ending, Score};
use crate::game::{Game, Prize, Seat};
use crate::lesson::{BoardLesson, Lesson, RoundLesson};
use crate::text::{Say, Ui, cli, export, scorer, usage};

// The demo shares these arguments. This is not a doc comment, because clap would show that as help.
#[derive(clap::Args)]
pub struct Games {
    #[arg(help = help(usage::SCORE_THROWS))]
    throws: Vec<String>,
    #[arg(long, help = help(usage::SCORE_FILE))]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    game: DartFlags<OfScore>,
    #[command(flatten)]
    encoding: EncodingFlag,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    #[arg(long, help = help(usage::SCORE_EXPLAIN))]
    explain: bool,
    #[arg(long, help = help(usage::SCORE_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct RoundAnswer {
    total: i32,
    throws: Vec<ThrowAnswer>,
}

#[derive(Serialize)]
struct ThrowAnswer {
    throw: String,
    points: u32,
    ring: char,
    prize: Option<Prize>,
    score: i32,
}

enum Scored<'a> {
    Round(Round),
    Match(&'a Match),
}

impl Games {
    pub fn is_given(&self) -> bool {
        !self.throws.is_empty() || self.file.is_some()
    }

    pub fn setup(&self) -> Result<Setup> {
        Ok(self.game.request()?.resolve(0)?)
    }

    /// Scores each line, and passes the game to `take`.
    fn read(
        &self,
        ui: Ui,
        visits: Visits,
        out: &mut dyn Write,
        mut take: impl FnMut(Scored, &mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let setup = self.setup()?;
        if matches!(setup.settings(), Settings::Kakao(settings) if settings.roster.count() > 1 || settings.rounds > 1)
        {
            return Err(cli::ONE_ROUND_A_LINE.into());
        } else if setup.value(Key::Numbers) == Some(Value::Unset) {
            return Err(cli::NEEDS_NUMBERS.into());
        }
        let decoding = self.encoding.decoding(None, ui);
        let mut is_empty = true;
        answer_each_line((&self.throws, self.file.as_deref()), decoding, ui, out, |line, out| {
            is_empty = false;
            Ok(match setup.settings() {
                Settings::Board(settings) => take(Scored::Match(&read_match(settings, line, visits)?), out),
                _ if self.throws.is_empty() => take(Scored::Round(line.parse()?), out),
                _ => take(Scored::Round(line.parse().map_err(cli::in_a_shell)?), out),
            }?)
        })?;
        if is_empty { Err(cli::NOTHING_TO_SCORE.into()) } else { Ok(()) }
    }

    pub fn lessons(&self, ui: Ui) -> Result<Vec<Lesson>> {
        let setup = self.setup()?;
        let mut lessons = Vec::new();
        self.read(ui, Visits::Kept, &mut io::sink(), |scored, _| {
            lessons.push(match scored {
                Scored::Round(round) => Lesson::Round(RoundLesson::new(round)),
                Scored::Match(game) => Lesson::Board(BoardLesson::of(setup.clone(), game).into()),
            });
            Ok(())
        })?;
        Ok(lessons)
    }
}

impl Args {
    pub fn run(self, out: &mut dyn Write, languages: Languages) -> Result<()> {
        let visits = if self.explain && !self.json { Visits::Kept } else { Visits::Forgotten };
        self.games.read(languages.interface, visits, out, |scored, out| match scored {
            Scored::Round(round) => self.print_round(out, &round),
            Scored::Match(game) if self.json => print_match_json(out, game),
            Scored::Match(game) => print_match_table(out, game, self.explain, languages.answers),
        })
    }

    fn print_round(&self, out: &mut dyn Write, round: &Round) -> io::Result<()> {
        let throws = round.throws().iter().zip(round.scores());
        if self.json {
            let throws = throws.map(|(throw, score)| ThrowAnswer {
                throw: throw.to_string(),
                points: throw.points(),
                ring: throw.ring.letter(),
                prize: throw.prize,
                score,
            });
            return json_line(out, &RoundAnswer { total: round.total(), throws: throws.collect() });
        }
        writeln!(out, "{}", round.total())?;
        if self.explain {
            let terms: Vec<String> =
                (0..throws.len()).map(|index| kakao::arithmetic(round.throws(), index)).collect();
            let scores = round.scores().map(|score| score.to_string()).join(" + ").replace("+ -", "- ");
            writeln!(out, "{round} = {} = {scores} = {}", terms.join(" + "), round.total())?;
        }
        Ok(())
    }
}

/// The longest match whose visits are kept. Its table takes about 130 MiB to lay out.
const MAX_KEPT_ENTRIES: usize = 250_000;

/// Whether a match keeps its visits to show them, or forgets them to save memory.
#[derive(Clone, Copy, PartialEq)]
enum Visits {
    Kept,
    Forgotten,
}

/// Plays the scores on one line as a match.
fn read_match(settings: &matches::Settings, line: &str, visits: Visits) -> Result<Match> {
    let mut game = Match::new(settings.clone());
    for (number, score) in (1..).zip(Score::read_all(line)) {
        score.and_then(|score| game.apply(&score)).map_err(|error| cli::at(cli::entry(number), error))?;
        if visits == Visits::Forgotten {
            game.forget_visits();
        } else if number > MAX_KEPT_ENTRIES {
            return Err(cli::too_long_to_show(MAX_KEPT_ENTRIES).into());
        }
    }
    if game.current().moves().end == 0 { Err(cli::NO_DARTS.into()) } else { Ok(game) }
}

#[derive(Serialize)]
struct MatchAnswer<'a> {
    winner: Option<usize>,
    /// This is left out for a game that is played in legs, which cannot tie.
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: Option<Vec<usize>>,
    to_throw: Option<usize>,
    players: Vec<Player<'a>>,
}

/// One player's figures. The game's profile says which it gives.
struct Player<'a>(&'a Match, Seat);

impl Serialize for Player<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Self(game, seat) = *self;
        let profile = game.profile();
        serializer.collect_map(profile.exported.iter().map(|&column| {
            let value = match game.figure(seat, column) {
                Figure::Count(count) => count.into(),
                Figure::Average(number) | Figure::Percent(number) => number.into(),
                Figure::NotYet => serde_json::Value::Null,
            };
            (export::field(column, profile.measure), value)
        }))
    }
}

fn print_match_json(out: &mut dyn Write, game: &Match) -> io::Result<()> {
    let outcome = game.outcome();
    let winners: Vec<usize> = outcome.first_placed().iter().map(|seat| seat.number()).collect();
    let answer = MatchAnswer {
        winner: if outcome.is_tie(game.roster()) { None } else { winners.first().copied() },
        winners: (!game.profile().has_legs).then_some(winners),
        to_throw: game.to_move().map(Seat::number),
        players: game.roster().seats().map(|seat| Player(game, seat)).collect(),
    };
    json_line(out, &answer)
}

fn print_match_table(out: &mut dyn Write, game: &Match, with_visits: bool, ui: Ui) -> io::Result<()> {
    let roster = game.roster();
    let profile = game.profile();
    let columns = profile.exported.iter().map(|&column| match ui {
        Ui::English => export::field(column, profile.measure),
        Ui::Korean => scorer::column(column, profile.measure).get(ui),
    });
    let heading: Vec<&str> = [cli::PLAYER.get(ui)].into_iter().chain(columns).collect();
    let rows = roster.seats().map(|seat| {
        let figures = profile.exported.iter().map(|&column| game.figure(seat, column).spelled(2));
        [roster[seat].say(ui)].into_iter().chain(figures).collect()
    });
    table(out, &heading, rows)?;
    writeln!(out, "{}", cli::match_stands(&game.outcome(), game.to_move(), roster, ui))?;
    if !with_visits {
        return Ok(());
    }
    let visits = game.begun_visits().map(|visit| {
        let ending = match visit.ending {
            _ if visit.ruling().is_some() => String::new(),
            Some(Ending::Bust) => cli::BUST.say(ui),
            Some(Ending::Leg(Some(_))) if profile.has_legs && !game.won_legs()[visit.leg].is_on_score => {
                cli::GAME_SHOT.say(ui)
            }
            _ => String::new(),
        };
        let leg = (visit.leg + 1).to_string();
        vec![
            leg,
            roster[visit.seat].say(ui),
            visit.spelled(),
            visit.points.to_string(),
            visit.standing.to_string(),
            ending,
        ]
    });
    table(out, &cli::VISIT_HEADINGS.map(|heading| heading.get(ui)), visits)
}
