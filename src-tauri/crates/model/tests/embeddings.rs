use hunch_model::{Store, cosine};
use hunch_system::Folders;

#[test]
fn vectors_match_another_implementation_and_long_text_is_not_cut_off() {
    let embedder = Store::new(Folders::from_env().unwrap(), None).embedder().unwrap().load().unwrap();
    let reference: serde_json::Value = serde_json::from_str(include_str!("minilm-reference.json")).unwrap();
    let rows = reference["vectors"].as_array().unwrap();
    assert_eq!(rows.len(), 4);
    for row in rows {
        let wanted: Vec<f32> = serde_json::from_value(row["vector"].clone()).unwrap();
        let got = embedder.embed(row["text"].as_str().unwrap()).unwrap();
        assert_eq!(got.len(), wanted.len());
        assert!(got.iter().zip(&wanted).all(|(got, wanted)| (got - wanted).abs() < 1e-4), "{}", row["text"]);
    }
    let ending = |word: &str| embedder.embed(&("and ".repeat(260) + &word.repeat(40))).unwrap();
    assert!(cosine(&ending("tiger "), &ending("invoice ")) < 0.99);
}
