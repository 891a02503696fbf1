"""Names the errors that beginners make. Each name has a sentence, under `python.error.<name>`.

The patterns cover the wording of Python 3.11 and of 3.13.
"""

import ast
import keyword
import re
from dataclasses import replace

from soria.course.python.names import COMMANDS, TERRAINS, in_english, nearest
from soria.course.python.trace import Failure

#: A name, and what Python's message holds. The first that fits wins; groups fill the sentence.
_SYNTAX = (
    ("needs-indent", r"expected an indented block"),
    ("extra-indent", r"unexpected indent"),
    ("uneven-indent", r"unindent does not match|inconsistent use of tabs"),
    ("unclosed", r"'(?P<sign>.)' was never closed"),
    ("unopened", r"unmatched '(?P<sign>.)'"),
    ("mismatched", r"closing parenthesis '(?P<sign>.)' does not match .* '(?P<opener>.)'"),
    ("quote", r"unterminated .*string"),
    ("print-brackets", r"Missing parentheses in call"),
    ("comma", r"forgot a comma"),
    ("outside-function", r"'return' outside function"),
    ("outside-loop", r"'break' outside loop|'continue' not properly in loop"),
    ("character", r"invalid (non-printable )?character '?(?P<sign>[^' ]+)"),
    ("number-name", r"invalid \w+ literal"),
)
#: Where Python only says "invalid syntax", or less: what the line itself looks like.
_LINES = (
    ("else-if", r"else +[^\s:].*:"),
    ("double-equals", r"(if|elif|while)\b[^=]*[^=!<>]=(?![=<>])"),
    ("def-brackets", r"def +\w+ *:?$"),
    ("def-name", r"def +\w+ +\w"),
    ("for-in", r"for\b(?!.*\bin\b)"),
    ("colon", r"(if|elif|else|for|while|def|try|except)\b[^:]*$"),
    ("lone-else", r"(?P<name>else(?= *:)|elif\b)"),
    ("call-brackets", rf"(?P<name>{'|'.join({*COMMANDS, *COMMANDS.values()})}) +[\w\"']+$"),
    ("extra-colon", r"\w+\(.*\) *:$"),
)
_RUNNING = (
    ("too-big", r"^MemoryError|^OverflowError|Exceeds the limit"),
    ("recursion", r"^RecursionError"),
    ("local", r"^UnboundLocalError.*?'(?P<name>\w+)'"),
    ("unknown-name", r"^NameError.*?'(?P<name>\w+)'"),
    ("zero", r"^ZeroDivisionError"),
    ("index", r"^IndexError"),
    ("key", r"^KeyError: (?P<value>.*)"),
    ("attribute", r"^AttributeError.* attribute '(?P<name>\w+)'"),
    ("import", r"^ImportError: cannot import name '(?P<name>\w+)'"),
    ("missing-argument", r"(?P<name>\w+)\(\) missing \d+ required"),
    ("missing-argument", r"(?P<name>\w+) expected at least"),
    ("extra-argument", r"(?P<name>\w+)\(\) takes .* given"),
    ("none", r"^TypeError.*'NoneType'"),
    ("not-called", r"^TypeError.*'(function|builtin_function_or_method)'"),
    ("not-callable", r"object is not callable"),
    ("not-iterable", r"'(int|float)' object is not iterable"),
    ("not-a-list", r"is not subscriptable|has no len"),
    ("whole-number", r"cannot be interpreted as an integer|indices must be integers"),
    ("mixed-types", r"can only concatenate|unsupported operand|not supported between|multiply seq"),
    ("not-a-number", r"invalid literal for int|could not convert string"),
    ("unpack", r"values to unpack"),
)
#: Python's own words stay in English, which a French child may not expect.
_FRENCH = {
    **{"si": "if", "sinon": "else", "pour": "for", "tant": "while", "tantque": "while"},
    **{"vrai": "True", "faux": "False", "affiche": "print", "renvoie": "return"},
}
_KEYWORDS = ["if", "elif", "else", "for", "while", "def", "return", "break", "continue", "import"]
_NEED_BRACKETS = {*COMMANDS, *COMMANDS.values()} - {"points"}


def of_syntax(error: SyntaxError, source: str) -> Failure:
    lines = source.split("\n")
    line = min(error.lineno or 1, len(lines))
    real = f"{type(error).__name__}: {error.msg}"
    text = re.sub(r"#.*", "", re.sub(r"\"[^\"]*\"|'[^']*'", '""', lines[line - 1])).strip()
    if found := _match(_SYNTAX, error.msg) or _match(_LINES, text, anchored=True):
        return replace(found, line=line, real=real)
    if first := re.match(r"(\w+)( +[\w\"']| *:$)", text):
        word = first[1]
        guess = _FRENCH.get(word.lower()) or nearest(word, _KEYWORDS)
        if guess and not keyword.iskeyword(word):
            return Failure("keyword", line, {"name": word}, guess, real)
    return Failure("assign" if "cannot assign" in error.msg else "syntax", line, real=real)


def of_running(error: BaseException, line: int) -> Failure:
    real = f"{type(error).__name__}: {error}"[:300].removesuffix(": ")
    return replace(_match(_RUNNING, real) or Failure("other"), line=line, real=real)


def of_unknown_name(failure: Failure, known: list[str]) -> Failure:
    name = failure.values["name"]
    if in_english(name) in TERRAINS.values() or re.fullmatch("A[1-4M]", name):
        return replace(failure, name="needs-quotes", guess=f'"{name}"')
    guess = _FRENCH.get(name.lower()) or nearest(name, [*known, "True", "False", "None", "break"])
    return replace(failure, guess=guess)


def of_silent_slip(tree: ast.AST) -> Failure | None:
    """Python would take `gauche` or `if au_bord:` without a word, and do the wrong thing."""
    nodes = list(ast.walk(tree))
    own = {node.arg for node in nodes if isinstance(node, ast.arg)} | {
        node.id for node in nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Store
    }
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case (
                ast.Expr(ast.Name(name))
                | ast.If(ast.Name(name))
                | ast.While(ast.Name(name))
                | ast.UnaryOp(ast.Not(), ast.Name(name))
            ) if name in (_NEED_BRACKETS | functions) - own:
                return Failure("no-brackets", node.lineno, {"name": name})
            case ast.Expr(ast.Compare(ast.Name(), [ast.Eq()])):
                return Failure("single-equals", node.lineno)
    return None


def _match(table: tuple[tuple[str, str], ...], text: str, anchored: bool = False) -> Failure | None:
    for name, pattern in table:
        if found := (re.match if anchored else re.search)(pattern, text):
            return Failure(name, values=found.groupdict())
    return None
