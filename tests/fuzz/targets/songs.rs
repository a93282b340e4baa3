#![no_main]

use rivetrun_tests::trials::{songs, sow};

libfuzzer_sys::fuzz_target!(init: sow("songs", songs::seeds()), |bytes: &[u8]| {
    songs::trial(bytes);
});
