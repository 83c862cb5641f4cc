use std::fs;

use tempfile::TempDir;

use super::*;
use crate::catalog::{AnyLog, Settings, Setup};
use crate::darts::kakao::{self, Kakao, Typed};
use crate::game::{Entry, Log, Roster, Seat};
use crate::stats::lifetime_records;
use crate::text::{Say, Ui};
use crate::words::{self, HouseWord, ListName, WordGame};

fn store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path().join("data"));
    (folder, store)
}

fn say(text: &str) -> Entry<words::Move> {
    Entry::Play(vec![words::Move::Word { word: text.parse().unwrap(), dead_end: false, allowed: false }])
}

fn new_chain(store: &Store) -> Session<WordGame> {
    let settings = words::Settings::classic(Roster::named(&["Ann", "민수"]).unwrap());
    Session::new(
        Log::new(settings.clone()),
        Some(store.new_file(Setup::checked(Settings::Words(settings)).unwrap())),
    )
}

fn resume_chain(store: &Store, id: &str) -> Option<Session<WordGame>> {
    let (AnyLog::Words(log), file) = store.resume(id).unwrap()? else { panic!("not a word chain") };
    Some(Session::new(log, Some(file)))
}

fn saved_chain(store: &Store, entries: &[Entry<words::Move>]) -> String {
    let mut session = new_chain(store);
    entries.iter().for_each(|entry| session.record(entry.clone()).unwrap());
    session.file.as_ref().unwrap().id().unwrap().to_owned()
}

#[test]
fn a_save_cut_at_every_byte_opens_to_a_prefix_and_takes_more_moves() {
    let (_folder, store) = store();
    let entries = [say("사과"), say("과자"), Entry::Undo, Entry::Hint(Seat(1)), Entry::Redo, say("자동차")];
    let id = saved_chain(&store, &entries);
    let whole = fs::read(store.path(Kind::Game, &id)).unwrap();
    for cut in 0..=whole.len() {
        fs::write(store.path(Kind::Game, &id), &whole[..cut]).unwrap();
        let whole_lines = whole.iter().take(cut + 1).filter(|&&byte| byte == b'\n').count();
        let Some(mut session) = resume_chain(&store, &id) else {
            assert_eq!(whole_lines, 0);
            continue;
        };
        let mut expected =
            Log::<WordGame>::load(words::Settings::classic(Roster::guests(2)), &entries[..whole_lines - 1])
                .unwrap();
        assert_eq!(session.log().moves(), expected.moves(), "cut at {cut}");
        session.record(say("next")).unwrap();
        expected.record(&say("next")).unwrap();
        drop(session);
        assert_eq!(resume_chain(&store, &id).unwrap().log().moves(), expected.moves(), "cut at {cut}");
    }
}

#[test]
fn an_editor_or_a_power_cut_does_not_spoil_a_save() {
    let (_folder, store) = store();
    let id = saved_chain(&store, &[say("tank"), say("kick")]);
    let text = fs::read_to_string(store.path(Kind::Game, &id)).unwrap();
    for variant in [
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        format!("{text}\0\0\0"),
        format!("{text}{{\"ta\0\0"),
    ] {
        fs::write(store.path(Kind::Game, &id), variant).unwrap();
        resume_chain(&store, &id).unwrap().record(say("know")).unwrap();
        assert_eq!(resume_chain(&store, &id).unwrap().log().moves().len(), 3);
    }
}

#[test]
fn damaged_and_newer_files_are_named_and_left_alone() {
    let (_folder, store) = store();
    let sound = saved_chain(&store, &[say("tank")]);
    let id = saved_chain(&store, &[say("tank"), say("kick")]);
    let text = fs::read_to_string(store.path(Kind::Game, &id)).unwrap();
    let spoiled = [
        (text.replace("\"tank\"", "\"tank"), "damaged at line 2"),
        (text.replace("tank", "t\\u001bnk"), "damaged at line 2"),
        (text.replace("\"lives\":1", "\"lives\":0"), "damaged at line 1"),
        ("my notes".to_owned(), "damaged at line 1"),
        (text.replace('\n', "\r"), "damaged at line 1"),
        (text.replace("\"kick\"}", "\"kick\",}"), "damaged at line 3"),
        (format!("{text}{{\"tag\":\"redo\"}}\n"), "damaged at line 4"),
        (text.replace("\"format\":1", "\"format\":2"), "newer version"),
        (text.replace("\"lives\"", "\"teams\":2,\"lives\""), "newer version"),
        (format!("{text}{{\"tag\":\"chat\"}}\n"), "newer version"),
        (format!("{text}{{\"tag\":\"undo\",\"steps\":2}}"), "newer version"),
    ];
    for (contents, cause) in spoiled {
        fs::write(store.path(Kind::Game, &id), &contents).unwrap();
        let message = store.resume(&id).err().unwrap().say(Ui::English);
        assert!(message.contains(&id) && message.contains(cause), "{message}");
        let history = store.history();
        assert_eq!((history.games.len(), &history.games[0].id, history.unreadable.len()), (1, &sound, 1));
        assert_eq!(fs::read_to_string(store.path(Kind::Game, &id)).unwrap(), contents);
    }
}

#[test]
fn a_game_with_no_move_leaves_no_file() {
    let (_folder, store) = store();
    new_chain(&store).record(Entry::Hint(Seat(0))).unwrap();
    assert!(!store.root.exists());
}

#[test]
fn an_open_game_can_be_read_but_not_resumed_or_deleted() {
    let (_folder, store) = store();
    let id = saved_chain(&store, &[say("tank")]);
    let open = resume_chain(&store, &id);
    assert!(matches!(store.resume(&id), Err(Unreadable { problem: Problem::Busy, .. })));
    assert!(store.delete(&id).is_err());
    assert_eq!(store.history().games.len(), 1);
    drop(open);
    store.delete(&id).unwrap();
    assert_eq!(fs::read_dir(store.folder(Kind::Game)).unwrap().count(), 0);
}

#[test]
fn moves_made_while_the_disk_refused_are_saved_once_it_allows() {
    let (_folder, store) = store();
    fs::write(&store.root, "a file where the folder should be").unwrap();
    let mut session = new_chain(&store);
    session.record(say("tank")).unwrap();
    assert!(session.file.as_ref().unwrap().save_error().is_some());
    fs::remove_file(&store.root).unwrap();
    session.record(say("kick")).unwrap();
    assert_eq!((session.file.as_ref().unwrap().save_error(), store.history().games[0].moves), (None, 2));
}

#[test]
fn what_is_unsaved_is_tried_once_more_on_the_way_out() {
    let (_folder, store) = store();
    fs::write(&store.root, "a file where the folder should be").unwrap();
    let mut session = new_chain(&store);
    session.record(say("tank")).unwrap();
    fs::remove_file(&store.root).unwrap();
    drop(session);
    assert_eq!((store.history().games[0].moves, store.save_error()), (1, None));
}

#[test]
fn without_a_current_file_the_newest_games_are_found() {
    let (_folder, store) = store();
    let ids = [saved_chain(&store, &[say("tank")]), saved_chain(&store, &[say("kick")])];
    assert_eq!(store.current(), None);
    fs::write(store.root.join("current.json"), "").unwrap();
    assert_eq!(store.current(), None);
    assert_eq!(store.newest_games().slots.map(|slot| slot.id), [Some(ids[1].clone()), None]);
}

#[test]
fn two_copies_keep_each_others_current_games() {
    let (_folder, store) = store();
    for at in [0, 1] {
        let mut now = Current::default();
        now.slots[at].id = Some(at.to_string());
        store.update_current(&Current::default(), &now).unwrap();
    }
    assert_eq!(store.current().unwrap().slots.map(|slot| slot.id.unwrap()), ["0", "1"]);
}

#[test]
fn records_count_wins_and_ties_apart() {
    let (_folder, store) = store();
    for (names, rounds) in [(["Ann", "Bo"], ["1S2D*3T", "1S1S1S"]), (["bo", "Ann"], ["2S1S1S", "1S1S2S"])] {
        let settings = kakao::Settings::typed(Roster::named(&names).unwrap(), 1);
        let mut session = Session::<Kakao>::new(
            Log::new(settings.clone()),
            Some(store.new_file(Setup::checked(Settings::Kakao(settings)).unwrap())),
        );
        for round in rounds {
            session.record(Entry::Play(Typed::read(round).unwrap().throws)).unwrap();
        }
    }
    let records = lifetime_records(&store.history().games);
    let records: Vec<_> = records
        .iter()
        .map(|record| (&*record.player.name, record.wins, record.ties, record.figures.best_round))
        .collect();
    assert_eq!(records, [("Ann", 1, 1, Some(37)), ("bo", 0, 1, Some(4))]);
}

#[test]
fn house_words_are_remembered_and_removable() {
    let (_folder, store) = store();
    let word = |key: &str| HouseWord { scope: "en".into(), key: key.into() };
    for (key, allowed) in [("yeet", true), ("rizz", true), ("yeet", false)] {
        store.set_house_word(&word(key), allowed);
    }
    assert_eq!(Vec::from_iter(store.house_words()), [word("rizz")]);
}

#[test]
fn a_word_list_outlives_its_file() {
    let (folder, store) = store();
    let path = folder.path().join("animals.csv");
    fs::write(&path, "Word,Meaning\nword,a unit\nCafé,a place").unwrap();
    let ListName { id, name } = store.import_list(&store.read_list(&path, &Default::default()).unwrap());
    fs::remove_file(path).unwrap();
    let list = Store::at(&store.root).word_list(&id).unwrap();
    assert_eq!((name.as_str(), list.len()), ("animals", 2));
    assert_eq!(list.meaning(&list.word("cafe").unwrap()).as_deref(), Some("a place"));
}
