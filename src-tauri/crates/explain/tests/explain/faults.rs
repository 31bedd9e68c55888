use crate::support::explain_in;
use hunch_explain::About;
use hunch_fixture::{class, job};

/// Each row has a claim, and the line, the name and a part of the text of the one fault that it shows, or else "".
fn check(members: &str, rows: &[(&str, &str)]) {
    let fixture = class(members);
    for (claim, wanted) in rows {
        let explanation = explain_in(&fixture, claim);
        assert!(explanation.replay().failed, "{claim}");
        if wanted.is_empty() {
            let chain = explanation.why(&About::Result).unwrap();
            assert!(chain.links.iter().all(|link| link.fault.is_none()), "{claim}: {chain:?}");
            continue;
        }
        let found = explanation.suspects(&[], &job()).unwrap();
        let faults: Vec<_> =
            found.faults.iter().map(|fault| format!("{} {}: {}", fault.line, fault.name, fault.text)).collect();
        assert!(faults.len() == 1 && faults[0].starts_with(wanted), "{claim}: {faults:?}");
        assert_eq!(found.suspects[0].line, found.faults[0].line, "{claim}");
    }
}

#[test]
fn integer_division() {
    check(
        "static double mean(int a, int b) { int mean = (a + b) / 2;
            return mean; }
        static double celsius(double f) { return 5 / 9 * (f - 32); }
        static int tens(int n) { return n / 10; }
        static double middle(double[] all) { return all[all.length / 2]; }
        static double boxes(int eggs) { int boxes = eggs / 6; return boxes * 1.5; }",
        &[
            ("mean(1, 2) == 1.5", "2 Integer division: `(a + b) / 2` was `1`, not 1.5."),
            ("celsius(212) == 100", "4 Integer division: `5 / 9` was `0`, not 0.555556."),
            ("mean(1, 3) == 7", ""),
            ("tens(25) == 7", ""),
            ("middle([1, 2, 3]) == 7", ""),
            ("boxes(13) == 7", ""),
        ],
    );
}

#[test]
fn overflow() {
    check(
        "static long square(int n) { return n * n; }
        static long grow(long n) { int unused = Integer.MAX_VALUE + (int) n; n *= n; return n; }",
        &[
            (
                "square(100000) == 10000000000",
                "2 Overflow: `100000 * 100000` is 10000000000, which does not fit in an `int`.",
            ),
            (
                "grow(4294967296) == 1",
                "3 Overflow: `4294967296 * 4294967296` is 18446744073709551616, which does not fit in a `long`.",
            ),
            ("grow(3) == 1", ""),
        ],
    );
}

#[test]
fn identity_of_strings() {
    check(
        "static int price(String size) {\nif (size == \"big\") {\nreturn 3;\n}\nreturn 2;\n}",
        &[
            ("price(\"big\") == 3", "3 == on strings: `size == \"big\"` was `false`, although both sides were"),
            ("price(\"tiny\") == 3", ""),
        ],
    );
}

#[test]
fn a_loop_that_is_one_short_or_one_over() {
    check(
        "static int few(int[] a) { int sum = 0;
            for (int i = 0; i < a.length - 1; i++)
                sum += a[i]; return sum; }
        static int many(String s) { int sum = 0;
            for (int i = 0; i <= s.length(); i++)
                sum += s.charAt(i); return sum; }
        static int upTo(int n) { int sum = 0;
            for (int i = 1; i < n; i++)
                sum += i; return sum; }
        static int power(int n) { int p = 1;
            for (int i = 0; i <= n; i++)
                p *= 2; return p; }
        static int after(int[] a) { int n = 0; for (int i = 0; i < a.length; i++) if (i > 0) n += a[i]; return n; }
        static int most(int[] a) { int most = a[0]; for (int i = 1; i < a.length; i++) most = Math.max(most, a[i]); return most; }",
        &[
            ("few([1, 2, 4]) == 7", "3 A loop that is one short: `a` has places 0 to 2, but this loop never used place 2."),
            ("many(\"ab\") == 195", "6 A loop that is one over: `s` has places 0 to 1, but this loop went on until `i` was `2`."),
            ("upTo(4) == 10", "9 A loop that is one short: The loop ended after round 3."),
            ("power(3) == 8", "12 A loop that is one over: `p` was `8`, as you expected, after round 3."),
            ("upTo(4) == 11", ""),
            ("after([1, 2, 4]) == 9", ""),
            ("most([1, 2, 4]) == 7", ""),
        ],
    );
}

#[test]
fn removing_while_looping() {
    check(
        "static int each(ArrayList<Integer> all) { for (Integer n : all)
            if (n < 0) all.remove(n);
            return all.size(); }
        static int counted(ArrayList<Integer> all) { for (int i = 0; i < all.size(); i++)
            if (all.get(i) < 0) all.remove(i);
            return all.size(); }
        static int back(ArrayList<Integer> all) { for (int i = all.size() - 1; i >= 0; i--) if (all.get(i) < 0) all.remove(i); return all.size(); }
        static int safe(ArrayList<Integer> all) { for (var it = all.iterator(); it.hasNext(); ) if (it.next() < 0) it.remove(); return all.size(); }",
        &[
            ("each([-1, 2, 3]) == 2", "3 Removing while looping: `all.remove(n)` changed `all` while the loop on line 2"),
            ("each([-1, -2]) == 0", "3 Removing while looping: `all.remove(n)` changed `all`"),
            ("counted([-1, -2, 3]) == 1", "6 Removing while looping: `all.remove(i)` moved the next element down to place 0"),
            ("counted([3, -1]) == 7", ""),
            ("back([-1, -2, 3]) == 7", ""),
            ("safe([-1, -2, 3]) == 7", ""),
        ],
    );
}

#[test]
fn a_parameter_that_hides_a_field() {
    check(
        "int size; int count;
        A(int size) {
            size = size; }
        int size() { return size; }
        void set(int count) { count = Math.abs(count); this.count = count; }
        int count() { return count; }",
        &[
            ("a = new A(5); a.size() == 5", "4 A hidden field: This line gave `5` to a variable of the method's own"),
            ("a = new A(5); a.set(2); a.count() == 7", ""),
        ],
    );
}

#[test]
fn next_line_after_next_int() {
    check(
        "static String name(String typed) { Scanner in = new Scanner(typed); int age = in.nextInt();
            String name = in.nextLine();
            return name; }
        static String right(String typed) { Scanner in = new Scanner(typed); in.nextInt(); in.nextLine(); return in.nextLine(); }",
        &[
            ("name(\"7\\nAda\") == \"Ada\"", "3 nextLine after nextInt: `in.nextInt()` on line 2 read `7`"),
            ("right(\"7\\nAda\") == \"Bo\"", ""),
        ],
    );
}

#[test]
fn a_result_that_is_ignored() {
    check(
        "static String shout(String s) {
            s.toUpperCase();
            return s; }
        static int taxed(int n) { return n + 2; }
        static int bill(int n) {
            taxed(n);
            return n; }
        static int logged(int n) { System.out.println(n); return n + 1; }
        static int fine(int n) { logged(n); return n; }",
        &[
            (
                "shout(\"a\") == \"A\"",
                "3 A result that is ignored: `s.toUpperCase()` gave `\"A\"`, but nothing kept that.",
            ),
            ("bill(1) == 3", "7 A result that is ignored: `taxed(n)` gave `3`"),
            ("shout(\"A\") == \"B\"", ""),
            ("fine(1) == 7", ""),
        ],
    );
}
