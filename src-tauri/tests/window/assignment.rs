//! A whole assignment, from no folder to the export, with nothing but the keyboard.

use crate::driver::Window;
use crate::support::Desk;
use serde_json::json;
use std::io::Read;

struct Keyboard<'a>(&'a Window);

impl Keyboard<'_> {
    fn press(&self, keys: &str) {
        keys.split(' ').for_each(|key| drop(self.0.xdotool(&["key", key]).unwrap()));
    }

    fn write(&self, text: &str) {
        self.0.xdotool(&["type", "--delay", "8", "--", &text.replace('\n', "\r")]).unwrap();
    }

    fn is_in(&self, selector: &str) -> bool {
        self.0.run("return document.activeElement.matches(arguments[0])", json!([selector])) == true
    }

    #[track_caller]
    fn reaches(&self, selector: &str) {
        self.0.until(&format!("the keyboard in {selector}"), || self.is_in(selector).then_some(()));
    }

    /// With no window manager, nothing else gives a window the keyboard.
    fn turn_to(&self, program: &str) {
        let id = self.0.until(program, || self.0.xdotool(&["search", "--onlyvisible", "--class", program]));
        self.0.xdotool(&["windowfocus", "--sync", id.lines().next().unwrap()]).unwrap();
    }

    #[track_caller]
    fn names(&self, key: &str, name: &str) {
        self.press(key);
        self.reaches("dialog input");
        self.write(&format!("{name}\n"));
        self.0.sees("@tab[aria-current=true]", name);
        self.reaches(".cm-content");
    }
}

#[test]
fn an_assignment_is_done_with_the_keyboard_alone() {
    let desk = Desk::with(&[]);
    let window = Window::open(&desk, &[]);
    let (keys, read) = (Keyboard(&window), |file: &str| desk.read(&format!("Wages/{file}")));
    window.counts("@new-project", 1);
    keys.turn_to("hunch");
    window.inspect("assignment-welcome");
    keys.press("ctrl+n");
    keys.reaches("dialog input");
    keys.write("Wages\t");
    keys.write(desk.path("").to_str().unwrap());
    window.inspect("assignment-new-project");
    keys.press("Return");
    window.counts("@first-file", 1);

    keys.names("ctrl+n", "Staff");
    keys.write("int hours;\nStaff(int hours) { this.hours = hours; }\nint pay() { return hours * 10; }");
    keys.names("ctrl+n", "hours.csv");
    keys.write("Ann,4\nBo,11\n");
    keys.names("ctrl+n", "Payroll");
    keys.press("ctrl+Home");
    keys.write("import java.nio.file.*;\n");
    keys.press("Down");
    keys.write("static int total() throws Exception {\nint sum = 0;\n");
    keys.write("for (String line : Files.readAllLines(Path.of(\"hours.csv\"))) {\n");
    keys.write("Staff one = new Staff(Integer.parseInt(line.split(\",\")[1]));\nsum += one.");
    window.sees(".cm-tooltip-autocomplete", "pay(): int");
    window.inspect("assignment-completion");
    keys.write("pa");
    window.sees(".cm-tooltip-autocomplete [aria-selected]", "pay");
    keys.press("Tab");
    window.sees("@editor", "one.pay()");
    keys.write(";");
    window.sees("@typed-problem", "return");
    window.inspect("assignment-typed-problem");
    keys.press("Down End");
    keys.write("\nreturn sum;");
    window.counts("@typed-problem", 0);
    keys.press("ctrl+shift+f");
    window.sees("@editor", "            sum += one.pay();");

    keys.press("ctrl+l");
    keys.reaches("textarea");
    keys.write("total() == 150\n");
    window.counts("@card[data-outcome=passed]", 1);

    keys.names("ctrl+n", "Main");
    keys.write("public static void main(String[] args) throws Exception {\nSystem.out.println(Payroll.total());");
    keys.press("ctrl+s");
    window.counts("@run", 1);
    keys.press("F5");
    window.sees("@console", "150");
    window.inspect("assignment-run");
    keys.press("Left Left Left Left Left F12");
    window.sees("@tab[aria-current=true]", "Payroll.java");

    keys.press("ctrl+Prior");
    window.sees("@editor", "Bo,11");
    keys.reaches(".cm-content");
    keys.write("Cy,1\n");
    window.counts(".cm-line", 4);
    desk.write("Wages/hours.csv", "Ann,3\nBo,11\n");
    window.sees("@difference", "Ann,3");
    window.inspect("assignment-conflict");
    keys.press("Tab Tab Tab Tab Tab Return");
    window.until("both", || (read("hours.csv") == "Ann,3\nBo,11\nCy,1\n").then_some(()));
    window.counts("@card[data-outcome=passed]", 1);
    window.settle();
    window.inspect("assignment-data");

    keys.press("ctrl+Prior");
    window.sees("@editor", "class Staff");
    keys.names("F2", "Employee");
    window.sees("@file-step", "also in 1 other file");
    assert!(read("Payroll.java").contains("Employee one = new Employee("));
    keys.press("shift+F6");
    keys.reaches("[data-file='Employee.java']");
    keys.press("Delete");
    window.sees("@file-step", "Deleted Employee.java");
    window.inspect("assignment-deleted");
    keys.press("ctrl+z");
    window.sees("@file-step", "Brought back");

    let width = || window.run("return document.querySelector('.left-column').offsetWidth", json!([])).as_u64();
    let before = width();
    window.until("the bar", || {
        keys.press("Tab");
        std::thread::sleep(std::time::Duration::from_millis(300));
        keys.is_in("[data-testid=resize-files]").then_some(())
    });
    keys.press("Right");
    window.until("a wider list", || (width() > before).then_some(()));

    keys.press("ctrl+e");
    keys.turn_to("zenity");
    keys.press("ctrl+a");
    keys.write(&format!("{}\n", desk.path("wages.zip").display()));
    window.sees("@exported-work", "ready to hand in");
    window.inspect("assignment-exported");
    keys.turn_to("hunch");
    keys.press("F1");
    window.sees("@shortcuts", "F12");
    window.inspect("assignment-help");
    let mut zip = zip::ZipArchive::new(std::fs::File::open(desk.path("wages.zip")).unwrap()).unwrap();
    for file in ["Employee.java", "Payroll.java", "Main.java", "hours.csv", "test/PayrollTest.java"] {
        let names: Vec<String> = zip.file_names().flatten().map(String::from).collect();
        let name = names.iter().find(|name| name.ends_with(file.trim_start_matches("test/"))).expect(file);
        let mut text = String::new();
        zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, read(file));
    }
}
