//! `hotseat list` shows how a word list is read.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::failure::{Result, print_message};
use super::flags::{EncodingFlag, ListFlags};
use super::language::{Languages, help};
use super::output::{json_line, table};
use crate::store::read_word_list;
use crate::text::{Say, Ui, cli, export, files, lists, usage};
use crate::words::Reading;

const WORDS_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::LIST_FILE))]
    file: PathBuf,
    #[command(flatten)]
    list: ListFlags,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[arg(long, help = help(usage::LIST_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    words: Vec<Entry<'a>>,
    skipped: Vec<SkippedLine>,
    sure: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    word: &'a str,
    meaning: Option<&'a str>,
}

#[derive(Serialize)]
struct SkippedLine {
    line: u32,
    reason: &'static str,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, languages: Languages) -> Result<()> {
        let ui = languages.interface;
        let reading =
            read_word_list(&self.file, &self.list.options(self.encoding.decoding(None, ui)))?.reading;
        let file = files::verbatim(self.file.display());
        let print_doubts =
            || reading.report.doubts.iter().for_each(|doubt| print_message(cli::at(&file, doubt), ui));
        if self.json {
            if let Some(assumed) = &reading.report.assumed {
                print_message(cli::at(&file, assumed), ui);
            }
            print_doubts();
            json_line(out, &answer(&reading))?;
        } else {
            print(out, &reading, languages.answers)?;
            // The doubts come last, where they cannot scroll away.
            out.flush()?;
            print_doubts();
        }
        Ok(())
    }
}

fn answer(reading: &Reading) -> Answer<'_> {
    let words = reading
        .entries
        .iter()
        .map(|entry| Entry { word: entry.word.text(), meaning: entry.meaning.as_deref() });
    let skipped =
        reading.skipped_lines.iter().map(|&(line, skip)| SkippedLine { line, reason: export::skip(skip) });
    Answer { words: words.collect(), skipped: skipped.collect(), sure: reading.report.is_sure() }
}

fn print(out: &mut dyn Write, reading: &Reading, ui: Ui) -> io::Result<()> {
    writeln!(out, "{}", lists::summary(reading, ui))?;
    let first = reading.entries.iter().take(WORDS_SHOWN);
    let rows = first.map(|entry| vec![entry.word.to_string(), entry.meaning.clone().unwrap_or_default()]);
    table(out, &[lists::WORD.get(ui), lists::MEANING.get(ui)], rows)?;
    if let more @ 1.. = reading.entries.len().saturating_sub(WORDS_SHOWN) {
        writeln!(out, "{}", lists::more_words(more).say(ui))?;
    }
    lists::remarks(&reading.report, ui).iter().try_for_each(|remark| writeln!(out, "{remark}"))
}
