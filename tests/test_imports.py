"""No module of the source imports itself by way of others."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "termbreak").rglob("*.py")
}


def imported_by(path):
    """The names of all modules imported, also inside functions and under TYPE_CHECKING."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in MODULES else node.module


def test_the_source_has_no_import_circle():
    imports = {name: set(imported_by(path)) & MODULES.keys() for name, path in MODULES.items()}
    assert "termbreak.breakout.wall" in imports["termbreak.breakout.field_state"]
    TopologicalSorter(imports).prepare()  # raises a CycleError that names the circle
