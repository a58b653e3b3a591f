//! Lines that hold whole grids among other things.

use deck_core::sudoku::Grid;

use crate::common::layouts::line;
use crate::common::{Cells, Rng};
use crate::{assert_reads, assert_refused, assert_stops, cells, read, PUZZLE};

const RECORDS: [&str; 9] = [
    "@P,@S\n",
    "@S,@P\n",
    "17,Sunday edition,@P\n",
    "17;\"@P\";@S;2.5\n",
    "@P\t@S\n",
    "| 17 | @P | @S |\n",
    "{\"id\": 17, \"puzzle\": \"@P\", \"solution\": \"@S\"}\n",
    "@P:1:@S\n",
    "17,@P,easy,\n",
];

fn solution() -> String {
    "123456789".repeat(9)
}

fn fill(form: &str, puzzle: &str) -> String {
    form.replace("@P", puzzle).replace("@S", &solution())
}

fn zeros(cells: &Cells) -> String {
    line(cells).replace('.', "0")
}

#[test]
fn the_puzzle_is_judged_wherever_its_solution_stands() {
    let rng = &mut Rng(1);
    for form in RECORDS {
        let puzzles = [(); 3].map(|()| rng.puzzle());
        let records = puzzles.map(|cells| fill(form, &zeros(&cells)));
        assert_reads(&format!("id,puzzle\n{}Week 2,,\n", records.concat()), &puzzles);
    }
}

#[test]
fn a_puzzle_in_a_record_may_have_any_mark_for_an_empty_cell() {
    let cells = Rng(7).puzzle();
    for form in RECORDS {
        for empty in ["_", "-", "·"] {
            assert_reads(&fill(form, &line(&cells).replace('.', empty)), &[cells]);
        }
    }
}

#[test]
fn a_record_that_has_lost_its_puzzle_is_an_error() {
    let rng = &mut Rng(2);
    for form in RECORDS {
        let good = rng.puzzle();
        let bad = zeros(&rng.puzzle());
        let first = fill(form, &zeros(&good));
        for lost in ["", "5.3007E+80", "5,3007e+80", &bad[..20], &bad[..50], &bad[1..]] {
            assert_stops(&format!("{first}{}{first}", fill(form, lost)), &[good]);
        }
        for lost in ["5.3007E+80", &PUZZLE[..11], &bad[..28]] {
            assert_refused(&(fill(form, lost) + &first));
        }
    }
    for form in ["@P,@S", "17;@P;@S", "{\"puzzle\": \"@P\", \"solution\": \"@S\"}"] {
        assert_refused(&fill(form, ""));
    }
}

#[test]
fn a_record_that_is_cut_short_is_an_error() {
    let rng = &mut Rng(3);
    for form in ["00a3f09c1e42 @P 7.1\n", "{\"puzzle\":\"@P\"}\n", "<p>@P</p>\n", RECORDS[2]] {
        let good = rng.puzzle();
        let record = fill(form, &zeros(&good));
        for kept in 11..81 {
            let cut = &record[..form.find('@').unwrap() + kept];
            assert_stops(&format!("{record}{cut}\n{record}"), &[good]);
        }
    }
}

#[test]
fn records_joined_by_a_lost_line_end_give_both_or_an_error() {
    let rng = &mut Rng(4);
    for form in RECORDS.iter().chain(&["@P\n", "@P,@S,Easy\n"]) {
        let puzzles = [rng.puzzle(), rng.puzzle()];
        let text = puzzles.map(|cells| fill(form, &zeros(&cells))).concat().replacen('\n', "", 1);
        match cells(&text).len() {
            1 => assert_refused(&text),
            _ => assert_reads(&text, &puzzles),
        }
    }
}

#[test]
fn a_collection_on_one_line_gives_every_puzzle() {
    let rng = &mut Rng(5);
    let mut puzzles = Vec::from_iter((0..3000).map(|_| rng.puzzle()));
    // An item counts even if it repeats the one before, or only adds a digit to it.
    puzzles[1] = puzzles[0];
    puzzles[2] = puzzles[0].map(|cell| cell.max(1));
    puzzles[2][80] = 0;
    puzzles[..2].iter_mut().for_each(|cells| cells[80] = 0);
    for form in ["\"@P\", ", "{\"q\":\"@P\",\"a\":\"@S\"},", "<p>@P</p>", "<p cells='@P'/>"] {
        let items: String = puzzles.iter().map(|cells| fill(form, &line(cells))).collect();
        assert_reads(&format!("[{items}]"), &puzzles);
        assert_refused(&format!("[{items}{}]", fill(form, &PUZZLE[..40])));
    }
    let lists = puzzles.iter().map(|cells| Vec::from_iter(cells.chunks(9)));
    assert_reads(&format!("{:?}", Vec::from_iter(lists)), &puzzles);
    assert_reads(&format!("{puzzles:?}"), &puzzles);
}

#[test]
fn full_grids_count_only_with_no_unfinished_one_beside_them() {
    let count = |form: &str| read(&fill(form, PUZZLE)).split(' ').count();
    for form in
        ["@P,@P,@S", "@P,@S,@S", "@S,@S", "{\"a\":\"@P\",\"b\":\"@P\"}", "[@P,@S]", "17,@S,"]
    {
        assert_eq!(count(form), 1, "{form}");
    }
    assert_eq!([count("[@S,@S]"), count("@S @S @S")], [2, 3]);
    assert_refused(&fill("[@P,@S,@P]", PUZZLE));

    let progress = PUZZLE.replacen('.', "4", 3);
    assert_eq!(cells(&format!("{PUZZLE},{progress}")), [PUZZLE]);
    let nearly = "987654321".repeat(9).replacen('9', ".", 1);
    assert_eq!(cells(&fill("@S,@P", &nearly)), [nearly]);
    assert_eq!(cells(&format!("{progress},{PUZZLE}")), [&progress, PUZZLE]);
}

#[test]
fn an_empty_grid_beside_a_puzzle_is_skipped() {
    let puzzle = Rng(8).puzzle();
    let more = ["@S @P", "{\"progress\": \"@S\", \"puzzle\": \"@P\"}", "@S,@S,@P,@S"];
    for mark in ["0", ".", "_", "X", "x", "·", "-", "*"] {
        for form in RECORDS.iter().chain(&more) {
            let record = fill(&form.replace("@S", &mark.repeat(81)), &line(&puzzle));
            assert_reads(&record, &[puzzle]);
        }
    }
}

#[test]
fn a_record_is_read_as_if_its_empty_grid_were_not_there() {
    let empty = ".".repeat(81);
    let progress = PUZZLE.replacen('.', "4", 3);
    let other = line(&Rng(9).puzzle());
    let one_hole = solution().replacen('1', ".", 1);
    for (fields, expected) in [
        (vec![PUZZLE, &solution()], vec![PUZZLE]),
        (vec![PUZZLE, &progress], vec![PUZZLE]),
        (vec![PUZZLE, &other], vec![PUZZLE, &other]),
        (vec![&one_hole], vec![&one_hole]),
    ] {
        for place in 0..=fields.len() {
            let mut fields = fields.clone();
            fields.insert(place, &empty);
            assert_eq!(cells(&fields.join(",")), expected, "{fields:?}");
        }
    }
}

#[test]
fn an_empty_grid_counts_if_it_comes_first_with_no_puzzle_beside_it_or_is_in_a_collection() {
    let (empty, puzzle) = ([0; 81], Rng(10).puzzle());
    for (form, expected) in [
        ("@E\n@P", vec![empty, puzzle]),
        ("17,@E,easy", vec![empty]),
        ("@E,@E", vec![empty]),
        ("@E,@S", vec![empty]),
        ("@E,@S,@E", vec![empty]),
        ("{\"tags\": [1], \"all\": [\"@E\", \"@P\"]}", vec![empty, puzzle]),
        ("], [\"@P\", \"@E\"]", vec![puzzle, empty]),
        ("[\"@E\", \"@P\", \"@E\"]", vec![empty, puzzle, empty]),
        ("<p>@P</p><p>@E</p>", vec![puzzle, empty]),
    ] {
        assert_reads(&fill(form, &line(&puzzle)).replace("@E", &zeros(&empty)), &expected);
    }
    assert_reads(&format!("{{\"a\": {puzzle:?}, \"b\": {empty:?}}}"), &[puzzle, empty]);
    assert_reads(&format!("{{\"a\": {empty:?}, \"b\": {puzzle:?}}}"), &[empty, puzzle]);
}

#[test]
fn a_record_with_an_empty_grid_is_read_as_it_would_be_with_a_solution_there() {
    let list = format!("{:?}", Vec::from_iter(PUZZLE.chars()));
    let progress = PUZZLE.replacen('.', "4", 3);
    let full = "987654321".repeat(9);
    for (form, expected) in [
        (format!("{{\"puzzle\": {list}, \"solution\": \"@S\"}}"), PUZZLE),
        (format!("{{\"solution\": \"@S\", \"puzzle\": {list}}}"), PUZZLE),
        (format!("@P,@S,{progress}"), PUZZLE),
        ("{\"tags\": [\"daily\"], \"puzzle\": \"@P\", \"solution\": \"@S\"}".into(), PUZZLE),
        ("{\"solutions\": [\"@S\"], \"puzzle\": \"@P\"}".into(), PUZZLE),
        (format!("{full},@S"), &full),
        (format!("{{\"puzzle\": {:?}, \"solution\": \"@S\"}}", [1; 81]), &"1".repeat(81)),
    ] {
        for solution in [solution(), "0".repeat(81)] {
            assert_eq!(cells(&fill(&form.replace("@S", &solution), PUZZLE)), [expected], "{form}");
        }
    }
}

#[test]
fn an_empty_grid_does_not_stand_in_for_a_lost_puzzle() {
    let text = format!("id,puzzle,solution\n1,{PUZZLE},@E\n2,,@E").replace("@E", &"0".repeat(81));
    assert!(read(&text).starts_with("2 3:3: "), "{}", read(&text));
}

#[test]
fn a_line_of_81_dashes_is_an_empty_puzzle_only_under_a_puzzle_with_that_mark() {
    let (empty, puzzle) = ([0; 81], Rng(11).puzzle());
    for (mark, other) in [("-", "*"), ("*", "-")] {
        let write = |form: &str, empty_cell: &str| {
            fill(form, &line(&puzzle).replace('.', empty_cell)).replace("@E", &mark.repeat(81))
        };
        for form in
            ["@P\n@E\n@E\n@P", "@P\n\nEmpty\n@E \n@E\n@P", "\"@P\",\n\"@E\",\n\"@E\",\n\"@P\""]
        {
            assert_reads(&write(form, mark), &[puzzle, empty, empty, puzzle]);
            for empty_cell in [other, ".", "0", "_"] {
                assert_reads(&write(form, empty_cell), &[puzzle, puzzle]);
            }
        }
        for form in ["@E\n@P", "17,@P\n@E", "@P\n@E@E"] {
            assert_reads(&write(form, mark), &[puzzle]);
        }
    }
}

#[test]
fn a_puzzle_in_a_list_is_judged_and_not_its_solution() {
    let puzzle = Rng(6).puzzle();
    let full = [1; 81];
    for solution in [format!("{full:?}"), line(&full)] {
        for puzzle in [puzzle, [0; 81]] {
            assert_reads(
                &format!("{{\"puzzle\": {puzzle:?}, \"solution\": {solution}}}"),
                &[puzzle],
            );
        }
        assert_reads(&format!("{{\"solution\": {solution}, \"puzzle\": {puzzle:?}}}"), &[puzzle]);
    }
}

#[test]
fn damage_that_can_hide_no_puzzle_is_ignored() {
    for tail in [
        "5.34679E+80",
        &solution().replacen('1', "0", 1),
        &solution()[1..],
        &(solution() + "q"),
        &"12.45.789".repeat(81),
    ] {
        assert_eq!(cells(&format!("{PUZZLE},{tail}")), [PUZZLE]);
    }
}

#[test]
fn what_surrounds_a_full_grid_need_not_be_a_lost_puzzle() {
    let id = "1".repeat(27);
    for form in
        ["@S,,", &format!("{id},@S"), "1,@S\nid,grid\n3rd,name", "@S\n1st 2,3", "@S easy\n2/3,4"]
    {
        assert_eq!(cells(&fill(form, "")), [solution()], "{form}");
    }
    assert_refused(&fill("1@P,@S", &id));
    assert_eq!(cells(&fill("@P,@S", PUZZLE).replace(&solution(), &"-".repeat(81))), [PUZZLE]);
}

#[test]
fn a_minus_one_outside_a_list_of_cells_is_a_number_like_any_other() {
    for form in [
        "-1,@P",
        "{\"id\": -1, \"grid\": \"@P\"}",
        "-1,@P,1,0,0,2,0,0,3,0",
        "@P\nscores -1 2 3 4 5 6 7 8 9",
    ] {
        for grid in [PUZZLE, &solution()] {
            assert_eq!(cells(&fill(form, grid)), [grid], "{form}");
        }
    }
}

#[test]
fn a_list_whose_only_cells_are_minus_ones_is_a_row_only_if_it_has_9_or_81_items() {
    let list = |item: &str, count| format!("[{}]", vec![item; count].join(", "));
    let times = "best times: [-1, -1, 120, -1, -1, -1, 95, -1, -1, -1]";
    assert_eq!(cells(&format!("{times}\n{PUZZLE}")), [PUZZLE]);

    let grid = format!("{:?}", Vec::from_iter(PUZZLE.chars()));
    for item in ["-1", "-1.0", "\"-1\"", "np.int64(-1)"] {
        for count in [8, 10] {
            let record = format!("{{\"grid\": {grid}, \"times\": {}}}", list(item, count));
            assert_eq!(cells(&record), [PUZZLE], "{record}");
        }
        assert_reads(&list(&list(item, 9), 9), &[[0; 81]]);
        assert_reads(&list(item, 81), &[[0; 81]]);
    }
    assert_refused(&list("-1", 80));
    assert_refused(&list(&list("-1", 8), 9));
}

#[test]
fn a_record_keeps_the_column_of_its_first_puzzle() {
    assert_eq!(read(&fill("@S,@S\n@S,1\n@P,@S,@P\n@S,1,1", PUZZLE)), "1 2 3 4");
    assert!(read(&fill("@S,@P\n@S,1", PUZZLE)).starts_with("1 2:83:"));
}

#[test]
fn a_full_puzzle_with_its_solution_may_follow_a_record_of_another_form() {
    assert_eq!(read(&fill("@P|@S\n17,@S,@S", PUZZLE)), "1 2");
}

#[test]
fn keys_and_values_are_not_records() {
    for form in [
        "17,@P\nTotal,1\n",
        "Puzzle: @P\nGivens: 24\nSolved: 2026-12-25\n",
        "\"puzzle\": \"@P\",\n\"id\": 2,\n",
    ] {
        assert_eq!(cells(&fill(form, PUZZLE)), [PUZZLE]);
    }
}

#[test]
fn ids_before_a_puzzle_are_ignored() {
    let hash = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
    for id in [
        "18446744073709551615",
        &"1".repeat(27),
        &format!("{}a", "1".repeat(35)),
        hash,
        &"=".repeat(81),
        &format!("{}{}", "f".repeat(20), "1".repeat(64)),
    ] {
        assert_eq!(
            format!("{id} '{PUZZLE}'#1").parse(),
            Ok(PUZZLE.parse::<Grid>().unwrap()),
            "{id}"
        );
    }
}

#[test]
fn a_hash_of_any_length_is_ignored_unless_a_puzzle_is_joined_to_it() {
    let rng = &mut Rng(7);
    for length in [32, 40, 64, 96, 128, 256].repeat(50) {
        let hash: String = (0..length).map(|_| format!("{:x}", rng.below(16))).collect();
        let puzzle = rng.puzzle();
        for form in ["@P,@H", "@H @P", "@P,@S,0x@H", "{\"p\": \"@P\", \"sum\": \"sha-@H\"}"] {
            assert_reads(&fill(form, &zeros(&puzzle)).replace("@H", &hash), &[puzzle]);
        }
        assert_refused(&format!("{hash}{},{}", zeros(&puzzle), solution()));
    }
}

#[test]
fn a_puzzle_with_a_few_letters_in_it_is_no_hash() {
    let spoilt = format!("{}ab{}", &PUZZLE[..40], &PUZZLE[42..]).replace('.', "0");
    assert_refused(&fill("@P,@S", &spoilt));
}

#[test]
fn a_column_of_81_characters_is_ignored_unless_it_is_the_first_puzzle() {
    let remark = "a ".repeat(40) + "b";
    let spaced = PUZZLE.replace('.', " ");
    assert_eq!(read(&format!("{remark},\"{PUZZLE}\",{spaced}")), "1");
    assert!(read(&format!(" {}", &PUZZLE[1..])).contains("found 80 cells"));
}
