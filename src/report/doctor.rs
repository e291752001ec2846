//! What works on this machine.

use std::path::Path;

use super::style::{self, BAD, BOLD, DIM, GOOD, NOTE, paint};
use crate::process::{self, Confinement};
use crate::program::{Checkup, Health};
use crate::text;

const MESSAGE_LINES: usize = 8;

pub fn report(checkups: &[Checkup], confinement: Confinement, cache: &Path) -> Vec<String> {
    let columns = style::columns();
    let is_missing = |checkup: &Checkup| checkup.status == Health::Missing;
    let row = |checkup: &Checkup| {
        let advice = checkup.message.clone().filter(|_| is_missing(checkup));
        let place = checkup.program.clone().or(advice).unwrap_or_default();
        let version = checkup.version.clone().unwrap_or_default();
        vec![checkup.name.clone(), version, place]
    };
    let rows = Vec::from_iter(checkups.iter().map(row));
    let rows = style::table(&rows, &[BOLD, Default::default(), DIM]);
    let widths = checkups.iter().map(|it| text::width(&label(it.status).1));
    let width = widths.max().unwrap_or(0);
    let mut lines = Vec::new();
    for (checkup, row) in checkups.iter().zip(rows) {
        let (colour, word) = label(checkup.status);
        lines.push(paint(colour, &text::pad(&word, width)) + "  " + &row);
        if let Some(message) = checkup.message.as_ref().filter(|_| !is_missing(checkup)) {
            lines.extend(style::indented(style::wrapped(message, columns - 2)).take(MESSAGE_LINES));
        }
    }
    lines.push(String::new());
    lines.extend(style::wrapped(&what_holds(confinement), columns));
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

fn what_holds(confinement: Confinement) -> String {
    let Some(facility) = confinement.by else {
        return t!("doctor.unconfined");
    };
    let powers = [
        (confinement.writes, t!("doctor.writes")),
        (
            confinement.writes && process::bars_truncating(),
            t!("doctor.truncates"),
        ),
        (confinement.tcp, t!("doctor.tcp")),
        (confinement.signals, t!("doctor.signals")),
        (false, t!("doctor.never-confined")),
    ];
    let list = |barred: bool| {
        let named = powers.iter().filter(|(is_barred, _)| *is_barred == barred);
        Vec::from_iter(named.map(|(_, name)| name.as_str())).join(", ")
    };
    let barred = t!("doctor.barred", facility = facility, powers = list(true));
    barred + "\n" + &t!("doctor.allowed", powers = list(false))
}
