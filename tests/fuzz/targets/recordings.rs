#![no_main]

use rivetrun_tests::trials::{recordings, sow};

libfuzzer_sys::fuzz_target!(init: sow("recordings", recordings::seeds()), |bytes: &[u8]| {
    recordings::trial(bytes);
});
