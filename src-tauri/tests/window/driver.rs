//! The real window on a display of its own, driven through WebKit's WebDriver server.

use crate::support::processes::{Process, descendants};
use crate::support::{Desk, HUNCH, PATIENCE, eventually};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

pub const ENTER: &str = "\u{e007}";
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

/// Colours are judged only once they have stopped fading.
const INSPECT: &str = "
    const ending = document.getAnimations().filter((it) => it.effect.getComputedTiming().endTime < 5000);
    await Promise.allSettled(ending.map((it) => it.finished));
    const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
    const serious = violations.filter((it) => ['serious', 'critical'].includes(it.impact));
    const { scrollWidth, scrollHeight } = document.documentElement;
    const overflow = scrollWidth > innerWidth + 1 || scrollHeight > innerHeight + 1 ? ['it does not fit'] : [];
    // The arrow keys scroll the list of completions, while the editor keeps the keyboard.
    const counts = (it, node) => it.id != 'scrollable-region-focusable' || !`${node.target}`.startsWith('#cm-ac-');
    serious.forEach((it) => (it.nodes = it.nodes.filter((node) => counts(it, node))));
    return serious.flatMap((it) => it.nodes.map((node) => `${node.target}: ${node.failureSummary}`)).concat(overflow);";

pub struct Window {
    display: Child,
    display_name: String,
    server: Child,
    agent: ureq::Agent,
    url: String,
}

/// A selector is CSS, in which `@name` stands for the element with that test id.
fn css(selector: &str) -> String {
    let mut parts = selector.split('@');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |css, part| {
        let (id, rest) = part.split_at(part.find([' ', '[', ':', ',']).unwrap_or(part.len()));
        format!("{css}[data-testid={id}]{rest}")
    })
}

impl Window {
    pub fn open(desk: &Desk, arguments: &[&str]) -> Window {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]);
        let mut display = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(display.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();

        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut server = desk.command("WebKitWebDriver");
        server.args([format!("--port={port}"), "--host=127.0.0.1".into()]);
        server.env("DISPLAY", format!(":{}", number.trim())).env("GDK_BACKEND", "x11");
        // The desktop's own file dialog would open on another display.
        server.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        server.env("TAURI_AUTOMATION", "true").env("TAURI_WEBVIEW_AUTOMATION", "true");
        let server = server.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("WebKitWebDriver is installed");

        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .timeout_global(Some(PATIENCE))
            .http_status_as_error(false)
            .build()
            .into();
        let mut window = Window {
            display,
            display_name: format!(":{}", number.trim()),
            server,
            agent,
            url: format!("http://127.0.0.1:{port}"),
        };
        eventually(|| window.agent.get(format!("{}/status", window.url)).call().ok()).expect("the server starts");
        let options = json!({"webkitgtk:browserOptions": {"binary": HUNCH, "args": arguments}});
        let session = window.post("session", json!({"capabilities": {"alwaysMatch": options}})).unwrap();
        window.url += &format!("/session/{}", session["sessionId"].as_str().unwrap());
        window
    }

    fn post(&self, path: &str, body: Value) -> Result<Value, String> {
        let sent = self.agent.post(format!("{}/{path}", self.url)).send(body.to_string());
        let mut response = sent.map_err(|error| error.to_string())?;
        let answer: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
        if response.status().is_success() { Ok(answer["value"].clone()) } else { Err(answer.to_string()) }
    }

    pub fn run(&self, script: &str, arguments: Value) -> Value {
        self.post("execute/sync", json!({"script": script, "args": arguments})).unwrap()
    }

    /// `script` is the body of an async function.
    pub fn awaits(&self, script: &str) -> Value {
        let script =
            format!("(async () => {{ {script} }})().then(arguments[0], (error) => arguments[0](String(error)))");
        self.post("timeouts", json!({"script": PATIENCE.as_millis()})).unwrap();
        self.post("execute/async", json!({"script": script, "args": []})).unwrap()
    }

    /// The text of each match, now.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)";
        serde_json::from_value(self.run(script, json!([css(selector)]))).unwrap()
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, attempt: impl FnMut() -> Option<T>) -> T {
        let found = eventually(attempt);
        found.unwrap_or_else(|| panic!("gave up on {what}:\n{}", self.run("return document.body.innerText", json!([]))))
    }

    /// Waits for a match that holds `words`. An error on show that nobody asked for ends the wait.
    #[track_caller]
    pub fn sees(&self, selector: &str, words: &str) {
        self.until(&format!("{words:?} in {selector}"), || {
            let errors = self.texts("@error");
            assert!(errors.is_empty() || selector.contains("@error"), "{errors:?}, waiting for {selector}");
            self.texts(selector).iter().any(|text| text.contains(words)).then_some(())
        });
    }

    #[track_caller]
    pub fn counts(&self, selector: &str, count: usize) {
        self.until(&format!("{count} of {selector}"), || (self.texts(selector).len() == count).then_some(()));
    }

    #[track_caller]
    fn act(&self, selector: &str, action: &str, body: Value) {
        let wanted = json!({"using": "css selector", "value": format!("{}:not(:disabled)", css(selector))});
        self.until(&format!("{action} on {selector}"), || {
            let element = self.post("element", wanted.clone()).ok()?;
            // The server clicks the middle of an element even when a scrolling list hides that half.
            let reveal = "arguments[0].scrollIntoView({block: 'nearest', behavior: 'instant'})";
            self.post("execute/sync", json!({"script": reveal, "args": [element]})).ok()?;
            self.post(&format!("element/{}/{action}", element[ELEMENT].as_str()?), body.clone()).ok()
        });
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.act(selector, "click", json!({}));
    }

    #[track_caller]
    pub fn right_click(&self, selector: &str) {
        let element = self.post("element", json!({"using": "css selector", "value": css(selector)})).unwrap();
        let steps = json!([
            {"type": "pointerMove", "origin": element, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 2},
            {"type": "pointerUp", "button": 2},
        ]);
        self.post("actions", json!({"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})).unwrap();
    }

    #[track_caller]
    pub fn types(&self, selector: &str, keys: &str) {
        self.act(selector, "value", json!({"text": keys}));
    }

    /// As a real keyboard or its window manager would, so it also reaches the system's dialogs.
    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        let done = Command::new("xdotool").env("DISPLAY", &self.display_name).args(arguments).output();
        let done = done.expect("xdotool is installed");
        done.status.success().then(|| String::from_utf8_lossy(&done.stdout).trim().into())
    }

    /// Wherever the keyboard is.
    #[track_caller]
    pub fn presses(&self, keys: &str) {
        let stroke = |key| ["keyDown", "keyUp"].map(|action| json!({"type": action, "value": key}));
        let strokes: Vec<_> = keys.chars().flat_map(stroke).collect();
        self.post("actions", json!({"actions": [{"type": "key", "id": "keyboard", "actions": strokes}]})).unwrap();
    }

    /// Replaces what a field holds, and presses Enter.
    #[track_caller]
    pub fn enter(&self, selector: &str, text: &str) {
        self.types(selector, "\u{e009}a");
        self.types(selector, &format!("{text}{ENTER}"));
    }

    /// Sends a belief or a guess, and waits until Hunch has dealt with it.
    #[track_caller]
    pub fn say(&self, sentence: &str) {
        self.enter("@belief", sentence);
        self.settle();
    }

    #[track_caller]
    pub fn settle(&self) {
        self.counts("@progress, @send:disabled", 0);
    }

    /// Checks that the screen fits the window, and that axe finds nothing serious on it.
    /// With `HUNCH_PICTURES` set to a folder, it also saves a screenshot there. That needs ImageMagick.
    #[track_caller]
    pub fn inspect(&self, name: &str) {
        if self.run("return typeof axe", json!([])) == "undefined" {
            let axe = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/node_modules/axe-core/axe.min.js");
            self.run(&std::fs::read_to_string(axe).unwrap(), json!([]));
        }
        let found = self.awaits(INSPECT);
        self.picture(name);
        assert_eq!(found, json!([]), "on the screen {name}: {found:#}");
    }

    fn picture(&self, name: &str) {
        if let Some(folder) = std::env::var_os("HUNCH_PICTURES") {
            std::thread::sleep(std::time::Duration::from_secs(1));
            let path = std::path::Path::new(&folder).join(format!("{name}.png"));
            assert!(
                Command::new("import")
                    .args(["-display", &self.display_name, "-window", "root"])
                    .arg(path)
                    .status()
                    .unwrap()
                    .success()
            );
        }
    }

    pub fn processes(&self) -> Vec<Process> {
        descendants(self.server.id())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.processes().iter().for_each(Process::kill);
        let _ = self.server.kill();
        // Killed outright, Xvfb would leave its socket behind.
        let _ = Command::new("kill").arg(self.display.id().to_string()).status();
        let _ = (self.server.wait(), self.display.wait());
    }
}
