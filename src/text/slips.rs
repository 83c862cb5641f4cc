//! What the quiz and `hotseat check` say of each slip. Each sentence states the rule, and never the mistake.

use super::say::{Phrase, phrase};
use crate::lesson::Slip;

#[rustfmt::skip]
pub fn slip(slip: Slip) -> Phrase {
    match slip {
        Slip::Multiplied => phrase("D squares and T cubes. They are not ×2 and ×3.", "D와 T는 ×2, ×3이 아니라 제곱과 세제곱이에요."),
        Slip::StarReachedTwoBack => phrase("A star reaches back one throw, not two.", "스타상은 바로 전 점수까지만 2배예요."),
        Slip::StarReachedNoneBack => phrase("A star also doubles the throw before it.", "스타상이 나오면 바로 전 점수도 2배예요."),
        Slip::StarsNotStacked => phrase("Two stars stack: ×4, not ×2.", "스타상이 겹치면 2배가 아니라 4배예요."),
        Slip::AhaNotDoubled => phrase("A star doubles the aha before it too: ×−2.", "아차상 다음에 스타상이 나오면 −2배예요."),
        Slip::AhaReachedBack => phrase("An aha leaves the throw before it alone.", "아차상은 앞의 점수를 바꾸지 않아요."),
        Slip::AhaIgnored => phrase("An aha makes its throw negative.", "아차상이 붙은 점수는 마이너스예요."),
        Slip::PowerAsXor | Slip::EveryPowerAsXor => phrase("The powers come out as exclusive or, which is what ^ gives.", "거듭제곱이 아니라 XOR(^) 결과가 나와요."),
        Slip::StarMissedItsOwn => phrase("A star doubles its own throw too.", "스타상은 그 점수 자신도 2배로 만들어요."),
        Slip::FirstStarIgnored => phrase("A star on the first throw still doubles that throw.", "첫 번째 기회에 나온 스타상도 그 점수를 2배로 만들어요."),
        Slip::FirstStarTwice => phrase("A star on the first throw doubles it only once, since no throw comes before it.", "첫 번째 기회에는 바로 전 점수가 없어서, 스타상이 그 점수를 한 번만 2배로 만들어요."),
        Slip::AhaNegatedSum => phrase("An aha makes its own throw negative, not the sum so far.", "아차상은 지금까지의 합이 아니라 그 점수만 마이너스로 만들어요."),
        Slip::LastPrizeIgnored => phrase("The last throw can have a prize too.", "마지막 기회에도 옵션(*, #)이 붙을 수 있어요."),
        Slip::TenAsZero | Slip::TenAsOne | Slip::TenAsTwoThrows => phrase("10 is one number, not a 1 and a 0.", "10은 1과 0이 아니라 하나의 수예요."),
        Slip::LaterTenAsZero | Slip::LaterTenAsOne | Slip::LaterTenAsTwoThrows => phrase("A round can have more than one 10. Only the first is read as 10.", "10은 여러 번 나올 수 있어요. 첫 번째 10만 제대로 읽고 있어요."),
        Slip::PrizeLostAfterTen => phrase("A throw of 10 can have a prize too.", "10점에도 옵션(*, #)이 붙을 수 있어요."),
        Slip::ZeroAsTen => phrase("A throw can be 0 points, so not every 0 ends a 10.", "0점도 나올 수 있어요. 0이 항상 10의 일부인 건 아니에요."),

        Slip::RepeatsUnchecked => phrase("A word that was used before is a fault too.", "이미 나온 단어를 다시 말해도 탈락이에요."),
        Slip::LinksUnchecked => phrase("Each word must start with the last letter of the word before.", "앞 단어의 마지막 글자로 시작하는지도 확인해야 해요."),
        Slip::FirstWordForgotten => phrase("The first word counts as used too.", "첫 단어도 이미 나온 단어에 넣어야 해요."),
        Slip::OnlyFirstCompared => phrase("Every word counts as used once it is said, not only the first.", "첫 단어뿐 아니라 나온 단어를 모두 기억해야 해요."),
        Slip::ObjectAsSet => phrase("\"constructor\" is new, but every JavaScript {} has that key. A Set starts empty.", "constructor는 처음 나온 단어지만 자바스크립트의 {}에는 그 키가 원래 있어요. Set은 비어 있어요."),
        Slip::OnlyPreviousCompared => phrase("A repeat can be of any earlier word, not only the one just before.", "바로 앞 단어뿐 아니라 앞에 나온 모든 단어와 비교해야 해요."),
        Slip::PreviousNotCompared => phrase("The word just before counts as used too.", "바로 앞 단어도 이미 나온 단어예요."),
        Slip::PartOfWord => phrase("A part of an earlier word is no repeat. Compare whole words.", "앞 단어의 일부와 같은 건 중복이 아니에요. 단어 전체를 비교해야 해요."),
        Slip::LaterWordsCompared | Slip::WholeListCompared => phrase("Only earlier words count as used, not the whole list.", "전체 목록이 아니라 앞에 나온 단어하고만 비교해야 해요."),
        Slip::FirstWordLinked => phrase("The first word may start with any letter, since no word comes before it.", "첫 단어에는 앞 단어가 없어서 아무 글자로나 시작해도 돼요."),
        Slip::SecondWordUnchecked => phrase("The second word must be checked too.", "두 번째 단어도 검사해야 해요."),
        Slip::LastWordUnchecked => phrase("The last word must be checked too.", "마지막 단어도 검사해야 해요."),
        Slip::LastFault => phrase("The first fault decides, so stop there.", "가장 먼저 틀린 사람이 탈락해요. 거기서 멈춰야 해요."),
        Slip::RepeatsFirst => phrase("A wrong first letter can come before a repeat. The earlier fault decides.", "중복보다 먼저 끝말이 틀릴 수도 있어요. 먼저 틀린 사람이 탈락해요."),
        Slip::LinksFirst => phrase("A repeat can come before a wrong first letter. The earlier fault decides.", "끝말이 틀리기 전에 중복이 나올 수도 있어요. 먼저 틀린 사람이 탈락해요."),

        Slip::Swapped => phrase("The player comes first, and then the turn.", "번호를 먼저, 차례를 나중에 적어요."),
        Slip::WordNumber => phrase("The turn counts only that player's own words.", "차례는 그 사람이 낸 단어만 세면 돼요."),
        Slip::CountedFromZero => phrase("Players and turns count from 1, not from 0.", "번호와 차례는 0이 아니라 1부터 시작해요."),
        Slip::PlayerFromZero => phrase("Players count from 1, not from 0.", "번호는 0이 아니라 1부터 시작해요."),
        Slip::TurnFromZero => phrase("Turns count from 1, not from 0.", "차례는 0이 아니라 1부터 시작해요."),
        Slip::LastPlayerZero => phrase("The last of n players is number n, not 0.", "n명 중 마지막 사람은 0번이 아니라 n번이에요."),
        Slip::LastPlayerLate | Slip::TurnRoundedDown | Slip::FirstPlayerEarly => phrase("The turn starts at 1, and goes up each time the first player comes round again.", "차례는 1에서 시작하고, 1번 사람에게 돌아올 때마다 1씩 늘어요."),
        Slip::WordBefore => phrase("That word stands. The fault is one word later.", "그 단어는 괜찮아요. 틀린 건 바로 다음 단어예요."),
        Slip::WordAfter => phrase("The fault is one word earlier.", "틀린 건 그 바로 앞 단어예요."),
        Slip::FirstCopy => phrase("The repeat is the fault, not the word's first use.", "같은 단어가 두 번째로 나왔을 때 탈락해요."),
        Slip::MissedFault => phrase("Somebody did break a rule.", "규칙을 어긴 사람이 있어요."),
        Slip::NoFault => phrase("Every one of these words stands.", "규칙을 어긴 사람이 없어요."),
    }
}
