//! `rivetrun-server admin`: gives a running server one command, and prints its answer.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use rivetrun_net::home;
use rivetrun_server::admin::{Command, Reply};
use serde_json::{Value, json};

use crate::local;

#[derive(clap::Args)]
pub struct Admin {
    /// The server's data folder [default: RIVETRUN_DATA_DIR, else the user's]
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
    /// Prints the answer as one line of JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(admin: Admin) -> Result<ExitCode> {
    let data_dir = admin.data_dir.unwrap_or_else(home::server_dir);
    let reply = local::ask(&data_dir, &admin.command).await.map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::PermissionDenied => "run this as the server's user",
            _ => "check that it runs, and give its --data-dir",
        };
        anyhow!("no server answers in {}: {error}; {advice}", data_dir.display())
    })??;
    let answer = match reply {
        Reply::Status(status) => json!(status),
        Reply::Rooms(rooms) => json!(rooms),
        Reply::Players(players) => json!(players),
        Reply::Bans(bans) => json!(bans),
        Reply::Told { told } => json!({ "told": told }),
    };
    let text = if admin.json { answer.to_string() } else { columns(&rows(&answer)) };
    writeln!(std::io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

/// A list as a table under its fields' names, and one thing as a field to a row.
fn rows(answer: &Value) -> Vec<Vec<String>> {
    fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
        value.as_object().into_iter().flatten()
    }
    match answer.as_array().map(Vec::as_slice) {
        None => fields(answer).map(|(name, value)| vec![name.clone(), cell(value)]).collect(),
        Some([]) => vec![vec!["none".to_owned()]],
        Some(all @ [first, ..]) => {
            let head = fields(first).map(|(name, _)| name.to_uppercase()).collect();
            let body = all.iter().map(|item| fields(item).map(|(_, value)| cell(value)).collect());
            std::iter::once(head).chain(body).collect()
        }
    }
}

/// Text that could be taken for anything but one cell is quoted and escaped.
fn cell(value: &Value) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || ".:-_".contains(letter);
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) if !text.is_empty() && text.chars().all(is_plain) => text.clone(),
        Value::String(text) => format!("{text:?}"),
        other => other.to_string(),
    }
}

fn columns(rows: &[Vec<String>]) -> String {
    let width = |column| rows.iter().flat_map(|row| row.get(column)).map(String::len).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
