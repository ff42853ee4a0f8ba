//! What `view` does without a terminal. Its screens are tested beside its code.

use crate::run;

#[test]
fn without_a_terminal_it_says_so_and_draws_nothing() {
    let run = run("view samples/session.plog", "");
    assert_eq!((run.status, run.text()), (2, ""));
    assert!(run.messages.starts_with("error: view needs a terminal"), "{}", run.messages);
}
