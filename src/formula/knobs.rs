//! Which parameters of a rule file make its start larger, and which change its rules. That is learnt by turning them.

use crate::error::Result;
use crate::game::{Change, Form, Opening, Script, Setting, Spec};
use crate::store::Datum;
use crate::work::Job;

/// An integer parameter.
#[derive(Clone)]
pub struct Knob {
    pub key: String,
    pub least: i64,
    /// The end of the range in its comment.
    pub most: Option<i64>,
    pub moves_the_start: bool,
    pub changes_the_rules: bool,
}

/// A list of integers that the start is made of, and that the rules do not read.
#[derive(Clone)]
pub struct Heaps {
    pub key: String,
    pub own: Setting,
    pub items: Vec<i64>,
}

#[derive(Clone)]
pub struct Knobs {
    /// The game with the file's own values for what is turned.
    pub spec: Spec,
    pub opening: Opening,
    pub integers: Vec<Knob>,
    pub heaps: Option<Heaps>,
    /// The integers that change neither.
    pub idle: Vec<String>,
}

impl Heaps {
    pub fn with(&self, items: impl Iterator<Item = i64>) -> Change {
        let group =
            if let Setting::Literal(Datum::Group(group, _)) = self.own { group } else { crate::store::Group::Tuple };
        Change {
            key: self.key.clone(),
            setting: Setting::Literal(Datum::Group(group, items.map(Datum::Int).collect())),
        }
    }
}

/// Whether any of these games has another start than this one, and whether any has other rules.
async fn differences(script: &dyn Script, base: &Opening, others: Vec<Result<Spec>>, job: &Job) -> Result<[bool; 2]> {
    let mut differs = [false; 2];
    for spec in others.into_iter().flatten() {
        if let Ok(other) = script.opening(&spec, job).await {
            differs = [differs[0] || other.parts != base.parts, differs[1] || other.rules != base.rules];
        }
        job.check()?;
    }
    Ok(differs)
}

impl Knobs {
    pub async fn of(script: &dyn Script, given: &Spec, job: &Job) -> Result<Self> {
        let integers = given.params().filter_map(|(param, _)| match param.form {
            Form::Literal { default: Datum::Int(default), range, .. } => Some((param.key.as_str(), default, range)),
            _ => None,
        });
        let integers: Vec<_> = integers.collect();
        // A given value may be far too large to run.
        let spec = given.with_integers(integers.iter().map(|&(key, default, _)| (key, default.into())))?;
        let spec = if script.opening(&spec, job).await.is_ok() { spec } else { given.clone() };
        let mut knobs = Self {
            opening: script.opening(&spec, job).await?,
            spec,
            integers: Vec::new(),
            heaps: None,
            idle: Vec::new(),
        };
        for (key, default, range) in integers {
            let values = [default.saturating_add(1), default.saturating_sub(1), (default / 2).min(1_000) * 3 + 5];
            let others = values.map(|value| knobs.spec.with_integers([(key, value.into())].into_iter()));
            let [moves_the_start, changes_the_rules] = differences(script, &knobs.opening, others.into(), job).await?;
            // One with no range may mean nothing at 0.
            let least = range.map_or(default.min(i64::from(changes_the_rules)), |[least, _]| least);
            if moves_the_start || changes_the_rules {
                knobs.integers.push(Knob {
                    key: key.into(),
                    least,
                    most: range.map(|[_, most]| most),
                    moves_the_start,
                    changes_the_rules,
                });
            } else {
                knobs.idle.push(key.into());
            }
        }
        for (param, own) in
            given.params().filter(|(_, own)| matches!(own, Setting::Literal(Datum::Group(group, _)) if !group.is_set()))
        {
            let Some(items) =
                own.members().iter().map(Datum::int).collect::<Option<Vec<i64>>>().filter(|items| !items.is_empty())
            else {
                continue;
            };
            let heaps = Heaps { key: param.key.clone(), own: own.clone(), items };
            let larger = knobs.spec.with(&[heaps.with(heaps.items.iter().map(|item| item.saturating_add(1)))]);
            if knobs.heaps.is_none() && differences(script, &knobs.opening, vec![larger], job).await? == [true, false] {
                knobs.heaps = Some(heaps);
            }
        }
        Ok(knobs)
    }

    /// Only the knobs that pass. The others stay as they are given.
    pub fn only(&self, given: &Spec, is_turned: impl Fn(&Knob) -> bool) -> Result<Self> {
        let (integers, fixed): (Vec<Knob>, Vec<Knob>) = self.integers.iter().cloned().partition(is_turned);
        let values = fixed.iter().filter_map(|knob| Some((knob.key.as_str(), given.integer(&knob.key)?)));
        Ok(Self { spec: self.spec.with_integers(values)?, integers, ..self.clone() })
    }

    /// The place of the one knob that makes a game large: the only one, or a goal beside a start of 0 or 1.
    pub fn size(&self) -> Option<usize> {
        let is_an_origin =
            |knob: &Knob| !knob.changes_the_rules && knob.most.is_none() && self.spec.integer(&knob.key) <= Some(1);
        match &self.integers[..] {
            _ if self.heaps.is_some() => None,
            [only] => (!(only.changes_the_rules && only.moves_the_start)).then_some(0),
            [a, b] => [(a, b), (b, a)].iter().position(|(goal, start)| !goal.moves_the_start && is_an_origin(start)),
            _ => None,
        }
    }

    pub fn values_in(&self, spec: &Spec) -> Option<Vec<i64>> {
        self.integers.iter().map(|knob| i64::try_from(spec.integer(&knob.key)?).ok()).collect()
    }

    pub fn of_the_rules(&self) -> impl Iterator<Item = &Knob> {
        self.integers.iter().filter(|knob| knob.changes_the_rules)
    }

    pub fn keys(&self) -> Vec<String> {
        self.integers.iter().map(|knob| knob.key.clone()).collect()
    }
}
