#![no_main]

use rivetrun_tests::trials::{messages, sow};

libfuzzer_sys::fuzz_target!(init: sow("messages", messages::seeds()), |bytes: &[u8]| {
    messages::trial(bytes);
});
