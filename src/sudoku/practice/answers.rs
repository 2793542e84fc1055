//! Marking a learner's answer.

use serde::{Deserialize, Serialize};

use super::findings::Findings;
use crate::sudoku::{Candidate, Grid};

/// What the learner is to do with one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PracticeTask {
    Place,
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PracticeVerdict {
    /// By the step that the exercise can show.
    Found,
    /// By the same technique at another place.
    FoundAnother,
    /// It agrees with the solution, but no find of the technique gives it.
    TrueOtherwise,
    Wrong,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AnswerKey {
    pub task: PracticeTask,
    pub solution: Grid,
    /// What the step that the exercise can show places or removes, as the task has it.
    pub shown: Vec<Candidate>,
    pub findings: Findings,
}

impl AnswerKey {
    pub fn judge(&self, answer: Candidate) -> PracticeVerdict {
        let (found, is_true) = match self.task {
            PracticeTask::Place => (&self.findings.placed, answer.is_in(&self.solution)),
            PracticeTask::Remove => (&self.findings.removed, !answer.is_in(&self.solution)),
        };
        if self.shown.contains(&answer) {
            PracticeVerdict::Found
        } else if found.contains(&answer) {
            PracticeVerdict::FoundAnother
        } else if is_true {
            PracticeVerdict::TrueOtherwise
        } else {
            PracticeVerdict::Wrong
        }
    }
}
