//! What is not known is never shown as a verdict, and the window says why in its own words.

use super::*;

#[test]
fn a_missing_formula_offers_another_program_and_names_no_flag() {
    for line in ["can-i-win 10 40", "nim 9 take=squares", "divisor 9 divisors=nontrivial misere"] {
        let mut window = window(line);
        press(&mut window, &[Key::Num4]);
        click(&mut window, "Formula");

        assert_says(&window, "Nimscope has no formula");
        assert!(!words(&window).contains("--"), "{line}");
        click(&mut window, "Show the Table program");
        assert_says(&window, "A complete program");
    }
}
