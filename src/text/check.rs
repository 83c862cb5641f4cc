//! What `hotseat check` says of a learner's solution.

use super::say::{Message, Say, Ui, en, ko};
use super::slips;
use crate::lesson::exercise::{Case, Reply, RunError};
use crate::lesson::{Answer, Slip};
use crate::store::DiskError;

/// A solution may return or print anything, so no more than this many characters of it are shown.
const MOST_SHOWN: usize = 200;

messages! {
    passed(cases: usize) => "All {cases} cases pass. That is good evidence, but no proof.";
        "테스트 {cases}개를 모두 통과했어요. 모든 입력에서 맞는다는 증명은 아니에요.";
    running(number: usize, count: usize) => "Case {number} of {count}"; "테스트 {number}/{count}";
    narrowing(number: usize) => "Case {number}: one failed, so looking for the cause";
        "테스트 {number}: 틀린 경우가 있어서 원인을 찾고 있어요";
    likely_slip(slip: Slip) => "Probably overlooked: {}", en(&slips::slip(slip)); "놓친 것 같은 점: {}", ko(&slips::slip(slip));
    try_it(call: String) => "Try it yourself: {call}"; "직접 호출해 보기: {call}";
    see_it(case: &Case) => "See it step by step: {}", demo_command(case); "한 단계씩 보기: {}", demo_command(case);

    other_language(name: String) =>
        "{name} is not a .py or .js file. To check another program, put the command that runs it after --, as in `-- ./a.out` or `-- java Main`";
        "{name}: .py나 .js 파일이 아니에요. 다른 프로그램은 -- 뒤에 실행 명령을 적어 주세요. 예: `-- ./a.out`, `-- java Main`";
    no_interpreter(name: &'static str) => "{name} is needed to run this file, but it is not installed or not on the PATH";
        "이 파일을 실행하는 데 필요한 {name} 명령을 찾을 수 없어요. 설치 여부와 PATH를 확인해 주세요";
    cannot_start(name: String, cause: DiskError) => "cannot start {name}: {}", en(&cause);
        "{name} 프로그램을 실행할 수 없어요: {}", ko(&cause);
    no_solution(name: String) =>
        "{name} defines no function called solution. To check a whole program, put the command that runs it after --";
        "{name} 파일에 solution 함수가 없어요. 표준 입력을 읽는 프로그램이라면 -- 뒤에 실행 명령을 적어 주세요";
    cannot_load(name: String, mishap: RunError) => "{name} cannot be loaded.\n{}", en(&mishap);
        "{name} 파일을 불러올 수 없어요.\n{}", ko(&mishap);
}

/// A round is quoted for its `*` and `#`. A chain holds only letters and digits.
fn demo_command(case: &Case) -> String {
    match case {
        Case::Round(_) => format!("hotseat demo darts '{case}'"),
        Case::Chain(_) => format!("hotseat demo words --players {case}"),
    }
}

fn cut(text: &str) -> String {
    let start: String = text.lines().next().unwrap_or_default().chars().take(MOST_SHOWN).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// Writes an answer as code prints it, with a plain minus sign.
fn as_code(answer: Answer) -> String {
    match answer {
        Answer::Total(total) => total.to_string(),
        Answer::Out(_) => en(&answer),
    }
}

/// Says what went wrong on this case, in one line or more.
pub fn failure(case: &Case, reply: &Reply) -> impl Say {
    Message(move |ui| {
        let right = as_code(case.answer());
        let given = match reply {
            Reply::Answer(answer) => as_code(*answer),
            Reply::Other { shown, .. } => cut(shown),
            Reply::RunError(mishap) => {
                return say!(ui, "{case}: yours gives no answer, and the answer is {right}.\n{}", en(mishap);
                    "{case}: 답이 나오지 않았어요. 정답은 {right}\n{}", ko(mishap));
            }
        };
        let verdict = say!(ui, "{case}: yours gives {given}, and the answer is {right}."; "{case}: 내 답은 {given}, 정답은 {right}");
        match (reply, case) {
            (Reply::Answer(_), _) => verdict,
            (Reply::Other { shown, .. }, _) if ["None", "undefined"].contains(&shown.as_str()) => say!(ui,
                "{verdict}\nReturn the answer in every case. Printing it is not enough.";
                "{verdict}\n어떤 경우에도 답을 return해야 해요. 출력만 해서는 안 돼요."),
            (_, Case::Round(_)) => {
                say!(ui, "{verdict}\nAn answer is one whole number."; "{verdict}\n답은 정수 하나여야 해요.")
            }
            (_, Case::Chain(_)) => {
                say!(ui, "{verdict}\nAn answer is two whole numbers, each 0 or more: the player and the turn.";
                "{verdict}\n답은 0 이상의 정수 두 개(번호와 차례)여야 해요.")
            }
        }
    })
}

impl Say for RunError {
    fn say(&self, ui: Ui) -> String {
        let (line, what) = match self {
            Self::Raised { message, line } => (*line, cut(message)),
            Self::Exited { code, line, last_words } => {
                let ending = match code {
                    Some(code) => {
                        say!(ui, "It exits with code {code}."; "프로그램이 종료됐어요(종료 코드 {code}).")
                    }
                    None => say!(ui, "It crashes, or is killed."; "프로그램이 비정상 종료됐어요."),
                };
                (*line, last_words.iter().fold(ending, |text, words| format!("{text}\n> {}", cut(words))))
            }
            Self::ReadInput { line } => (
                *line,
                say!(ui,
                "It reads standard input, but solution gets the case as its arguments.\nTake that out, or check it as a whole program, with the command that runs it after --.";
                "표준 입력을 읽고 있어요. 입력은 solution 함수의 인자로 들어와요.\n그 부분을 지우거나, -- 뒤에 실행 명령을 적어서 프로그램 전체를 검사해 주세요."),
            ),
            Self::Silent => (None, say!(ui, "It prints nothing."; "아무것도 출력하지 않았어요.")),
            Self::Flooded => (
                None,
                say!(ui, "It prints far too much output, and was stopped. Is there a loop that never ends?";
                "출력이 너무 많아서 중단했어요. 끝나지 않는 반복문이 있나요?"),
            ),
            Self::TimedOut => (
                None,
                say!(ui, "It ran out of time, and was stopped after five seconds. Is there a loop that never ends?";
                "5초가 지나서 중단했어요(시간 초과). 끝나지 않는 반복문이 있나요?"),
            ),
        };
        match line {
            Some(line) => say!(ui, "At line {line}: {what}"; "{line}번째 줄: {what}"),
            None => what,
        }
    }
}
