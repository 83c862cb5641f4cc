//! Checks many files at once, with a line for each and a summary.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use tiny_sort::stable::{sort, sort_by_key};
use unicode_width::UnicodeWidthStr;

use super::interrupt::Interrupt;
use super::language::Language;
use super::progress::Progress;
use super::report;
use crate::cli::failure::{Result, print_message};
use crate::lesson::exercise::Report;
use crate::text::{Say, Ui, check, slips};

/// Tools make these, and no learner's work is in them.
const SKIPPED: [&str; 5] =
    ["node_modules", "__pycache__", "__MACOSX", "module-info.java", "package-info.java"];
const MOST_SLIPS: usize = 5;

/// Adds the files in a folder and in the folders below it.
fn add_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(b".") || SKIPPED.iter().any(|&skipped| name == skipped) {
            continue;
        } else if entry.file_type()?.is_dir() {
            add_files(&entry.path(), files)?;
        } else {
            files.push(entry.path());
        }
    }
    Ok(())
}

/// The files that were named and the solutions in the folders that were, in the order of their names.
fn solutions(paths: &[PathBuf], ui: Ui) -> Result<Vec<PathBuf>> {
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| path.is_dir());
    let mut others = Vec::new();
    folders.iter().try_for_each(|folder| add_files(folder, &mut others))?;
    files.extend(others.extract_if(.., |path| Language::of(path).is_some()));
    if let Some(first) = others.iter().min() {
        print_message(check::left_out(first.display().to_string(), others.len()), ui);
    }
    sort(&mut files);
    files.dedup();
    if files.is_empty() { Err(check::no_files(paths[0].display().to_string()).into()) } else { Ok(files) }
}

/// Returns the highest of the files' own exit codes.
pub fn run(
    paths: &[PathBuf],
    examine: impl Fn(&Path) -> Result<Report> + Sync,
    interrupt: &Interrupt,
    is_json: bool,
    out: &mut dyn Write,
    ui: Ui,
) -> Result<u8> {
    let files = solutions(paths, ui)?;
    let width = files.iter().map(|file| file.to_string_lossy().width()).max().unwrap_or(0);
    let of_errors = if is_json { Ui::English } else { ui };
    let next = AtomicUsize::new(0);
    let mut printed = Vec::new();
    std::thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; std::thread::available_parallelism().map_or(1, usize::from)] {
            let (files, next, examine) = (&files, &next, &examine);
            scope.spawn(move || {
                let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                places.take_while(|&place| place < files.len() && !interrupt.has_come()).try_for_each(
                    |place| {
                        sender
                            .send((
                                place,
                                examine(&files[place]).map_err(|failure| failure.message(of_errors)),
                            ))
                            .ok()
                    },
                )
            });
        }
        let (mut waiting, mut progress) = (BTreeMap::new(), Progress::new(ui));
        for (place, report) in finished.iter().take_while(|_| !interrupt.has_come()) {
            waiting.insert(place, report);
            progress.clear();
            while let Some(report) = waiting.remove(&printed.len()) {
                let (file, shown) = (&files[printed.len()], report.as_ref().map_err(String::clone));
                match is_json {
                    true => report::print_json(out, Some(file), shown)?,
                    false => report::print_line(out, file, width, shown, ui)?,
                }
                printed.push(report);
            }
            out.flush()?;
            progress.show(check::files_done(printed.len() + waiting.len(), files.len()));
        }
        io::Result::Ok(())
    })?;
    let codes =
        printed.iter().map(|report| report.as_ref().map_or(2, |report| report.finding.is_some().into()));
    if !is_json {
        writeln!(
            out,
            "\n{}",
            check::class_passed(codes.clone().filter(|&code| code == 0).count(), files.len()).say(ui)
        )?;
        print_commonest_slips(out, printed.iter().flatten(), ui)?;
    }
    Ok(codes.max().unwrap_or(0))
}

/// Slips that share a sentence are counted together.
fn print_commonest_slips<'a>(
    out: &mut dyn Write,
    reports: impl Iterator<Item = &'a Report>,
    ui: Ui,
) -> io::Result<()> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for &slip in reports.flat_map(|report| &report.finding).flat_map(|finding| &finding.slips) {
        *counts.entry(slips::slip(slip).get(ui)).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    sort_by_key(&mut counts, |&(_, count)| std::cmp::Reverse(count));
    if !counts.is_empty() {
        writeln!(out, "{}", check::COMMONEST_SLIPS.get(ui))?;
    }
    counts.iter().take(MOST_SLIPS).try_for_each(|(sentence, count)| writeln!(out, "{count:>4} × {sentence}"))
}
