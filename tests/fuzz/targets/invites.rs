#![no_main]

use rivetrun_tests::trials::{invites, sow};

libfuzzer_sys::fuzz_target!(init: sow("invites", invites::seeds()), |bytes: &[u8]| {
    invites::trial(bytes);
});
