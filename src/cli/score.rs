//! `hotseat score`, and its answer for the Kakao game.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::failure::{Failure, Result};
use super::flags::{DartFlags, EncodingFlag};
use super::input::Input;
use super::language::{Languages, help};
use super::option_flags::OfScore;
use super::output::json_line;
use super::score_match;
use super::score_match::Visits;
use crate::catalog::{Key, Settings, Setup, Value};
use crate::darts::kakao::{self, Round};
use crate::darts::matches::Match;
use crate::game::Prize;
use crate::lesson::{BoardLesson, Lesson, RoundLesson};
use crate::store::text_file::Decoding;
use crate::text::{Ui, cli, usage};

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
struct Answer {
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

    /// Scores each line and passes the game to `take`. Its second argument says whether reading the next line may
    /// block, in which case the output should be flushed.
    fn read(
        &self,
        ui: Ui,
        visits: Visits,
        mut take: impl FnMut(Scored, bool) -> std::io::Result<()>,
    ) -> Result<()> {
        let setup = self.setup()?;
        if matches!(setup.settings(), Settings::Kakao(settings) if settings.roster.count() > 1 || settings.rounds > 1)
        {
            return Err(cli::ONE_ROUND_A_LINE.into());
        } else if setup.value(Key::Numbers) == Some(Value::Unset) {
            return Err(cli::NEEDS_NUMBERS.into());
        }
        let decoding = Decoding { is_line_by_line: true, ..self.encoding.decoding(None, ui) };
        let mut input = Input::open(&self.throws, self.file.as_deref(), decoding, ui)?;
        let mut is_empty = true;
        while let Some((number, line)) = input.next_line()? {
            is_empty = false;
            if let Settings::Board(settings) = setup.settings() {
                let game = score_match::read(settings, &line, visits)
                    .map_err(|cause| cli::at(input.place(number), cause))?;
                take(Scored::Match(&game), input.may_wait())?;
            } else {
                let round = line.parse().map_err(|error| {
                    let error = cli::at(input.place(number), error);
                    if self.throws.is_empty() { Failure::from(error) } else { cli::in_a_shell(error).into() }
                })?;
                take(Scored::Round(round), input.may_wait())?;
            }
        }
        if is_empty { Err(cli::NOTHING_TO_SCORE.into()) } else { Ok(()) }
    }

    pub fn lessons(&self, ui: Ui) -> Result<Vec<Lesson>> {
        let setup = self.setup()?;
        let mut lessons = Vec::new();
        self.read(ui, Visits::Kept, |scored, _| {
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
        self.games.read(languages.interface, visits, |scored, may_wait| {
            match scored {
                Scored::Round(round) => self.print_round(out, &round),
                Scored::Match(game) if self.json => score_match::print_json(out, game),
                Scored::Match(game) => score_match::print_table(out, game, self.explain, languages.answers),
            }?;
            if may_wait { out.flush() } else { Ok(()) }
        })
    }

    fn print_round(&self, out: &mut dyn Write, round: &Round) -> std::io::Result<()> {
        let throws = round.throws().iter().zip(round.scores());
        if self.json {
            let throws = throws.map(|(throw, score)| ThrowAnswer {
                throw: throw.to_string(),
                points: throw.points(),
                ring: throw.ring.letter(),
                prize: throw.prize,
                score,
            });
            return json_line(out, &Answer { total: round.total(), throws: throws.collect() });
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
