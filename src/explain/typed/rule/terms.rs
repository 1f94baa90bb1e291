//! The ways to name numbers that repeat: "multiples of 4", "odd", "0 or 2 mod 5", "n % 4 == 1", "4k + 1".

use crate::explain::typed::phrase::Phrase;
use crate::explain::typed::repeat::Repeat;

pub const NOUNS: &str = "number|numbers|ones|position|positions|heap|heaps|pile|piles|sum|sums|total|totals|\
    stone|stones|\
    value|values|size|sizes|heap sizes|number of stones|numbers of stones";
pub const LINKS: &str = ",|;|and|or|, and|, or|&|then|, then|and then|, and then";
const VARIABLES: &str = "n|x|k|m|i";
const MODULO: &str = "mod|modulo|%";
const EQUALS: &str = "=|==|≡|is|equals|is equal to|in|is in|is congruent to|congruent to";

pub struct Term {
    pub repeat: Repeat,
    /// Whether it names numbers, as "multiples of 3" does, or says something of one, as "divisible by 3" does.
    /// After "and", the first adds to what came before, and the second would narrow it.
    pub is_noun: bool,
    /// After "not", an "or" could belong inside or outside.
    pub is_negated: bool,
}

pub fn term(phrase: &mut Phrase) -> Option<Term> {
    phrase.attempt(|phrase| {
        if let Some(repeat) = phrase.attempt(equation) {
            return Some(Term { repeat, is_noun: false, is_negated: false });
        }
        let has_subject = phrase.attempt(subject).is_some();
        let is_negated = phrase.take("not|non|isnt|arent|dont|doesnt|do not|does not");
        phrase.take("a|an|the|in the");
        let (repeat, is_noun) = match phrase.attempt(noun) {
            Some(repeat) => (repeat, !has_subject),
            None => (phrase.attempt(property)?, false),
        };
        let repeat = if is_negated { repeat.others()? } else { repeat };
        Some(Term { repeat, is_noun, is_negated })
    })
}

/// "numbers that are", "n is".
fn subject(phrase: &mut Phrase) -> Option<()> {
    if phrase.take("its") {
        return Some(());
    }
    if phrase.take(VARIABLES) {
        return phrase.need(EQUALS).or(phrase.sees("isnt|ends|divisible|odd|even").then_some(()));
    }
    if !phrase.take("it|there|they|those|anything|everything") {
        phrase.need(NOUNS)?;
    }
    phrase.take("that|which");
    phrase.take("is|are");
    Some(())
}

fn noun(phrase: &mut Phrase) -> Option<Repeat> {
    let grammars = [near_multiples, alternate_multiples, shifted_multiples, parity_as_noun, formula];
    grammars.into_iter().find_map(|grammar| phrase.attempt(grammar))
}

fn property(phrase: &mut Phrase) -> Option<Repeat> {
    [parity, divisible, last_digit, remainders, residues].into_iter().find_map(|grammar| phrase.attempt(grammar))
}

fn parity(phrase: &mut Phrase) -> Option<Repeat> {
    let is_odd = phrase.take("odd|uneven");
    if !is_odd {
        phrase.need("even")?;
    }
    Repeat::through(2, &[is_odd.into()])
}

fn parity_as_noun(phrase: &mut Phrase) -> Option<Repeat> {
    if phrase.take("odds") {
        return Repeat::through(2, &[1]);
    }
    if phrase.take("evens") {
        return Repeat::through(2, &[0]);
    }
    let repeat = parity(phrase)?;
    phrase.need(NOUNS)?;
    Some(repeat)
}

/// "multiples of 4", "the 4 times table".
fn multiples(phrase: &mut Phrase) -> Option<Repeat> {
    phrase.take("a|the|each|every|any");
    if phrase.take("multiples of|multiple of|times table of|table of") {
        return any_factor(phrase);
    }
    if let Some(period) = phrase.plural() {
        phrase.take("times table|times tables|table");
        return Repeat::through(period, &[0]);
    }
    let period = phrase.number()?;
    phrase.need("times table|times tables|timestable|x table|* table|- times table")?;
    Repeat::through(period, &[0])
}

/// "4", or "2 or 3". With "and" it could mean both or either.
fn any_factor(phrase: &mut Phrase) -> Option<Repeat> {
    let mut repeat = Repeat::through(phrase.number()?, &[0])?;
    while let Some(factor) = phrase.attempt(|phrase| phrase.need("or|or of|or by").and_then(|()| phrase.number())) {
        repeat = repeat.with(&Repeat::through(factor, &[0])?)?;
    }
    Some(repeat)
}

/// "multiples of 4, plus 1".
fn shifted_multiples(phrase: &mut Phrase) -> Option<Repeat> {
    let repeat = multiples(phrase)?;
    shifted(phrase, repeat)
}

fn shifted(phrase: &mut Phrase, repeat: Repeat) -> Option<Repeat> {
    if phrase.take("plus|+|, plus") {
        return repeat.raised_by(phrase.number()?);
    }
    if phrase.take("minus|-|, minus") {
        return repeat.lowered_by(phrase.number()?);
    }
    Some(repeat)
}

/// "one more than a multiple of 4", "just before a multiple of 4".
fn near_multiples(phrase: &mut Phrase) -> Option<Repeat> {
    let step = if phrase.take("just|right|directly") { 1 } else { phrase.number()? };
    if phrase.take("more than|after|above|past|over|plus|+") {
        return multiples(phrase)?.raised_by(step);
    }
    phrase.need("less than|fewer than|before|below|under|short of")?;
    multiples(phrase)?.lowered_by(step)
}

/// "odd multiples of 4" are 4, 12, 20 and so on.
fn alternate_multiples(phrase: &mut Phrase) -> Option<Repeat> {
    let is_odd = parity(phrase)?.has(1);
    phrase.need("multiples of|multiple of")?;
    let factor = phrase.number()?;
    // Even multiples of 4 could be all of them, or every second.
    if !is_odd && factor.is_multiple_of(2) {
        return None;
    }
    Repeat::through(factor.checked_mul(2)?, &[if is_odd { factor } else { 0 }])
}

/// "4k + 1".
fn formula(phrase: &mut Phrase) -> Option<Repeat> {
    phrase.take("of the form");
    let period = phrase.number()?;
    phrase.take("*");
    phrase.need(VARIABLES)?;
    shifted(phrase, Repeat::through(period, &[0])?)
}

fn divisible(phrase: &mut Phrase) -> Option<Repeat> {
    phrase.need("divisible by|evenly divisible by|divide by|divides by|can be divided by")?;
    any_factor(phrase)
}

/// "ends in 3 or 8".
fn last_digit(phrase: &mut Phrase) -> Option<Repeat> {
    if phrase.take("end|ends|ending") {
        phrase.need("in|with|on")?;
    } else {
        phrase.need("last digit|last digit is")?;
    }
    phrase.take("a|an");
    true_remainders(10, &phrase.numbers(&format!("{LINKS}|or a|or an"))?)
}

/// "remainder 1 when divided by 4".
fn remainders(phrase: &mut Phrase) -> Option<Repeat> {
    phrase.take("with|leave|leaves|leaving|have|has");
    phrase.take("a");
    let residues = if phrase.take("no remainder") {
        vec![0]
    } else {
        phrase.need("remainder|remainders|remainder of|remainder is")?;
        phrase.numbers(LINKS)?
    };
    phrase.need("when divided by|divided by|when you divide by|on division by|after dividing by|mod|modulo")?;
    true_remainders(phrase.number()?, &residues)
}

/// "0 or 2 mod 5", "1 (mod 4)".
fn residues(phrase: &mut Phrase) -> Option<Repeat> {
    let numbers = phrase.numbers(LINKS)?;
    let is_bracketed = phrase.take("(");
    phrase.need("mod|modulo")?;
    let period = phrase.number()?;
    if is_bracketed {
        phrase.need(")")?;
    }
    Repeat::through(period, &numbers)
}

/// "n % 4 == 1", "n mod 7 in (0, 2)".
fn equation(phrase: &mut Phrase) -> Option<Repeat> {
    if !phrase.take(VARIABLES) {
        phrase.take(NOUNS);
    }
    phrase.need(MODULO)?;
    let period = phrase.number()?;
    let differs = phrase.take("!=|is not|isnt|not in|is not in");
    if !differs {
        phrase.need(EQUALS)?;
    }
    let repeat = true_remainders(period, &phrase.numbers(LINKS)?)?;
    if differs { repeat.others() } else { Some(repeat) }
}

/// No number leaves a remainder as large as the divisor, so that is a slip.
fn true_remainders(period: u64, residues: &[u64]) -> Option<Repeat> {
    if residues.iter().any(|&residue| residue >= period) {
        return None;
    }
    Repeat::through(period, residues)
}
