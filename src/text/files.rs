//! Files and the disk. The store, which stands above this, picks the message for each of its errors.

use std::io::{self, ErrorKind};

use super::grammar::counted;
use super::say::{Say, Ui, en, ko};
use crate::game::typed::Assumed;

/// An error of the operating system, in a form that can be kept and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskError {
    kind: ErrorKind,
    detail: String,
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), detail: crate::game::typed::printable(&error.to_string()) }
    }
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

phrases! {
    STANDARD_INPUT = "standard input", "표준 입력";
    NO_DATE = "the start is no date", "시작 시각이 날짜가 아니에요";
    FOREIGN_MOVE = "no move of this game", "이 게임의 기록이 아니에요";
    ILLEGAL_MOVE = "a move that the rules refuse", "규칙에 맞지 않는 기록이에요";
    NO_COMPUTER_SEAT = "the computer has no seat", "컴퓨터의 자리가 없어요";
    GAME_GONE = "that game is no longer there", "그 게임은 이제 없어요";
}

messages! {
    damaged(path: &str, line: usize, cause: impl Say) =>
        "the file {path} is damaged at line {line} ({})", en(&cause);
        "{path} 파일의 {line}번째 줄이 손상됐어요({})", ko(&cause);
    from_newer_version(path: &str) =>
        "the file {path} comes from a newer version of hotseat";
        "{path} 파일은 더 새로운 버전의 hotseat에서 만들어졌어요";
    open_elsewhere(path: &str) =>
        "the file {path} is open elsewhere";
        "{path} 파일이 다른 창에 열려 있어요";
    cannot_read(name: impl Say, cause: &DiskError) =>
        "cannot read {}: {}", en(&name), en(cause);
        "읽을 수 없어요({}): {}", ko(&name), ko(cause);
    cannot_open(path: &str, cause: &DiskError) =>
        "the file {path} cannot be opened ({})", en(cause);
        "{path} 파일을 열 수 없어요({})", ko(cause);
    too_large(name: impl Say) =>
        "too much text: {} is larger than 64 MiB, the limit; split it into smaller files", en(&name);
        "{}: 한도인 64 MiB보다 커요. 작은 파일로 나눠 주세요", ko(&name);
    bad_encoding(name: impl Say, line: usize) =>
        "in {}, line {line}: this encoding is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8 text", en(&name);
        "{}, {line}번째 줄: UTF-8도, BOM이 있는 UTF-16도 아니에요. UTF-8로 저장해 주세요", ko(&name);
    zero_byte(name: impl Say, line: usize) =>
        "in {}, line {line}: it holds a zero byte, so it is no text or its encoding is not UTF-8; save it as UTF-8 text", en(&name);
        "{}, {line}번째 줄: 0 바이트가 들어 있어요. 텍스트가 아니거나 인코딩이 달라요. UTF-8로 저장해 주세요", ko(&name);
    too_large_unpacked(name: impl Say) =>
        "too much text: unpacked, {} is larger than 64 MiB, the limit; split it into smaller files", en(&name);
        "{}: 압축을 풀면 한도인 64 MiB보다 커요. 작은 파일로 나눠 주세요", ko(&name);
    other_document(name: impl Say, document: Document) =>
        "cannot read {}: it is {}", en(&name), en(&document);
        "읽을 수 없어요({}): {}", ko(&name), ko(&document);
    damaged_workbook(name: impl Say, detail: &str) =>
        "cannot read {}: the workbook is damaged ({detail}); save it again as .xlsx or CSV", en(&name);
        "읽을 수 없어요({}): 통합 문서가 손상됐어요({detail}). .xlsx나 CSV로 다시 저장해 주세요", ko(&name);
    unsaved_game(game: impl Say, players: impl Say, moves: usize, cause: &DiskError) =>
        "{} ({}; {}) could not be saved: {}", en(&game), en(&players), counted(moves, "move"), en(cause);
        "{} 게임({}, 입력 {moves}개)을 저장하지 못했어요: {}", ko(&game), ko(&players), ko(cause);
    unsaved_house_word(word: &str, cause: &DiskError) =>
        "the house word \"{word}\" could not be saved: {}", en(cause);
        "인정한 단어({word})를 저장하지 못했어요: {}", ko(cause);
    unsaved_list(name: &str, cause: &DiskError) =>
        "the copy of the word list \"{name}\" could not be saved: {}", en(cause);
        "단어 목록({name})의 사본을 저장하지 못했어요: {}", ko(cause);
    /// A path, or other text that is not ours to translate.
    verbatim(text: impl std::fmt::Display) => "{text}"; "{text}";
}

/// A kind of file that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// .xls, .doc, .hwp, and a workbook with a password.
    OldOffice,
    /// .docx, .rtf or .pdf.
    Page,
    Archive,
}

impl Say for Document {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::OldOffice => say!(ui,
                "an .xls, .doc or .hwp file, or has a password; save it as .xlsx without one, as CSV or as plain text (.txt)";
                ".xls, .doc, .hwp 파일이거나 암호가 걸려 있어요. 암호 없는 .xlsx, CSV, 텍스트(.txt) 중 하나로 저장해 주세요"),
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
            Self::Cp949 => {
                say!(ui, "not UTF-8, so read as CP949 (Korean)"; "UTF-8이 아니어서 CP949(한국어)로 읽었어요")
            }
            Self::Windows1252 => say!(ui,
                "not UTF-8, so read as Windows-1252 (Western)";
                "UTF-8이 아니어서 Windows-1252(서유럽어)로 읽었어요"),
            Self::Sheet(name) => say!(ui, "only the sheet {name} was read"; "{name} 시트만 읽었어요"),
        }
    }
}
