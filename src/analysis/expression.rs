//! A user's script over the names of a position, such as a `--where`.

use rhai::Dynamic;

use crate::rules::fields::Value;
use crate::script::{Script, script_value, shown};
use crate::text::{Fallible, Text};
use crate::theory::{Allowance, Budget};

pub struct Expression {
    /// The flag or the key that it came from.
    origin: &'static str,
    script: Script,
}

impl Expression {
    pub fn read(origin: &'static str, source: &str, names: &[String], allowance: Allowance) -> Fallible<Self> {
        let script = Script::compile(source, names.to_vec(), allowance);
        Ok(Self { origin, script: script.map_err(|reason| msg!("in-flag", flag = origin, reason))?.watched() })
    }

    pub fn blame(&self, reason: Text) -> Text {
        msg!("in-flag", flag = self.origin, reason)
    }

    pub fn needs(&self, name: &str) -> bool {
        self.script.needs(name)
    }

    pub fn warnings(&self) -> Vec<Text> {
        self.script.warnings().into_iter().map(|reason| self.blame(reason)).collect()
    }

    pub fn evaluate(&self, values: &[Value], budget: &Budget) -> Fallible<Dynamic> {
        self.script.run(values.iter().map(script_value).collect(), budget).map_err(|error| self.blame(error.into()))
    }

    pub fn holds(&self, values: &[Value], budget: &Budget) -> Fallible<bool> {
        let result = self.evaluate(values, budget)?;
        result.as_bool().map_err(|_| self.blame(msg!("condition-form", result = shown(&result))))
    }

    /// The result as a field would hold it. A truth value is a word.
    pub fn value(&self, values: &[Value], budget: &Budget) -> Fallible<Value> {
        let result = self.evaluate(values, budget)?;
        value_of(&result).ok_or_else(|| self.blame(msg!("expression-form", result = shown(&result))))
    }
}

fn value_of(result: &Dynamic) -> Option<Value> {
    if let Ok(number) = result.as_int() {
        return Some(Value::Int(number));
    }
    if result.is_bool() || result.is_char() || result.is_string() {
        return Some(Value::Text(result.to_string().chars().collect()));
    }

    let items = result.as_array_ref().ok()?;
    if !items.is_empty() && items.iter().all(Dynamic::is_char) {
        return Some(Value::Text(items.iter().filter_map(|letter| letter.as_char().ok()).collect()));
    }

    let items: Vec<Value> = items.iter().map(value_of).collect::<Option<_>>()?;
    let numbers = items.iter().map(Value::as_int).collect::<Option<_>>().map(Value::List);
    let row = |item: &Value| if let Value::List(numbers) = item { Some(numbers.clone()) } else { None };
    let word = |item: &Value| if let Value::Text(letters) = item { Some(letters.clone()) } else { None };

    let rows = || items.iter().map(row).collect::<Option<_>>().map(Value::Rows);
    numbers.or_else(rows).or_else(|| items.iter().map(word).collect::<Option<_>>().map(Value::Words))
}
