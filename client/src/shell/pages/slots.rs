//! Picking a save, beginning one and erasing one.

use rivetrun_sim::Progress;
use rivetrun_sim::rules::Difficulty;

use super::{Sheet, Shell};
use crate::saves;

pub fn open(shell: &mut Shell) {
    let summary = |slot| {
        saves::read(&shell.data_dir, &shell.plan.pack, slot)
            .map(|it| saves::summary(&it, &shell.plan.pack))
    };
    let slots: Vec<(u8, Option<String>)> =
        (1..=saves::SLOTS).map(|slot| (slot, summary(slot))).collect();
    shell.pages.push(move |_| {
        let add = |sheet: Sheet, &(slot, ref summary): &(u8, Option<String>)| match summary {
            Some(summary) => sheet
                .row(format!("Save {slot}"), move |shell| begin(shell, slot, None))
                .showing(summary),
            None => sheet.link(format!("Save {slot}"), move |_| new_game(slot)).showing("New game"),
        };
        let used: Vec<_> =
            slots.iter().filter_map(|(slot, it)| Some((*slot, it.clone()?))).collect();
        let sheet = slots.iter().fold(Sheet::new("Play"), add);
        sheet.when(!used.is_empty(), |sheet| sheet.link("Erase a save", move |_| erasing(&used)))
    });
    *shell.pages.cursor() = shell.settings.slot.saturating_sub(1).into();
}

fn begin(shell: &mut Shell, slot: u8, new: Option<Progress>) -> anyhow::Result<()> {
    shell.set(|settings| settings.slot = slot);
    shell.play(Some(slot), new)
}

fn new_game(slot: u8) -> Sheet {
    let choices = [
        ("Normal", Difficulty::Normal, "As it was meant to be played"),
        (
            "Easy",
            Difficulty::Easy,
            "Hits hurt less, enemies are slower to shoot, and bosses fall sooner",
        ),
        (
            "Hard",
            Difficulty::Hard,
            "Hits hurt more, enemies are quicker to shoot, and bosses last longer",
        ),
    ];
    let sheet = Sheet::new("How hard?").note("The dials in the Depot change this at any time.");
    choices.into_iter().fold(sheet, |sheet, (label, difficulty, hint)| {
        sheet
            .row(label, move |shell| {
                begin(shell, slot, Some(Progress { difficulty, ..Progress::default() }))
            })
            .hint(hint)
    })
}

fn erasing(used: &[(u8, String)]) -> Sheet {
    let sure = |slot: u8| {
        Sheet::new(format!("Erase save {slot}?"))
            .note("This cannot be undone.")
            .back("Keep it")
            .row("Erase it", move |shell| {
                saves::erase(&shell.data_dir, &shell.plan.pack, slot)?;
                shell.pages.clear();
                open(shell);
                Ok(())
            })
    };
    used.iter().fold(Sheet::new("Erase a save"), |sheet, &(slot, ref summary)| {
        sheet.link(format!("Save {slot}"), move |_| sure(slot)).showing(summary)
    })
}
