//! Converts between the games' moves and settings, which may change with the code, and their stored forms, which
//! may not.

use compact_str::CompactString;

use super::format::{self, Computer, Move, Record, Settings, Table, WordChain};
use super::problem::Damage;
use crate::catalog::{self, Setup};
use crate::darts::games::gate::Gate;
use crate::darts::games::{Rules, bobs_27, clock, count_up, cricket, halve_it, killer, shanghai, x01};
use crate::darts::kakao::{self, Kakao, Throw};
use crate::darts::matches::{self, Match};
use crate::darts::{Bull, Dart, Point, Score};
use crate::game::{Entry, Game, Roster, Seat, Seed, Skill};
use crate::rules::typed::printable;
use crate::words::points::{Deal, Points, PrizeLetters, PrizeList};
use crate::words::{self, DeadEnds, Lang, ListName, Miss, Mode, Source, Word, WordGame};

/// Killer's lives in a file that names none. They must stay the same even if a new game's default changes.
const IMPLIED_LIVES: u32 = 3;

/// A game whose moves can be saved.
pub trait Stored: Game {
    fn store(played: &Self::Move) -> Move;

    /// Returns `None` if the stored move is not one of this game's.
    fn restore(stored: &Move) -> Option<Self::Move>;
}

pub fn store_entry<G: Stored>(entry: &Entry<G::Move>) -> Record {
    let store = |moves: &[G::Move]| moves.iter().map(G::store).collect();
    match entry {
        Entry::Play(moves) => Record::Play { moves: store(moves) },
        Entry::Correct { at, remove, moves } => {
            Record::Correct { at: *at, remove: *remove, moves: store(moves) }
        }
        Entry::Undo => Record::Undo {},
        Entry::Redo => Record::Redo {},
        Entry::Hint(seat) => Record::Hint { seat: seat.number() },
    }
}

pub fn restore_entry<G: Stored>(record: &Record) -> Option<Entry<G::Move>> {
    let restore = |moves: &[Move]| moves.iter().map(G::restore).collect::<Option<_>>();
    Some(match record {
        Record::Play { moves } => Entry::Play(restore(moves)?),
        Record::Correct { at, remove, moves } => {
            Entry::Correct { at: *at, remove: *remove, moves: restore(moves)? }
        }
        Record::Undo {} => Entry::Undo,
        Record::Redo {} => Entry::Redo,
        Record::Hint { seat } => Entry::Hint(Seat::from_number(*seat)?),
    })
}

impl Stored for WordGame {
    fn store(played: &words::Move) -> Move {
        match played {
            words::Move::Word { word, dead_end, allowed } => {
                Move::Word { text: word.to_string(), dead_end: *dead_end, allowed: *allowed }
            }
            words::Move::LastWord(word) => Move::LastWord { text: word.to_string() },
            words::Move::Miss(Miss::Fault(word, fault)) => {
                Move::Fault { text: word.to_string(), reason: *fault }
            }
            words::Move::Miss(Miss::GaveUp) => Move::GiveUp {},
            words::Move::Miss(Miss::TimedOut) => Move::TimeOut {},
            words::Move::PlayOn => Move::PlayOn {},
        }
    }

    fn restore(stored: &Move) -> Option<words::Move> {
        Some(match stored {
            Move::Word { text, dead_end, allowed } => {
                words::Move::Word { word: Word::phrase(text).ok()?, dead_end: *dead_end, allowed: *allowed }
            }
            Move::LastWord { text } => words::Move::LastWord(Word::phrase(text).ok()?),
            Move::Fault { text, reason } => words::Move::Miss(Miss::Fault(Word::phrase(text).ok()?, *reason)),
            Move::GiveUp {} => words::Move::Miss(Miss::GaveUp),
            Move::TimeOut {} => words::Move::Miss(Miss::TimedOut),
            Move::PlayOn {} => words::Move::PlayOn,
            _ => return None,
        })
    }
}

fn store_point(Point { x, y }: Point) -> [i16; 2] {
    [x, y]
}

fn restore_point([x, y]: [i16; 2]) -> Point {
    Point { x, y }
}

impl Stored for Kakao {
    fn store(played: &Throw) -> Move {
        Move::Throw {
            points: played.points(),
            ring: played.ring,
            prize: played.prize,
            dart: played.dart().map(|dart| dart.to_string()),
            at: played.point.map(store_point),
        }
    }

    fn restore(stored: &Move) -> Option<Throw> {
        let Move::Throw { points, ring, prize, ref dart, at } = *stored else { return None };
        let number = match dart {
            Some(dart) => Some(Dart::read(dart).filter(|dart| dart.ring() == ring)?.number()),
            None => None,
        };
        Some(Throw::new(points, ring, prize)?.on_number(number).landed_at(at.map(restore_point)))
    }
}

impl Stored for Match {
    fn store(played: &Score) -> Move {
        let dart = |dart: Dart, at| Move::Dart { number: dart.number(), ring: dart.ring(), at };
        match *played {
            Score::Dart(entered) => dart(entered, None),
            Score::Landed(thrown, point) => dart(thrown, Some(store_point(point))),
            Score::Total { points, darts, at_double } => Move::Total { points, darts, at_double },
            Score::Bust { at_double } => Move::Bust { at_double },
            Score::First(seat) => Move::First { seat: seat.number() },
            Score::Leg(seat) => Move::Leg { seat: seat.number() },
            Score::Retire(seat) => Move::Retire { seat: seat.number() },
        }
    }

    fn restore(stored: &Move) -> Option<Score> {
        Some(match *stored {
            Move::Dart { number, ring, at } => {
                let dart = Dart::new(number, ring)?;
                at.map_or(Score::Dart(dart), |at| Score::Landed(dart, restore_point(at)))
            }
            Move::Total { points, darts, at_double } => Score::Total { points, darts, at_double },
            Move::Bust { at_double } => Score::Bust { at_double },
            Move::First { seat } => Score::First(Seat::from_number(seat)?),
            Move::Leg { seat } => Score::Leg(Seat::from_number(seat)?),
            Move::Retire { seat } => Score::Retire(Seat::from_number(seat)?),
            _ => return None,
        })
    }
}

pub fn store_setup(setup: &Setup) -> Settings {
    match setup.settings() {
        catalog::Settings::Words(settings) => Settings::Words(store_words(settings)),
        catalog::Settings::Kakao(settings) => store_kakao(settings),
        catalog::Settings::Board(settings) => store_match(settings),
    }
}

/// Converts stored settings and checks them. Whatever any release has written must pass.
pub fn restore_setup(stored: Settings) -> Result<Setup, Damage> {
    Setup::checked(restore_settings(stored)?).map_err(Damage::Settings)
}

/// `skill_of` reads the computer's level, which each game stores in its own way.
fn restore_roster<L>(
    names: &[String],
    computer: Option<Computer<L>>,
    skill_of: fn(L) -> Skill,
) -> Result<Roster, Damage> {
    let names: Vec<String> = names.iter().map(|name| printable(name)).collect();
    let roster = Roster::named(&names).map_err(Damage::Players)?;
    let Some(Computer { level, seat }) = computer else { return Ok(roster) };
    Seat::from_number(seat)
        .and_then(|seat| roster.with_computer_in(seat, skill_of(level)))
        .ok_or(Damage::NoComputerSeat)
}

/// The rule for dead ends in a file that names none. It must stay the same even if a new game's default changes.
fn implied_dead_ends(lives: u32) -> DeadEnds {
    if lives > 1 { DeadEnds::Free } else { DeadEnds::Win }
}

fn store_points(points: &Points) -> format::Points {
    let texts = |letters: &[CompactString]| letters.iter().map(CompactString::to_string).collect();
    let rounds = points.explicit_prizes.as_ref().unwrap_or(&points.deal.prizes).0.iter();
    format::Points {
        rounds: points.rounds,
        lang: points.deal.lang,
        prizes: rounds
            .map(|round| format::PrizeLetters { stars: texts(&round.stars), ahas: texts(&round.ahas) })
            .collect(),
        drawn: points.explicit_prizes.is_none(),
        day: points.deal.day.map(|day| day.to_string()),
        first_letter: points.deal.first_letter.clone(),
    }
}

fn restore_points(stored: format::Points) -> Result<Points, Damage> {
    let letters = |texts: &[String]| texts.iter().map(|text| printable(text).into()).collect();
    let rounds = stored
        .prizes
        .iter()
        .map(|round| PrizeLetters { stars: letters(&round.stars), ahas: letters(&round.ahas) });
    let prizes = PrizeList(rounds.collect());
    let (explicit_prizes, prizes) =
        if stored.drawn { (None, prizes) } else { (Some(prizes), PrizeList::default()) };
    let day = stored.day.map(|day| day.parse()).transpose().map_err(|_| Damage::NoDate)?;
    let first_letter = stored.first_letter.as_deref().map(printable);
    let deal = Deal { lang: stored.lang, prizes, day, first_letter };
    Ok(Points { rounds: stored.rounds, explicit_prizes, is_daily: day.is_some(), deal })
}

fn store_words(settings: &words::Settings) -> WordChain {
    WordChain {
        players: settings.roster.names(),
        lang: settings.lang,
        words: match settings.source.clone() {
            Source::Any => format::Source::Any,
            Source::Dictionary => format::Source::Dictionary,
            Source::Theme(theme) => format::Source::Theme(theme),
            Source::List(ListName { id, name }) => format::Source::List { id, name },
        },
        lives: settings.lives,
        timer: settings.timer.unwrap_or(0),
        assist: settings.assist,
        memory: settings.memory,
        computer: settings
            .roster
            .computer()
            .and_then(|(seat, skill)| Some(Computer { level: skill.level()?, seat: seat.number() })),
        seed: settings.seed,
        play_on: settings.play_on,
        reverse: settings.mode.reverse,
        length: settings.mode.length.map(|letters| letters as u32),
        base_words: settings.mode.base_words,
        dead_ends: Some(settings.dead_ends),
        family: settings.family,
        word_bank: settings.bank,
        tightens: settings.timer_tightens,
        points: settings.points.as_deref().map(store_points),
    }
}

fn restore_words(stored: WordChain) -> Result<words::Settings, Damage> {
    Ok(words::Settings {
        roster: restore_roster(&stored.players, stored.computer, Skill::Named)?,
        lang: stored.lang,
        source: match stored.words {
            format::Source::Any => Source::Any,
            format::Source::Dictionary => Source::Dictionary,
            format::Source::Theme(theme) => Source::Theme(theme),
            format::Source::List { id, name } => Source::List(ListName { id, name: printable(&name) }),
        },
        lives: stored.lives,
        play_on: stored.play_on && stored.lives == 1,
        timer: (stored.timer > 0).then_some(stored.timer),
        timer_tightens: stored.tightens,
        points: stored.points.map(restore_points).transpose()?.map(Box::new),
        assist: stored.assist,
        memory: stored.memory,
        mode: Mode {
            reverse: stored.reverse,
            length: stored.length.map(|letters| letters as usize),
            // Version 0.2.0 wrote this into Korean rematches, where it changes nothing.
            base_words: stored.base_words && stored.lang != Some(Lang::Korean),
        },
        dead_ends: stored.dead_ends.unwrap_or(implied_dead_ends(stored.lives)),
        family: stored.family,
        bank: stored.word_bank,
        seed: stored.seed,
    })
}

fn store_seed(seed: Seed) -> format::Seed {
    format::Seed { value: seed.value, drawn: seed.is_drawn }
}

fn restore_seed(seed: format::Seed) -> Seed {
    Seed { value: seed.value, is_drawn: seed.drawn }
}

fn store_computer(roster: &Roster) -> Option<Computer<format::Skill>> {
    let (seat, skill) = roster.computer()?;
    let level = match skill {
        Skill::Named(level) => format::Skill::Named(level),
        Skill::Average(average) => format::Skill::Average(average),
        Skill::Me(average) => format::Skill::Me(average),
    };
    Some(Computer { level, seat: seat.number() })
}

fn restore_skill(level: format::Skill) -> Skill {
    match level {
        format::Skill::Named(level) => Skill::Named(level),
        format::Skill::Average(average) => Skill::Average(average),
        format::Skill::Me(average) => Skill::Me(average),
    }
}

fn restore_first(table: &Table) -> Seat {
    Seat(table.first.unwrap_or(1).wrapping_sub(1))
}

fn store_kakao(settings: &kakao::Settings) -> Settings {
    let table = Table {
        first: Some(settings.first.number()),
        throw: settings.throwing,
        seed: settings.seed.map(store_seed),
        computer: store_computer(&settings.roster),
        ..Table::default()
    };
    let real_board = (settings.real_board.as_ref())
        .map(|board| format::RealBoard { prizes: board.prizes.to_string(), drawn: board.is_drawn });
    Settings::Kakao { players: settings.roster.names(), rounds: settings.rounds, real_board, table }
}

fn store_match(settings: &matches::Settings) -> Settings {
    let matches::Settings { legs, sets, .. } = *settings;
    let players = settings.roster.names();
    let table = Table {
        first: Some(settings.first.number()),
        teams: settings.roster.teams(),
        fat_bull: settings.bull == Bull::Fat,
        soft_tip: settings.is_soft_tip,
        throw: settings.throwing,
        seed: settings.seed.map(store_seed),
        computer: store_computer(&settings.roster),
    };
    match settings.rules.clone() {
        Rules::X01(x01::Rules { start, way_in, way_out, starts, rounds, counts_doubles: count_doubles }) => {
            let double_in = way_in == Gate::Double;
            Settings::X01 {
                players,
                start,
                double_in,
                out: way_out,
                legs,
                sets,
                starts,
                rounds,
                count_doubles,
                table,
            }
        }
        Rules::Cricket(rules) => Settings::Cricket {
            players,
            cut_throat: rules.is_cut_throat,
            rounds: rules.rounds,
            legs,
            sets,
            table,
        },
        Rules::Clock(_) => Settings::Clock { players, table },
        Rules::Shanghai(rules) => Settings::Shanghai { players, rounds: rules.rounds, table },
        Rules::HalveIt(_) => Settings::HalveIt { players, table },
        Rules::Bobs27(_) => Settings::Bobs27 { players, table },
        Rules::CountUp(rules) => Settings::CountUp { players, rounds: rules.rounds, table },
        Rules::Killer(rules) => Settings::Killer {
            players,
            numbers: rules.numbers,
            drawn: rules.is_drawn,
            lives: Some(rules.lives),
            table,
        },
    }
}

fn single_leg(players: &[String], rules: Rules, table: &Table) -> Result<matches::Settings, Damage> {
    let settings = matches::Settings::single_leg(
        restore_roster(players, table.computer, restore_skill)?.in_teams(table.teams),
        rules,
    );
    Ok(matches::Settings {
        first: restore_first(table),
        bull: if table.fat_bull { Bull::Fat } else { Bull::Split },
        is_soft_tip: table.soft_tip,
        seed: table.seed.map(restore_seed),
        throwing: table.throw,
        ..settings
    })
}

fn restore_settings(settings: Settings) -> Result<catalog::Settings, Damage> {
    Ok(catalog::Settings::Board(match settings {
        Settings::Words(stored) => return restore_words(stored).map(catalog::Settings::Words),
        Settings::Kakao { players, rounds, real_board, table } => {
            let roster = restore_roster(&players, table.computer, restore_skill)?;
            let restore = |board: format::RealBoard| {
                let prizes = board.prizes.parse().map_err(Damage::Json)?;
                Ok::<_, Damage>(kakao::RealBoard { prizes, is_drawn: board.drawn })
            };
            return Ok(catalog::Settings::Kakao(kakao::Settings {
                roster,
                rounds,
                first: restore_first(&table),
                throwing: table.throw,
                real_board: real_board.map(restore).transpose()?,
                seed: table.seed.map(restore_seed),
            }));
        }
        Settings::X01 {
            players,
            start,
            double_in,
            out,
            legs,
            sets,
            starts,
            rounds,
            count_doubles,
            table,
        } => {
            let way_in = if double_in { Gate::Double } else { Gate::Straight };
            let rules = Rules::X01(x01::Rules {
                start,
                way_in,
                way_out: out,
                starts,
                rounds,
                counts_doubles: count_doubles,
            });
            matches::Settings { legs, sets, ..single_leg(&players, rules, &table)? }
        }
        Settings::Cricket { players, cut_throat, rounds, legs, sets, table } => {
            let rules = Rules::Cricket(cricket::Rules { is_cut_throat: cut_throat, rounds });
            matches::Settings { legs, sets, ..single_leg(&players, rules, &table)? }
        }
        Settings::Clock { players, table } => single_leg(&players, Rules::Clock(clock::Rules), &table)?,
        Settings::Shanghai { players, rounds, table } => {
            single_leg(&players, Rules::Shanghai(shanghai::Rules { rounds }), &table)?
        }
        Settings::HalveIt { players, table } => {
            single_leg(&players, Rules::HalveIt(halve_it::Rules), &table)?
        }
        Settings::Bobs27 { players, table } => single_leg(&players, Rules::Bobs27(bobs_27::Rules), &table)?,
        Settings::CountUp { players, rounds, table } => {
            single_leg(&players, Rules::CountUp(count_up::Rules { rounds }), &table)?
        }
        Settings::Killer { players, numbers, drawn, lives, table } => {
            let rules = killer::Rules { numbers, is_drawn: drawn, lives: lives.unwrap_or(IMPLIED_LIVES) };
            single_leg(&players, Rules::Killer(rules), &table)?
        }
    }))
}
