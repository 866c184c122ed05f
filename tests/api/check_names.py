#!/usr/bin/python3
"""Checks, on Clang's syntax tree, that each public name has a comment and that the tests below use it.

Overrides, and members that copy, move or destroy, add no name. Constructors, operators and the keys of `Key` need no
comment, and an overload may share the comment of the one before it.
"""

import re
import sys
from pathlib import Path

from clang.cindex import AccessSpecifier, CursorKind as Kind, Diagnostic, Index

ROOT = Path(__file__).resolve().parents[2]
INCLUDES = sorted([*ROOT.glob("*/include/froth"), ROOT / "renderers/sfml/include/froth"])
TESTS = [*sorted(ROOT.glob("tests/api/*_test.cpp")), ROOT / "tests/renderers/sfml_test.cpp"]
FLAGS = ["-std=c++20", "-DFROTH_CATCH_MAJOR=2", '-DFROTH_FONT=""', '-DFROTH_SOURCE_DIR=""', f"-I{ROOT}/tests"]
FLAGS += [f"-I{folder.parent}" for folder in INCLUDES]

# Public classes inherit the members of these from `detail`.
PUBLIC_BASES = {"Handle", "SpringBase", "Limiting"}
SCOPES = {Kind.STRUCT_DECL, Kind.CLASS_DECL, Kind.CLASS_TEMPLATE, Kind.ENUM_DECL}
FUNCTIONS = {Kind.FUNCTION_DECL, Kind.FUNCTION_TEMPLATE, Kind.CXX_METHOD, Kind.CONSTRUCTOR}
VALUES = {Kind.FIELD_DECL, Kind.VAR_DECL, Kind.ENUM_CONSTANT_DECL, Kind.TYPE_ALIAS_DECL}


def kind_of(cursor):
    """The bindings have no name for some kinds of C++20."""
    try:
        return cursor.kind
    except ValueError:
        return None


def place_of(cursor):
    """The same for a template and its instances."""
    return str(cursor.location.file), cursor.location.offset


def is_concept(cursor):
    return kind_of(cursor) == Kind.UNEXPOSED_DECL and any(token.spelling == "concept" for token in cursor.get_tokens())


def adds_no_name(function):
    if any(kind_of(child) == Kind.CXX_OVERRIDE_ATTR or kind_of(child) == Kind.CXX_FINAL_ATTR
           for child in function.get_children()):
        return True
    only_for_froth = any("detail::" in argument.type.spelling and "Site" not in argument.type.spelling
                         for argument in function.get_arguments())
    return (only_for_froth or function.spelling == "operator=" or function.is_copy_constructor()
            or function.is_move_constructor()
            or function.is_default_constructor() and not any(function.get_arguments()))


def public_names(scope, prefix="", hidden=False):
    """Yields each declaration with its full name."""
    for cursor in scope.get_children():
        kind, name = kind_of(cursor), prefix + cursor.spelling
        if cursor.access_specifier == AccessSpecifier.PRIVATE:
            continue
        if kind == Kind.NAMESPACE:
            yield from public_names(cursor, name + "::", hidden or cursor.spelling == "detail")
        elif hidden or kind in SCOPES and cursor.semantic_parent.spelling == "detail":
            if kind in SCOPES and cursor.spelling in PUBLIC_BASES:
                yield from ((member, full) for member, full in public_names(cursor, name + "::")
                            if member.access_specifier != AccessSpecifier.PROTECTED and member.kind != Kind.CONSTRUCTOR)
        elif kind == Kind.FRIEND_DECL:
            yield from ((friend, prefix + friend.spelling) for friend in cursor.get_children()
                        if friend.kind == Kind.FUNCTION_DECL and friend.is_definition())
        elif kind in SCOPES and cursor.is_definition():
            yield cursor, name
            yield from public_names(cursor, name + "::")
        elif kind in FUNCTIONS and not adds_no_name(cursor) or is_concept(cursor):
            yield cursor, name
        elif kind in VALUES and cursor == cursor.canonical:
            yield cursor, name


def add_uses(cursor, places):
    for node in cursor.walk_preorder():
        if node.referenced is not None:
            places.add(place_of(node.referenced.canonical))
            places.add(place_of(node.referenced))


def needs_comment(cursor, name, previous):
    is_constructor = cursor.spelling == cursor.semantic_parent.spelling or cursor.kind == Kind.CONSTRUCTOR
    return not (is_constructor or cursor.spelling.startswith("operator") or name.startswith("froth::Key::")
                or name == previous)


def main():
    names, used, words, headers = {}, set(), set(), set()
    for test in TESTS:
        unit = Index.create().parse(str(test), FLAGS)
        for error in (each for each in unit.diagnostics if each.severity >= Diagnostic.Error):
            sys.exit(str(error))
        words.update(re.findall(r"\w+", test.read_text()))
        headers.update(Path(each.include.name) for each in unit.get_includes())
        for top in unit.cursor.get_children():
            if top.location.file is not None and top.location.file.name == str(test):
                add_uses(top, used)
            elif top.spelling == "froth" and Path(top.location.file.name).is_relative_to(ROOT):
                names.update((place_of(cursor), (cursor, name)) for cursor, name in public_names(top, "froth::"))

    faults = [f"{header}: no test includes it" for folder in INCLUDES for header in folder.glob("*.hpp")
              if header not in headers]
    previous = None
    for place, (cursor, name) in names.items():
        where = f"{Path(place[0]).relative_to(ROOT)}:{cursor.location.line}: {name}"
        if not cursor.raw_comment and needs_comment(cursor, name, previous):
            faults.append(f"{where} has no comment")
        # The tree does not show where a concept is used, or what an override overrides.
        by_word = is_concept(cursor) or cursor.is_pure_virtual_method()
        if place not in used and not (by_word and cursor.spelling in words):
            faults.append(f"{where} is not used in {TESTS[0].relative_to(ROOT)}")
        previous = name
    print(*faults, f"{len(names)} public declarations, {len(faults)} faults", sep="\n")
    return 1 if faults or not names else 0


if __name__ == "__main__":
    sys.exit(main())
