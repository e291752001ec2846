//! What works on this machine.

use std::path::Path;

use super::style::{self, BAD, BOLD, DIM, GOOD, NOTE, paint};
use crate::process::Confinement;
use crate::program::{Checkup, Health};
use crate::text;

const MESSAGE_LINES: usize = 8;

pub fn report(checkups: &[Checkup], confinement: Confinement, cache: &Path) -> Vec<String> {
    let columns = style::columns();
    let row = |checkup: &Checkup| {
        let place = checkup.program.clone().or_else(|| {
            checkup
                .message
                .clone()
                .filter(|_| checkup.status == Health::Missing)
        });
        vec![
            checkup.name.clone(),
            checkup.version.clone().unwrap_or_default(),
            place.unwrap_or_default(),
        ]
    };
    let rows = style::table(
        &checkups.iter().map(row).collect::<Vec<_>>(),
        &[BOLD, Default::default(), DIM],
    );
    let width = checkups
        .iter()
        .map(|checkup| text::width(&label(checkup.status).1))
        .max()
        .unwrap_or(0);
    let mut lines = Vec::new();
    for (checkup, row) in checkups.iter().zip(rows) {
        let (colour, word) = label(checkup.status);
        lines.push(format!(
            "{}  {row}",
            paint(colour, &text::pad(&word, width))
        ));
        if let Some(message) = checkup
            .message
            .as_ref()
            .filter(|_| checkup.status != Health::Missing)
        {
            lines.extend(style::indented(style::wrapped(message, columns - 2)).take(MESSAGE_LINES));
        }
    }
    lines.push(String::new());
    lines.extend(
        confinement_lines(confinement)
            .iter()
            .flat_map(|line| style::wrapped(line, columns)),
    );
    lines.push(paint(DIM, &t!("doctor.cache", path = cache.display())));
    lines
}

fn label(health: Health) -> (anstyle::Style, String) {
    match health {
        Health::Works => (GOOD, t!("doctor.works")),
        Health::Untried => (NOTE, t!("doctor.untried")),
        Health::Missing => (NOTE, t!("doctor.missing")),
        Health::Broken => (BAD, t!("doctor.broken")),
    }
}

fn confinement_lines(confinement: Confinement) -> Vec<String> {
    let Some(facility) = confinement.by else {
        return vec![t!("doctor.unconfined")];
    };
    let powers = [
        (confinement.writes, t!("doctor.writes")),
        (confinement.tcp, t!("doctor.tcp")),
        (confinement.signals, t!("doctor.signals")),
        (false, t!("doctor.never-confined")),
    ];
    let list = |barred: bool| {
        let named = powers.iter().filter(|(is_barred, _)| *is_barred == barred);
        named
            .map(|(_, name)| name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    };
    vec![
        t!("doctor.barred", facility = facility, powers = list(true)),
        t!("doctor.allowed", powers = list(false)),
    ]
}
