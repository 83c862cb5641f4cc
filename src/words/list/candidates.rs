//! Chooses the cuts that are worth scoring for a text.

use std::collections::BTreeSet;

use super::cut::{Cut, hunspell_field};
use super::entry::is_known;
use super::signs::{DELIMITERS, is_aside, is_number, own_sign, script, unmarked};
use super::{SAMPLE_ROWS, share};
use crate::game::typed::is_space;

/// A cut is tried where it would part at least this share of the lines.
const ENOUGH_LINES: f32 = 0.4;
/// Any other sign must stand in this share of the lines.
const NEARLY_EVERY_LINE: f32 = 0.8;
/// A list on one line may have a title or two.
const FEW_LINES: usize = 3;
const BETWEEN_ENTRIES: [char; 7] = [';', ',', '\t', '|', '、', '，', '·'];

/// What stands between a word and its meaning, where someone has said so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    Text(String),
    LineEnd,
    /// There are no meanings, so everything is a word.
    None,
}

impl Separator {
    /// Reads the text of `--separator`. Empty text is no separator's name.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "" => None,
            "tab" | "\\t" => Some(Self::Text("\t".into())),
            "space" => Some(Self::Text(" ".into())),
            "line" | "\\n" | "\n" => Some(Self::LineEnd),
            "none" => Some(Self::None),
            text => Some(Self::Text(text.into())),
        }
    }
}

/// What Anki or Excel declares at the top of a file.
#[derive(Default)]
pub struct Directives<'a> {
    separator: Option<String>,
    pub header: Option<&'a str>,
    /// The columns that Anki keeps for itself, counted from 0.
    pub reserved: Vec<usize>,
    /// Anki's own exports have neither titles nor a header row.
    pub is_anki: bool,
}

impl<'a> Directives<'a> {
    pub fn of(sample: &'a str) -> Self {
        let names = [
            ("tab", '\t'),
            ("comma", ','),
            ("semicolon", ';'),
            ("pipe", '|'),
            ("colon", ':'),
            ("space", ' '),
        ];
        let mut directives = Self::default();
        for line in sample.lines().filter(|line| is_aside(line)) {
            let Some((key, value)) = line.trim_start_matches('"').split_once([':', '=']) else { continue };
            match key {
                "#separator" | "sep" => {
                    let named = names.into_iter().find(|(name, _)| value.to_lowercase().starts_with(name));
                    directives.separator =
                        named.map(|(_, sign)| sign).or(value.chars().next()).map(String::from);
                }
                "#columns" => directives.header = Some(value),
                _ if key.ends_with(" column") => {
                    let number = value.trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>();
                    directives.reserved.extend(number.ok().and_then(|number| number.checked_sub(1)));
                }
                _ => {}
            }
            directives.is_anki |= matches!(key, "#html" | "#columns") || key.ends_with(" column");
        }
        directives
    }
}

fn content(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').filter(|line| !line.trim_matches(is_space).is_empty() && !is_aside(line))
}

/// Returns the start of the text, up to some way past its first content. Only this much is scored.
pub fn sample(text: &str) -> &str {
    const BYTES: usize = 1 << 16;
    let above = text.split_inclusive('\n').take_while(|line| content(line).next().is_none());
    let end = above.map(str::len).sum::<usize>() + BYTES;
    (end..text.len()).find_map(|end| text.get(..end)).unwrap_or(text)
}

/// Returns the first run of signs in the line, with its spaces. Brackets and quotes are no such signs.
fn first_run(line: &str) -> Option<&str> {
    let line = unmarked(line);
    let is_sign = |c: char| !c.is_alphanumeric() && !"()[]<>{}\"'’&（）".contains(c);
    let start = line.find(|c| is_sign(c) && c != ' ')?;
    let end = line[start..].find(|c| !is_sign(c) && c != '>').map_or(line.len(), |length| start + length);
    Some(&line[line[..start].trim_end_matches(' ').len()..end])
}

fn shared_runs(lines: &[&str]) -> Vec<Cut> {
    // A title may come first, so a few lines are asked.
    let runs: BTreeSet<&str> = lines.iter().take(FEW_LINES + 1).filter_map(|line| first_run(line)).collect();
    let is_shared = |run: &&str| {
        !run.contains(DELIMITERS) && share(lines, |line| line.contains(run)) >= NEARLY_EVERY_LINE
    };
    runs.into_iter().filter(is_shared).map(|run| Cut::Separator(run.into())).collect()
}

fn rows_of_several_lines(text: &str) -> Vec<Cut> {
    let count = content(text).count();
    let by_count = [2, 3].into_iter().filter(|per_row| count >= 2 * per_row);
    let mut cuts: Vec<_> = by_count.map(|per_row| Cut::Lines { per_row, above: count % per_row }).collect();
    if sample(text).trim().matches("\n\n").count() > 1 {
        cuts.insert(0, Cut::Paragraphs);
    }
    cuts
}

/// Offers `Words` for a list on one line, and for a typed paragraph. No export puts a space after its commas.
fn runs_of_words(lines: &[&str], may_be_paragraph: bool) -> Vec<Cut> {
    let is_run = |&sign: &char| {
        let full: Vec<_> = lines.iter().filter(|line| line.contains(sign)).collect();
        let pieces =
            full.first().map_or(0, |line| line.split(sign).filter(|piece| !piece.is_empty()).count());
        let is_paragraph = may_be_paragraph && sign == ',' && full.iter().all(|line| line.contains(", "));
        let is_alone = full.len() == 1 && lines.len() <= FEW_LINES;
        (pieces > 2 && (is_alone || is_paragraph)) || (pieces == 2 && lines.len() == 1 && sign != '\t')
    };
    let mut cuts: Vec<_> = BETWEEN_ENTRIES.into_iter().filter(is_run).map(Cut::Words).collect();
    if let [only] = lines
        && own_sign(only).is_none()
        && !is_known(only)
    {
        cuts.push(Cut::Words(' '));
    }
    cuts
}

fn cards(lines: &[&str], within: Option<&str>) -> Vec<Cut> {
    let cards_with = |between: char| {
        let line = lines.iter().take(FEW_LINES).find(|line| line.contains(between))?;
        let within = within.or(first_run(line.split(between).next()?))?;
        let has_several = line.split(between).filter(|piece| piece.contains(within)).count() > 1;
        has_several.then(|| Cut::Cards { between, within: within.into() })
    };
    BETWEEN_ENTRIES.into_iter().filter_map(cards_with).collect()
}

fn is_hunspell(lines: &[&str]) -> bool {
    let has_count = lines.first().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    let has_flags = |line: &&str| line.split_once('/').is_some_and(|(_, flags)| !is_known(flags));
    (has_count && lines.iter().any(has_flags)) || lines.iter().any(|line| hunspell_field(line).is_some())
}

fn guessed(text: &str, lines: &[&str], has_columns: bool) -> Vec<Cut> {
    let is_usual = |test: &dyn Fn(&str) -> bool| share(lines, |line| test(line)) >= ENOUGH_LINES;
    let changes_script = |line: &str| {
        let mut tokens = unmarked(line).split(' ').filter(|token| token.starts_with(char::is_alphanumeric));
        matches!(own_sign(line), None | Some(' '))
            && tokens.any(|token| is_number(token) || script(token) != script(line))
    };
    let declared =
        Directives::of(sample(text)).separator.filter(|sign| is_usual(&|line| line.contains(sign)));
    let mut cuts = runs_of_words(lines, !has_columns);
    cuts.extend(declared.map(Cut::Separator));
    // Nobody types a tab within a cell, so it need not be a line's first sign to count.
    if is_usual(&|line| line.trim_matches(is_space).contains('\t')) {
        cuts.push(Cut::Separator("\t".into()));
    } else {
        let delimiters =
            DELIMITERS.into_iter().filter(|&sign| is_usual(&|line| own_sign(line) == Some(sign)));
        cuts.extend(delimiters.map(|sign| Cut::Separator(sign.into())));
        if is_usual(&|line| unmarked(line).trim_end().contains("  ")) {
            cuts.push(Cut::Gaps);
        }
        cuts.push(Cut::FirstSign);
        if lines.len() > 1 && is_usual(&changes_script) {
            cuts.push(Cut::Scripts);
        }
        cuts.extend(shared_runs(lines));
    }
    if is_hunspell(lines) {
        cuts.push(Cut::Hunspell);
    }
    [cuts, cards(lines, None), rows_of_several_lines(text)].concat()
}

/// Returns at least one cut. Of two that score the same, the earlier is the likelier.
pub fn candidates(text: &str, is_sheet: bool, told: Option<&Separator>, has_columns: bool) -> Vec<Cut> {
    let lines: Vec<&str> = content(sample(text)).take(SAMPLE_ROWS).collect();
    match told {
        // A meaning has spaces of its own, so only the first one counts.
        Some(Separator::Text(space)) if space == " " => {
            vec![Cut::Cards { between: '\n', within: space.clone() }]
        }
        Some(Separator::Text(tab)) if tab == "\t" && is_sheet => vec![Cut::Cells],
        Some(Separator::Text(sign)) => {
            [vec![Cut::Separator(sign.clone())], cards(&lines, Some(sign))].concat()
        }
        Some(Separator::LineEnd) => {
            [rows_of_several_lines(text), vec![Cut::Lines { per_row: 2, above: 0 }]].concat()
        }
        Some(Separator::None) => {
            let sign = BETWEEN_ENTRIES.into_iter().find(|&sign| lines.iter().any(|line| line.contains(sign)));
            [runs_of_words(&lines, true), vec![Cut::Words(sign.unwrap_or('\n'))]].concat()
        }
        None if !is_sheet => guessed(text, &lines, has_columns),
        None if lines.iter().any(|line| line.contains('\t')) => {
            let in_a_row = runs_of_words(&lines, false).into_iter().filter(|cut| *cut == Cut::Words('\t'));
            in_a_row.chain([Cut::Cells]).collect()
        }
        // A sheet with one column may hold any list that was pasted into it.
        None => [vec![Cut::Cells], guessed(text, &lines, has_columns)].concat(),
    }
}
