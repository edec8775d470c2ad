//! CaDiCaL under a budget. One step is one conflict, counted by the clause that it teaches.

use crate::solve::Reason;
use crate::solve::budget::Meter;

pub(crate) struct Engine(cadical::Solver<Watch>);

struct Watch {
    meter: Meter,
    conflicts: u64,
}

impl cadical::Callbacks for Watch {
    fn terminate(&mut self) -> bool {
        self.meter.check().is_err()
    }

    fn max_length(&self) -> i32 {
        i32::MAX
    }

    fn learn(&mut self, _: &[i32]) {
        self.conflicts += 1;
    }
}

impl Engine {
    pub fn new() -> Self {
        Self(cadical::Solver::new())
    }

    pub fn add_clause(&mut self, clause: &[i32]) {
        self.0.add_clause(clause.iter().copied());
    }

    /// Whether the clauses and `assumptions` can all hold; an error if the budget ran out first.
    pub fn solve(&mut self, assumptions: &[i32], meter: &mut Meter) -> Result<bool, Reason> {
        meter.check()?;
        let conflicts = i32::try_from(meter.steps_left()).unwrap_or(-1);
        self.0.set_limit("conflicts", conflicts).expect("CaDiCaL has a limit of this name");
        self.0.set_callbacks(Some(Watch { meter: meter.clone(), conflicts: 0 }));
        let answer = self.0.solve_with(assumptions.iter().copied());
        meter.spend(self.0.get_callbacks().map_or(0, |watch| watch.conflicts));
        answer.ok_or_else(|| {
            meter.check().err().unwrap_or_else(|| {
                // The limit on conflicts was met, though a few of them taught no clause.
                meter.spend(meter.steps_left());
                Reason::StepLimit
            })
        })
    }

    /// Whether `variable` is true in the model that `solve` just found.
    pub fn is_true(&self, variable: i32) -> bool {
        self.0.value(variable) == Some(true)
    }
}
