import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("lacks", "locale", "words"),
    [
        (
            "CSS.supports = (...what) => !what.join().includes('color-mix')",
            "de-AT",
            "Dieser Browser ist zu alt",
        ),
        ("delete window.CSS", "ja-JP", "This browser is too old"),
    ],
)
def test_an_old_browser_is_told_so_in_its_language_and_the_app_does_not_start(
    site, open_page, lacks, locale, words
):
    page, asked = open_page("about:blank", locale=locale), []
    page.add_init_script(f"{lacks}; delete AbortSignal.timeout")
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site.url)
    expect(page.get_by_role("main")).to_contain_text(words)
    expect(page.get_by_role("main")).to_contain_text("iOS 1")
    assert not [url for url in asked if "/api/" in url or "messages" in url]
