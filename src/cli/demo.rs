//! `hotseat demo` and `hotseat quiz`. An example is read as `judge` and `score` read theirs.

use std::path::PathBuf;

use super::failure::Result;
use super::language::help;
use super::{flags, judge, score};
use crate::catalog::{GameName, Tab};
use crate::text::{Ui, usage};
use crate::tui::{Launch, QuizPlan};
use crate::words::Lang;

#[derive(clap::Args)]
pub struct Demo {
    #[command(subcommand)]
    subject: Option<Subject>,
}

#[derive(clap::Subcommand)]
enum Subject {
    #[command(about = help(usage::DEMO_WORDS))]
    Words(judge::Chain),
    #[command(about = help(usage::DEMO_DARTS))]
    Darts(score::Games),
}

impl Demo {
    /// Returns the `--file` argument if no example was given, so that the caller can point it at a pipe.
    pub fn unnamed_file(&mut self) -> Option<&mut Option<PathBuf>> {
        match self.subject.as_mut()? {
            Subject::Words(chain) => (!chain.is_given()).then_some(&mut chain.file),
            Subject::Darts(games) => (!games.is_given()).then_some(&mut games.file),
        }
    }

    pub fn launch(self, ui: Ui) -> Result<Launch> {
        Ok(match self.subject {
            None => Launch::Demo(None),
            Some(Subject::Words(chain)) if chain.is_given() => {
                Launch::Examples(Tab::Words, vec![chain.lesson(ui)?])
            }
            Some(Subject::Darts(games)) if games.is_given() => {
                Launch::Examples(Tab::Darts, games.lessons(ui)?)
            }
            Some(Subject::Words(chain)) => {
                // The scenes do not use the flags, but bad ones are still refused.
                chain.rules(ui)?;
                Launch::Demo(Some(GameName::Words))
            }
            Some(Subject::Darts(games)) => Launch::Demo(Some(games.setup()?.name())),
        })
    }
}

#[derive(clap::Args)]
pub struct Quiz {
    #[arg(value_parser = flags::screen(), help = help(usage::QUIZ_SCREEN))]
    screen: Option<Tab>,
    #[arg(long, value_parser = flags::lang(), help = help(usage::QUIZ_LANG))]
    lang: Option<Lang>,
    #[arg(long, value_name = "N", help = help(usage::QUIZ_SEED))]
    seed: Option<u64>,
}

impl Quiz {
    pub fn launch(self) -> Launch {
        Launch::Quiz(QuizPlan { tab: self.screen, lang: self.lang, seed: self.seed })
    }
}
