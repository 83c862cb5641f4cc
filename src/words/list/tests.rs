use super::*;
use crate::words::ListEntry;

fn read_column(text: &str, column: Option<usize>) -> String {
    read_with(text, &Choices { column, ..Choices::default() })
}

fn read(text: &str) -> Reading {
    Reading::of(text, false, &Choices::default()).unwrap()
}

fn read_with(text: &str, choices: &Choices) -> String {
    let entries = Reading::of(text, false, choices).unwrap().entries.into_iter();
    let shown = |entry: ListEntry| match entry.meaning {
        Some(meaning) => format!("{}={meaning}", entry.word),
        None => entry.word.to_string(),
    };
    entries.map(shown).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    let readings = texts.iter().map(|text| (text, read_column(text, None), read(text).report.doubts));
    let wrong = readings.filter(|(_, words, doubts)| words != expected || !doubts.is_empty());
    assert_eq!(Vec::from_iter(wrong), [], "{expected}");
}

#[test]
fn exports_read_like_a_clean_list() {
    let exports = [
        "cat\ta pet, \"small\"\n\ttiger\n",
        "Word,Meaning\ncat,\"a pet, \"\"small\"\"\",\ntiger,,\n,,\n",
        "Word,Meaning\ncat,a pet, \"small\"\ntiger\n",
        "sep=;\nMy animals;;\n\nTerm;Notes\n\"cat\";\"a pet,\n\"\"small\"\"\"\n tiger\u{a0};\n",
        "Animals\nAnimal\tDefinition\n# a \"comment\ncat\ta pet, \"small\"\ntiger\nCAT",
        "Animals\n\n단어\ncat;a pet, \"small\"\ntiger",
        "#;Word;Meaning\n1;cat;a pet, \"small\"\n2;tiger",
        "Meaning;Word\na pet, \"small\";cat\n;tiger",
        "No.\tWord\tNotes\n1\tcat\ta pet, \"small\"\n2\ttiger",
    ];
    assert_all_read(&exports, "cat=a pet, \"small\"|tiger");
}

#[test]
fn numbers_ids_levels_and_parts_of_speech_are_neither_words_nor_meanings() {
    let tables = [
        "번호,영어,한국어 뜻\n1,kite,연\n2,eat,먹다\n3,tall,키가 큰",
        "순번,등급,품사,영어단어,발음,우리말뜻,예문\n1,초급,명,kite,카이트,연,Fly a kite.\n2,초급,동,eat,이트,먹다,\n3,중급,형,tall,톨,키가 큰,",
        "1,kite,n.,연\n2,eat,v.,먹다\n3,tall,adj.,키가 큰",
        "w01,A1,noun,kite,[kait],연\nw02,A1,verb,eat,[i:t],먹다\nw03,B2,adjective,tall,[tɔ:l],키가 큰",
        "Day 1,kite,연\n,eat,먹다\nDay 2,tall,키가 큰",
        "3학년 영어,,\n이름:,,날짜:\n\nNo,English,Korean\n1,kite,연\n2,eat,먹다\nNo,English,Korean\n3,tall,키가 큰",
        "Reihe,Vokabel,Koreanisch\n1,kite,연\n2,eat,먹다\n3,tall,키가 큰",
        "Thing,Sense\nkite,연\neat,먹다\ntall,키가 큰",
        "뜻,영어\n연,kite\n먹다,eat\n키가 큰,tall",
        "word_id,Word (English),word class,Korean meaning\n7,kite,thing,연\n8,eat,act,먹다\n9,tall,look,키가 큰",
        "번호,단어,뜻,번호,단어,뜻\n1,kite,연,2,eat,먹다\n3,tall,키가 큰,4,,",
        "| Word | Meaning |\n|---|---|\n| **kite** | 연 |\n| eat | 먹다 |\n| tall | 키가 큰 |",
        "#N/A,kite,연\n#2,eat,먹다\n#3,tall,키가 큰",
        "#separator:tab\nkite;연\neat;\"먹다\"\ntall;키가 큰",
        ",,\n,kite,연\n,eat,먹다\n,tall,키가 큰",
        "kite\t연\tFly a kite.\neat\t먹다\tWe eat at noon.\ntall\t키가 큰\tShe is tall.",
    ];
    assert_all_read(&tables, "kite=연|eat=먹다|tall=키가 큰");
}

#[test]
fn typed_lists_and_flash_cards() {
    let lists = [
        "Week 3\n\n1. kite - a toy, with string\n2) eat – to have food\n(3) tall—not short",
        "Spelling list: spring\n\n• kite: a toy, with string\n• eat: to have food\n\nAdjectives\n• tall: not short",
        "- kite = a toy, with string\n* eat -> to have food\n③ tall : not short",
        "1.\tkite - a toy, with string\n2.\teat - to have food\n3.\ttall - not short",
        "Unit 2: Outdoors\nkite (n.) - a toy, with string\neat v. - to have food\ntall /tɔl/ - not short",
        "kite\ta toy, with string;eat\tto have food;tall\tnot short;",
        "kite - a toy, with string;eat - to have food;tall - not short",
        "kite,a toy, with string;eat,to have food;tall,not short",
        "kite::a toy, with string\n\neat::to have food\n\ntall::not short",
        "kite    a toy, with string\neat     to have food\ntall    not short",
        "\"a toy, with string\",kite\nto have food,eat\nnot short,tall",
        "#separator:Semicolon\n#deck column:1\n#tags column:4\nToys;kite[sound:k.mp3];\"a&nbsp;toy,<br>with string\";x\n\
         Verbs;<div>{{c1::eat}}</div>;to have <i>food</i>;y\nLooks;<b>t</b>all;not short;z",
        "#columns:Meaning\tWord\na toy, with string\tkite\nto have food\teat\nnot short\ttall",
        "f(9$k\tBasic\tkite\ta toy, with string\nQ~1b]\tBasic\teat\tto have food\nAbCdEf\tBasic\ttall\tnot short",
    ];
    assert_all_read(&lists, "kite=a toy, with string|eat=to have food|tall=not short");
    assert_all_read(
        &["kite 연\nice cream 아이스크림", "1 kite-연\n2 ice cream/아이스크림"],
        "kite=연|ice cream=아이스크림",
    );
}

#[test]
fn words_alone_however_they_are_laid_out() {
    let lists = [
        "kite eat tall lamp",
        "kite;eat;tall;lamp;",
        "My first words\nkite, eat, tall, lamp.",
        "Words: kite, eat, tall, lamp",
        "[\"kite\", \"eat\", \"tall\", \"lamp\"]",
        "[\n  \"kite\",\n  \"eat\",\n  \"tall\",\n  \"lamp\"\n]",
        "kite, eat, tall,\nlamp",
        "1. kite 2. eat 3. tall 4. lamp",
        "4\nkite/SMdg\neat/25,30\ntall\tpo:adj\nlamp/M",
        "kite/SM\neat/ZGB\ntall\nlamp/M",
        "kite 5210\neat 480\ntall 77\nlamp 9",
        "Things\n\nkite1\neat²\ntall (2)\nlamp\nkite2",
        "kite n. A2\neat v. A1\ntall adj., adv. B1\nlamp n. A2",
        "headword,CEFR,Inventory\nkite,A1,Toys\neat,A1,\ntall,A2,\nlamp,A2,",
        "Vocabulary\nkite\neat\ntall\nlamp",
        "kite\n\neat\ntall\nlamp",
    ];
    assert_all_read(&lists, "kite|eat|tall|lamp");
    assert_all_read(&["kite, eat, tall, lamp\npear, ice cream"], "kite|eat|tall|lamp|pear|ice cream");
    assert_all_read(
        &["color/colour\neat", "color / colour\neat", "Word\tLevel\ncolor, colour\t1\neat\t2"],
        "color|colour|eat",
    );
}

#[test]
fn names_keep_their_spaces_and_signs() {
    let names = [
        "New Zealand",
        "Korea, Republic of",
        "St. Kitts & Nevis",
        "Saint Vincent and the Grenadines",
        "Chad",
    ];
    let coded = ["NZ,NZL", "KR,KOR", "KN,KNA", "VC,VCT", "TD,TCD"];
    let table: String =
        coded.iter().zip(names).map(|(codes, name)| format!("{codes},\"{name}\",12\n")).collect();
    let lists = [
        &names.join("\n"),
        &format!("Country\n{}", names.join("\n")),
        &table,
        &format!("alpha_2,alpha_3,name,numeric\n{table}"),
    ];
    assert_all_read(&lists.map(String::as_str), &names.join("|"));
}

#[test]
fn a_heading_is_a_word_where_it_stands_as_one() {
    assert_all_read(&["cat\nword\nterm"], "cat|word|term");
    assert_all_read(&["name,이름\nword,단어\nlevel,수준"], "name=이름|word=단어|level=수준");
    assert_all_read(&["day - 24 hours\nweek: 7 days"], "day=24 hours|week=7 days");
    assert_all_read(&["the 900\nday 52\nset 7"], "the|day|set");
    assert_all_read(&["Apple,A fruit\npear,another\nfig,a third"], "Apple=A fruit|pear=another|fig=a third");
    assert_all_read(&["Country,Capital\nFrance,Paris\nPeru,Lima"], "France=Paris|Peru=Lima");
    assert_all_read(&["쉬운,easy\n어려운,hard\n기본,basic"], "쉬운=easy|어려운=hard|기본=basic");
    assert_all_read(&["noun\nverb\nadverb"], "noun|verb|adverb");
    assert_all_read(&["give up,포기하다\nlook after,돌보다"], "give up=포기하다|look after=돌보다");
}

#[test]
fn another_column_can_be_asked_for() {
    let text = "번호,영어,뜻\n1,apple,사과\n2,snack,과자";
    assert_eq!(read_column(text, Some(2)), "사과=apple|과자=snack");
    assert_eq!(read_column(text, Some(0)), "");
    assert_eq!(Reading::of(text, false, &Choices { column: Some(3), ..Choices::default() }).unwrap_err(), 3);
}

#[test]
fn a_file_that_repeats_itself_is_not_held_whole() {
    let reading = read(&"cat,a pet\ndog,a friend\n".repeat(10_000));
    assert!(reading.entries.capacity() < 10 && reading.entries[1].meaning.as_deref() == Some("a friend"));
}

#[test]
fn a_stray_quote_costs_one_line() {
    assert_eq!(read_column("\"cat\ndog\nemu,a \"bird\"", None), "dog|emu=a \"bird\"");
}

#[test]
fn each_skipped_line_has_its_true_reason() {
    use Skip::*;
    let text = format!(
        "Our animals\nWord,Meaning\ncat,\"a\npet\"\nk9\x1b\nmp3\n12\na\nCat\n,a gap\nLearn these for the test on Friday.\n{}\nWeek 2",
        "a".repeat(51)
    );
    let reading = read(&text);
    let reasons =
        [Title, Header, NotLetters, NotLetters, Number, TooShort, Repeat, Empty, Sentence, TooLong, Title];
    assert_eq!(reading.skipped_lines, Vec::from_iter([1, 2].into_iter().chain(5..).zip(reasons)));
    let kind = SkippedKind { skip: NotLetters, count: 2, first_line: 5, first_text: "\"k9\u{fffd}\"".into() };
    assert_eq!(reading.report.skipped[2], kind);
}

#[test]
fn a_first_entry_that_looks_like_a_heading_or_a_title_is_kept() {
    assert_all_read(&["mean,의미\nkite,연\neat,먹다"], "mean=의미|kite=연|eat=먹다");
    assert_all_read(&["fruit,meaning\nkite,연\neat,먹다", "Fruit,뜻\nkite,연\neat,먹다"], "kite=연|eat=먹다");
    let singles = "cat\ndog\nfox\nowl\npig\nrat";
    let expected = format!("look after|{}", singles.replace('\n', "|"));
    assert_all_read(
        &[&format!("look after\n{singles}"), &format!("my own words\nlook after\n{singles}")],
        &expected,
    );
}

#[test]
fn a_meaning_may_follow_any_shared_sign_or_stand_on_the_next_line() {
    let lists = [
        "kite ## a toy that flies\neagle ## a large bird\negg ## laid by a hen",
        "kite...a toy that flies\neagle...a large bird\negg...laid by a hen",
        "Birds\nkite\na toy that flies\neagle\na large bird\negg\nlaid by a hen",
        "kite\na toy that flies\nI fly a kite.\n\neagle\na large bird\n\negg\nlaid by a hen\nShe ate an egg.",
        "kite - a toy that flies\nI fly a kite.\neagle - a large bird\negg - laid by a hen\nShe ate an egg.",
    ];
    assert_all_read(&lists, "kite=a toy that flies|eagle=a large bird|egg=laid by a hen");
    assert_all_read(
        &["kite\n  cometa\negg\n  huevo\ngoat\n  cabra", "kite，cometa\negg，huevo\ngoat，cabra"],
        "kite=cometa|egg=huevo|goat=cabra",
    );
    assert_all_read(
        &["1 사과 apple 3 기차 train\n2 과자 snack 4 차표 ticket"],
        "사과=apple|기차=train|과자=snack|차표=ticket",
    );
}

#[test]
fn words_that_no_dictionary_has_are_read_on_regularity() {
    assert_all_read(
        &["zorb;blip blap\nquux;frob nitz\nwibbo;wob"],
        "zorb=blip blap|quux=frob nitz|wibbo=wob",
    );
    assert_all_read(&["cat, zorb, quux, wibbo, frob"], "cat|zorb|quux|wibbo|frob");
    assert_all_read(&["Hund;dog\nKatze;cat\nMaus;mouse"], "Hund=dog|Katze=cat|Maus=mouse");
    assert_all_read(&["кошка - cat\nмышь - mouse", "кошка\ncat\nмышь\nmouse"], "кошка=cat|мышь=mouse");
}

#[test]
fn an_article_or_a_hunspell_field_is_no_part_of_a_word() {
    assert_all_read(
        &["to brush,닦다\nan apple,사과\nto give up,포기하다"],
        "brush=닦다|apple=사과|give up=포기하다",
    );
    assert_all_read(&["a lot,많이\nThe Hague,헤이그\nkite,연"], "a lot=많이|The Hague=헤이그|kite=연");
    assert_all_read(
        &["3\nkite po:noun\neat/ZG po:verb st:eat\ntall", "kite\tpo:noun\neat/ZG\tpo:verb\ntall"],
        "kite|eat|tall",
    );
}

#[test]
fn a_doubt_names_what_else_was_likely_and_a_choice_settles_it() {
    let told = |name: &str| Choices { separator: Separator::named(name), ..Choices::default() };
    let second_column = Choices { column: Some(1), ..Choices::default() };
    let forms = "go, went, gone\neat, ate, eaten\nsee, saw, seen";
    let odd_line = Doubt::OddLine { line: 1, text: "\"go, went, gone\"".into() };
    let other_column = Doubt::OtherColumn { column: 1, name: "\"dog\"".into() };
    let cases = [
        (forms, odd_line.clone(), told(","), "go=went|eat=ate|see=saw"),
        (forms, odd_line, told("none"), "go|went|gone|eat|ate|eaten|see|saw|seen"),
        ("der Hund\tdog\ndie Maus\tmouse", other_column, second_column, "dog=der Hund|mouse=die Maus"),
        (
            "kite a toy that flies\negg laid by a hen",
            Doubt::FewWords,
            told("space"),
            "kite=a toy that flies|egg=laid by a hen",
        ),
    ];
    for (text, doubt, choices, settled) in cases {
        assert_eq!(read(text).report.doubts.last(), Some(&doubt), "{text}");
        assert_eq!(read_with(text, &choices), settled);
        assert!(Reading::of(text, false, &choices).unwrap().report.is_sure(), "{text}");
    }
    assert_eq!(read_with("big\nlarge\nsmall\nlittle", &told("line")), "big=large|small=little");
    let examples = read("kite\nI fly a kite.\nKites fly.\neagle\negg\nShe ate an egg.\ngoat");
    assert!(examples.report.doubts.contains(&Doubt::FewWords));
}

#[test]
fn no_word_is_lost_to_a_title_a_header_or_a_meaning() {
    assert_all_read(&["pomme de terre\nchat\nchien\nporte"], "pomme de terre|chat|chien|porte");
    assert_all_read(&["- cat\n- dog\n- pig\n\n## Birds\n\n- eagle\n- owl"], "cat|dog|pig|eagle|owl");
    assert_all_read(
        &["kite /kaɪt/ n. 연\negg /ɛɡ/ n. 달걀\ngoat /ɡoʊt/ n. 염소"],
        "kite=연|egg=달걀|goat=염소",
    );
    assert_all_read(
        &["かな,English\nりんご,apple\nねこ,cat\nがっこう,school"],
        "りんご=apple|ねこ=cat|がっこう=school",
    );
    assert_all_read(
        &["kite - toy\negg - food\ntall - big, high, long"],
        "kite=toy|egg=food|tall=big, high, long",
    );
    assert_all_read(&["kite(연)\negg (달걀)", "kite ad. 연\negg adv 달걀"], "kite=연|egg=달걀");
    assert_all_read(&["Spelling Words\nkite\negg\ngoat\n\nChallenge Words\ntiger"], "kite|egg|goat|tiger");
    for text in [
        "cat\tdog\tfish\nbird\thorse\tsheep\ncow\tgoat\tpig",
        "cat dog bird fish\nred blue green pink\none two three four",
        "사과 배 포도\n호랑이 사자 토끼",
        "apple 사과 banana 바나나\ngrape 포도 melon 멜론",
        "root the part under the ground\nstem holds the plant up\nleaf flat green part",
    ] {
        assert!(!read(text).report.is_sure(), "{text}");
    }
}

#[test]
fn a_line_that_does_not_fit_is_named() {
    for (text, line) in [
        ("English\nkite\neat\ntall", 1),
        ("kite\ta toy on a\nstring\neat\tto have food\ntall\tnot short", 2),
        ("kite\neat\ntall, lamp\npear\nfig", 3),
        ("kite\n연\neat\ntall\nlamp", 2),
        ("kite,연\neat,먹다\ntall;크다\nlamp,등", 3),
    ] {
        let doubts = read(text).report.doubts;
        assert!(
            matches!(doubts[..], [Doubt::OddLine { line: named, .. }] if named == line),
            "{text}: {doubts:?}"
        );
    }
}

#[test]
fn markup_is_dropped_only_where_the_file_says_that_it_is_markup() {
    let meaning =
        |text, is_sheet| Reading::of(text, is_sheet, &Choices::default()).unwrap().entries[0].meaning.clone();
    assert_eq!(meaning("order\tx<y and y>z\nsum\ta &amp; b", true).unwrap(), "x<y and y>z");
    assert_eq!(meaning("#html:false\norder\tx<y and y>z\nsum\ta &amp; b", false).unwrap(), "x<y and y>z");
    assert_eq!(
        meaning("#html:true\norder\t<b>first</b> &amp; last\nsum\tall", false).unwrap(),
        "first & last"
    );
}

#[test]
fn a_long_cell_does_not_decide_the_columns() {
    let word = |number: usize| {
        format!("k{}", String::from_iter([number / 26, number % 26].map(|at| char::from(b'a' + at as u8))))
    };
    let text: String = (0..600)
        .map(|number| format!("{0},\"{1}on {0}\"\n", word(number), "a long note, ".repeat(number % 7 + 20)))
        .collect();
    let reading = read(&text);
    assert!(reading.entries.len() == 600 && reading.entries.iter().all(|entry| entry.meaning.is_some()));
}

#[test]
fn a_header_alone_gives_no_words() {
    for text in ["Word,Meaning", "단어\t뜻\n", "Word", "No;English;Korean"] {
        assert_eq!(read(text).skipped_lines, [(1, Skip::Header)], "{text}");
    }
}

#[test]
fn a_word_is_read_up_to_the_last_column_and_reported_beyond_it() {
    let at = |column: usize| read(&format!("{0}kite\n{0}eat\n", ",".repeat(column - 1)));
    assert_eq!((at(MAX_COLUMNS).report.words, at(MAX_COLUMNS).report.is_sure()), (2, true));
    assert!(at(MAX_COLUMNS + 1).report.doubts.contains(&Doubt::TooWide { line: 1 }));
}
