"""Python's syntax errors in a beginner's words."""

import keyword
import re
import unicodedata

from hunch_runner.common.frames import Json

# What Python says, and what that means. `{0}` and `{1}` are the pattern's groups.
MEANINGS = {
    r"expected ':'": "A colon is missing. A line that opens a block, such as `if`, `for` or `def`, ends with `:`.",
    r"expected an indented block after (.+) on line (\d+)": "Line {1} opens a block, so the line after it must be "
    "indented further. If the block is to do nothing yet, write `pass` in it.",
    r"unexpected indent": "This line is indented, but no block starts above it. Line it up with the line before.",
    r"unindent does not match|unexpected unindent": "This line's indentation matches none of the lines above it. "
    "Line it up with the block that it belongs to.",
    r"inconsistent use of tabs": "The indentation here mixes tabs and spaces, which look alike but differ to Python. "
    "Indent this line and the others of its block again, with spaces only.",
    r"Missing parentheses in call to '(\w+)'": '`{0}` needs brackets, as in `{0}("Hello")`. Without them it is '
    "Python 2.",
    r"Maybe you meant '==' (?:or ':=' )?instead of '='|perhaps you meant \"==\"": "One `=` gives a value to the "
    "variable on its left, which cannot be done here. To compare two values, write `==`.",
    r"cannot assign to|illegal expression for augmented": "The left side of `=` must be a variable, and this is "
    "not one.",
    r"'(.)' was never closed": "This `{0}` is never closed. Add the bracket that matches it.",
    r"unmatched '(.)'": "This `{0}` closes nothing. Remove it, or add the bracket that opens it.",
    r"closing parenthesis '(.)' does not match opening parenthesis '(.)'": "The last bracket to be opened is `{1}`, "
    "but `{0}` closes it. One is missing, or of the wrong kind.",
    r"unterminated triple-quoted": "The text that starts here with three quotes never ends. Close it with the "
    "same three.",
    r"unterminated (?:[ft]-)?string": "This text has no closing quote. It must end on the line where it starts, with "
    "the same kind of quote. Text with an apostrophe in it needs double quotes.",
    r"[ft]-string: (?:expecting '}'|single '}')": "The braces in this f-string do not pair up. Each `{{` needs "
    "its `}}`.",
    r"[ft]-string: valid expression required": "The braces in this f-string are empty. Put a variable between them.",
    r"Perhaps you forgot a comma|Is this intended to be part of the string": "Two values stand side by side here. A "
    "comma, an operator such as `+`, or a quote is probably missing between them.",
    r"'(return|yield|await)' outside": "`{0}` works only inside a function. Check that this line is indented "
    "under a `def`.",
    r"'(break|continue)' (?:outside|not properly in) loop": "`{0}` works only inside a loop. Check that this line is "
    "indented under a `for` or a `while`.",
    r"invalid (?:decimal|imaginary) literal": "A name cannot start with a digit. To multiply, write `2 * x`, not `2x`.",
    r"leading zeros": "A whole number cannot start with 0. Leave the zero out, or put the number in quotes.",
    r"parameter without a default follows": "Parameters with a default value must come after those with none.",
    r"positional argument follows keyword": "Arguments with a name, such as `end=`, must come after those with none.",
    r"duplicate argument '(\w+)'|keyword argument repeated: (\w+)": "The name `{0}` is given twice in these brackets.",
    r"name '(\w+)' is (?:assigned to before|used prior to) (\w+)": "`{1} {0}` must come before the function "
    "uses `{0}`. "
    "Move it to the top of the function.",
    r"name '(\w+)' is parameter and (\w+)": "`{0}` is a parameter, so it cannot be `{1}` too. Rename one of them.",
    r"expected 'except' or 'finally'": "A `try` block needs an `except` block after it, lined up with the `try`.",
    r"multiple exception types must be parenthesized": "Put the exceptions in brackets, as in `except (A, B) as "
    "error:`.",
    r"'elif' block follows an 'else'": "`elif` cannot come after `else`. Move the `else` block to the end.",
    r"expected 'else' after 'if'": "An `if` in the middle of a line needs an `else`, as in `a if test else b`.",
    r"expected '\('": "A function's name needs brackets after it, as in `def greet():`. It cannot hold spaces.",
    r"':' expected after dictionary key": "Each key of a dictionary needs a `:` and then its value.",
    r"unicode error": "A backslash in text starts a special code. In a file's path, write `/` or `\\\\` in its place.",
    r"after line continuation character": "A `\\` outside quotes must be the last thing on its line. To divide, write "
    "`/`. For a new line, put `\\n` inside the quotes.",
    r"null bytes": "This file holds characters that are not text. Save it again as UTF-8.",
    r"too many (?:statically )?nested|too many levels": "This is nested more deeply than Python allows. Split it up.",
}
# Where Python says no more than "invalid syntax", or blames the wrong thing, the line itself often shows the slip.
SLIPS = {
    r"^>>>": "`>>>` is the prompt of Python's shell, and no part of the code. Delete it.",
    r"^else\s+if\b|^(?:elseif|elsif)\b": "Python spells this `elif`.",
    r"^else\s+[^:\s].*:": "`else` takes no condition. Write `elif` to test one, or just `else:`.",
    r"&&|\|\|": "Python writes `and` for `&&`, and `or` for `||`.",
    r"\w(\+\+|--)\s*;?$": "Python has no `{0}`. Write `+= 1` or `-= 1`.",
    r"=<|=>|<>|=!": "Python's comparisons are `<=`, `>=`, `==` and `!=`.",
    r"^(?://|/\*)": "A comment in Python starts with `#`.",
    r"^(?:if|elif|else|for|while|def|class)\b.*\{$": "Python marks a block with `:` and indentation, not with braces.",
    r"^(?:int|float|double|String|str|bool|boolean|char|var|let|const)\s+\w+\s*=": "A Python variable needs no type or "
    "keyword before it. Write just `name = value`.",
    r"^(If|Elif|Else|For|While|Def|Class|Return|Import|Try|Except|IF|ELSE|FOR|WHILE)\b": "Python's keywords are in "
    "small letters, so `{0}` is not one.",
    r"^(?:if|elif|while)\b.*[^=!<>:]=[^=]": "One `=` gives a variable a value. To compare two values, write `==`.",
    r"\b(?:and|or)\s*(?:[<>]=?|[=!]=)": "Each side of `and` or `or` must be a whole comparison, as in `x > 0 "
    "and x < 9`.",
    r"^(?:if|elif|else|for|while|def|class|try|except|with)\b(?!\s*=)[^:]*$": MEANINGS["expected ':'"],
    r"^(else|elif|except|finally)\b": "This `{0}` belongs to nothing. It must be lined up with its `if` or `try`, and "
    "every line between them must be indented further.",
    rf"^({'|'.join(keyword.kwlist)})\s*=[^=]": "`{0}` is one of Python's own words, so a variable cannot be "
    "called that.",
    r"^(?!print\b)[^\W\d]\w* +[^\W\d]\w*\s*=[^=]": "A name cannot hold a space. Join its words with `_`.",
}
VAGUE = ("invalid syntax", "expected ':'")


def problem_of(path: str, text: str, error: SyntaxError) -> Json:
    lines = text.split("\n")
    line = min(max(error.lineno or 1, 1), len(lines))
    return {
        "file": path,
        "line": line,
        "column": max(error.offset or 1, 1),
        "message": meaning(error, lines[line - 1][:2000], lines),
        "compiler": f"{type(error).__name__}: {error.msg}",
    }


def meaning(error: SyntaxError, line: str, lines: list[str]) -> str:
    if stray := re.match(r"invalid (?:non-printable )?character .*U\+([0-9A-F]+)", error.msg):
        return about_character(chr(int(stray[1], 16)))
    if error.msg.startswith("unterminated string") and re.search("[‘’“”]", line):
        return about_character("”")
    if isinstance(error, IndentationError) and mixes_tabs(lines[max((error.lineno or 1) - 2, 0) : error.lineno]):
        return MEANINGS["inconsistent use of tabs"]
    code = re.sub(r"""(["']).*?\1|#.*""", lambda part: '""' if part[1] else "", line).strip()
    slip = first_of(SLIPS, code) if error.msg in VAGUE or "forgot a comma" in error.msg else None
    if known := slip or first_of(MEANINGS, error.msg):
        return known
    if error.msg == "invalid syntax":
        return (
            "Python cannot make sense of this line. Look for a missing bracket, quote, comma or "
            "operator, here or just above."
        )
    return f"Python cannot read this: {error.msg.rstrip('.')}{'' if error.msg.endswith('?') else '.'}"


def first_of(meanings: dict[str, str], text: str) -> str | None:
    for pattern, sentence in meanings.items():
        if found := re.search(pattern, text):
            return sentence.format(*filter(None, found.groups()))
    return None


def mixes_tabs(lines: list[str]) -> bool:
    return {" ", "\t"} <= {blank for line in lines if line.strip() for blank in line[: len(line) - len(line.lstrip())]}


def about_character(stray: str) -> str:
    if stray in "‘’“”„´":
        return "This is a curly quote, as a word processor types it. Retype it as a straight one."
    if stray in "–—−":
        return "This is a long dash, not a minus sign. Retype it as `-`."
    if unicodedata.category(stray)[0] in "ZC":
        return "There is an invisible character here, probably from pasting. Delete the gap and type it again."
    if plain := {"×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "²": "** 2"}.get(stray):
        return f"Python writes `{stray}` as `{plain}`."
    return f"Python does not allow `{stray}` outside quotes. Delete it, or retype it."
