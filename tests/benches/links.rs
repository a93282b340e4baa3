//! Four bots play the whole campaign over simulated links. docs/performance.md has the figures.

use rivetrun_pack::Pack;
use rivetrun_server::load::Report;
use rivetrun_tests::{Conditions, Party};

const SECONDS: u64 = 1800;

fn tell(name: &str, report: &Report) {
    let Report { hits, unseen_hits, games_won, mismatches, disconnects, .. } = report;
    println!(
        "{name:<34} late {:.3}%, corrected {:.3}%, hits unseen {unseen_hits} of {hits}, games won \
         {games_won}, mismatches {mismatches}, disconnects {disconnects}",
        report.late_input_share * 100.0,
        report.corrected_share * 100.0,
    );
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    let campaign = || Pack::open_to_serve(None).unwrap();
    for (name, conditions, bots) in [
        ("150 ms, nothing lost", Conditions::clean(150), 4),
        ("150 ms, nothing lost, 8 bots", Conditions::clean(150), 8),
        ("150 ms, 3% lost", Conditions::ROUGH, 4),
        ("250 ms, 10% lost in bursts", Conditions::DIRE, 4),
    ] {
        let party = Party::start(campaign(), conditions);
        tell(name, &party.bots(1, bots, SECONDS).await.unwrap());
        let [down, up] = party.network.carried().map(|bytes| bytes / SECONDS / u64::from(bots));
        println!("{:34} {down} B/s down and {up} B/s up for each", "");
        party.end().await;
    }
    let party = Party::start(campaign(), Conditions::ROUGH);
    party.network.set_for(2, Conditions::DIRE);
    let [three, _] = [party.bots(1, 3, SECONDS), party.bots(2, 1, SECONDS)];
    tell("150 ms, 3% lost, beside a bad link", &three.await.unwrap());
}
