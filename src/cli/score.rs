//! `hotseat score`, and its answer for the Kakao game.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::Serialize;

use super::board;
use super::input::Input;
use super::options::DartsGame;
use super::output::json_line;
use crate::darts::kakao::{self, Prize, Round};
use crate::store::Setup;

#[derive(clap::Args)]
pub struct Args {
    /// One game, as '1S2D*3T' or T20 5 1; else a game on each line of --file or standard input
    throws: Vec<String>,
    /// Read a game from each line of this file
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: DartsGame,
    /// Show the sum, or each visit of a match
    #[arg(long)]
    explain: bool,
    /// Print an object for each game
    #[arg(long)]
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
    prize: Option<&'static str>,
    score: i32,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let (setup, mut input) = (self.game.setup(None)?, Input::open(&self.throws, self.file.as_deref())?);
        if matches!(&setup, Setup::Kakao(settings) if settings.players.count() > 1) {
            bail!(
                "--players: a Kakao round is one player's; put each round on a line of its own, as 1S2D*3T"
            );
        }
        let mut is_empty = true;
        while let Some((number, line)) = input.next_line()? {
            is_empty = false;
            match &setup {
                Setup::Board(settings) => {
                    let game = board::read(settings, &line).with_context(|| input.place(number))?;
                    if self.json {
                        board::print_json(out, &game)
                    } else {
                        board::print_table(out, &game, self.explain)
                    }?;
                }
                _ => self.print_round(out, &line.parse().with_context(|| input.place(number))?)?,
            }
            if input.may_wait() {
                out.flush()?;
            }
        }
        if is_empty {
            bail!("there is nothing to score; give a game, as in `hotseat score '1S2D*3T'`");
        }
        Ok(())
    }

    fn print_round(&self, out: &mut dyn Write, round: &Round) -> std::io::Result<()> {
        let throws = round.throws().iter().zip(round.scores());
        if self.json {
            let throws = throws.map(|(throw, score)| {
                let prize = throw.prize.map(|prize| if prize == Prize::Star { "star" } else { "aha" });
                ThrowAnswer {
                    throw: throw.to_string(),
                    points: throw.points(),
                    ring: throw.ring.letter(),
                    prize,
                    score,
                }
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
