#![no_main]

use rivetrun_tests::trials::{deltas, sow};

libfuzzer_sys::fuzz_target!(init: sow("deltas", deltas::seeds()), |bytes: &[u8]| {
    deltas::trial(bytes);
});
