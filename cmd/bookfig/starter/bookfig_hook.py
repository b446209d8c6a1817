"""A hook for MkDocs that draws each code block marked bookfig.

BOOKFIG names the program, if it is not on the path, and BOOKFIG_FLAGS has more flags, such as --scheme light.
"""

import logging
import os
import re
import subprocess

from mkdocs.exceptions import PluginError

log = logging.getLogger("mkdocs.hooks.bookfig")


def on_page_markdown(markdown, page, **_):
    page.bookfigs = []
    if "bookfig" not in markdown:
        return markdown
    command = [os.environ.get("BOOKFIG", "bookfig"), "embed", "-", "--source", page.file.abs_src_path or page.file.src_path]
    command += os.environ.get("BOOKFIG_FLAGS", "").split()
    try:
        done = subprocess.run(command, input=markdown, capture_output=True, encoding="utf-8")
    except OSError as error:
        raise PluginError(f"cannot run bookfig; install it, or set BOOKFIG to its path: {error}")
    if done.returncode:
        raise PluginError(done.stderr.rstrip())
    if done.stderr:
        log.log(logging.WARNING if ": warning: " in done.stderr else logging.INFO, done.stderr.rstrip())

    # In a list or an admonition Markdown would act on a figure's text, so a word keeps its place until the page is HTML.
    def set_aside(figure):
        page.bookfigs.append(figure[0])
        return f"bookfigplace{len(page.bookfigs) - 1}x"

    return re.sub(r'<figure class="bookfig"[^>]*> <svg .*</figure>', set_aside, done.stdout)


def on_page_content(html, page, **_):
    return re.sub(r"(<p>)?bookfigplace(\d+)x(?(1)\s*</p>)", lambda place: page.bookfigs[int(place[2])], html)
