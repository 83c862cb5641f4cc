//! Why a file could not be read or saved, and what was assumed in order to read it.

use std::io::ErrorKind;

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

use super::grammar::counted;
use super::say::{Say, Ui};
use crate::rules::typed::printable;
use crate::store::text_file::{Origin, TextError, TextProblem};
use crate::store::{Damage, DiskError, Document, Lost, Problem, Unreadable, Unsaved, WorkbookError};
use crate::words::Assumed;

phrases! {
    GAME_GONE = "that game is no longer there", "그 게임을 찾을 수 없어요";
}

messages! {
    unknown_encoding(label: String) =>
        "there is no encoding {label}; try utf-8, euc-kr, windows-1252, gbk or shift_jis";
        "그런 인코딩은 없어요: {label}. utf-8, euc-kr, windows-1252, gbk, shift_jis 등을 적어 주세요";
    /// Wraps a path, or other text that is not ours to translate.
    verbatim(text: impl std::fmt::Display) => "{text}"; "{text}";
}

impl Say for DiskError {
    fn say(&self, ui: Ui) -> String {
        let korean = match self.kind {
            ErrorKind::NotFound => "그런 파일이 없어요",
            ErrorKind::PermissionDenied => "권한이 없어요",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "디스크가 가득 찼어요",
            ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크예요",
            ErrorKind::IsADirectory => "파일이 아니라 폴더예요",
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "폴더가 있어야 할 곳에 파일이 있어요",
            _ => &self.detail,
        };
        say!(ui, "{}", self.detail; "{korean}")
    }
}

fn too_large(name: &str, ui: Ui) -> String {
    say!(ui,
        "too much text: {name} is larger than 64 MiB, the limit; split it into smaller files";
        "{name}: 64 MiB까지만 읽을 수 있어요. 작은 파일로 나눠 주세요")
}

impl Say for Damage {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Json(detail) => printable(detail),
            Self::NoDate => say!(ui, "the start is no date"; "시작 날짜가 잘못됐어요"),
            Self::Players(error) => error.say(ui),
            Self::NoComputerSeat => say!(ui, "the computer has no seat"; "참가자 중에 컴퓨터가 없어요"),
            Self::Settings(error) => error.say(ui),
            Self::ForeignMove => say!(ui, "no move of this game"; "이 게임의 기록이 아니에요"),
            Self::IllegalMove => say!(ui, "a move that the rules refuse"; "규칙에 맞지 않는 기록이에요"),
            Self::NotInTournament => {
                say!(ui, "it names a player or a match that the tournament lacks"; "대회에 없는 참가자나 경기가 적혀 있어요")
            }
        }
    }
}

impl Say for Unreadable {
    fn say(&self, ui: Ui) -> String {
        let path = printable(&self.path.display().to_string());
        match &self.problem {
            Problem::Damaged { line, damage } => say!(ui,
                "the file {path} is damaged at line {line} ({})", damage.say(ui);
                "{path} 파일의 {line}번째 줄이 손상됐어요({})", damage.say(ui)),
            Problem::Newer => say!(ui,
                "the file {path} comes from a newer version of hotseat";
                "{path} 파일은 더 높은 버전의 hotseat에서 만들었어요"),
            Problem::Busy => {
                say!(ui, "the file {path} is open elsewhere"; "{path} 파일이 다른 창에 열려 있어요")
            }
            Problem::TooLarge => too_large(&path, ui),
            Problem::Disk(cause) => say!(ui,
                "the file {path} cannot be opened ({})", cause.say(ui);
                "{path} 파일을 열 수 없어요({})", cause.say(ui)),
        }
    }
}

impl Say for Unsaved {
    fn say(&self, ui: Ui) -> String {
        let cause = self.cause.say(ui);
        match &self.what {
            Lost::Game { name, players, moves } => say!(ui,
                "{} ({}; {}) could not be saved: {cause}", name.say(ui), players.say(ui), counted(*moves, "move");
                "{} 게임({}, 입력 {moves}개)을 저장하지 못했어요: {cause}", name.say(ui), players.say(ui)),
            Lost::Tournament(entrants) => say!(ui,
                "the tournament of {} could not be saved: {cause}", entrants.say(ui);
                "대회({})를 저장하지 못했어요: {cause}", entrants.say(ui)),
            Lost::HouseWord(word) => say!(ui,
                "the house word \"{word}\" could not be saved: {cause}";
                "인정한 단어({word})를 저장하지 못했어요: {cause}"),
            Lost::List(name) => say!(ui,
                "the copy of the word list \"{name}\" could not be saved: {cause}";
                "단어 목록({name})의 사본을 저장하지 못했어요: {cause}"),
        }
    }
}

impl Say for Origin {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::File(path) => path.clone(),
            Self::StandardInput => say!(ui, "standard input"; "표준 입력"),
        }
    }
}

/// The two encodings that Excel saves most often go by the names that its users know.
fn encoding_name(encoding: &'static Encoding, ui: Ui) -> String {
    if encoding == EUC_KR {
        say!(ui, "CP949 (Korean)"; "CP949(한국어)")
    } else if encoding == WINDOWS_1252 {
        say!(ui, "Windows-1252 (Western)"; "Windows-1252(서유럽어)")
    } else {
        encoding.name().to_owned()
    }
}

impl Say for TextError {
    fn say(&self, ui: Ui) -> String {
        let name = self.origin.say(ui);
        match &self.problem {
            TextProblem::Disk(cause) => {
                say!(ui, "cannot read {name}: {}", cause.say(ui); "읽을 수 없어요({name}): {}", cause.say(ui))
            }
            TextProblem::TooLarge => too_large(&name, ui),
            TextProblem::NotEncodedAs { encoding, line } => say!(ui,
                "in {name}, line {line}: the text does not read as {}; save it as UTF-8 text, or name its encoding with --encoding", encoding_name(encoding, ui);
                "{name}, {line}번째 줄: {} 인코딩으로 읽을 수 없어요. UTF-8로 저장하거나 --encoding 옵션으로 인코딩을 알려 주세요", encoding_name(encoding, ui)),
            TextProblem::ZeroByte { line } => say!(ui,
                "in {name}, line {line}: it holds a zero byte, so it is no text or its encoding is not UTF-8; save it as UTF-8 text";
                "{name}, {line}번째 줄: 널(NUL) 문자가 들어 있어요. 텍스트가 아니거나 인코딩이 달라요. UTF-8로 저장해 주세요"),
            TextProblem::Workbook(WorkbookError::TooLarge) => say!(ui,
                "too much text: unpacked, {name} is larger than 64 MiB, the limit; split it into smaller files";
                "{name}: 압축을 풀면 한도인 64 MiB를 넘어요. 작은 파일로 나눠 주세요"),
            TextProblem::Workbook(WorkbookError::Other(document)) => {
                say!(ui, "cannot read {name}: it is {}", document.say(ui); "읽을 수 없어요({name}): {}", document.say(ui))
            }
            TextProblem::Workbook(WorkbookError::NoSheet { asked, names }) => say!(ui,
"{name} has no sheet {asked}; its sheets are {}", names.join(", ");
"{name}에는 {asked} 시트가 없어요. 있는 시트: {}", names.join(", ")),
            TextProblem::Workbook(WorkbookError::Damaged(detail)) => say!(ui,
                "cannot read {name}: the workbook is damaged ({detail}); save it again as .xlsx or CSV";
                "읽을 수 없어요({name}): 통합 문서가 손상됐어요({detail}). .xlsx나 CSV로 다시 저장해 주세요"),
        }
    }
}

impl Say for Document {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::OldOffice => say!(ui,
                "an .xls, .xlsb, .doc or .hwp file, or has a password; save it as .xlsx without one, as CSV or as plain text (.txt)";
                ".xls, .xlsb, .doc, .hwp 파일이거나 암호가 걸려 있어요. 암호 없는 .xlsx, CSV, 텍스트(.txt) 중 하나로 저장해 주세요"),
            Self::Page => say!(ui,
                "a document (.docx, .rtf or .pdf); save it as plain text (.txt), or paste its table into a sheet and save that as .xlsx or CSV";
                "문서 파일(.docx, .rtf, .pdf)이에요. 텍스트(.txt)로 저장하거나, 표를 엑셀에 붙여 넣고 .xlsx나 CSV로 저장해 주세요"),
            Self::Archive => say!(ui,
                "an archive but no Excel workbook; save or export it as .xlsx, as CSV or as plain text (.txt)";
                "엑셀 통합 문서가 아닌 압축 파일이에요. .xlsx, CSV, 텍스트(.txt) 중 하나로 저장하거나 내보내 주세요"),
        }
    }
}

impl Say for Assumed {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Encoding(encoding) => say!(ui,
                "not UTF-8, so read as {}; if letters look wrong, name the encoding with --encoding", encoding_name(encoding, ui);
                "UTF-8이 아니어서 {} 인코딩으로 읽었어요. 글자가 깨지면 --encoding 옵션으로 인코딩을 알려 주세요", encoding_name(encoding, ui)),
            Self::Sheet(name) => say!(ui, "only the sheet {name} was read"; "{name} 시트만 읽었어요"),
        }
    }
}
