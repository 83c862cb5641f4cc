//! The word chain's screen.

use super::grammar::{counted, listed};
use super::korean::{OBJECT, SUBJECT, TOPIC, WITH, counting, letter, nth, person, word};
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::game::{Game, Participant};
use crate::words::coach::LostWin;
use crate::words::{
    DeadEnd, DeadEnds, Fault, Goal, Lang, Reason, Settings, Source, Start, Theme, Violation, Word, WordGame,
};

phrases! {
    RESULT_LEGEND = "[player, turn]", "[번호, 차례]";
    WIN = "WINS", "승리";
    OUT = "OUT", "탈락";
    ALL_DONE = "WELL DONE", "모두 성공";
    ALL_DONE_SHORT = "DONE", "성공";
    ALL_PLAYED = "Every word of the list has been played. You all win!", "목록의 단어를 모두 이었어요. 다 함께 성공!";
    THINKING = "is thinking…", "생각 중…";
    IS_NEXT = "is next. Enter starts the turn.", "차례예요. Enter를 누르면 시작해요.";
    IS_NEXT_SHORT = "is next: Enter", "차례: Enter";
    STARTS_WITH = "a word that starts with", "차례예요. 시작 글자:";
    STARTS_WITH_SHORT = "start with", "시작 글자:";
    ENDS_WITH = "a word that ends with", "차례예요. 끝 글자:";
    ENDS_WITH_SHORT = "end with", "끝 글자:";
    ANY_WORD = "begin with any word", "첫 단어를 입력하세요";
    ANY_LETTER = "start with any letter", "아무 글자로 시작해도 돼요";
    ANY_START = "any start", "아무 글자나";
    ANY_START_SHORT = "start", "시작";
    TWO_LETTERS = "2+ letters", "두 글자 이상";
    TWO_LETTERS_SHORT = "2+", "2자+";
    EMPTY_LINE = "type a word, and then press Enter", "단어를 입력하고 Enter를 누르세요";
    PAUSED = "Paused", "정지";
    NOBODY_COULD_GO_ON = "Nobody could go on, so any letter will do.", "아무도 잇지 못했어요. 아무 글자로 시작해도 돼요.";
    NO_WORD_WAS_LEFT = "No word was left to play.", "이을 수 있는 단어가 없었어요.";
    ONLY_RARE_WORDS = "Only very rare words were left.", "아주 드문 단어만 남아 있었어요.";
    WORD_WAITS = "A new game has begun. See its prizes, and then press Enter to play this word.",
        "새 판이 시작됐어요. 스타상과 아차상을 확인하고 Enter를 누르면 이 단어를 내요.";
    TOO_LATE = "The time was up, so this was not played.", "시간이 지나서 이 단어는 내지 않았어요.";
    GAME_JUST_ENDED = "The game has just ended, so this was not played.", "방금 게임이 끝나서 이 단어는 내지 않았어요.";
    CANNOT_PLAY_ON = "The rest cannot play on with that word. Try another, or Enter on the empty line.",
        "그 단어로는 이어서 할 수 없어요. 다른 단어를 입력하거나 빈 줄에서 Enter를 누르세요.";
    TYPE_TO_PLAY_ON = "Enter, or a word, plays on", "이어서 하려면 Enter나 단어를 입력하세요";
    TYPE_FOR_REMATCH = "Enter, or a word, for a rematch", "한 판 더? Enter나 첫 단어를 입력하세요";
    NO_RUDE_WORDS = "Not that word in a family game. Try another.", "고운 말만 쓰는 게임이에요. 다른 단어를 입력하세요.";
    HINT_IS_SPENT = "Each player has one hint a game, and yours is spent.", "힌트는 한 판에 한 번뿐인데, 이미 썼어요.";
    WAIT_FOR_COMPUTER = "Wait for the computer's word.", "컴퓨터가 단어를 낼 때까지 기다려 주세요.";
    TRY_ANOTHER = "Try another.", "다른 단어를 입력하세요.";
    NO_LONGER_HOUSE_WORD = "It is no longer a house word.", "인정한 단어에서도 뺐어요.";
    HINTS_NEED_DICTIONARY = "Hints need a dictionary; a new game offers one.", "힌트는 사전을 쓰는 게임에서만 나와요. 새 게임에서 고를 수 있어요.";
    NO_HINT = "There is no word left to suggest.", "알려 드릴 단어가 남아 있지 않아요.";
    LIST_GONE =
        "The copy of this game's word list is gone or damaged, so any word is accepted; start with --word-list to restore it.",
        "이 게임의 단어 목록 사본이 없어지거나 손상돼서 아무 단어나 받아요. --word-list 옵션으로 시작하면 복구돼요.";
    LINK_RULE = "Start with the last word's last letter.", "앞 단어의 끝 글자로 시작해요.";
    REVERSE_RULE = "End with the last word's first letter.", "앞 단어의 첫 글자로 끝나야 해요.";
    NO_REPEATS = "Never repeat a word.", "나온 단어는 다시 쓸 수 없어요.";
}

/// Returns an example chain, or `None` where the game would refuse its words. The linking letters stand between `|`
/// signs, so that the screen can highlight them.
pub fn example(settings: &Settings, lang: Lang) -> Option<&'static str> {
    let example = usual_example(settings, lang);
    let has_length = |word: &str| {
        settings.mode.length.is_none_or(|length| word.replace('|', "").chars().count() == length)
    };
    let has_its_words = match settings.source {
        Source::Any | Source::Dictionary => true,
        Source::Theme(_) => !settings.mode.reverse,
        Source::List(_) => false,
    };
    (has_its_words && example.split(" → ").all(has_length)).then_some(example)
}

fn usual_example(settings: &Settings, lang: Lang) -> &'static str {
    match (settings.mode.reverse, &settings.source, lang) {
        (true, _, Lang::English) => "|t|ank → ca|t|",
        (true, _, Lang::Korean) => "|사|과 → 회|사|",
        (_, Source::Theme(Theme::Animals), Lang::English) => "ca|t| → |t|iger",
        (_, Source::Theme(Theme::Animals), Lang::Korean) => "거|미| → |미|어캣",
        (_, Source::Theme(Theme::Food), Lang::English) => "te|a| → |a|pple",
        (_, Source::Theme(Theme::Food), Lang::Korean) => "김|치| → |치|즈",
        (_, Source::Theme(_), Lang::English) => "Ira|n| → |N|epal",
        (_, Source::Theme(_), Lang::Korean) => "라오|스| → |스|페인",
        (.., Lang::Korean) if settings.mode.length == Some(3) => "기러|기| → |기|차표",
        (.., Lang::English) => "tan|k| → |k|ite",
        (.., Lang::Korean) => "사|과| → |과|자",
    }
}

fn quoted(word: &Word) -> String {
    format!("\"{word}\"")
}

messages! {
    chain_title(words: usize) => "Chain · {}", counted(words, "word"); "이어진 단어 · {words}개";
    bank_title(words: usize) => "Word bank · {} to go", counted(words, "word"); "단어 은행 · {words}개 남음";
    word_count(words: usize) => "{}", counted(words, "word"); "{words}단어";
    words_left(words: usize) => "{} left", counted(words, "word"); "남은 단어 {words}개";
    letters(count: usize) => "{count} letters"; "{} 글자", counting(count);
    length_rule(count: usize) => "Exactly {count} letters."; "{} 글자 단어만 돼요.", counting(count);
    ends_with(end: &Start) => "ends with {end}"; "{} 끝나기", letter(end, WITH);
    starts_with(start: &Start) => "starts with {start}"; "{} 시작", letter(start, WITH);
    is_new(used: usize) => "new ({used} used)"; "새 단어 (지금까지 {used}개)";
    is_new_short(used: usize) => "new ({used})"; "새 단어({used})";
    seconds(seconds: u32) => "{seconds:>3} s"; "{seconds:>3}초";
    paused_at(seconds: u32) => "Paused at {seconds} s"; "{seconds}초에서 정지";
    how_to_go_on(key: String) => "Type, or press {key}, to go on."; "입력하거나 {key} 키를 누르면 계속해요.";
    loses_a_life(who: impl Say) => "{} loses a life.", en(&who); "{} 목숨을 하나 잃었어요.", person(&who, SUBJECT);
    is_out(who: impl Say) => "{} is out.", en(&who); "{} 탈락했어요.", person(&who, SUBJECT);
    dead_end(last: &Word) =>
        "It is too hard to follow {last}, so any letter will do.";
        "{} 잇기가 너무 어려워요. 아무 글자로 시작해도 돼요.", word(last, TOPIC);
    /// This follows the player's name.
    out_on_turn(turn: usize) => "is out on turn {turn}:"; "{} 차례에 탈락:", nth(turn);
    no_word_left(start: &Start, allow_key: String, give_up_key: String) =>
        "A dead end: no word is left for {start}. Allow one with {allow_key}, or concede with {give_up_key}.";
        "한방 단어! 아는 단어가 있으면 입력하세요. 없으면 {give_up_key}로 포기하세요.";
    no_common_word_left(start: &Start, give_up_key: String) =>
        "No common word is left for {start}. Find a rare one, or concede with {give_up_key}.";
        "흔한 단어가 없어요! 드문 단어를 알면 입력하세요. 없으면 {give_up_key}로 포기하세요.";
    dead_end_banned(typed: Word, kind: DeadEnd) =>
        "{} could follow \"{typed}\", and dead ends are banned. Try another.", en(&kind);
        "{} 이을 {} 없어서 낼 수 없어요. 다른 단어를 입력하세요.", word(quoted(&typed), TOPIC), ko(&kind);
    dead_end_opening(typed: Word, kind: DeadEnd) =>
        "{} could follow \"{typed}\", so it cannot open a game. Try another.", en(&kind);
        "{} 이을 {} 없어서 첫 단어로 낼 수 없어요.", word(quoted(&typed), TOPIC), ko(&kind);
    only_nouns(verb: Word) =>
        "\"{verb}\" is a verb or an adjective, and only nouns count.";
        "{} 동사나 형용사예요. 명사만 낼 수 있어요.", word(quoted(&verb), TOPIC);
    not_in_theme(unknown: Word, theme: Theme) =>
        "\"{unknown}\" is not on the {} list.", en(&theme);
        "{} {} 목록에 없어요.", word(quoted(&unknown), TOPIC), ko(&theme);
    no_base_word(inflected: Word) =>
        "\"{inflected}\" is no base word.";
        "{} 기본형이 아니에요.", word(quoted(&inflected), TOPIC);
    try_or_allow(key: String) => "Try another, or allow it with {key}."; "다른 단어를 입력하거나 {key} 키로 인정하세요.";
    game_is_in(lang: Lang) => "This game is in {}.", en(&lang); "{} 게임이에요.", ko(&lang);
    switch_to(lang: Lang, key: String) => "{key} plays it in {}.", en(&lang); "{}로 하려면 {key} 키를 누르세요.", ko(&lang);
    did_you_mean(near: Word, key: String) => "Did you mean {near}? Press {key}."; "혹시 \"{near}\"? 맞으면 {key}.";
    could_have_played(who: impl Say, words: &[String]) =>
        "{} could have played {}.", en(&who), listed(words, "or");
        "{} 낼 수 있었던 단어: {}", person(&who, SUBJECT), words.join(", ");

    longest_word(longest: &Word, who: impl Say) =>
        "Longest word: {longest}, by {}.", en(&who);
        "가장 긴 단어: {longest}({})", ko(&who);
    hints_taken(counts: &str) => "Hints: {counts}"; "힌트: {counts}";
    hint(shown: String) => "Hint: {shown}"; "힌트: {shown}";
    hint_with_meaning(shown: String, meaning: String) => "Hint: {shown}: {meaning}"; "힌트: {shown} · {meaning}";
    not_in_dictionary(unknown: Word) =>
        "\"{unknown}\" is not in the dictionary.";
        "{} 사전에 없어요.", word(quoted(&unknown), TOPIC);
    not_on_list(unknown: Word) =>
        "\"{unknown}\" is not on the list.";
        "{} 목록에 없어요.", word(quoted(&unknown), TOPIC);
    now_house_word(allowed: Word, list_key: String) =>
        "\"{allowed}\" is now a house word; {list_key} lists them.";
        "{} 인정했어요. 인정한 단어는 {list_key} 키로 볼 수 있어요.", word(quoted(&allowed), OBJECT);
    pasted_fault(typed: Word) =>
        "\"{typed}\" would be a fault; press Enter to play it even so.";
        "{} 규칙에 어긋나요. 그래도 내려면 Enter를 누르세요.", word(quoted(&typed), TOPIC);
    keys_make_hangul(hangul: String) =>
        "Those keys make \"{hangul}\" in Hangul. Press 한/영 and type it again.";
        "영문으로 입력됐어요(한글로는 \"{hangul}\"). 한/영 키를 누르고 다시 입력하세요.";
    keys_make_latin(latin: String) =>
        "Those keys make \"{latin}\" in Latin letters. Press 한/영 and type it again.";
        "한글로 입력됐어요(영문으로는 \"{latin}\"). 한/영 키를 누르고 다시 입력하세요.";
}

/// Gives the subject of a sentence about what can follow a dead end.
impl Say for DeadEnd {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::NoWord => say!(ui, "No word"; "단어가"),
            Self::NoCommonWord => say!(ui, "No common word"; "흔한 단어가"),
        }
    }
}

impl Say for Lang {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::English => say!(ui, "English"; "영어"),
            Self::Korean => say!(ui, "Korean"; "한국어"),
        }
    }
}

impl Say for Violation {
    fn say(&self, ui: Ui) -> String {
        let played = quoted(&self.word);
        let as_topic = || word(&played, TOPIC);
        match (self.fault, self.earlier, &self.needed) {
            (Fault::TooShort, ..) => say!(ui,
                "{played} has only one letter, and a word needs two";
                "{} 한 글자예요. 두 글자 이상이어야 해요", as_topic()),
            (Fault::Repeat, Some(place), _) => say!(ui,
                "{played} was already played, as word {}", place + 1;
                "{} {} 단어로 이미 나왔어요", as_topic(), nth(place + 1)),
            (Fault::WrongStart, _, Some(start)) => say!(ui,
                "{played} starts with {}, but {start} was needed", self.first_letter();
                "{} 시작해야 하는데 {} 냈어요", letter(start, WITH), word(&played, OBJECT)),
            (Fault::UnknownWord, ..) => {
                say!(ui, "{played} is not in the dictionary"; "{} 사전에 없어요", as_topic())
            }
            (Fault::WrongEnd, _, Some(end)) => say!(ui,
                "{played} ends with {}, but {end} was needed", self.last_letter();
                "{} 끝나야 하는데 {} 냈어요", letter(end, WITH), word(&played, OBJECT)),
            (Fault::WrongLength, ..) => {
                let letters = self.word.letter_count();
                let needed = self.length.unwrap_or_default();
                say!(ui,
                    "{played} has {letters} letters, and a word needs {needed}";
                    "{} {} 글자예요. {} 글자 단어만 돼요", as_topic(), counting(letters), counting(needed))
            }
            (Fault::Repeat | Fault::WrongStart | Fault::WrongEnd, ..) => {
                say!(ui, "{played} does not fit the chain"; "{} 이어지지 않아요", as_topic())
            }
        }
    }
}

impl Say for Reason {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Violation(violation) => violation.say(ui),
            Self::GaveUp(Some(start)) => {
                say!(ui, "gave up on \"{start}\""; "{} 잇지 못하고 포기했어요", letter(start, OBJECT))
            }
            Self::GaveUp(None) => say!(ui, "gave up"; "포기했어요"),
            Self::TimedOut => say!(ui, "the time ran out"; "시간이 다 됐어요"),
        }
    }
}

/// Says what put this player out.
pub fn why_out(who: &Participant, reason: &Reason, ui: Ui) -> String {
    let (name, told) = (who.say(ui), reason.say(ui));
    match reason {
        Reason::Violation(Violation {
            fault: Fault::WrongStart | Fault::WrongEnd, needed: Some(_), ..
        }) => {
            say!(ui, "{name}'s {told}."; "{} {told}.", person(who, SUBJECT))
        }
        Reason::Violation(_) => say!(ui, "{name}'s {told}."; "{} 낸 {told}.", person(who, SUBJECT)),
        Reason::GaveUp(_) => say!(ui, "{name} {told}."; "{} {told}.", person(who, SUBJECT)),
        Reason::TimedOut => say!(ui, "{name} ran out of time."; "{} 시간을 넘겼어요.", person(who, SUBJECT)),
    }
}

impl Say for LostWin {
    fn say(&self, ui: Ui) -> String {
        let better = quoted(&self.better);
        match self.played.as_ref().map(quoted) {
            Some(played) => say!(ui,
                "On turn {}, {better} in place of {played} could have won the game.", self.turn;
"{} 차례에 {played} 대신 {} 냈다면 이길 수 있었어요.", nth(self.turn), word(&better, OBJECT)),
            None => say!(ui,
                "On that last turn, {better} could have won the game.";
"마지막 차례에 {} 냈다면 이길 수 있었어요.", word(&better, OBJECT)),
        }
    }
}

/// The last of the three rules on the first screen.
#[rustfmt::skip]
pub fn third_rule(game: &WordGame) -> Phrase {
    match (&game.settings().source, game.settings().lives) {
        (Source::Any, 1) => phrase("Two letters or more. Slip, and you are out.", "두 글자 이상! 틀리면 바로 탈락이에요."),
        (Source::Any, _) => phrase("Two letters or more. A slip costs a life.", "두 글자 이상! 틀리면 목숨을 잃어요."),
        (Source::Dictionary, _) => phrase("Real words only, two letters or more.", "사전에 있는 두 글자 이상 단어만 돼요."),
        (Source::Theme(Theme::Animals), _) => phrase("Animals only.", "동물 이름만 돼요."),
        (Source::Theme(Theme::Food), _) => phrase("Food only.", "음식 이름만 돼요."),
        (Source::Theme(Theme::Countries), _) => phrase("Countries only.", "나라 이름만 돼요."),
        (Source::Theme(Theme::Places), _) => phrase("Places only: cities, rivers, islands…", "도시, 산, 강, 섬 같은 지명만 돼요."),
        (Source::List(_), _) => phrase("Only words from the list.", "목록에 있는 단어만 돼요."),
    }
}

/// The paragraphs of help that apply to this game.
#[rustfmt::skip]
pub fn help(game: &WordGame) -> Vec<Phrase> {
    let settings = game.settings();
    let backwards = phrase(
        "Take turns. A word ends with the first letter of the word before, and has not been played: tank, cat, music.",
        "돌아가며 앞 단어의 첫 글자로 끝나는 새 단어를 말해요. 사과, 회사, 사회처럼요. 두음법칙은 없어요.");
    let forwards = phrase(
        "Take turns. A word starts with the last letter of the word before, has not been played, and has two letters or more.",
        "돌아가며 단어를 말해요. 앞 단어의 끝 글자로 시작하고, 아직 나오지 않은 두 글자 이상의 단어여야 해요.");
    let turns = if settings.mode.reverse { backwards } else { forwards };
    let ending = match game.goal() {
        Goal::Rounds(_) => return [vec![turns], super::points::help(game.lang(), settings.points.as_ref().is_some_and(|points| points.has_aha())), other_help(game)].concat(),
        Goal::FirstOut if settings.mode.reverse || settings.mode.length.is_some() || !matches!(settings.source, Source::Any | Source::Dictionary) => phrase(
            "Whoever first breaks a rule or gives up is out. The result gives their seat and their own turn, as [2, 3].",
            "먼저 규칙을 어기거나 포기한 사람이 탈락해요. 결과는 [2, 3]처럼 그 사람의 번호와 차례로 나와요."),
        Goal::FirstOut => phrase(
            "Whoever first breaks a rule or gives up is out. With three players, tank kick know wheel land dream mother robot tank puts player 3 out on their third turn: [3, 3].",
            "먼저 규칙을 어기거나 포기한 사람이 탈락해요. 둘이서 사과, 과자, 자두, 기차라고 하면 2번이 자기 두 번째 차례에 탈락해서 [2, 2]예요."),
        Goal::LastLeft if settings.lives == 1 => phrase(
            "Whoever breaks a rule or gives up is out, and the next player gets the same letter. The last one left wins.",
            "규칙을 어기거나 포기하면 탈락하고, 다음 사람이 같은 글자를 받아요. 마지막에 남은 사람이 이겨요."),
        Goal::LastLeft => phrase(
            "Breaking a rule or giving up costs a life, and the next player gets the same letter. If nobody can go on, any letter will do. The last one left wins.",
            "규칙을 어기거나 포기하면 목숨을 하나 잃고, 다음 사람이 같은 글자를 받아요. 아무도 잇지 못하면 아무 글자로 시작해도 돼요. 마지막에 남은 사람이 이겨요."),
    };
    [vec![turns, ending], other_help(game)].concat()
}

/// The paragraphs of help about the game's options.
#[rustfmt::skip]
fn other_help(game: &WordGame) -> Vec<Phrase> {
    let settings = game.settings();
    let words = match settings.source {
        Source::Any => phrase(
            "It need not be a real word. Case, accents and hyphens do not matter.",
            "사전에 없는 단어도 받아요. 대소문자, 악센트, 하이픈은 따지지 않아요."),
        _ if settings.points.as_ref().is_some_and(|points| points.is_daily) => phrase(
            "An unknown word costs nothing: try another.",
            "사전에 없는 단어는 벌칙이 없어요. 다른 단어를 내면 돼요."),
        _ => phrase(
            "An unknown word costs nothing: try another, or allow it as a house word.",
            "사전에 없는 단어는 벌칙이 없어요. 다른 단어를 내거나, 모두 동의하면 인정할 수 있어요."),
    };
    let timer = settings.timer.map(|_| if settings.is_party() {
        phrase(
            "Running out of time counts as a fault. Each time round the table takes a second off, down to five.",
            "시간을 넘겨도 틀린 것으로 쳐요. 한 바퀴 돌 때마다 1초씩, 5초까지 줄어요.")
    } else {
        phrase("Running out of time counts as a fault.", "시간을 넘겨도 틀린 것으로 쳐요.")
    });
    let softening = (game.lang() == Lang::Korean && !settings.mode.reverse).then_some(phrase(
        "두음법칙: a first ㄹ or ㄴ may soften, so 노력 can be followed by 역사.",
        "두음법칙: 첫소리 ㄹ, ㄴ은 바뀔 수 있어요. 노력 다음에 역사를 낼 수 있어요."));
    let length = settings.mode.length.map(|_| phrase(
        "Every word has the number of letters that the header shows.",
        "모든 단어는 맨 위에 적힌 글자 수를 지켜야 해요."));
    let dead_ends = (settings.source != Source::Any).then_some(match settings.dead_ends {
        DeadEnds::Win if settings.source != Source::Dictionary => phrase("A word that none can follow stands.", "한방 단어도 낼 수 있어요."),
        DeadEnds::Win => phrase("A word that none can follow stands, unless it is the first.", "한방 단어는 첫 단어만 아니면 낼 수 있어요."),
        DeadEnds::Free => phrase("After a word that none can follow, any letter will do.", "한방 단어 다음에는 아무 글자로 시작해도 돼요."),
        DeadEnds::Ban => phrase("A word that none can follow is handed back.", "한방 단어는 낼 수 없어요."),
    });
    let together = (settings.is_list_among_people() && settings.points.is_none()).then_some(phrase(
        "If every word of the list is played, you all win.",
        "목록의 단어를 모두 이으면 다 함께 성공이에요."));
    let others = [together, length, dead_ends, timer, softening];
    [words].into_iter().chain(others.into_iter().flatten()).collect()
}
