//! The answer of `explain`.

use super::parts::{AsText, ConflictObject, EditObject, MoveObject, ViolationObject};
use super::rule::RuleObject;
use crate::RecordVerdict;
use serde::Serialize;
use validoku::variant::Rules;
use validoku::{Board, Cell, Explanation, Verdict};

type Cells = Vec<AsText<Cell>>;

/// The answer of `explain`. It has only the keys that apply to its verdict.
#[derive(Debug, Serialize)]
pub struct ExplainAnswer {
    verdict: RecordVerdict,
    reason: String,
    incomplete: Vec<&'static str>,
    #[serde(flatten)]
    findings: Option<Findings>,
    #[serde(flatten)]
    rule_findings: Option<RuleFindings>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Findings {
    Game {
        givens: RecordVerdict,
        changed: Cells,
        mistakes: Cells,
        conflicts: Vec<ConflictObject>,
        solved: bool,
        bad_notes: Cells,
    },
    Invalid {
        conflicts: Vec<ConflictObject>,
        remove: Cells,
        fixes: Vec<EditObject>,
        moves: Vec<MoveObject>,
    },
    Unsolvable {
        core: Cells,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        core_marks: Cells,
        remove: Cells,
        fixes: Vec<EditObject>,
        moves: Vec<MoveObject>,
    },
    Multiple {
        solutions: Vec<AsText<Board>>,
        add: Vec<EditObject>,
        fixes: Vec<EditObject>,
        moves: Vec<MoveObject>,
    },
    Unique {
        solutions: Vec<AsText<Board>>,
        redundant: Cells,
    },
}

/// The keys that only a puzzle with variant rules has.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum RuleFindings {
    Game {
        violations: Vec<ViolationObject>,
    },
    Invalid {
        violations: Vec<ViolationObject>,
        remove_rules: Vec<RuleObject>,
        rule_fixes: Vec<RuleFixObject>,
    },
    Unsolvable {
        core_rules: Vec<RuleObject>,
        remove_rules: Vec<RuleObject>,
        rule_fixes: Vec<RuleFixObject>,
    },
}

#[derive(Debug, Serialize)]
struct RuleFixObject {
    #[serde(flatten)]
    rule: RuleObject,
    /// `None` deletes the rule.
    value: Option<u32>,
}

impl ExplainAnswer {
    /// The answer for a board or a game that was explained.
    pub fn new(found: &Explanation) -> Self {
        Self {
            verdict: found.verdict.into(),
            reason: found.reason(),
            incomplete: found.incomplete.iter().map(|part| part.as_str()).collect(),
            findings: Some(Findings::of(found)),
            rule_findings: found
                .rules()
                .and_then(|rules| RuleFindings::of(found, rules)),
        }
    }

    /// The answer when the time ran out before the verdict. The front's `reason` may name its own option for more.
    pub fn unknown(reason: String) -> Self {
        Self {
            verdict: RecordVerdict::Unknown,
            reason,
            incomplete: vec!["verdict"],
            findings: None,
            rule_findings: None,
        }
    }
}

impl Findings {
    fn of(found: &Explanation) -> Self {
        match (found.givens, found.verdict) {
            (Some(givens), _) => Self::Game {
                givens: givens.into(),
                changed: AsText::list(&found.changed),
                mistakes: AsText::list(&found.mistakes),
                conflicts: ConflictObject::list(&found.conflicts),
                solved: found.solved,
                bad_notes: AsText::list(&found.bad_notes),
            },
            (None, Verdict::Invalid) => Self::Invalid {
                conflicts: ConflictObject::list(&found.conflicts),
                remove: AsText::list(&found.remove),
                fixes: EditObject::list(&found.fixes),
                moves: MoveObject::list(&found.moves),
            },
            (None, Verdict::Unsolvable) => Self::Unsolvable {
                core: AsText::list(&found.core),
                core_marks: AsText::list(&found.core_marks),
                remove: AsText::list(&found.remove),
                fixes: EditObject::list(&found.fixes),
                moves: MoveObject::list(&found.moves),
            },
            (None, Verdict::Multiple) => Self::Multiple {
                solutions: AsText::list(&found.solutions),
                add: EditObject::list(&found.add),
                fixes: EditObject::list(&found.fixes),
                moves: MoveObject::list(&found.moves),
            },
            (None, Verdict::Unique) => Self::Unique {
                solutions: AsText::list(&found.solutions),
                redundant: AsText::list(&found.redundant),
            },
        }
    }
}

impl RuleFindings {
    fn of(found: &Explanation, rules: &Rules) -> Option<Self> {
        let objects = |places: &[usize]| {
            Vec::from_iter(places.iter().map(|&place| RuleObject::new(rules, place)))
        };
        let violations = ViolationObject::list(&found.violations);
        let remove_rules = objects(&found.remove_rules);
        let rule_fixes = Vec::from_iter(found.rule_fixes.iter().map(|fix| RuleFixObject {
            rule: RuleObject::new(rules, fix.index),
            value: fix.value,
        }));
        match (found.givens, found.verdict) {
            (Some(_), _) => Some(Self::Game { violations }),
            (None, Verdict::Invalid) => Some(Self::Invalid {
                violations,
                remove_rules,
                rule_fixes,
            }),
            (None, Verdict::Unsolvable) => Some(Self::Unsolvable {
                core_rules: objects(&found.core_rules),
                remove_rules,
                rule_fixes,
            }),
            (None, Verdict::Multiple | Verdict::Unique) => None,
        }
    }
}
