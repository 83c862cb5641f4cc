//! The line-ups and the pub games, written a second time as plainly as can be, and held against `score`.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::run;

/// Throws darts, and writes them down.
struct Arm {
    chance: ChaCha8Rng,
    has_fat_bull: bool,
    line: String,
}

impl Arm {
    /// Often at `wanted`. Returns the number and the ring, as they count.
    fn throw(&mut self, wanted: i32) -> (i32, i32) {
        let number = if self.chance.random_bool(0.6) { wanted } else { self.chance.random_range(0..=21) };
        let number = if number > 20 { 25 } else { number };
        let ring = match number {
            0 => 1,
            25 => self.chance.random_range(1..=2),
            _ => self.chance.random_range(1..=3),
        };
        self.line += &format!("{}{number} ", ["S", "D", "T"][ring as usize - 1]);
        (number, if number == 25 && self.has_fat_bull { 2 } else { ring })
    }
}

/// Plays 40 whole games by the model, and compares these fields of each player.
fn compare(options: &str, fields: &[&str], model: impl Fn(&mut Arm) -> (Vec<usize>, Vec<Vec<i32>>)) {
    let games: Vec<_> = (0..40)
        .map(|seed| {
            let has_fat_bull = options.contains("--fat-bull");
            let mut arm = Arm { chance: ChaCha8Rng::seed_from_u64(seed), has_fat_bull, line: String::new() };
            (model(&mut arm), arm.line)
        })
        .collect();
    let input: String = games.iter().map(|(_, line)| format!("{line}\n")).collect();
    let ran = run(&format!("score --json {options}"), input);
    assert_eq!((ran.err.as_str(), ran.out.lines().count()), ("", games.len()), "{options}");
    for (answer, ((winners, columns), line)) in ran.out.lines().zip(games) {
        let answer: Value = answer.parse().unwrap();
        let column = |field: &&str| -> Value {
            answer["players"].as_array().unwrap().iter().map(|player| player[field].clone()).collect()
        };
        let got = json!([
            answer.get("winners").unwrap_or(&json!([answer["winner"]])),
            Value::from_iter(fields.iter().map(column))
        ]);
        let seats: Vec<usize> = winners.iter().map(|seat| seat + 1).collect();
        assert_eq!((got, &answer["to_throw"]), (json!([seats, columns]), &Value::Null), "{options}: {line}");
    }
}

fn highest(totals: &[i32]) -> Vec<usize> {
    (0..totals.len()).filter(|&seat| Some(&totals[seat]) == totals.iter().max()).collect()
}

/// Each of the three seats in turn, from seat 2.
const ORDER: [usize; 3] = [1, 2, 0];
const THREE: &str = "--players 3 --first 2";

#[test]
fn x01_with_teams_a_handicap_sets_a_fat_bull_and_a_round_limit() {
    for (players, starts, first, fat) in
        [(4, vec![201, 101], 3, " --fat-bull"), (6, vec![101, 150, 170], 5, ""), (2, vec![121, 101], 0, "")]
    {
        let sides = starts.len();
        let listed = starts.iter().map(i32::to_string).collect::<Vec<_>>().join(",");
        let options = format!(
            "--game 501 --players {players} --teams {sides} --starts {listed} --first {} --legs 2 --sets 2 --rounds 3{fat}",
            first + 1
        );
        compare(&options, &["remaining", "points", "darts", "legs", "sets"], |arm| {
            let (mut points, mut darts) = (vec![0; players], vec![0; players]);
            let (mut legs, mut sets) = (vec![0; sides], vec![0; sides]);
            for set in 0.. {
                let mut legs_in_set = vec![0; sides];
                for leg in 0.. {
                    let mut left = starts.clone();
                    let mut winner = None;
                    'leg: for visit in 0..3 * players {
                        let seat = (first + set + leg + visit) % players;
                        let before = left[seat % sides];
                        let mut now = before;
                        for thrown in 1..=3 {
                            let (number, ring) = arm.throw((now / 2).min(20));
                            now -= number * ring;
                            if now == 0 && ring == 2 {
                                (left[seat % sides], winner) = (0, Some(seat % sides));
                                points[seat] += before;
                                darts[seat] += thrown;
                                break 'leg;
                            } else if now < 2 {
                                now = before;
                                break;
                            }
                        }
                        left[seat % sides] = now;
                        points[seat] += before - now;
                        darts[seat] += 3;
                    }
                    let winner = winner.unwrap_or_else(|| {
                        let seat = arm.chance.random_range(0..players);
                        arm.line += &format!("LEG:{} ", seat + 1);
                        seat % sides
                    });
                    legs[winner] += 1;
                    legs_in_set[winner] += 1;
                    if legs_in_set[winner] == 2 {
                        sets[winner] += 1;
                        if sets[winner] == 2 {
                            let by_seat =
                                |by_side: &[i32]| (0..players).map(|seat| by_side[seat % sides]).collect();
                            return (
                                vec![winner],
                                vec![by_seat(&left), points, darts, by_seat(&legs), by_seat(&sets)],
                            );
                        }
                        break;
                    }
                }
            }
            unreachable!()
        });
    }
}

#[test]
fn cricket_in_teams() {
    compare("--game cricket --players 4 --teams 2 --first 2 --fat-bull", &["points", "darts"], |arm| {
        const NUMBERS: [i32; 7] = [15, 16, 17, 18, 19, 20, 25];
        let (mut marks, mut points, mut darts) = ([[0; 26]; 2], [0; 2], vec![0; 4]);
        for seat in (1..).flat_map(|visit| [visit % 4; 3]) {
            let (own, other) = (seat % 2, 1 - seat % 2);
            let wanted = *NUMBERS.choose(&mut arm.chance).unwrap();
            let (number, ring) = arm.throw(wanted);
            darts[seat] += 1;
            for _ in (0..ring).filter(|_| NUMBERS.contains(&number)) {
                if marks[own][number as usize] < 3 {
                    marks[own][number as usize] += 1;
                } else if marks[other][number as usize] < 3 {
                    points[own] += number;
                }
            }
            if NUMBERS.iter().all(|&number| marks[own][number as usize] == 3) && points[own] >= points[other]
            {
                return (vec![own], vec![points.repeat(2), darts]);
            }
        }
        unreachable!()
    });
}

#[test]
fn count_up_in_teams() {
    compare(
        "--game count-up --players 4 --teams 2 --first 4 --rounds 2 --fat-bull",
        &["points", "darts"],
        |arm| {
            let mut totals = [0; 2];
            for visit in (3..11).flat_map(|visit| [visit; 3]) {
                let (number, ring) = arm.throw(25);
                totals[visit % 2] += number * ring;
            }
            (highest(&totals.repeat(2)), vec![totals.repeat(2), vec![6; 4]])
        },
    );
}

#[test]
fn around_the_clock() {
    compare(&format!("--game clock {THREE}"), &["points", "darts"], |arm| {
        let (mut hit, mut darts) = (vec![0; 3], vec![0; 3]);
        for seat in ORDER.into_iter().cycle().flat_map(|seat| [seat; 3]) {
            let wanted = if hit[seat] == 20 { 25 } else { hit[seat] + 1 };
            darts[seat] += 1;
            hit[seat] += i32::from(arm.throw(wanted).0 == wanted);
            if hit[seat] == 21 {
                return (vec![seat], vec![hit, darts]);
            }
        }
        unreachable!()
    });
}

#[test]
fn shanghai() {
    compare(&format!("--game shanghai {THREE}"), &["points", "darts"], |arm| {
        let (mut totals, mut darts) = (vec![0; 3], vec![0; 3]);
        for (round, seat) in (1..=7).flat_map(|round| ORDER.map(|seat| (round, seat))) {
            let visit = [(); 3].map(|()| arm.throw(round));
            totals[seat] +=
                visit.iter().filter(|dart| dart.0 == round).map(|dart| round * dart.1).sum::<i32>();
            darts[seat] += 3;
            if (1..=3).all(|ring| visit.contains(&(round, ring))) {
                return (vec![seat], vec![totals, darts]);
            }
        }
        (highest(&totals), vec![totals, darts])
    });
}

#[test]
fn killer() {
    compare(&format!("--game killer --numbers 20,3,7 {THREE}"), &["points", "darts"], |arm| {
        const NUMBERS: [i32; 3] = [20, 3, 7];
        let (mut lives, mut darts, mut is_killer) = (vec![3; 3], vec![0; 3], [false; 3]);
        for seat in ORDER.into_iter().cycle().flat_map(|seat| [seat; 3]) {
            if lives[seat] == 0 {
                continue;
            }
            let wanted = *NUMBERS.choose(&mut arm.chance).unwrap();
            let dart = arm.throw(wanted);
            darts[seat] += 1;
            if let Some(owner) = (0..3).find(|&owner| dart == (NUMBERS[owner], 2) && lives[owner] > 0) {
                lives[owner] -= i32::from(is_killer[seat]);
                is_killer[seat] |= owner == seat;
            }
            if lives.iter().filter(|&&left| left > 0).count() == 1 {
                return (highest(&lives), vec![lives, darts]);
            }
        }
        unreachable!()
    });
}

#[test]
fn halve_it() {
    compare(&format!("--game halve-it {THREE}"), &["points"], |arm| {
        let mut totals = vec![40; 3];
        // A negative target is a ring.
        for (target, seat) in
            [15, 16, -2, 17, 18, -3, 19, 20, 25].into_iter().flat_map(|it| ORDER.map(|seat| (it, seat)))
        {
            let visit = [(); 3].map(|()| arm.throw(if target > 0 { target } else { 25 }));
            let hits = visit.iter().filter(|(number, ring)| *number == target || -ring == target);
            let gained: i32 = hits.map(|(number, ring)| number * ring).sum();
            totals[seat] = if gained > 0 { totals[seat] + gained } else { totals[seat] / 2 };
        }
        (highest(&totals), vec![totals])
    });
}

#[test]
fn bobs_27() {
    compare(&format!("--game bobs-27 --fat-bull {THREE}"), &["points", "darts"], |arm| {
        let (mut totals, mut darts) = (vec![27; 3], vec![0; 3]);
        for (number, seat) in (1..=20).chain([25]).flat_map(|number| ORDER.map(|seat| (number, seat))) {
            if totals[seat] > 0 {
                let hits = (0..3).filter(|_| arm.throw(number) == (number, 2)).count() as i32;
                totals[seat] += 2 * number * if hits > 0 { hits } else { -1 };
                darts[seat] += 3;
            }
        }
        (highest(&totals).into_iter().filter(|&seat| totals[seat] > 0).collect(), vec![totals, darts])
    });
}
