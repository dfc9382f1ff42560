//! An audit as one page of HTML, which needs no network and no script.

mod card;
mod grid;

pub use card::{Card, DrawnBoard};

use super::{AuditReport, Fault, Finding, Spread};
use crate::RecordVerdict;
use crate::markup::escaped;
use crate::wording::{counted, grouped};

const STYLE: &str = include_str!("style.css");

/// A fault's heading, for someone who has never seen the command.
fn title(fault: Fault) -> &'static str {
    match fault {
        Fault::Verdict(RecordVerdict::Multiple) => "Multiple solutions",
        Fault::Verdict(RecordVerdict::Unsolvable) => "Unsolvable",
        Fault::Verdict(RecordVerdict::Invalid) => "Invalid clues",
        Fault::Verdict(RecordVerdict::Unknown) => "Not settled",
        Fault::Verdict(_) => "Unreadable",
        Fault::WrongLabel => "Wrong solution",
        Fault::Duplicate => "Duplicate",
        Fault::Equivalent => "Duplicate in disguise",
        Fault::Related => "Related puzzle",
        Fault::SameInOther => "In the other set",
        Fault::EquivalentInOther => "In the other set, in disguise",
        Fault::SolutionInOther => "Same solution in the other set",
        Fault::RelatedInOther => "Related puzzle in the other set",
    }
}

/// The grades beside the symmetries, each count with a bar.
fn spread_tables(spread: &Spread) -> String {
    let table = |(heading, counts): (&str, Vec<(&str, u64)>)| {
        let total = counts.iter().map(|&(_, count)| count).sum::<u64>().max(1);
        let row = |&(name, count): &(&str, u64)| {
            let bar = format!("<meter value=\"{count}\" max=\"{total}\"></meter>");
            format!(
                "<tr><td>{}</td><th scope=\"row\">{name}</th><td>{bar}</td></tr>\n",
                grouped(count)
            )
        };
        let rows = String::from_iter(counts.iter().map(row));
        format!("<table>\n<caption>{heading}</caption>\n{rows}</table>\n")
    };
    format!(
        "<div class=\"spread\">\n{}</div>\n",
        spread.tables().map(table).concat()
    )
}

/// What the page shows.
pub struct Page<'a> {
    /// The name of the data set.
    pub name: &'a str,
    /// The name of the set that it was compared with.
    pub against: Option<&'a str>,
    /// The counts.
    pub report: &'a AuditReport,
    /// The faulty records that are drawn, in order.
    pub cards: &'a [Card],
    /// The number of faulty records, drawn or not.
    pub faulty: u64,
}

impl Page<'_> {
    /// The whole document.
    pub fn to_html(&self) -> String {
        let (name, summary) = (escaped(self.name), self.summary());
        let cards = String::from_iter(self.cards.iter().map(|card| card.to_html(self.report)));
        format!(
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Audit of {name}</title>
<style>
{STYLE}</style>
</head>
<body>
<header>
<h1>Audit of {name}</h1>
{summary}</header>
<main>
{cards}</main>
</body>
</html>
"#
        )
    }

    fn summary(&self) -> String {
        let total = counted(self.report.verdicts.total(), "puzzle");
        let lead = match self.faulty {
            0 => format!("No fault was found in {total}."),
            1 => format!("1 of {total} has a fault."),
            faulty => format!("{} of {total} have faults.", grouped(faulty)),
        };
        let rows = String::from_iter(
            self.report
                .findings
                .iter()
                .map(|(&fault, finding)| self.row(fault, finding)),
        );
        let table = if rows.is_empty() {
            rows
        } else {
            format!("<table>\n{rows}</table>\n")
        };
        let remarks = self
            .remarks()
            .into_iter()
            .map(|remark| format!("<p>{}</p>\n", escaped(&remark)));
        format!(
            "<p class=\"lead\">{lead}</p>\n{table}{}{}",
            String::from_iter(remarks),
            self.report
                .spread
                .as_ref()
                .map(spread_tables)
                .unwrap_or_default()
        )
    }

    fn row(&self, fault: Fault, finding: &Finding) -> String {
        let first = finding.cases.first().map_or(0, |case| case.record);
        let (title, count) = (title(fault), grouped(finding.count));
        format!(
            "<tr><td>{count}</td><th scope=\"row\"><a href=\"#record-{first}\">{title}</a></th></tr>\n"
        )
    }

    /// What the counts alone would hide.
    fn remarks(&self) -> Vec<String> {
        let (report, mut remarks) = (self.report, Vec::new());
        if let Some(missing) = report.missing_labels() {
            let places = report.places.list(missing, &report.places);
            remarks.push(format!(
                "The solution is missing for {}: {places}.",
                counted(missing.count, "puzzle")
            ));
        } else if report.labels == 0 {
            remarks.push("No solutions came with the puzzles, so none were checked.".into());
        }
        if let (Some(name), Some(verdicts)) = (self.against, report.against) {
            remarks.push(format!(
                "The other set is {name}, with {}.",
                counted(verdicts.total(), "puzzle")
            ));
            if let unsettled @ 1.. =
                verdicts.of(RecordVerdict::Error) + verdicts.of(RecordVerdict::Unknown)
            {
                remarks.push(format!(
                    "{} of it could not be fully compared.",
                    counted(unsettled, "puzzle")
                ));
            }
        }
        if report.exact_only {
            remarks.push("Above 9x9, and with pencil marks or variant rules, only exact repeats are looked for, not disguises.".into());
        }
        if report.findings.contains_key(&Fault::WrongLabel) {
            remarks.push(
                "In a solution, the wrong cells are shaded, and the first of them has a frame."
                    .into(),
            );
        }
        if self.faulty > self.cards.len() as u64 {
            remarks.push(format!(
                "Only the first {} puzzles with each fault are drawn, which leaves out {}. The audit's table of rows lists them all.",
                grouped(super::MAX_CASES as u64),
                grouped(self.faulty - self.cards.len() as u64)
            ));
        }
        remarks
    }
}
