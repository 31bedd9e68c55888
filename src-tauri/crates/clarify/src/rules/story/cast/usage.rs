//! Which steps the later ones depend on.

use super::Stage;
use crate::rules::steps::changes_state;
use hunch_case::{Action, Value};

impl Stage<'_, '_> {
    fn uses(&self, step: usize) -> usize {
        let uses = |action: &Action| match action {
            Action::Call { on, args, .. } => {
                usize::from(*on == Some(step)) * 2 + args.iter().filter(|arg| **arg == Value::Earlier { step }).count()
            }
            Action::Let { value: Value::New { args, .. }, .. } => {
                2 * args.iter().filter(|arg| **arg == Value::Earlier { step }).count()
            }
            Action::Field { on, .. } => usize::from(*on == Some(step)) * 2,
            _ => 0,
        };
        self.steps.iter().map(|later| uses(&later.action)).sum()
    }

    pub(super) fn is_used(&self, step: usize) -> bool {
        self.uses(step) > 0
    }

    pub(super) fn has_effect(&self, step: usize) -> bool {
        let action = &self.steps[step].action;
        action.member().is_some_and(|member| {
            changes_state(member) && (matches!(action, Action::Call { .. }) || self.grammar.api.static_state)
        })
    }

    /// An object that is only handed to one call is written inside that call.
    pub(super) fn drop_unused_names(&mut self) {
        for at in (0..self.steps.len()).rev() {
            let Action::Let { value, .. } = self.steps[at].action.clone() else { continue };
            if self.uses(at) != 1 {
                continue;
            }
            self.steps.remove(at);
            self.objects.retain(|object| object.step != at);
            let shift = |step: &mut usize| *step -= usize::from(*step > at);
            self.objects.iter_mut().for_each(|object| shift(&mut object.step));
            for later in &mut self.steps {
                let (on, args) = match &mut later.action {
                    Action::Call { on, args, .. } => (on.as_mut(), &mut args[..]),
                    Action::Let { value: Value::New { args, .. }, .. } => (None, &mut args[..]),
                    Action::Field { on, .. } => (on.as_mut(), &mut [][..]),
                    _ => continue,
                };
                on.into_iter().for_each(shift);
                for arg in args {
                    match arg {
                        Value::Earlier { step } if *step == at => *arg = value.clone(),
                        Value::Earlier { step } => shift(step),
                        _ => {}
                    }
                }
            }
        }
    }
}
