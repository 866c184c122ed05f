#!/usr/bin/python3
"""Builds the manual and the API reference in build/web/site/manual. Its pages are first gathered in build/manual."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
TOOLS = DOCS / "tools"
WORK = ROOT / "build/manual"
PAGES = WORK / "pages"
SITE = ROOT / "build/web/site/manual"
REST_OF_SITE = {"Front page": "index.html", "Run the demos": "gallery.html", "Playground": "playground.html"}
PARENT = "parent://site/"  # stands in for "../", which MkDocs drops from a link in the menu
RUN_FOLD = """

<details class="run" ontoggle="this.lastElementChild.src = open ? '../examples.html#example={name}' : 'about:blank'">
<summary>Run {name} here</summary><iframe title="{name}" allow="gamepad"></iframe></details>
"""
LANGUAGES = {".cpp": "cpp", ".hpp": "cpp", ".lua": "lua", ".json": "json", ".cmake": "cmake", ".sh": "sh", ".ts": "ts"}


def source_page(path: Path) -> str:
    """Makes a page that shows a file or a folder of the checkout, and returns the page's name."""
    title = path.relative_to(ROOT).as_posix()
    name = f"source-{title.replace('/', '-')}.md"
    if path.is_dir():
        entries = sorted(entry for entry in path.iterdir() if entry.name != "build" and entry.name[0] != ".")
        body = "\n".join(f"- [{entry.name}]({source_page(entry)})" for entry in entries)
    else:
        try:
            body = f"````{LANGUAGES.get(path.suffix, 'text')}\n{path.read_text('utf-8')}\n````"
        except UnicodeDecodeError:
            body = "This file is not text."
    (PAGES / name).write_text(f"# {title}\n\n{body}\n", "utf-8")
    return name


def address_in_site(page: Path, link: str) -> str:
    address, mark, heading = link.partition("#")
    if not address or ":" in address:
        return link
    target = (page.parent / address).resolve()
    if not target.exists():
        print(f"{page.relative_to(ROOT)} links to {address}, which does not exist")
        return link
    if target == ROOT / "README.md":
        address = "index.md"
    elif target.is_relative_to(DOCS) and not target.is_relative_to(TOOLS):
        address = target.relative_to(DOCS).as_posix()
    else:
        address = source_page(target)
    return address + mark + heading


def squeezed(code: str) -> str:
    return "".join(code.split())


def offer_to_run(text: str) -> str:
    """Puts a fold that runs an example after the last block that the page quotes from it."""
    blocks = list(re.finditer(r"(?s)```(?:cpp|lua)(.*?)```", text))
    folds: dict[int, str] = {}
    for name in (ROOT / "web/examples/list.txt").read_text("utf-8").split():
        code = squeezed((ROOT / "examples" / name).read_text("utf-8"))
        ends = [block.end() for block in blocks if squeezed(block[1]) in code]
        if ends:
            folds[ends[-1]] = RUN_FOLD.format(name=name)
    for end in sorted(folds, reverse=True):
        text = text[:end] + folds[end] + text[end:]
    return text


def gather(page: Path, name: str) -> None:
    text = offer_to_run(page.read_text("utf-8"))
    # The first alternative passes over code.
    text = re.sub(r"(?s)```.*?```|\]\(([^)\s]+)\)",
                  lambda m: f"]({address_in_site(page, m[1])})" if m[1] else m[0], text)
    text = re.sub(r"(?<!\[)!\[[^\]]*\]\(images/gallery/([\w-]+)\.jpg\)",
                  r'<a href="../player.html#demo=\1" title="Run this demo">\g<0></a>', text)
    # Unlike GitHub, Python-Markdown would show the backslash of an escaped bar in a table's code.
    text = text.replace(r"`\|`", "`|`").replace("```jsonc", "```js")
    (PAGES / name).write_text(text, "utf-8")


def menu() -> list:
    """Follows the README's table of pages, in which a row in bold begins a group."""
    groups: dict[str, list] = {}
    group = "Manual"
    unlisted = {page.name for page in DOCS.glob("*.md")}
    readme = (ROOT / "README.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| (?:\*\*(.+?)\*\*|\[(.+?)\]\(docs/([\w-]+\.md)\))", readme)
    for heading, title, name in rows:
        group = heading or group
        if name in unlisted:
            unlisted.remove(name)
            groups.setdefault(group, []).append({title: name})
    if unlisted:
        groups["More"] = sorted(unlisted)
    entries: dict[str, object] = {"Overview": "index.md", "API reference": "api/index.html"}
    entries |= {title: PARENT + name for title, name in REST_OF_SITE.items()} | groups
    return [{title: target} for title, target in entries.items()]


def build_reference() -> None:
    headers = [*sorted(ROOT.glob("*/include/froth")), ROOT / "renderers/sfml/include/froth"]
    folders = " ".join(str(folder.parent.relative_to(ROOT)) for folder in headers)
    settings = f"""{(TOOLS / "Doxyfile").read_text("utf-8")}
        INPUT = docs/tools/api.md {folders}
        STRIP_FROM_PATH = docs/tools {folders}
        STRIP_FROM_INC_PATH = {folders}
        HTML_OUTPUT = {(PAGES / "api").relative_to(ROOT)}
    """
    subprocess.run(["doxygen", "-"], input=settings, text=True, cwd=ROOT, check=True)


def build_manual() -> None:
    settings = yaml.safe_load((TOOLS / "mkdocs.yml").read_text("utf-8"))
    settings.update(docs_dir=str(PAGES), site_dir=str(SITE), nav=menu())
    (WORK / "mkdocs.yml").write_text(yaml.safe_dump(settings), "utf-8")
    subprocess.run(["mkdocs", "build", "--quiet"], cwd=WORK, check=True)
    for page in SITE.glob("*.html"):
        page.write_text(page.read_text("utf-8").replace(PARENT, "../"), "utf-8")


def drop_sources_from_search() -> None:
    """They would crowd out the manual's own pages."""
    path = SITE / "search/search_index.json"
    index = json.loads(path.read_text("utf-8"))
    index["docs"] = [entry for entry in index["docs"] if not entry["location"].startswith("source-")]
    path.write_text(json.dumps(index), "utf-8")


shutil.rmtree(WORK, ignore_errors=True)
shutil.copytree(DOCS / "images", PAGES / "images")
shutil.copy(TOOLS / "site.css", PAGES)
gather(ROOT / "README.md", "index.md")
for page in DOCS.glob("*.md"):
    gather(page, page.name)
build_reference()
build_manual()
drop_sources_from_search()
print(f"The manual is in {SITE}")
