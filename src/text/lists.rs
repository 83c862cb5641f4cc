//! How a word list was read, for the form, `hotseat list` and the start of a game.

use super::grammar::{counted, sentence};
use super::say::{Say, Ui, en, ko};
use crate::store::ListError;
use crate::words::{ListReport, Reading, Skip, SkippedKind};

phrases! {
    READING = "Reading the list…", "목록을 읽고 있어요…";
    COLUMN = "Column", "단어 열";
    COLUMN_EXPLAINED = "The column that holds the words.", "단어가 적힌 열을 고르세요.";
    NO_COLUMN_NUMBER = "columns count from 1, as in --column 2", "열은 --column 2처럼 1부터 세어 주세요";
    ENCODING = "Encoding", "인코딩";
    ENCODING_EXPLAINED = "If letters look wrong, type the file's encoding, such as euc-kr or gbk.", "글자가 깨지면 euc-kr, gbk 같은 인코딩 이름을 입력하세요.";
    AUTOMATIC = "auto", "자동";
    WORD = "word", "단어";
    MEANING = "meaning", "뜻";
}

messages! {

    more_words(count: usize) => "… and {count} more"; "… 외 {count}개";
    skipped(kind: &SkippedKind) => "Skipped {}.", en(kind); "건너뜀: {}.", ko(kind);
}

/// The count, and where in a table the words and their meanings were found.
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

/// A sentence for what was assumed, and one for each kind of skipped line.
pub fn remarks(report: &ListReport, ui: Ui) -> Vec<String> {
    let assumed = report.assumed.iter().map(|assumed| sentence(assumed).say(ui));
    assumed.chain(report.skipped.iter().map(|kind| skipped(kind).say(ui))).collect()
}

impl Say for ListError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Text(error) => error.say(ui),
            Self::Empty { path, report } => {
                let problem = say!(ui,
                    "the file {path} holds no words; write one on each line, such as tiger";
                    "{path} 파일에 단어가 없어요. 한 줄에 하나씩 호랑이처럼 적어 주세요");
                let remarks = remarks(report, ui).join(" ");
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
        let count = say!(ui, "The list has {}.", counted(self.words, "word"); "목록에 단어가 {}개 있어요.", self.words);
        [vec![count], remarks(self, ui)].concat().join(" ")
    }
}
