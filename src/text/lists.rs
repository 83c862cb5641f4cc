//! How a word list was read, for the form, `hotseat list` and the start of a game.

use super::grammar::{counted, sentence};
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::store::ListError;
use crate::words::{Doubt, ListReport, MAX_COLUMNS, Reading, Skip, SkippedKind};

phrases! {
    READING = "Reading the list…", "목록을 읽고 있어요…";
    NO_COLUMN_NUMBER = "columns count from 1, as in --column 2", "열 번호는 1부터 시작해요. 예: --column 2";
    EMPTY_SEPARATOR = "a separator cannot be empty; use none for a list without meanings", "구분자는 비워 둘 수 없어요. 뜻이 없는 목록이면 none이라고 적어 주세요";
    AUTOMATIC = "auto", "자동";
    WORD = "word", "단어";
    MEANING = "meaning", "뜻";
}

messages! {

    list_has(count: usize) => "The list has {}.", counted(count, "word"); "목록에 단어가 {count}개 있어요.";
    more_words(count: usize) => "… and {count} more"; "… 외 {count}개";
    skipped(kind: &SkippedKind) => "Skipped {}.", en(kind); "건너뜀: {}.", ko(kind);
}

/// A thing that people can say about a list, by a flag or in a row of the form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListControl {
    Column,
    MeaningColumn,
    Separator,
    Sheet,
    Encoding,
}

impl ListControl {
    pub fn label(self) -> Phrase {
        match self {
            Self::Column => phrase("Column", "단어 열"),
            Self::MeaningColumn => phrase("Meanings", "뜻 열"),
            Self::Separator => phrase("Separator", "구분자"),
            Self::Sheet => phrase("Sheet", "시트"),
            Self::Encoding => phrase("Encoding", "인코딩"),
        }
    }

    pub fn explanation(self) -> Phrase {
        match self {
            Self::Column => phrase("The column that holds the words.", "단어가 적힌 열을 고르세요."),
            Self::MeaningColumn => phrase("The column that holds the meanings.", "뜻이 적힌 열을 고르세요."),
            Self::Separator => phrase(
                "What stands between a word and its meaning. Choose one, or type it.",
                "단어와 뜻을 나누는 기호예요. 고르거나 직접 입력하세요. line은 다음 줄, none은 뜻 없음이에요.",
            ),
            Self::Sheet => phrase("The sheet that holds the list.", "목록이 있는 시트를 고르세요."),
            Self::Encoding => phrase(
                "If letters look wrong, type the file's encoding, such as euc-kr or gbk.",
                "글자가 깨지면 euc-kr, gbk 같은 인코딩 이름을 입력하세요.",
            ),
        }
    }

    fn flag(self) -> &'static str {
        match self {
            Self::Column => "--column",
            Self::MeaningColumn => "--meaning-column",
            Self::Separator => "--separator",
            Self::Sheet => "--sheet",
            Self::Encoding => "--encoding",
        }
    }
}

/// Says what is in doubt, and names the control that settles it.
fn doubt_naming(doubt: &Doubt, name: impl Fn(ListControl) -> &'static str, ui: Ui) -> String {
    let [column, separator, sheet] =
        [ListControl::Column, ListControl::Separator, ListControl::Sheet].map(name);
    match doubt {
        Doubt::OddLine { line, text } => say!(ui,
            "Not sure: line {line}, {text}, could be read in another way. Mend it, or settle it with {separator}.";
            "확실하지 않아요. {line}번째 줄 {text}, 다르게 읽을 수도 있어요. 그 줄을 고치거나 {separator} 옵션으로 정해 주세요."),
        Doubt::OtherColumn { column: other, name } => say!(ui,
"Not sure: column {}, {name}, could also hold the words. Settle it with {column}.", other + 1;
"확실하지 않아요. {}열 {name}도 단어 열일 수 있어요. {column} 옵션으로 정해 주세요.", other + 1),
        Doubt::FewWords => say!(ui,
"Not sure: many entries do not look like words. Settle it with {separator} or {column}.";
"확실하지 않아요. 단어 같지 않은 항목이 많아요. {separator} 또는 {column} 옵션으로 정해 주세요."),
        Doubt::TooWide { line } => say!(ui,
"Not sure: line {line} goes on past column {MAX_COLUMNS}, where reading stops. Move the words to the left.";
"확실하지 않아요. {line}번째 줄이 {MAX_COLUMNS}열을 넘는데, 그 뒤는 읽지 않아요. 단어를 왼쪽으로 옮겨 주세요."),
        Doubt::OtherSheets { read, others } => say!(ui,
"Not sure: the sheet {read} was read, but not {}. Choose with {sheet}.", others.join(", ");
"확실하지 않아요. {read} 시트만 읽었어요. 다른 시트: {}. {sheet} 옵션으로 골라 주세요.", others.join(", ")),
    }
}

/// Words the doubts for the form, where a row settles each of them.
pub fn doubts_in_form(report: &ListReport, ui: Ui) -> Vec<String> {
    report.doubts.iter().map(|doubt| doubt_naming(doubt, |control| control.label().get(ui), ui)).collect()
}

impl Say for Doubt {
    fn say(&self, ui: Ui) -> String {
        doubt_naming(self, ListControl::flag, ui)
    }
}

fn remarks_and_doubts(report: &ListReport, ui: Ui) -> String {
    let doubts = report.doubts.iter().map(|doubt| doubt.say(ui));
    remarks(report, ui).into_iter().chain(doubts).collect::<Vec<_>>().join(" ")
}

/// Gives the count of words, and where in a table the words and their meanings were found.
pub fn summary(reading: &Reading, ui: Ui) -> String {
    let count = reading.report.words;
    let words = counted(count, "word");
    let named = |column: usize| (column + 1, &reading.columns[column]);
    let (number, name) = named(reading.word_column);
    match reading.meaning_column.map(named) {
        _ if reading.columns.len() == 1 => say!(ui, "{words}."; "단어 {count}개."),
        None => say!(ui, "{words} from column {number}, {name}."; "단어 {count}개: {number}열 {name}."),
        Some((other, other_name)) => say!(ui,
            "{words} from column {number}, {name}; meanings from {other}, {other_name}.";
            "단어 {count}개: {number}열 {name}, 뜻은 {other}열 {other_name}."),
    }
}

/// Returns a sentence for what was assumed, and one for each kind of skipped line.
pub fn remarks(report: &ListReport, ui: Ui) -> Vec<String> {
    let assumed = report.assumed.iter().map(|assumed| sentence(assumed).say(ui));
    assumed.chain(report.skipped.iter().map(|kind| skipped(kind).say(ui))).collect()
}

impl Say for ListError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Text(error) => error.say(ui),
            Self::SameColumn => say!(ui,
"the words and the meanings cannot be in the same column";
"단어 열과 뜻 열은 서로 달라야 해요"),
            Self::NoWorkbook { path } => say!(ui,
"the file {path} is text and has no sheets, so leave out --sheet";
"{path} 파일은 텍스트라서 시트가 없어요. --sheet 옵션을 빼 주세요"),
            Self::Empty { path, report, .. } => {
                let problem = say!(ui,
                    "the file {path} holds no words; write one on each line, such as tiger";
                    "{path} 파일에 단어가 없어요. 한 줄에 하나씩 호랑이처럼 적어 주세요");
                let remarks = remarks_and_doubts(report, ui);
                if remarks.is_empty() { problem } else { format!("{problem}. {remarks}") }
            }
            Self::NoColumn { path, asked, columns } => say!(ui,
                "the file {path} has {}, so there is no column {asked}; count from the left, as in --column 1", counted(*columns, "column");
                "{path} 파일에는 열이 {columns}개라서 {asked}번째 열이 없어요. --column 1처럼 왼쪽부터 세어 주세요"),
        }
    }
}

impl Say for Skip {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Title => say!(ui, "is a title"; "제목이에요"),
            Self::Header => say!(ui, "is a header"; "머리글이에요"),
            Self::Empty => say!(ui, "has nothing in the column of words"; "단어 칸이 비어 있어요"),
            Self::Number => say!(ui, "is a number"; "숫자예요"),
            Self::TooShort => say!(ui, "has only one letter"; "한 글자예요"),
            Self::TooLong => say!(ui, "has more than 50 letters"; "50글자가 넘어요"),
            Self::Sentence => say!(ui, "is a sentence"; "문장이에요"),
            Self::NotLetters => say!(ui, "holds a digit or a sign"; "숫자나 기호가 들어 있어요"),
            Self::Repeat => say!(ui, "is on the list already"; "이미 목록에 있어요"),
        }
    }
}

impl Say for SkippedKind {
    fn say(&self, ui: Ui) -> String {
        let Self { skip, count, first_line: line, first_text: text } = self;
        let reason = skip.say(ui);
        match count - 1 {
            0 => say!(ui, "line {line}: {text} {reason}"; "{line}번째 줄 {text}, {reason}"),
            more => say!(ui,
                "line {line} and {more} more: {text} {reason}";
                "{line}번째 줄 {text} 외 {more}개, {reason}"),
        }
    }
}

impl Say for ListReport {
    fn say(&self, ui: Ui) -> String {
        format!("{} {}", list_has(self.words).say(ui), remarks_and_doubts(self, ui))
    }
}
