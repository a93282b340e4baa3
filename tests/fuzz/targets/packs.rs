#![no_main]

use rivetrun_tests::trials::{packs, sow};

libfuzzer_sys::fuzz_target!(init: sow("packs", packs::seeds()), |bytes: &[u8]| {
    packs::trial(bytes);
});
