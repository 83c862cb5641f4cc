//! `--help`, and what is said of flags that cannot be read.

use super::say::{Phrase, phrase};

phrases! {
    ABOUT = "Games for friends at one keyboard: a word chain and a dart scoreboard", "키보드 하나로 친구들과 즐기는 게임: 끝말잇기와 다트 점수판";
    AFTER = "With no command, opens the screen last used. Games save themselves, under HOTSEAT_HOME if that is set.",
        "명령 없이 실행하면 마지막에 쓰던 화면이 열려요. 게임은 자동으로 저장되고, HOTSEAT_HOME 변수로 저장 위치를 정할 수 있어요.";
    PLAIN = "Draw with ASCII only, for a terminal that garbles the screen; or set HOTSEAT_PLAIN=1",
        "화면이 깨질 때 ASCII 문자로만 표시해요. HOTSEAT_PLAIN=1로 해도 돼요";
    UI = "The language of the interface; or set HOTSEAT_UI", "화면 언어. HOTSEAT_UI 변수로 정해도 돼요";

    WORDS = "Play the word chain", "끝말잇기를 해요";
    DARTS = "Keep score at darts", "다트 점수를 기록해요";
    DEMO = "Show the rules by example", "규칙을 예제로 보여 줘요";
    DEMO_WORDS = "The scenes of the word chain, or a chain of your own", "끝말잇기 예제나 직접 입력한 단어를 풀이해요";
    DEMO_DARTS = "The scenes of darts, or a round or a match of your own", "다트 예제나 직접 입력한 라운드, 경기를 풀이해요";
    QUIZ = "Ask a class ten questions on the rules", "규칙 퀴즈 열 문제를 내요";
    QUIZ_SCREEN = "Only on this game", "이 게임의 문제만 내요";
    QUIZ_LANG = "The language of the words [default: that of the interface]", "문제에 나올 단어의 언어 [기본값: 화면 언어]";
    QUIZ_SEED = "Ask the same questions again", "같은 문제를 다시 내요";
    REPLAY = "Show a saved game move by move", "저장된 게임을 한 수씩 다시 봐요";
    REPLAY_ID = "The game's id, as `history` lists it", "`history` 명령에 나오는 게임 ID";
    JUDGE = "Say who is out of a word chain, as [player, turn]", "끝말잇기에서 탈락한 사람을 [번호, 차례]로 알려 줘요";
    SCORE = "Score a round of Kakao darts, or a match at the board", "카카오 다트 한 라운드나 다트 경기의 점수를 계산해요";
    CHECK = "Test your own code for either game, and show where it goes wrong", "직접 짠 풀이 코드를 검사하고 어디서 틀리는지 보여 줘요";
    CHECK_EXERCISE = "The game that the code solves", "코드가 푸는 문제";
    CHECK_FILE = "Files that define `solution` (.py, .js, .java, .cpp), or folders of them. They run with your rights, in no sandbox",
        "`solution` 함수가 있는 파일(.py, .js, .java, .cpp)이나 그 폴더. 샌드박스 없이 내 권한으로 실행돼요";
    CHECK_PROGRAM = "Or any program, which reads a case from standard input and prints its answer", "또는 표준 입력으로 문제를 읽고 답을 출력하는 프로그램";
    CHECK_SEED = "Try other random cases", "다른 무작위 테스트로 검사해요";
    CHECK_JSON = "Print a JSON object for each solution", "풀이마다 JSON 객체를 출력해요";
    CHECKOUT = "Give the best route to finish a leg of X01", "01 게임의 체크아웃 경로를 추천해요";
    SOLVE = "Say who wins a word chain for two with best play", "두 사람이 최선의 수만 두면 끝말잇기를 누가 이기는지 알려 줘요";
    DEFINE = "Say what the dictionary knows of a word", "사전에서 단어의 뜻과 난이도를 찾아 줘요";
    LIST = "Show how a word list is read", "단어 목록을 읽은 결과를 미리 보여 줘요";
    HISTORY = "List the saved games", "저장된 게임을 보여 줘요";
    LICENCES = "Print the notices of the code and of the data in it", "코드와 데이터의 라이선스를 출력해요";
    COMPLETIONS = "Print shell completions", "셸 자동 완성 스크립트를 출력해요";
    SHELL = "The shell", "셸 종류";

    WORDS_PLAYERS = "A count (3) or names (Ann,Bo,민수) [default: 2, or 1 with a computer]",
        "인원수(3)나 이름(민수,지우) [기본값: 2명, 컴퓨터 대전은 1명]";
    WORD_LIST = "Only the words of this file count: text, CSV or .xlsx. `list` shows how it is read",
        "이 파일(텍스트, CSV, .xlsx)의 단어만 인정해요. `list` 명령으로 미리 볼 수 있어요";
    ENCODING = "The encoding of the text that is read, such as euc-kr or gbk [default: guessed]",
        "읽을 텍스트의 인코딩(예: euc-kr, gbk) [기본값: 내용을 보고 정해요]";
    COLUMN = "The list's column of words, counted from 1 [default: chosen from the header and the contents]",
        "목록에서 단어가 적힌 열(1부터) [기본값: 머리글과 내용을 보고 정해요]";

    GAME = "kakao (the default), cricket, cut-throat, count-up, killer, clock, shanghai, halve-it, bobs-27, or an X01 start from 101 to 1001",
        "kakao(기본값), cricket, cut-throat, count-up, killer, clock, shanghai, halve-it, bobs-27 또는 01 게임의 시작 점수(101~1001)";
    DARTS_PLAYERS = "A count (3) or names (Ann,Bo); 1 for kakao and 2 for the others unless told",
        "인원수(3)나 이름(민수,지우). 기본값은 kakao 1명, 나머지 2명";
    TOURNAMENT = "Play a tournament of matches for two, among 3 to 16 --players", "3~16명(--players)이 일대일 경기로 대회를 열어요";
    TABLE = "Show a tournament's table", "대회의 순위표를 보여 줘요";
    TABLE_ID = "The tournament's id [default: the latest]", "대회의 ID [기본값: 최근 대회]";
    TABLE_JSON = "Print the table as a JSON object", "순위표를 JSON 객체로 출력해요";
    TABLE_CSV = "Print the table as CSV", "순위표를 CSV로 출력해요";
    RENAME = "Rename a player in every game and tournament", "모든 게임과 대회에서 이름을 바꿔요";
    RENAME_OLD = "The name as it is", "지금 이름";
    RENAME_NEW = "The right name. If a player has it already, the two become one", "새 이름. 이미 있는 이름이면 두 기록을 합쳐요";
    STATS = "Show a player's record, or everyone's", "개인 기록이나 전체 기록을 보여 줘요";
    STATS_NAME = "The player", "기록을 볼 사람의 이름";
    STATS_JSON = "Print an object for each player", "사람마다 JSON 객체를 출력해요";
    HISTORY_PLAYER = "Only the games of this player", "이 사람의 게임만";
    HISTORY_GAME = "Only this game: words, or any that `darts --game` takes", "이 게임만: words 또는 `darts --game`에 쓰는 이름";

    JUDGE_WORDS = "The chain; else read from --file, else from standard input", "판정할 단어. 없으면 --file, 그것도 없으면 표준 입력에서 읽어요";
    CHAIN_FILE = "Read the chain from this file", "이 파일에서 단어를 읽어요";
    JUDGE_PLAYERS = "A count (3) or names (Ann,Bo,민수) [default: a number before the words, else 2]",
        "인원수(3)나 이름(민수,지우) [기본값: 단어 앞에 적은 숫자, 없으면 2]";
    JUDGE_DICTIONARY = "A word that is not in the dictionary is a fault", "사전에 없는 단어를 내면 탈락이에요";
    JUDGE_EXPLAIN = "Add why", "이유도 알려 줘요";
    JUDGE_JSON = "Print {\"player\", \"turn\", \"word\", \"reason\"}", "{\"player\", \"turn\", \"word\", \"reason\"} 형식으로 출력해요";
    SCORE_THROWS = "One game, as '1S2D*3T' or T20 5 1; else a game on each line of --file or standard input",
        "'1S2D*3T'나 T20 5 1 같은 한 게임. 없으면 --file 또는 표준 입력에서 한 줄에 한 게임씩 읽어요";
    SCORE_FILE = "Read a game from each line of this file", "이 파일에서 한 줄에 한 게임씩 읽어요";
    SCORE_EXPLAIN = "Show the sum, or each visit of a match", "계산식이나 차례별 점수도 보여 줘요";
    SCORE_JSON = "Print an object for each game", "게임마다 JSON 객체를 출력해요";
    CHECKOUT_SCORE = "What is left, as 121", "남은 점수(예: 121)";
    CHECKOUT_DARTS = "Darts in hand", "남은 다트 수";
    CHECKOUT_OUT = "How the leg ends", "레그의 마무리 조건";
    SOLVE_WORDS = "The chain so far; else read from --file or a pipe. With none, a table of the letters",
        "지금까지 나온 단어. 없으면 --file 또는 파이프에서 읽고, 그것도 없으면 글자별 표를 보여 줘요";
    SOLVE_JSON = "Print {\"verdict\", \"word\"}, or for the table an array of them, each with its \"letter\"",
        "{\"verdict\", \"word\"} 형식으로 출력해요. 표는 \"letter\"가 붙은 배열이에요";
    DEFINE_WORDS = "The words; else read from --file, else from standard input", "찾을 단어. 없으면 --file, 그것도 없으면 표준 입력에서 읽어요";
    DEFINE_FILE = "Read the words from this file", "이 파일에서 단어를 읽어요";
    DEFINE_LANG = "The dictionary; unless told, Korean for a word in Hangul", "찾을 사전. 정하지 않으면 한글 단어는 국어사전에서 찾아요";
    DEFINE_JSON = "Print an object for each word", "단어마다 JSON 객체를 출력해요";
    MEANING_COLUMN = "The list's column of meanings, counted from 1 [default: the nearest column of text]",
"목록에서 뜻이 적힌 열(1부터) [기본값: 글이 적힌 가장 가까운 열]";
    SEPARATOR = "What stands between a word and its meaning: any text, or tab, space, line or none [default: guessed]",
"단어와 뜻 사이의 구분자: 아무 글자나 tab, space, line(다음 줄), none(뜻 없음) [기본값: 내용을 보고 정해요]";
    SHEET = "A workbook's sheet, by its name or its number from 1 [default: the first with something in it]",
"엑셀 시트의 이름이나 번호(1부터) [기본값: 내용이 있는 첫 시트]";
    LIST_FILE = "The list: text, CSV or .xlsx", "목록 파일(텍스트, CSV, .xlsx)";
    LIST_JSON = "Print every word and every skipped line, as {\"words\", \"skipped\", \"sure\"}",
        "모든 단어와 건너뛴 줄을 {\"words\", \"skipped\", \"sure\"} 형식으로 출력해요";
    HISTORY_JSON = "Print the games as a JSON array", "게임을 JSON 배열로 출력해요";
    HISTORY_CSV = "Print CSV, with a row for each player in each game", "게임마다 한 사람에 한 줄씩 CSV로 출력해요";
    HISTORY_EXCEL = "With --csv: add a byte-order mark and CRLF, so that Excel reads Korean names",
        "--csv 옵션과 함께: 엑셀에서 한글이 깨지지 않게 BOM과 CRLF를 넣어요";
}

/// What clap itself writes into help, to be replaced in this order.
pub const CLAP_WORDS: [Phrase; 12] = [
    phrase(
        "Print this message or the help of the given subcommand(s)",
        "전체 도움말이나 명령별 도움말을 보여 줘요",
    ),
    phrase("Print help for the subcommand(s)", "도움말을 볼 명령"),
    phrase("Print help", "도움말을 보여 줘요"),
    phrase("Print version", "버전을 보여 줘요"),
    phrase("Usage:", "사용법:"),
    phrase("Commands:", "명령:"),
    phrase("Arguments:", "인자:"),
    phrase("Options:", "옵션:"),
    phrase("[OPTIONS]", "[옵션]"),
    phrase("[COMMAND]", "[명령]"),
    phrase("[default: ", "[기본값: "),
    phrase("[possible values: ", "[가능한 값: "),
];

/// clap words its own errors in English only, so these stand in for them in Korean.
pub mod korean {
    pub fn unknown(argument: &str) -> String {
        format!("알 수 없는 명령이나 옵션이에요: {argument}")
    }

    pub fn missing(argument: &str) -> String {
        format!("필요한 인자가 빠졌어요: {argument}")
    }

    pub fn bad_value(argument: &str, value: &str) -> String {
        format!("{argument}에 쓸 수 없는 값이에요: \"{value}\"")
    }

    pub fn conflict(argument: &str, other: &str) -> String {
        format!("함께 쓸 수 없는 옵션이에요: {argument}, {other}")
    }

    pub fn possible(values: &str) -> String {
        format!("쓸 수 있는 값: {values}")
    }

    pub fn did_you_mean(guess: &str) -> String {
        format!("비슷한 이름: {guess}")
    }

    pub const NEEDS_NUMBER: &str = "범위 안의 정수를 적어 주세요";
    pub const SEE_HELP: &str = "자세한 내용은 --help 옵션으로 볼 수 있어요.";
}
