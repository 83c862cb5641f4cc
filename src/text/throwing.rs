//! Darts that are thrown on the screen, or clicked.

use super::say::{Phrase, Say, en, ko, phrase};
use crate::darts::Speed;
use crate::game::Participant;

phrases! {
    MISS = "miss", "빗나감";
    NOT_TYPED = "These darts are thrown with Space. They can be undone, but not typed or corrected.",
        "이 게임은 Space로 던져요. 되돌릴 수는 있지만 입력하거나 고칠 수는 없어요.";
    STOP_ACROSS = "Space stops the line.", "Space로 선을 멈추세요.";
    STOP_DOWN = "Space again, and the dart flies.", "한 번 더 누르면 날아가요.";
    COMPUTERS_DARTS = "Those darts would be the computer's; enter only your own.", "컴퓨터 차례의 점수예요. 내 점수만 입력하세요.";
    UNDO_WAS_USED = "Undo was used.", "되돌리기를 썼어요.";
    GUEST_HAS_NO_FORM = "With a name, your darts are remembered and matched. Until then, the computer plays easy.",
        "이름을 입력하면 기록이 남고 컴퓨터가 실력을 맞춰 줘요. 지금은 난이도 쉬움이에요.";
    THROWN = "thrown", "직접 던지기";
    PRIZES_IN_A_LINE = "10T is 1,000. A ★ doubles this dart and the last. A # makes it negative.",
        "10T는 1,000점! 금색 ★은 이번과 바로 전 점수 2배, 보라색 #은 마이너스.";
    HELP = "Space, Enter or a click on the board stops a line that sweeps across, and then one that sweeps down. The dart lands where they cross. The thin inner ring is the treble, and the outer one the double.",
        "선이 좌우로, 그다음 위아래로 움직여요. Space나 Enter를 누르거나 다트판을 클릭해 멈추세요. 두 선이 만나는 곳에 다트가 꽂혀요. 안쪽의 얇은 띠가 트리플, 바깥 띠가 더블이에요.";
    HELP_PRIZES = "A dart in the star or the aha wins that prize. Everyone meets the same ones in the same round. After a 10T, the star is worth more than another try at it.",
        "스타상이나 아차상 자리에 꽂히면 그 상을 받아요. 한 라운드 안에서는 상의 위치가 누구에게나 같아요. 10T를 맞힌 다음에는 10T보다 스타상을 노리는 게 나아요.";
}

messages! {
    is_throwing(who: impl Say) => "{} is throwing…", en(&who); "{} 던지는 중…", ko(&who);
    mirrors(who: Participant, average: u32) => "The computer will average {average}, to match the recent form of {}.", en(&who);
        "컴퓨터가 {}의 최근 실력에 맞춰 평균 {average}점으로 던져요.", ko(&who);
    cannot_mirror(who: Participant) => "{} has too few darts of X01 saved to match, so the computer plays easy.", en(&who);
        "{}의 01 게임 기록이 모자라서 컴퓨터 난이도는 쉬움이에요.", ko(&who);
    starts(who: Participant) => "{} starts.", en(&who); "{} 선공이에요.", ko(&who);
    ready(who: impl Say) => "{}: Space to aim.", en(&who); "{}: Space로 조준 시작", ko(&who);
}

pub fn speed(speed: Speed) -> Phrase {
    match speed {
        Speed::Child => phrase("child", "어린이"),
        Speed::Normal => phrase("normal", "보통"),
        Speed::Fast => phrase("fast", "빠르게"),
    }
}
