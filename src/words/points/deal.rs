//! What chance and the calendar decide before a points game starts. A saved game keeps it.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::{CompactString, ToCompactString};
use jiff::civil::{Date, date};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use tiny_sort::stable::{sort, sort_by_key};

use super::letters::counting_letters;
use super::{PrizeLetters, PrizeList, USUAL_ROUNDS};
use crate::game::Prize;
use crate::words::{Chain, Dictionary, Lang, LinkRule};

/// A theme or a list with fewer words to offer than this gets no aha.
const WORDS_FOR_AN_AHA: usize = 1000;
/// The letters of a long list are counted over about this many of its words.
const WORDS_COUNTED: usize = 2000;

/// The letters from which a whole language's prizes are drawn.
struct Pools {
    /// The stars of a game's first quarter, its second quarter and its second half, with how many a round has. Each
    /// stage's letters are in fewer words.
    stars: [(&'static str, usize); 3],
    /// Each is common enough to get in the way.
    ahas: &'static str,
    /// Each starts plenty of everyday words.
    openings: &'static str,
}

impl Pools {
    fn of(lang: Lang) -> Self {
        match lang {
            Lang::English => Self {
                stars: [("cdhlmpu", 1), ("bgy", 1), ("fkvw", 1)],
                ahas: "aeinorst",
                openings: "abcdfghlmprstw",
            },
            // A Korean word has few syllables, so one consonant is as hard to find as a rare English letter.
            Lang::Korean => Self {
                stars: [("ㄱㄷㄹㅁㅂㅅㅈㅊㅎ", 2), ("ㄷㄹㅁㅂㅊㅎ", 2), ("ㄱㄹㅂㅅㅈ", 1)],
                ahas: "ㄱㅅㅇㅈ",
                openings: "가고공기대무부사수시신전정주지화",
            },
        }
    }
}

fn letters(pool: &str) -> Vec<CompactString> {
    pool.chars().map(|letter| letter.to_compact_string()).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    pub lang: Lang,
    pub prizes: PrizeList,
    /// Only a daily game has a date and a first letter.
    pub day: Option<Date>,
    pub first_letter: Option<String>,
}

/// The letters for one game's prizes.
struct Draw {
    /// The star letters of each stage of the game, and how many of them a round has.
    stars: [(Vec<CompactString>, usize); 3],
    ahas: Vec<CompactString>,
    /// A free choice of syllable is worth much in Korean, where some start only a few words.
    evens_the_opening: bool,
}

impl Draw {
    fn usual(lang: Lang) -> Self {
        let pools = Pools::of(lang);
        Self {
            stars: pools.stars.map(|(pool, count)| (letters(pool), count)),
            ahas: letters(pools.ahas),
            evens_the_opening: lang == Lang::Korean,
        }
    }

    /// Makes a draw whose stars never get harder.
    fn level(stars: Vec<CompactString>, count: usize, ahas: Vec<CompactString>) -> Self {
        Self { stars: std::array::from_fn(|_| (stars.clone(), count)), ahas, evens_the_opening: false }
    }

    /// A child keeps the first stage's stars with one more, and an aha that is seldom in the way.
    fn gentle(lang: Lang) -> Self {
        let (pool, count) = Pools::of(lang).stars[0];
        Self::level(letters(pool), count + 1, letters(pool))
    }

    /// Takes the letters from the words themselves, which may be in any script.
    fn of_words(dictionary: &Dictionary, rule: LinkRule) -> Self {
        const LETTERS_DRAWN_FROM: usize = 10;
        let offers = dictionary.offers(&Chain::default());
        let mut counts = BTreeMap::<CompactString, usize>::new();
        for word in offers.iter().step_by(offers.len() / WORDS_COUNTED + 1) {
            for letter in
                BTreeSet::from_iter(counting_letters(&word.key, rule).filter_map(|(_, letter)| letter))
            {
                *counts.entry(letter).or_default() += 1;
            }
        }
        let mut stars: Vec<CompactString> = counts.keys().cloned().collect();
        sort_by_key(&mut stars, |letter| std::cmp::Reverse(counts[letter]));
        stars.truncate(LETTERS_DRAWN_FROM);
        let ahas = if offers.len() < WORDS_FOR_AN_AHA { Vec::new() } else { stars.clone() };
        Self::level(stars, 2, ahas)
    }

    /// Draws each round from the letters that have had their prize least often, so that no two rounds feel alike.
    fn rounds(mut self, count: u32, rng: &mut ChaCha8Rng) -> PrizeList {
        let mut rounds = Vec::<PrizeLetters>::new();
        for round in 0..count {
            let (stars, in_a_round) = &mut self.stars[(round * 4 / count).min(2) as usize];
            for (prize, pool) in [(Prize::Star, &mut *stars), (Prize::Aha, &mut self.ahas)] {
                pool.shuffle(rng);
                sort_by_key(pool, |letter| {
                    rounds.iter().filter(|round| round.of(prize).contains(letter)).count()
                });
            }
            // Only the starter may open on any letter. One more star lets the others do as well in that round.
            let count = *in_a_round + usize::from(rounds.is_empty() && self.evens_the_opening);
            let mut stars: Vec<CompactString> = stars.iter().take(count).cloned().collect();
            sort(&mut stars);
            let aha = self.ahas.iter().find(|letter| !stars.contains(letter));
            rounds.push(PrizeLetters { ahas: Vec::from_iter(aha.cloned()), stars });
        }
        PrizeList(rounds)
    }
}

impl Deal {
    /// Deals a game with the whole dictionary.
    pub fn of_language(lang: Lang, is_gentle: bool, rounds: u32, seed: u64) -> Self {
        let draw = if is_gentle { Draw::gentle(lang) } else { Draw::usual(lang) };
        Self { lang, prizes: draw.rounds(rounds, &mut ChaCha8Rng::seed_from_u64(seed)), ..Self::default() }
    }

    /// Deals a game with a theme or a list.
    pub fn of_words(lang: Lang, dictionary: &Dictionary, rule: LinkRule, rounds: u32, seed: u64) -> Self {
        let prizes = Draw::of_words(dictionary, rule).rounds(rounds, &mut ChaCha8Rng::seed_from_u64(seed));
        Self { lang, prizes, ..Self::default() }
    }

    /// Deals the daily game, which depends on nothing but the date and the language.
    pub fn of_day(lang: Lang, day: Date) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64((day - date(1970, 1, 1)).get_days() as u64);
        rng.set_stream(lang as u64);
        let prizes = Draw { evens_the_opening: false, ..Draw::usual(lang) }.rounds(USUAL_ROUNDS, &mut rng);
        let first_letter = letters(Pools::of(lang).openings).choose(&mut rng).map(CompactString::to_string);
        Self { lang, prizes, day: Some(day), first_letter }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Theme;

    #[test]
    fn a_day_is_the_same_game_everywhere_and_another_day_is_not() {
        let day: Date = "2026-12-29".parse().unwrap();
        let shown =
            |deal: Deal| format!("{} {} {}", deal.day.unwrap(), deal.first_letter.unwrap(), deal.prizes);
        assert_eq!(shown(Deal::of_day(Lang::English, day)), "2026-12-29 m m/r,p/s,b/o,y/n,f/t,v/a,w/i,k/e");
        assert_eq!(
            shown(Deal::of_day(Lang::Korean, day)),
            "2026-12-29 시 ㅁㅂ/ㅇ,ㅅㅈ/ㄱ,ㄹㅎ/ㅈ,ㄷㅊ/ㅅ,ㄱ/ㅈ,ㅈ/ㅅ,ㄱ/ㅇ,ㄹ/ㄱ"
        );
        assert_ne!(
            Deal::of_day(Lang::English, day.yesterday().unwrap()).prizes,
            Deal::of_day(Lang::English, day).prizes
        );
    }

    #[test]
    fn every_round_has_a_star_and_another_letter_as_its_aha() {
        for (lang, is_gentle) in
            [Lang::English, Lang::Korean].into_iter().flat_map(|lang| [(lang, false), (lang, true)])
        {
            for round in Deal::of_language(lang, is_gentle, 99, 1).prizes.0 {
                assert!(
                    !round.stars.is_empty() && round.ahas.len() == 1 && !round.stars.contains(&round.ahas[0])
                );
            }
        }
    }

    #[test]
    fn few_words_get_stars_from_their_own_letters_and_no_aha() {
        let greek = Dictionary::of(&["γάτα", "αυγό"]);
        let deal = Deal::of_words(Lang::English, &greek, LinkRule::Exact, 8, 1);
        assert!(deal.prizes.0.iter().all(|round| round.stars.iter().all(|star| "άταυγό".contains(&**star))));
        let animals =
            Deal::of_words(Lang::Korean, Theme::Animals.dictionary(Lang::Korean), LinkRule::Softening, 8, 1);
        assert!(animals.prizes.0.iter().all(|round| round.stars.len() == 2 && round.ahas.is_empty()));
    }
}
