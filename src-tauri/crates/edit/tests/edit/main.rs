mod assistance;
mod conflicts;
mod data;
mod steps;

#[track_caller]
fn refuses<T: std::fmt::Debug>(result: anyhow::Result<T>, words: &str) {
    let message = format!("{:#}", result.unwrap_err());
    assert!(message.contains(words), "{message}");
}
