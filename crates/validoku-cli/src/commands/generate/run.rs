//! Printing a generator's boards as they come.

use crate::console::{Console, Status};
use crate::flags::RunFlags;
use crate::output_buffer::OutputBuffer;
use crate::progress::{Progress, Stride};
use serde::Serialize;
use serde_json::Value;
use validoku::generate::{Generated, Generator, Request};
use validoku::{Budget, OutOfBudget};
use validoku_formats::internal::{Label, Target, rules_field, write_puzzle, write_rules};
use validoku_io::generate::Run;
use validoku_report::generated::{GeneratedAnswer, ONLY_REPEATS, shortfall};

#[derive(Serialize)]
struct UnderRules<'a> {
    #[serde(flatten)]
    answer: GeneratedAnswer,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a Value>,
}

/// `rules` is the field that `json` and `csv` have for variant rules.
fn written(
    made: &Generated,
    target: Target,
    rules: Option<&Value>,
    budget: &Budget,
) -> Result<Vec<u8>, OutOfBudget> {
    let mut text = OutputBuffer::default();
    match target {
        Target::Csv => {
            write!(text, "{}", GeneratedAnswer::new(made, budget)?.to_row());
            if let Some(rules) = rules {
                text.out.push(b',');
                write_rules(&mut text.out, rules);
            }
            text.line("");
        }
        Target::Json => {
            text.json(&UnderRules {
                answer: GeneratedAnswer::new(made, budget)?,
                rules,
            });
            text.line("");
        }
        _ => {
            let solution = made
                .solution
                .as_ref()
                .map(|solution| Label::Digits(solution.digits()));
            write_puzzle(
                &mut text.out,
                target,
                false,
                &made.to_puzzle(),
                solution.unwrap_or(Label::Absent),
            );
        }
    }
    Ok(text.out)
}

pub fn print(
    request: &Request,
    generator: &Generator,
    wanted: u64,
    target: Target,
    flags: &RunFlags,
) -> Status {
    let progress = (!flags.quiet).then(|| Progress::toward(Some(wanted)));
    let mut console = Console::new(flags.quiet, progress.flatten());
    let rules = request.rules.as_ref().map(rules_field);
    if target == Target::Csv {
        let more = if rules.is_some() { ",rules" } else { "" };
        console.print(format!("{}{more}\n", GeneratedAnswer::HEADER).as_bytes());
    }
    let run = Run {
        generator,
        wanted,
        threads: flags.threads,
        timeout: flags.timeout,
        stop: Default::default(),
    };
    let mut buffer = OutputBuffer::default();
    let deliver = |boards: Vec<Vec<u8>>| {
        let count = boards.len() as u64;
        buffer.stride = Stride {
            records: count,
            bytes: count,
        };
        buffer.out.append(&mut boards.concat());
        console.deliver(&mut buffer)
    };
    let reached = match run.make(
        |made, budget| written(made, target, rules.as_ref(), budget),
        deliver,
    ) {
        Ok(reached) if reached.made == wanted => return console.close(Status::Passed),
        Ok(reached) => reached,
        Err(error) => {
            console.complain(&format!(
                "validoku: cannot start the clock of --timeout: {error}\n"
            ));
            return console.close(Status::Trouble);
        }
    };
    let reason = if reached.is_exhausted {
        ONLY_REPEATS.to_owned()
    } else {
        format!(
            "no new one came within --timeout {}",
            flags.timeout.as_secs_f64()
        )
    };
    console.tell(&format!(
        "validoku: {}; {reason}\n",
        shortfall(request, reached.made, wanted)
    ));
    console.close(Status::Unknown)
}
