#![no_main]

use rivetrun_tests::trials::{scripts, sow};

libfuzzer_sys::fuzz_target!(init: sow("scripts", scripts::seeds()), |bytes: &[u8]| {
    scripts::trial(bytes);
});
