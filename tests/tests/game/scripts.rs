//! Input scripts, as people type them.

use rivetrun_replay::script::Script;

#[test]
fn a_script_may_be_typed_in_any_case_with_comments_and_any_line_ends() {
    let clean = Script::parse("a", "seed 7\nhero 1\n30 right jump\n20\nhero 2\n5 left").unwrap();
    let typed = "# a run\r\n\r\n SEED\t7\r\n30  Right JUMP # leap\r20\r\nHero 2\r\n5 LEFT\r\n";
    assert_eq!(Script::parse("a", typed).unwrap(), clean);
    assert_eq!(clean.inputs().count(), 50);
}

#[test]
fn each_fault_in_a_script_is_named_with_its_line() {
    for (text, wanted) in [
        ("1\n3 rihgt", "a:2: \"rihgt\" is not a button; did you mean \"right\"?"),
        (
            "levle x",
            "a:1: \"levle\" is not a number of ticks or a keyword; did you mean \"level\"?",
        ),
        ("hero 9", "a:1: `hero` is \"9\", but must be 1 to 8"),
        ("seed 1\nseed 2", "a:2: `seed` is set twice"),
        ("99999999999999 left", "a:1: a hero's lines may last 5184000 ticks at most"),
        ("1 absent left", "a:1: a hero who is absent or silent holds no buttons"),
    ] {
        assert_eq!(Script::parse("a", text).unwrap_err().to_string(), wanted);
    }
}
