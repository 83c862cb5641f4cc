//! `hotseat demo` and `hotseat quiz`. An example is read as `judge` and `score` read theirs.

use std::path::PathBuf;

use clap::ValueEnum;

use super::failure::Result;
use super::flags::Lang;
use super::language::help;
use super::{judge, score};
use crate::catalog::{GameName, Tab};
use crate::text::{Ui, usage};
use crate::tui::{Launch, QuizPlan};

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
    /// Where a pipe may bring the example, since nothing else does.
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
            Some(Subject::Words(chain)) => chain.rules(ui).map(|_| Launch::Demo(Some(GameName::Words)))?,
            Some(Subject::Darts(games)) => Launch::Demo(Some(games.setup()?.name())),
        })
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Screen {
    Words,
    Darts,
}

#[derive(clap::Args)]
pub struct Quiz {
    #[arg(help = help(usage::QUIZ_SCREEN))]
    screen: Option<Screen>,
    #[arg(long, help = help(usage::QUIZ_LANG))]
    lang: Option<Lang>,
    #[arg(long, value_name = "N", help = help(usage::QUIZ_SEED))]
    seed: Option<u64>,
}

impl Quiz {
    pub fn launch(self) -> Launch {
        let tab = self.screen.map(|screen| match screen {
            Screen::Words => Tab::Words,
            Screen::Darts => Tab::Darts,
        });
        Launch::Quiz(QuizPlan { tab, lang: self.lang.map(Lang::into_domain), seed: self.seed })
    }
}
