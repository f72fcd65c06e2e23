"""The rules of style that no linter holds."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
TREES = {path: ast.parse(path.read_text("utf-8")) for path in ROOT.glob("termbreak/**/*.py")}


def test_every_module_and_class_says_what_it_is():
    silent = [
        f"{path.name} {getattr(node, 'name', '')}"
        for path, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Module | ast.ClassDef) and not ast.get_docstring(node)
    ]
    assert silent == []


def test_no_two_classes_share_a_name():
    """But for `Port`, of which each platform has its own."""
    nodes = (node for tree in TREES.values() for node in tree.body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert {name for name, count in names.items() if count > 1} <= {"Port"}


def test_no_test_module_is_imported():
    imported = [
        node.module
        for path in ROOT.glob("tests/**/*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
    ]
    assert [name for name in imported if name.rpartition(".")[2].startswith("test_")] == []
