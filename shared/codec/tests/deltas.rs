//! The codec on a type of its own, which shows that it knows nothing of the game.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rivetrun_codec::{Flat, Malformed, delta, whole};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Dot,
    Line(i32),
    Box { wide: u64, name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Item {
    id: u8,
    shape: Shape,
    note: Option<i16>,
    inner: Vec<u32>,
    last: i32,
}

type State = (u32, Vec<Item>, bool, Vec<Item>);

fn states() -> impl Strategy<Value = State> {
    let shape = prop_oneof![
        Just(Shape::Dot),
        prop_oneof![Just(i32::MIN), any::<i32>()].prop_map(Shape::Line),
        (any::<u64>(), "[aé]{0,3}").prop_map(|(wide, name)| Shape::Box { wide, name }),
    ];
    let item =
        (0..6_u8, shape, any::<Option<i16>>(), prop::collection::vec(any::<u32>(), 0..3), 0..3)
            .prop_map(|(id, shape, note, inner, last)| Item { id, shape, note, inner, last });
    let items = prop::collection::vec(item, 0..6);
    (any::<u32>(), items.clone(), any::<bool>(), items)
}

fn difference(base: &impl Serialize, new: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    delta::encode(&Flat::of(base), &Flat::of(new), &mut bytes);
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_chain_of_deltas_rebuilds_every_state(chain in prop::collection::vec(states(), 1..5)) {
        let (mut sent, mut received) = (Flat::default(), Flat::default());
        for state in chain {
            let (flat, mut bytes) = (Flat::of(&state), Vec::new());
            delta::encode(&sent, &flat, &mut bytes);
            received = delta::apply(&received, &bytes)?;
            prop_assert_eq!(received.checksum(), flat.checksum());
            prop_assert_eq!(received.value::<State>()?, state);
            sent = flat;
        }
    }

    #[test]
    fn a_cut_or_padded_delta_is_refused(base in states(), new in states()) {
        let mut bytes = difference(&base, &new);
        for end in 0..bytes.len() {
            prop_assert!(delta::apply(&Flat::of(&base), &bytes[..end]).is_err());
        }
        bytes.push(0);
        prop_assert_eq!(delta::apply(&Flat::of(&base), &bytes).err(), Some(Malformed::Trailing));
    }

    #[test]
    fn noise_is_refused_or_gives_a_state_that_encodes_back(base in states(), noise: Vec<u8>) {
        if let Ok(flat) = delta::apply(&Flat::of(&base), &noise)
            && let Ok(state) = flat.value::<State>()
        {
            prop_assert_eq!(Flat::of(&state).checksum(), flat.checksum());
        }
    }
}

#[test]
fn what_does_not_change_costs_almost_nothing() {
    let item = |id| Item { id, shape: Shape::Dot, note: None, inner: vec![], last: 999_999 };
    let base: Vec<Item> = (0..200).map(item).collect();
    let mut new = base.clone();
    new.remove(3);
    new[100].note = Some(1);
    assert!(difference(&base, &base).len() <= 3);
    assert!(difference(&base, &new).len() <= 16, "{}", difference(&base, &new).len());
}

#[test]
fn a_whole_value_must_fill_its_bytes_and_cannot_claim_gigabytes() {
    assert_eq!(whole::decode::<u8>(&[1, 2]), Err(Malformed::Trailing));
    assert_eq!(whole::decode::<String>(&[3, b'a']), Err(Malformed::CutOff));
    assert_eq!(whole::decode::<String>(&whole::encode(&(1_u64 << 40))), Err(Malformed::TooLarge));
}
