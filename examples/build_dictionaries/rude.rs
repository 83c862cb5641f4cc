//! The obscenities and slurs that a family game hands back. It errs on the side of letting a word pass.

use std::collections::BTreeSet;

use crate::Words;
use crate::wordnet::WordNet;

/// Model-labelled. A word with an everyday innocent sense, such as cock, tit or 새끼, is not here.
const LISTED: &str = "arse arsehole asshole bastard blowjob bollocks bollock boner bugger buggery clit cocksucker \
    coolie cum cunnilingus dago darkie darky dickhead dildo douchebag fag faggot faggy fellatio gangbang goddamn \
    goddamned golliwog gook handjob honky jism jizz kike kraut mongoloid negress nigga nigger pickaninny piccaninny \
    piss pisser poofter poontang raghead redskin schlong spaz spic squaw titty tosser towelhead tranny turd twat \
    wank wanker wetback wog wop \
    씨발 시발놈 시발년 씨팔 씨발놈 씨발년 개새끼 개자식 개년 개놈 개지랄 지랄 지랄병 병신 미친놈 미친년 쌍놈 쌍년 \
    썅년 잡년 잡놈 상년 화냥년 갈보 양갈보 똥갈보 양공주 호래자식 후레자식 호로자식 존나 염병 니미 엠창 느금마 \
    보지 자지 빠구리 딸딸이 씹새끼 씹할 씹질 좆같다 좆밥 좆대가리 좆물 검둥이 깜둥이 튀기 쪽발이 쪽바리 왜놈 되놈 \
    양놈 짱깨 짱꼴라 조센징 저능아 정박아";
/// Roots that spoil any word that holds them, but for the innocent ones below.
const ROOTS: [&str; 7] = ["fuck", "shit", "cunt", "whore", "slut", "bitch", "porn"];
const INNOCENT: &str = "mishit mishits mishitting shitake shitakes shittah shittim shittimwood \
    faggoting fagged fagging spiced spices spicing spicer spicier spiciest wopping";

/// Listed words count even where no dictionary has them, since a game may use none.
pub fn words(english: &Words, wordnet: &WordNet) -> BTreeSet<String> {
    let listed: BTreeSet<&str> = LISTED.split_whitespace().collect();
    let is_rude = |word: &&String| {
        let has_root = ROOTS.iter().any(|root| word.contains(root));
        let is_form = wordnet.bases(word).iter().any(|base| listed.contains(base.as_str()));
        (has_root || is_form) && !INNOCENT.split_whitespace().any(|innocent| innocent == *word)
    };
    english.keys().filter(is_rude).cloned().chain(listed.iter().map(|word| word.to_string())).collect()
}
