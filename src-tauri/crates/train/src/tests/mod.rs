mod tiny;

use crate::batch::Batch;
use crate::lora::Lora;
use crate::matrix::Matrix;
use crate::network::{Lower, Upper};
use crate::weights::Weights;
use crate::{Group, Settings, Task, Trained, train};
use candle_core::quantized::{GgmlDType, QTensor};
use candle_core::{Device, Tensor, Var};
use hunch_model::{Base, Llama, ModelFile, Prompt, Tokenizer};
use hunch_system::{Cancelled, Job};
use std::path::Path;
use std::sync::{Arc, OnceLock};

const FAMILIES: [&str; 4] = ["llama", "qwen2", "granite", "smollm3"];

fn prompt(user: &str) -> Prompt {
    Prompt::scripted("=== text\n", user.into())
}

/// With an adapter that is far from zero.
fn network(model: &Path) -> (Lower, Upper, Lora) {
    let mut weights = Weights::open(model, &Device::Cpu).unwrap();
    let (lower, upper) = (Lower::load(&mut weights, 1).unwrap(), Upper::load(&mut weights, 1).unwrap());
    let (lora, mut random) = (Lora::new(&upper.layers, 4, 1).unwrap(), fastrand::Rng::with_seed(2));
    lora.matrices.values().for_each(|matrix| matrix.set(&tiny::random(matrix.dims(), 0.2, &mut random)).unwrap());
    (lower, upper, lora)
}

fn number(tensor: &Tensor) -> f32 {
    tensor.sum_all().unwrap().to_scalar().unwrap()
}

fn run(model: &Path, folder: &Path, seed: u64, job: &Job) -> anyhow::Result<Trained> {
    let group =
        |start: usize| (start..start + 2).map(|n| (prompt(&format!("twice {n}")), format!("f({n}) == ?"))).collect();
    let groups: Vec<Group> = (0..10).step_by(2).map(group).collect();
    let settings = Settings { seed, rank: 4, layers: 2, epochs: 12, learning_rate: 0.02, groups_per_step: 2 };
    let (training, validation) = groups.split_at(4);
    train(&Task { model_name: "tiny", model, start: None, training, validation, settings, folder, time: None }, job)
}

#[test]
fn every_gradient_agrees_with_finite_differences() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(3));
    let batch = Batch::of_tokens(&[(vec![1, 2, 3, 4], vec![5, 6, 7]), (vec![1, 2, 8], vec![9, 10])]);
    for family in FAMILIES {
        let (lower, upper, lora) = network(&tiny::model(folder.path(), family, 1));
        let loss = || upper.loss(&lora, &batch, lower.states(&batch).unwrap()).unwrap();
        let gradients = loss().backward().unwrap();
        assert!(gradients.get(&upper.head).is_none());
        for (name, matrix) in &lora.matrices {
            let (start, nudge) = (matrix.detach().copy().unwrap(), tiny::random(matrix.dims(), 0.004, &mut random));
            let at = |sign: f64| {
                matrix.set(&(&start + (&nudge * sign).unwrap()).unwrap()).unwrap();
                number(&loss())
            };
            let (measured, _) = ((at(1.0) - at(-1.0)) / 2.0, at(0.0));
            let predicted = number(&(gradients.get(matrix).unwrap() * &nudge).unwrap());
            assert!(
                (measured - predicted).abs() < 0.01 * measured.abs() + 1e-5,
                "{family} {name}: {measured} {predicted}"
            );
        }
    }
}

#[test]
fn a_packed_matrix_gives_the_products_that_its_floats_do() {
    let mut random = fastrand::Rng::with_seed(4);
    let four_bits = QTensor::quantize(&tiny::random(&[64, 96], 1.0, &mut random), GgmlDType::Q4_0).unwrap();
    let (weight, input) = (four_bits.dequantize(&Device::Cpu).unwrap(), tiny::random(&[5, 96], 1.0, &mut random));
    let (input, pair) =
        (Var::from_tensor(&input).unwrap(), [[4, 96], [64, 4]].map(|it| tiny::random(&it, 0.1, &mut random)));
    let [floats, packed] = [false, true].map(|is_four_bits| {
        let matrix = Matrix::new(weight.clone(), None, is_four_bits, true).unwrap();
        let output = matrix.product(&input, Some(pair.each_ref())).unwrap();
        [output.sqr().unwrap().sum_all().unwrap().backward().unwrap().get(&input).unwrap().clone(), output]
    });
    let error = |at: usize| {
        (number(&(&floats[at] - &packed[at]).unwrap().sqr().unwrap()) / number(&floats[at].sqr().unwrap())).sqrt()
    };
    assert!(error(0) < 0.06 && error(1) < 0.01, "{} backward, {} forward", error(0), error(1));
}

#[test]
fn only_answers_count_and_examples_in_one_tree_do_not_see_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let (lower, upper, lora) = network(&tiny::model(folder.path(), "llama", 1));
    let examples = [(vec![1, 2, 3, 4], vec![5, 6, 7]), (vec![1, 2, 8], vec![9, 10])];
    let loss = |batch: Batch| number(&upper.loss(&lora, &batch, lower.states(&batch).unwrap()).unwrap());
    assert_eq!(Batch::of_tokens(&examples).targets, [5, 6, 7, 9, 10]);
    let apart = loss(Batch::of_tokens(&examples[..1])) + loss(Batch::of_tokens(&examples[1..]));
    assert!((loss(Batch::of_tokens(&examples)) - apart).abs() < 1e-3);
}

#[test]
fn llama_cpp_gives_the_logits_that_candle_does() {
    let folder = tempfile::tempdir().unwrap();
    for family in FAMILIES {
        let (path, adapter) = (tiny::model(folder.path(), family, 1), folder.path().join("adapter.gguf"));
        let (lower, upper, lora) = network(&path);
        std::fs::write(&adapter, lora.to_gguf(family, &Base::of_model("tiny", &path).unwrap()).unwrap()).unwrap();
        let asked = prompt("is 7 about right?");
        let batch = Batch::of_tokens(&[(Tokenizer::of(&path).unwrap().prompt(&asked), vec![0])]);
        let outputs = upper.outputs(&lora, &batch, lower.states(&batch).unwrap()).unwrap();
        let ours = outputs.matmul(&upper.head.t().unwrap()).unwrap().to_vec2::<f32>().unwrap().remove(0);
        let furthest = |adapter| {
            let file = ModelFile { id: "tiny".into(), path: path.clone(), adapter };
            let theirs = Llama::load(&file, folder.path(), false).unwrap().logits(&asked).unwrap();
            ours.iter().zip(theirs).map(|(ours, theirs)| (ours - theirs).abs()).fold(0.0, f32::max)
        };
        let (with, without) = (furthest(Some(adapter)), furthest(None));
        assert!(with < 0.02 && without > 0.5, "{family}: {with} with the adapter, {without} without");
    }
}

#[test]
fn the_loss_falls_and_a_resumed_run_matches_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let (model, broken) = (tiny::model(folder.path(), "llama", 1), folder.path().join("broken"));
    let whole = run(&model, &folder.path().join("whole"), 1, &Job::quiet()).unwrap();
    let losses = &whole.history.validation;
    assert!(losses.last().unwrap().loss < 0.75 * losses[0].loss, "{losses:?}");

    let own = Arc::new(OnceLock::<Job>::new());
    let seen = own.clone();
    let job = own.get_or_init(|| {
        Job::new(move |progress| {
            if progress.stage == "Training" && progress.fraction > Some(0.55) {
                seen.get().unwrap().cancel();
            }
        })
    });
    assert!(run(&model, &broken, 1, job).unwrap_err().is::<Cancelled>());
    assert!(run(&model, &broken, 2, &Job::quiet()).unwrap_err().to_string().contains("other settings"));
    let resumed = run(&model, &broken, 1, &Job::quiet()).unwrap();
    assert_eq!(resumed.history.training, whole.history.training);
    assert_eq!(std::fs::read(&resumed.adapter).unwrap(), std::fs::read(&whole.adapter).unwrap());

    let chance = |adapter| {
        let file = ModelFile { id: "tiny".into(), path: model.clone(), adapter };
        file.check().unwrap();
        let options =
            Llama::load(&file, folder.path(), false).unwrap().options(&prompt("twice 3"), &[], " f(").unwrap();
        let offered = options.tokens.iter().zip(options.draft).map(|(all, token)| all.iter().find(|it| it.0 == token));
        offered.map(|option| option.map_or(1e-3, |option| option.2)).product::<f32>()
    };
    assert!(chance(Some(resumed.adapter)) > 50.0 * chance(None));
}

#[test]
fn an_adapter_is_refused_by_another_model_and_when_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [1, 2].map(|seed| tiny::model(folder.path(), "llama", seed));
    let bytes = network(&first).2.to_gguf("llama", &Base::of_model("first", &first).unwrap()).unwrap();
    let adapter = folder.path().join("adapter.gguf");
    std::fs::write(&adapter, &bytes).unwrap();
    let refusal = ModelFile { id: "second".into(), path: second, adapter: Some(adapter) }.check().unwrap_err();
    assert!(refusal.to_string().contains("trained for first, and the model in use is second"), "{refusal}");
    assert!((0..bytes.len() - 64).step_by(97).all(|length| Base::of_adapter("it", &bytes[..length]).is_err()));

    let refusal = run(&tiny::model(folder.path(), "gemma", 1), folder.path(), 1, &Job::quiet()).unwrap_err();
    assert!(refusal.to_string().contains("gemma family"), "{refusal}");
}
