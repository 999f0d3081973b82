"""The page for a co-author, as Chromium shows it."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs chromium on PATH")

FLAGS = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --dump-dom"
# The page itself may run no script, so a frame around it does the looking.
INSPECTOR = """<meta charset="utf-8"><pre></pre><iframe srcdoc="%s" onload="
  const page = this.contentDocument, all = (selector) => [...page.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((element) => element.innerText);
  document.querySelector('pre').textContent = JSON.stringify({
    title: page.title, prose: texts('main p'), notes: texts('li'), removed: texts('main del'), added: texts('main ins'),
    elements: [...new Set(all('main *').map((element) => element.localName))],
    shades: all('main .sentence').map((sentence) => getComputedStyle(sentence).backgroundColor),
  });
"></iframe>"""

SOURCE = r"""% A private remark.
We prove the theorem.

It doesn't hold for $a<b$ or for the the tag \verb|</code><script>document.title='x'</script>|.

The tag <img src=x onerror=alert(1)> is is text \& so is <b>this</b>.

This results is show that a methods which proposed by us are work more better then other method.
"""


def test_the_page_shades_the_prose_shows_the_fixes_and_keeps_the_text_as_text(run, write, folder):
    write("a&amp;b.tex", SOURCE)
    page = run("--format=html").out
    assert "private" not in page
    frame = write("frame.html", INSPECTOR % html.escape(page)).resolve()
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    offline = "--host-resolver-rules=MAP * ~NOTFOUND"
    command = [CHROMIUM, *FLAGS.split(), *as_root, offline, f"--user-data-dir={folder / 'profile'}", frame.as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
    seen = json.loads(html.unescape(re.search("<pre>(.*?)</pre>", dom)[1]))

    assert seen["title"] == "a&amp;b.tex · sciedit"
    assert set(seen["elements"]) <= set("section h2 small div p span code mark del ins ul li".split())
    assert "$a<b$" in seen["prose"][1]
    assert "</code><script>document.title='x'</script>" in seen["prose"][1]
    assert seen["prose"][2] == "The tag <img src=x onerror=alert(1)> is is text & so is <b>this</b>."
    assert (seen["removed"][:3], seen["added"][:1]) == (["doesn't", "the ", "is "], ["does not"])
    assert seen["notes"][1] == "“the” is written twice.\nline 4, repeated-word"
    opacities = [float(re.findall(r"[\d.]+", shade)[-1]) for shade in seen["shades"]]
    assert opacities[0] < opacities[-1] <= 0.5
