//! Why a score at the board cannot be.

use super::grammar::counted;
use super::korean::{OBJECT, TOPIC, WITH, entry};
use super::say::{Say, Ui};
use crate::darts::ScoreError;

impl Say for ScoreError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::NoDart(text) => say!(ui,
                "{text} is no dart; write T20, D16, 5, 25, BULL or MISS";
                "{} 다트 점수가 아니에요. T20, D16, 5, 25, BULL, MISS처럼 적어 주세요", entry(text, TOPIC)),
            Self::TrebleBull(text) => say!(ui,
                "{text} is no dart: there is no treble bull; write 25 or BULL";
                "불에는 트리플이 없어요({text}). 25나 BULL처럼 적어 주세요"),
            Self::NoTotal(text) => say!(ui,
                "{text} is no total; write one as '=100', or '=40:2' for a finish";
                "{} 합계가 아니에요. 합계는 '=100', 마무리는 '=40:2'처럼 적어 주세요", entry(text, TOPIC)),
            Self::NoSum(text) => say!(ui,
                "{text} is no sum; write one as 20+5+1 or 3*20";
                "{} 계산할 수 없어요. 20+5+1이나 3*20처럼 적어 주세요", entry(text, TOPIC)),
            Self::DartCount(text) => say!(ui,
                "{text} must take 1 to 3 darts, as in '=40:2'";
                "{text}: 다트 수는 '=40:2'처럼 1~3으로 적어 주세요"),
            Self::DoubleCount(text) => say!(ui,
                "{text} must be a total or a bust with 0 to 3 darts at a double, as in '=20@2' or BUST@1";
                "{text}: 더블 시도는 '=20@2'나 BUST@1처럼 합계나 버스트 뒤에 0~3으로 적어 주세요"),
            Self::NoDoubleOut => say!(ui,
                "darts at a double are counted only in X01 with double out; leave the @ off, as in '=20'";
                "더블 시도는 더블 아웃 01 게임에서만 세요. '=20'처럼 @ 없이 적어 주세요"),
            Self::WrongDoubles { score, possible } if *possible.end() == 0 => say!(ui,
                "that visit could not have reached a double, so {score} cannot be; write '{}'", score.with_at_double(None);
                "그 차례에는 더블을 노릴 수 없었어요({score}). '{}'처럼 적어 주세요", score.with_at_double(None)),
            Self::WrongDoubles { score, possible } => {
                let (least, most) = (possible.start(), possible.end());
                let mended = score.with_at_double(Some(*most));
                say!(ui,
                    "that visit had from {least} to {} at a double, so {score} cannot be; write one as '{mended}'", counted(most, "dart");
                    "그 차례의 더블 시도는 {least}~{most}발이에요({score}). '{mended}'처럼 적어 주세요")
            }
            Self::LegHasBegun(score) => say!(ui,
                "this leg has begun, so {score} is too late; put it before the leg's first dart";
                "레그가 이미 시작돼서 {} 넣을 수 없어요. 레그의 첫 다트 앞에 적어 주세요", entry(score, OBJECT)),
            Self::MatchOver(score) => say!(ui,
                "the match is over, so {score} cannot follow";
                "경기가 끝나서 {} 넣을 수 없어요", entry(score, OBJECT)),
            Self::NoTotals => say!(ui,
                "this game has no totals or busts; enter each dart, as T20 19 MISS";
                "이 게임은 합계나 버스트를 입력할 수 없어요. T20 19 MISS처럼 한 발씩 적어 주세요"),
            Self::NoBusts => say!(ui,
                "this game has no busts; a visit with no points is '=0'";
                "이 게임에는 버스트가 없어요. 0점이면 '=0'으로 적어 주세요"),
            Self::TotalAfterDart => say!(ui,
                "a total cannot follow a dart of the same visit; finish the visit in darts, as T20 5 1";
                "한 발씩 입력하던 차례에는 합계를 쓸 수 없어요. T20 5 1처럼 남은 다트를 적어 주세요"),
            Self::Impossible(points) => say!(ui,
                "three darts cannot make {points}; a total is one such as 60 or 140";
                "세 발로는 {points}점이 나올 수 없어요. 60이나 140 같은 합계를 적어 주세요"),
            Self::ImpossibleFromDouble(points) => say!(ui,
                "three darts cannot make {points} from an opening double; count from the double on, as 40";
                "더블로 시작한 세 발로는 {points}점이 나올 수 없어요. 40처럼 더블부터 더해 주세요"),
            Self::NoFinish { points, darts } => say!(ui,
                "{points} does not finish anything, so it takes no :{darts}; write '={points}'";
                "{}는 끝나지 않아서 :{darts} 표시를 붙일 수 없어요. '={points}'처럼 적어 주세요", entry(points, WITH)),
            Self::CannotFinish(points) => say!(ui,
                "three darts cannot finish {points} with this way out; for a bust, write BUST";
                "이 마무리 조건에서는 세 발로 {points}점을 끝낼 수 없어요. 버스트였다면 BUST라고 적어 주세요"),
            Self::TooFewDarts { points, fewest } => say!(ui,
                "finishing {points} takes at least {}; write '={points}:{fewest}'", counted(fewest, "dart");
                "{points}점을 끝내려면 {fewest}발 이상 필요해요. '={points}:{fewest}'처럼 적어 주세요"),
            Self::NoSeat(text) => say!(ui, "{text} names no seat; write it as FIRST:2, LEG:2 or RETIRE:2";
                "{text}에 참가자 번호가 없어요. FIRST:2, LEG:2나 RETIRE:2처럼 적어 주세요"),
            Self::NoSuchSeat { seat, players } => {
                say!(ui, "the seats are 1 to {players}, so there is no seat {seat}; write one of those, as in LEG:1 or RETIRE:1";
                "참가자는 {players}번까지라 {seat}번은 없어요. LEG:1이나 RETIRE:1처럼 적어 주세요")
            }
            Self::NotPlaying(seat) => {
                say!(ui, "seat {seat} has retired or is out; name one that still plays";
                "{seat}번은 기권했거나 탈락했어요. 남아 있는 사람의 번호를 적어 주세요")
            }
            Self::InMidVisit(score) => {
                say!(ui, "{score} goes between two visits; finish this one first, as with MISS";
                "{score} 입력은 차례 도중에 할 수 없어요. MISS 등으로 이번 차례를 먼저 끝내 주세요")
            }
            Self::AwaitsDecision => {
                say!(ui, "the last round is over, so the leg must be given, as with LEG:1";
                "마지막 라운드가 끝났어요. LEG:1처럼 레그 승자를 정해 주세요")
            }
            Self::OtherKind => {
                say!(ui, "darts and a ruling such as LEG:1 cannot replace each other; insert or delete instead";
                "다트와 LEG:1 같은 판정은 서로 바꿀 수 없어요. 끼워 넣기나 지우기를 써 주세요")
            }
            Self::MoreLeftThan(before) => say!(ui, "only {before} was left before this visit";
                "던지기 전에 {before}점밖에 안 남아 있었어요"),
            Self::AfterVisit(score) => say!(ui,
                "the visit ends before {score}; correct one visit at a time";
                "{score} 앞에서 차례가 끝나요. 한 차례씩 고쳐 주세요"),
        }
    }
}
