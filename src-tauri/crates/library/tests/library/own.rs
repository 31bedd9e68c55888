use crate::{library, models, workspace};
use hunch_library::{Entry, Library};
use hunch_system::{Job, now_ms};
use hunch_workspace::{Memory, Origin, Workspace, try_cases};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

const FERRY: &str = "public class Ferry { static int crossings(int zebras) { return (zebras + 3) / 4; } }";

fn entry(id: &str) -> Entry {
    let first = Library::built_in_entries().unwrap().swap_remove(0);
    Entry { id: id.into(), origin: format!("{id}.java"), changed_ms: now_ms(), ..first }
}

fn ids(library: &Library) -> Vec<String> {
    library.holdings().unwrap().entries.into_iter().map(|entry| entry.id).collect()
}

fn holds(folder: &Path, text: &str) -> bool {
    let has = |path: &Path| fs::read(path).unwrap().windows(text.len()).any(|part| part == text.as_bytes());
    fs::read_dir(folder)
        .unwrap()
        .flatten()
        .any(|it| if it.path().is_dir() { holds(&it.path(), text) } else { has(&it.path()) })
}

#[test]
fn it_learns_only_passing_tests_and_only_while_it_may() {
    let (data, work) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let library = Arc::new(library(data.path()));
    let ferry = Workspace { memory: Some(library.clone()), ..workspace(work.path(), "Ferry.java", FERRY) };
    let (job, target) = (Job::quiet(), ferry.target("Ferry.java", &Job::quiet()).unwrap().unwrap());
    let check = |belief: &str, exact: &str| {
        let cases = hunch_case::notation::parse(exact, &target.api, None).unwrap().cases;
        ferry.add_cards(&target, try_cases(&target, cases, belief, Origin::Belief, &job).unwrap(), &job).unwrap();
    };
    let beliefs =
        || library.holdings().unwrap().entries.into_iter().flat_map(|entry| entry.beliefs).collect::<Vec<_>>();
    check("5 should give 2", "crossings(5) == 2");
    check("8 need 3", "crossings(8) == 3");
    assert_eq!(beliefs(), ["5 should give 2"]);

    let other = workspace(&work.path().join("other"), "Ferry.java", &FERRY.replace("/ 4", "/ 5"));
    let examples = library.examples(&other.target("Ferry.java", &job).unwrap().unwrap());
    assert_eq!(examples[0].0, "5 should give 2");

    library.set_learning(false).unwrap();
    check("4 need 1", "crossings(4) == 1");
    assert_eq!(beliefs().len(), 1);

    assert!(holds(data.path(), "zebras"));
    library.forget(&ids(&library)[0]).unwrap();
    assert!(beliefs().is_empty() && !holds(data.path(), "zebras"));
}

#[test]
fn a_quote_in_an_id_stays_text() {
    let data = tempfile::tempdir().unwrap();
    let library = library(data.path());
    library.import(&[entry("a"), entry("o'brien")], &Job::quiet()).unwrap();
    assert!(library.forget("x') OR ('1' = '1").unwrap_err().to_string().contains("no entry"));
    library.forget("o'brien").unwrap();
    assert_eq!(ids(&library), ["a"]);
    library.clear().unwrap();
    assert!(ids(&library).is_empty());
}

#[test]
fn forgetting_a_project_leaves_nothing_of_it_in_the_files() {
    let data = tempfile::tempdir().unwrap();
    let library = library(data.path());
    let at = |id: &str, animal: &str| Entry {
        origin: format!("{id}/Ferry.java"),
        code: FERRY.replace("zebras", animal),
        ..entry(id)
    };
    library.import(&[at("week1", "quagga"), at("week10", "okapi")], &Job::quiet()).unwrap();
    library.index(&Job::quiet()).unwrap();
    library.learn(Entry { id: "waiting".into(), ..at("week1", "quagga") }).unwrap();
    library.forget_files(&|file| file.starts_with("week1")).unwrap();
    assert_eq!(ids(&library), ["week10"]);
    assert!(holds(data.path(), "okapi") && !holds(data.path(), "quagga"));
}

#[test]
fn a_library_from_a_newer_hunch_is_left_alone() {
    let data = tempfile::tempdir().unwrap();
    hunch_system::disk::write(&data.path().join("library/library.json"), r#"{"version": 99, "learning": true}"#)
        .unwrap();
    assert!(library(data.path()).holdings().unwrap_err().to_string().contains("newer Hunch"));
    assert!(library(data.path()).learn(entry("a")).is_err());
}

/// Another process: it learns and indexes until it is killed, and prints each id once that is confirmed.
#[test]
#[ignore = "started by the tests below"]
fn writer() {
    let (data, rounds) = (env::var("WRITER_DATA").unwrap(), env::var("WRITER_ROUNDS").unwrap());
    let library = library(Path::new(&data));
    for round in 0..rounds.parse().unwrap() {
        let id = format!("{}n{round}", std::process::id());
        library.learn(entry(&id)).unwrap();
        println!("\nconfirmed {id}");
        library.index(&Job::quiet()).unwrap();
    }
}

fn start_writer(data: &Path, rounds: u32, embedder: Option<&Path>) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--ignored", "--nocapture", "--exact", "own::writer"])
        .envs(embedder.map(|it| ("HUNCH_EMBEDDER", it)));
    command.env("WRITER_DATA", data).env("WRITER_ROUNDS", rounds.to_string()).stdout(Stdio::piped()).spawn().unwrap()
}

fn confirmed(writer: &mut Child) -> impl Iterator<Item = String> + use<> {
    let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
    lines.filter_map(|line| line.strip_prefix("confirmed ").map(String::from))
}

#[test]
fn two_processes_killed_as_they_write_lose_nothing() {
    let (data, mut random, mut all) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(5), Vec::new());
    for _ in 0..4 {
        let mut writers = [(); 2].map(|()| start_writer(data.path(), 1000, None));
        let mut said = writers.each_mut().map(confirmed);
        said.iter_mut().for_each(|said| all.extend(said.take(2)));
        std::thread::sleep(Duration::from_millis(random.u64(..600)));
        for (writer, said) in writers.iter_mut().zip(said) {
            assert!(writer.try_wait().unwrap().is_none(), "a writer failed");
            writer.kill().and_then(|()| writer.wait()).unwrap();
            all.extend(said);
        }
    }
    let library = library(data.path());
    library.index(&Job::quiet()).unwrap();
    let kept = ids(&library);
    assert!(all.len() >= 16 && all.iter().all(|id| kept.contains(id)), "{all:?} {kept:?}");
}

#[test]
fn another_embedding_model_gets_an_index_of_its_own() {
    let (data, other) = (tempfile::tempdir().unwrap(), crate::scratch("other-embedder"));
    let library = library(data.path());
    library.import(&[entry("a")], &Job::quiet()).and_then(|()| library.index(&Job::quiet())).unwrap();
    let indexes = || {
        let names = fs::read_dir(data.path().join("library/store"))
            .unwrap()
            .flatten()
            .map(|it| it.file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(".done")).collect::<Vec<_>>()
    };
    let before = indexes();

    // The same weights with fewer layers give other vectors.
    let real = models().embedder().unwrap().folder;
    fs::create_dir_all(&other).unwrap();
    ["tokenizer.json", "model.safetensors"]
        .iter()
        .for_each(|file| _ = fs::copy(real.join(file), other.join(file)).unwrap());
    let mut config: serde_json::Value = serde_json::from_slice(&fs::read(real.join("config.json")).unwrap()).unwrap();
    config["num_hidden_layers"] = 1.into();
    fs::write(other.join("config.json"), config.to_string()).unwrap();
    assert!(start_writer(data.path(), 1, Some(&other)).wait_with_output().unwrap().status.success());

    assert_eq!((before.len(), indexes().len(), ids(&library).len()), (1, 1, 2));
    assert_ne!(before, indexes());
}
