//! What `hotseat check` says of a learner's solution.

use super::say::{Message, Phrase, Say, Ui, en, ko};
use super::slips;
use crate::lesson::exercise::{Case, Reply, RunError};
use crate::lesson::{Answer, Slip};
use crate::store::DiskError;

/// A solution may return or print anything, so no more than this many characters of it are shown.
const MOST_SHOWN: usize = 200;

phrases! {
    PYTHON = "Python 3.7 or later", "Python 3.7 이상";
    NODE = "Node 18.19, 20.6 or later", "Node 18.19 또는 20.6 이상";
    JDK = "a JDK, 11 or later", "JDK 11 이상";
    CPP_COMPILER = "a C++ compiler: c++, g++ or clang++", "C++ 컴파일러(c++, g++, clang++ 중 하나)";
    JAVA_EQUALS = "In Java, two strings are compared with equals. == does not compare their text.", "자바에서 문자열은 ==가 아니라 equals로 비교해요.";
    COMMONEST_SLIPS = "Most often overlooked:", "가장 많이 놓친 점:";
}

messages! {
    passed(cases: usize) => "All {cases} cases pass. That is good evidence, but no proof.";
        "테스트 {cases}개를 모두 통과했어요. 모든 입력에서 맞는다는 증명은 아니에요.";
    files_done(done: usize, count: usize) => "{done} of {count} files checked"; "파일 {count}개 중 {done}개 검사함";
    class_passed(passed: usize, count: usize) => "{passed} of {count} passed."; "{count}개 중 {passed}개가 통과했어요.";
    left_out(first: String, count: usize) => "Files of other kinds are not checked: {count}, such as {first}";
        "다른 종류의 파일 {count}개는 검사하지 않아요. 예: {first}";
    likely_slip(slip: Slip) => "Probably overlooked: {}", en(&slips::slip(slip)); "놓친 것 같은 점: {}", ko(&slips::slip(slip));
    try_it(call: String) => "Try it yourself: {call}"; "직접 호출해 보기: {call}";
    see_it(case: &Case) => "See it step by step: {}", demo_command(case); "한 단계씩 보기: {}", demo_command(case);

    other_language(name: String) =>
        "{name} is no folder, and no .py, .js, .java or .cpp file. To check another program, put the command that runs it after --, as in `-- ./a.out`";
        "{name}: 폴더도 아니고 .py, .js, .java, .cpp 파일도 아니에요. 다른 프로그램은 -- 뒤에 실행 명령을 적어 주세요. 예: `-- ./a.out`";
    no_files(name: String) => "{name} holds no .py, .js, .java or .cpp file"; "{name} 폴더에 .py, .js, .java, .cpp 파일이 없어요";
    no_tool(tool: &'static str, kind: Phrase) => "{tool} is needed for this file. Install {}, and see that it is on the PATH", en(&kind);
        "이 파일에는 {tool} 명령이 필요해요. 설치 여부와 PATH를 확인해 주세요: {}", ko(&kind);
    cannot_compile(name: String, errors: String) => "{name} does not compile.\n{errors}"; "{name} 파일이 컴파일되지 않아요.\n{errors}";
    never_read(name: String, error: RunError) => "{name} failed before it read its case from standard input.\n{}", en(&error);
        "{name} 프로그램이 표준 입력에서 문제를 읽기도 전에 끝났어요.\n{}", ko(&error);
    capital(name: String) => "{name} has a function called Solution. Call it solution, with a small s";
        "{name} 파일의 함수 이름이 Solution이에요. 소문자 solution으로 바꿔 주세요";
    other_exercise(exercise: &'static str) => "this solves the other exercise. Check it with `hotseat check {exercise}`";
        "다른 문제의 풀이예요. `hotseat check {exercise}` 명령으로 검사해 주세요";
    cannot_start(name: String, cause: DiskError) => "cannot start {name}: {}", en(&cause);
        "{name} 프로그램을 실행할 수 없어요: {}", ko(&cause);
    no_solution(name: String) =>
        "{name} defines no function called solution that takes this exercise's arguments. To check a whole program, put the command that runs it after --";
        "{name} 파일에 이 문제의 인자를 받는 solution 함수가 없어요. 표준 입력을 읽는 프로그램이라면 -- 뒤에 실행 명령을 적어 주세요";
}

pub fn running(number: usize, count: usize, has_failed: bool) -> impl Say {
    Message(move |ui| match has_failed {
        false => say!(ui, "Case {number} of {count}"; "테스트 {number}/{count}"),
        true => {
            say!(ui, "Case {number}: one failed, so looking for the cause"; "테스트 {number}: 틀린 경우가 있어서 원인을 찾고 있어요")
        }
    })
}

pub fn cannot_load(name: String, error: RunError) -> impl Say {
    Message(move |ui| match &error {
        RunError::Raised { message, .. } if message.starts_with("AssertionError") => say!(ui,
            "an assert in {name} fails while it is loaded. Take it out to have solution checked.\n{}", en(&error);
            "{name} 파일을 불러오는 중에 직접 쓴 assert가 실패했어요. 그 줄을 지우면 solution 함수를 검사할 수 있어요.\n{}", ko(&error)),
        _ => {
            say!(ui, "{name} cannot be loaded.\n{}", en(&error); "{name} 파일을 불러올 수 없어요.\n{}", ko(&error))
        }
    })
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
            (Reply::Other { shown, .. }, _) if ["None", "undefined", "null"].contains(&shown.as_str()) => {
                say!(ui,
                "{verdict}\nReturn the answer in every case. Printing it is not enough.";
                "{verdict}\n어떤 경우에도 답을 return해야 해요. 출력만 해서는 안 돼요.")
            }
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
                    None => {
                        say!(ui, "It crashes, or is killed. Is an index out of range, or a divisor 0?"; "프로그램이 비정상 종료됐어요. 범위를 벗어난 인덱스나 0으로 나누는 곳이 있나요?")
                    }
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
