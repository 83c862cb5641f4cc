//! What Enter makes of the line: a move, or a word handed back at no cost.

use super::WordsScreen;
use crate::game::keyboard::{as_hangul, keys_of};
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::words::{Dictionary, Lang, Move, Refusal, Word, link};

impl WordsScreen {
    pub(super) fn submit_line(&mut self, cx: &Context) {
        let line = self.table.prompt.text().trim().to_owned();
        if let Some(reason) = self.wrong_input_method(&line) {
            return self.table.prompt.hand_back(reason);
        }
        // Only an input method holds keys back, and none does so for Latin letters.
        let may_start_late = std::mem::take(&mut self.may_hold_leftover) && !link::head(&line).is_ascii();
        if may_start_late && self.good_move(&line).is_none() {
            let (leftover, rest) = line.split_at(link::head(&line).len());
            if let Some(next) = self.good_move(rest) {
                self.clock.take_excuse();
                self.table.prompt.clear();
                self.play(next, cx);
                return self
                    .table
                    .prompt
                    .tell(format!("\"{leftover}\" was left from the last turn, and is dropped"));
            }
        }
        match line.parse() {
            Ok(word) => self.say(word, may_start_late, cx),
            Err(error) => self.table.prompt.hand_back(error),
        }
    }

    fn good_move(&self, text: &str) -> Option<Move> {
        let next = self.game().check(text.parse().ok()?, &self.lexicon).ok()?;
        matches!(next, Move::Word { .. }).then_some(next)
    }

    /// Forgetting 한/영 is no fault, in either direction.
    fn wrong_input_method(&self, line: &str) -> Option<String> {
        let chain = self.game().chain();
        let needed = chain.start().and_then(|start| start.letters().next());
        if let Some(letter) = needed.filter(|letter| letter.is_ascii()) {
            let keys: String = line.chars().map(keys_of).collect::<Option<_>>()?;
            let keys = keys.to_ascii_lowercase();
            return keys.starts_with(letter).then(|| {
                format!("those keys make \"{keys}\" in Latin letters. Press 한/영 and type it again")
            });
        }
        let is_listed = line
            .parse::<Word>()
            .is_ok_and(|word| self.dictionary().is_some_and(|words| words.contains(word.key())));
        let is_korean = chain.lang() == Lang::Korean
            || needed.is_some_and(|letter| letter.starts_with(|c| keys_of(c).is_some()));
        (is_korean && !is_listed && line.contains(|c: char| c.is_ascii_alphabetic())).then(|| {
            format!("those keys make \"{}\" in Hangul. Press 한/영 and type it again", as_hangul(line))
        })
    }

    fn say(&mut self, word: Word, may_start_late: bool, cx: &Context) {
        let may_be_late = self.clock.take_excuse() || may_start_late;
        match self.game().check(word.clone(), &self.lexicon) {
            Ok(Move::Miss(_)) if may_be_late => {
                self.table.prompt.clear();
                self.table.prompt.tell(format!("\"{word}\" may be the late player's, so it costs nothing"));
            }
            Ok(Move::Miss(_)) if cx.is_burst => {
                self.table
                    .prompt
                    .hand_back(format!("\"{word}\" would be a fault; press Enter to play it even so"));
            }
            Ok(next) => {
                self.table.prompt.clear();
                self.play(next, cx);
            }
            Err(Refusal::Assisted(fault)) => {
                let reason = self.game().chain().explain(&word, fault);
                self.table.prompt.hand_back(format!("{reason}. Try another"));
            }
            Err(Refusal::Unknown) => {
                let is_list = self.dictionary().is_some_and(Dictionary::is_list);
                let place = if is_list { "on the list" } else { "in the dictionary" };
                self.table
                    .prompt
                    .hand_back(format!("\"{word}\" is not {place}. Try another, or allow it with ^A"));
                self.moment.unknown = Some(word);
            }
        }
    }

    /// The refused word, for as long as it is what the line says.
    pub(super) fn allowable(&self) -> Option<&Word> {
        self.moment.unknown.as_ref().filter(|word| self.table.prompt.text().parse().as_ref() == Ok(*word))
    }

    pub(super) fn allow(&mut self, cx: &Context) {
        let Some(word) = self.allowable().cloned() else { return self.table.prompt.edit(&Action::Home) };
        let house_word = self.lexicon.house_word(word.key(), self.game().lang_for(&word));
        self.lexicon.house.insert(house_word.clone());
        if self.table.session.file().is_some() {
            cx.store.set_house_word(&house_word, true);
        }
        let number = self.table.moves().len();
        self.say(word.clone(), false, cx);
        self.allowed
            .extend(self.table.moves().get(number).map(|played| (number, played.clone(), house_word)));
        self.table.prompt.tell(format!("\"{word}\" is now a house word; F4 lists them"));
    }

    /// A word that was allowed here is a house word for as long as its move stands.
    pub(super) fn follow_with_house_words(&mut self, before: &[Move], cx: &Context) {
        for (number, played, house_word) in &self.allowed {
            let stands = self.table.session.log().moves().get(*number) == Some(played);
            if stands == (before.get(*number) == Some(played)) {
                continue;
            }
            if stands {
                self.lexicon.house.insert(house_word.clone());
            } else {
                self.lexicon.house.remove(house_word);
                self.table.prompt.add("it is no longer a house word");
            }
            if self.table.session.file().is_some() {
                cx.store.set_house_word(house_word, stands);
            }
        }
    }
}
