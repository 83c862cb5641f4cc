//! `hotseat rename`

use std::io::Write;

use super::failure::Result;
use super::language::{Languages, help};
use crate::rules::typed::quoted;
use crate::store::Store;
use crate::text::{Say, records, rename, usage};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::RENAME_OLD))]
    old: String,
    #[arg(help = help(usage::RENAME_NEW))]
    new: String,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, store: &Store, languages: Languages) -> Result<()> {
        let renaming = store.plan_renaming(&self.old, &self.new)?;
        if renaming.is_empty() {
            return Err(records::no_such_player(quoted(&self.old)).into());
        }
        store.rename(&renaming, || {})?;
        let (games, old, new) = (renaming.games(), renaming.old.name, renaming.new.name);
        Ok(writeln!(out, "{}", rename::done(old, new, games).say(languages.answers))?)
    }
}
