//! What each command is called: briefly for the hint bar, and in full for the menu and help.

use super::say::{Phrase, phrase};

/// The names of one command. They are unique on each screen, so the menu and the mouse use them to identify it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wording {
    pub brief: Phrase,
    pub full: Phrase,
}

macro_rules! wordings {
    ($($name:ident = $brief:literal, $full:literal, $brief_korean:literal, $full_korean:literal;)+) => {$(
        pub const $name: Wording = Wording { brief: phrase($brief, $brief_korean), full: phrase($full, $full_korean) };
    )+};
}

wordings! {
    MENU = "menu", "All commands (on an empty line)", "메뉴", "모든 명령 (빈 줄에서)";
    HELP = "help", "Rules and keys", "도움말", "규칙과 키 안내";
    DEMO = "demo", "Demo of the rules", "데모", "예제로 보는 규칙";
    HISTORY = "history", "History and replays", "기록", "기록과 다시 보기";
    HOUSE_WORDS = "house words", "House words", "인정한 단어", "인정한 단어 목록";
    NEW_GAME = "new game", "New game: names and options", "새 게임", "새 게임: 이름과 방식";
    NEXT_WAY = "way to play", "The next way to play", "게임 방식", "다음 게임 방식";
    PREVIOUS_WAY = "way to play", "The way before", "게임 방식", "이전 게임 방식";
    FRONT_DOOR = "other ways", "Choose another way to play", "다른 방식", "다른 게임 방식 고르기";
    SHOW_WORDS = "words", "Go to the word chain", "끝말잇기", "끝말잇기로 가기";
    SHOW_DARTS = "darts", "Go to the darts", "다트", "다트로 가기";
    SETTINGS = "settings", "Settings and language (한국어)…", "설정", "설정과 언어 (English)…";
    DRAW_PLAIN = "plain", "Draw with plain characters", "단순 화면", "단순한 문자로 그리기";
    DRAW_FULL = "symbols", "Draw with all symbols", "기호 화면", "모든 기호로 그리기";
    SILENCE = "silence", "Silence the bell", "소리 끄기", "알림음 끄기";
    SOUND = "sound", "Ring at a time-out or a refusal", "소리 켜기", "시간 초과·입력 거부 알림음 켜기";
    USE_MOUSE = "mouse", "Use the mouse", "마우스 켜기", "마우스 사용하기";
    RELEASE_MOUSE = "no mouse", "Leave the mouse for selecting text", "마우스 끄기", "마우스 끄기 (글자 선택용)";
    SWITCH_LANGUAGE = "한국어", "한국어로 보기 (Korean)", "English", "Switch to English (영어)";
    QUIT = "quit", "Quit; games save themselves", "종료", "종료 (자동 저장돼요)";
    CLOSE = "close", "Close this", "닫기", "이 창 닫기";
    CANCEL = "cancel", "Cancel", "취소", "취소";
    CHOOSE = "choose", "Choose", "선택", "선택";
    RUN = "do it", "Do it", "실행", "실행";

    UNDO = "undo", "Undo", "되돌리기", "되돌리기";
    REDO = "redo", "Redo", "다시 실행", "다시 실행";
    REMATCH = "rematch", "Rematch", "한 판 더", "한 판 더";

    SHOW_TABLE = "table", "On to the table", "순위표", "순위표로 가기";
    SHOW_TABLE_NOW = "table", "Tournament: show the table", "순위표", "대회: 순위표 보기";
    PLAY_NEXT = "play", "Play this match", "경기 시작", "이 경기 시작하기";
    BACK_TO_MATCH = "last result", "Back to the last result", "앞 경기", "앞 경기 결과로 돌아가기";
    OTHER_MATCH = "other match", "Tournament: play another match first", "다른 경기", "대회: 다른 경기 먼저 하기";
    SHOW_RESULTS = "results", "The grid of results", "경기 결과", "경기 결과표 보기";
    SHOW_STANDINGS = "table", "The table", "순위표", "순위표 보기";
    BARE_SCORE = "score", "Tournament: a score from another board", "결과 입력", "대회: 다른 다트판의 결과 넣기";
    END_TOURNAMENT = "end", "Tournament: end it", "끝내기", "대회: 끝내기";
    TOURNAMENT_GOES_ON = "play on", "Tournament: play on after all", "계속하기", "대회: 다시 이어서 하기";
    ARRIVAL = "arrival", "Tournament: someone arrives late", "늦게 온 사람", "대회: 늦게 온 사람 넣기";
    DEPARTURE = "departure", "Tournament: someone leaves", "먼저 가는 사람", "대회: 먼저 가는 사람 빼기";
    REOPEN = "reopen", "Tournament: reopen a match", "결과 고치기", "대회: 끝난 경기 다시 열기";
    GO_AHEAD = "go ahead", "Go ahead", "진행", "그대로 진행하기";
    OTHER_FORMAT = "tournament", "Play a tournament, or another kind", "대회", "대회 방식 고르기";

    PLAY_WORD = "play", "Play the word", "입력", "단어 내기";
    GIVE_UP = "give up", "Give up", "포기", "포기하기";
    HINT = "hint", "Get a hint", "힌트", "힌트 보기";
    ALLOW = "allow it", "Allow the unknown word", "인정", "사전에 없는 단어 인정";
    TAKE_SUGGESTION = "take it", "Play the suggested word", "고쳐 내기", "추천 단어로 고쳐 내기";
    PAUSE = "pause", "Pause the timer", "일시 정지", "시간 멈추기";
    RESUME = "go on", "Start the timer again", "계속", "다시 시작하기";
    NEXT_TURN = "next turn", "Start the next turn", "다음 차례", "다음 차례 시작하기";
    PLAY_ON = "play on", "The rest play on until one wins", "이어서 하기", "남은 사람끼리 끝까지 하기";
    LOSER_FIRST = "loser first", "Rematch, the loser first", "진 사람 먼저", "진 사람부터 한 판 더";
    PARTY_GAME = "party game", "Rematch with party rules", "파티 게임", "파티 규칙으로 한 판 더";
    FREE_PLAY = "new prizes", "A points game with new prizes", "새 판", "스타상과 아차상을 바꿔 점수 대결";
    TODAYS_GAME = "today's game", "Play today's game", "오늘의 판", "오늘의 판 하기";
    OTHER_LANGUAGE = "switch language", "Play in this word's language", "언어 바꾸기", "이 단어의 언어로 하기";
    DAILY_AGAIN = "try again", "Try the daily game again", "다시 도전", "오늘의 판 다시 도전";
    CHALLENGE = "challenge", "Challenge the last word", "이의 제기", "앞 단어에 이의 제기하기";
    UPHOLD = "a fault", "Make the word a fault", "틀린 것으로", "틀린 단어로 하기";
    LET_STAND = "let it stand", "Let the word stand", "인정", "그냥 인정하기";
    SCROLL_BACK = "scroll", "Scroll back in the chain", "위로", "앞의 단어 보기";
    SCROLL_ON = "scroll", "Scroll on in the chain", "아래로", "뒤의 단어 보기";

    THROW = "throw", "Enter the throw", "입력", "다트 입력";
    REAL_BOARD = "real board", "Play at a real board", "실제 다트판", "실제 다트판에서 하기";
    AIM = "aim", "Aim the next dart", "조준", "다음 다트 조준";
    STOP_LINE = "stop the line", "Stop the line", "선 멈추기", "선 멈추기";
    HURRY = "skip ahead", "Let the computer finish its visit", "건너뛰기", "컴퓨터 차례 바로 끝내기";
    STAR = "star", "Star for the last throw", "스타상", "방금 던진 다트에 스타상";
    AHA = "aha", "Aha for the last throw", "아차상", "방금 던진 다트에 아차상";
    SCORE = "score", "Enter the score", "입력", "점수 입력";
    BUST = "bust", "Record a bust", "버스트", "버스트로 기록";
    SINGLE_DARTS = "single darts", "Enter single darts", "한 발씩", "한 발씩 입력하기";
    TOTALS = "totals", "Enter whole visits", "합계로", "세 발 합계로 입력하기";
    NO_HIT = "3 misses", "A visit of three misses", "세 발 빗나감", "세 발 모두 빗나감";
    OTHER_LEG_STARTER = "who starts", "Let the next player start this leg", "선공 바꾸기", "이번 레그의 선공 바꾸기";
    CORRECT = "correct", "Correct an earlier throw", "고치기", "앞의 점수 고치기";
    EARLIER = "earlier", "Choose the throw before", "이전", "이전 점수 고르기";
    LATER = "later", "Choose the throw after", "다음", "다음 점수 고르기";
    REPLACE = "replace", "Replace it", "바꾸기", "이 점수로 바꾸기";
    INSERT = "insert", "Insert it", "끼워 넣기", "이 점수를 끼워 넣기";
    INSERT_VISIT = "insert", "Insert a visit before this one", "끼워 넣기", "이 앞에 빠뜨린 차례 넣기";
    DELETE_VISIT = "delete", "Delete this visit", "지우기", "이 차례 지우기";
    KEEP_RESULT = "keep the leg", "Correct it, but keep the result", "승자 유지", "고치되 레그 결과는 유지";
    OTHER_STARTER = "new starter", "Let the next player start", "선공 바꾸기", "다음 사람이 먼저 던지기";
    REST_MISSED = "rest missed", "The other darts missed", "나머지 빗나감", "남은 다트는 모두 빗나감";
    IS_LEFT = "is left", "That number is what is left", "남은 점수", "이 숫자가 남은 점수";
    GIVE_LEG = "bull-off", "Give the leg, as after a bull-off", "불 승부", "불 승부로 레그 승자 정하기";
    RETIRE = "retire", "A player retires", "기권", "기권 처리하기";
    CONFIRM_CORRECTION = "correct it", "Make the correction", "고치기", "그대로 고치기";

    PLAY_SHOW = "play", "Play on by itself", "재생", "자동으로 재생";
    PAUSE_SHOW = "pause", "Pause", "멈춤", "잠시 멈추기";
    STEP_BACK = "back", "One step back", "이전", "한 단계 뒤로";
    STEP_ON = "step", "One step on", "다음", "한 단계 앞으로";
    PREVIOUS_SCENE = "scene", "The scene before", "장면", "이전 장면";
    NEXT_SCENE = "scene", "The next scene", "장면", "다음 장면";
    TO_START = "start", "To the start", "처음", "처음으로";
    TO_END = "end", "To the end", "끝", "끝으로";
    TAKE_OVER = "take over", "Play on from here, unsaved", "직접 하기", "여기서부터 직접 하기";
    OWN_EXAMPLE = "your example", "Step through your own example", "내 예제", "내 예제 풀이 보기";
    SHOW_EXAMPLE = "show it", "Step through it", "풀이 보기", "풀이 보기";
    QUIZ = "quiz", "A quiz of ten questions", "퀴즈", "열 문제 퀴즈";
    ANSWER = "answer", "Give this answer", "제출", "답 제출";
    REVEAL = "show the answer", "Show the answer", "정답 보기", "정답 보기";
    NEXT_QUESTION = "next question", "The next question", "다음 문제", "다음 문제";
    SEE_SCORE = "score", "See the score", "결과", "결과 보기";
    NEW_QUIZ = "ten more", "Ten new questions", "열 문제 더", "새 문제 열 개";
    LEAVE = "leave", "Back to your own game", "나가기", "하던 게임으로 돌아가기";

    START_GAME = "start", "Start the game", "시작", "게임 시작";
    ADD_NAME = "add", "Add the name", "추가", "이름 추가";
    ADD_OTHERWISE = "the other way", "Take the spaces the other way", "반대로", "띄어쓰기를 반대로 읽기";
    REMOVE_NAME = "remove", "Remove this name", "빼기", "이 이름 빼기";
    MOVE_SEAT = "move", "Move this name to another seat", "자리 옮기기", "이 사람의 자리 옮기기";
    RECENT_NAME = "recent", "Choose a recent player", "최근 이름", "최근에 한 사람 고르기";
    REMOVE_NAMES = "remove all", "Remove all names", "모두 빼기", "이름 모두 빼기";
    TO_NAMES = "names", "Back to the names", "이름", "이름으로 돌아가기";
    TO_OPTIONS = "options", "Set single options", "세부 설정", "세부 설정 바꾸기";
    CHANGE = "change", "Change", "바꾸기", "바꾸기";

    REPLAY = "replay", "Replay this game", "다시 보기", "이 게임 다시 보기";
    CARRY_ON = "carry on", "Carry this game on", "이어 하기", "이 게임 이어서 하기";
    DELETE_GAME = "delete", "Delete this game", "삭제", "이 게임 삭제";
    CONFIRM_DELETION = "delete it", "Delete it for good", "삭제", "완전히 삭제";
    LIST_PLAYERS = "players", "Each player's record", "전적", "사람별 전적 보기";
    OPEN_PAGE = "their page", "This player's page", "자세히", "이 사람의 기록 자세히";
    NEXT_PART = "next part", "The next part of the page", "다음", "다음 내용";
    BACK = "back", "Back to the players", "뒤로", "전적 목록으로";
    LIST_GAMES = "games", "The list of games", "게임", "게임 목록 보기";
    RENAME = "rename", "Rename a player", "이름 고치기", "참가자 이름 고치기";
    REMOVE_WORD = "remove", "Remove this word", "빼기", "이 단어 빼기";
}
