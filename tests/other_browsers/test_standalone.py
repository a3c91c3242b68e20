import subprocess

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from benchmarks.copy_in_a_tab import FRAME, file_server
from benchmarks.presses import next_press
from tests.helpers.processes import SEEP, environment

IS_NEW = f"""const page = {FRAME};
return Boolean(page?.querySelector("#page:not([data-old])") && !page.querySelector("#poll[data-job]")
  && !page.getAnimations().some((each) => each.animationName === "settling"))"""  # noqa: E501


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    subprocess.run([*SEEP, "static", folder / "seep"], check=True, env=environment())
    return folder


def wait(browser, script=IS_NEW):
    waiting = WebDriverWait(browser, 120, 0.1, ignored_exceptions=[WebDriverException])
    waiting.until(lambda each: each.execute_script(script))


def swap(browser, script):
    browser.execute_script(
        f"const page = {FRAME}; page.getElementById('page').dataset.old = ''; {script}"
    )
    wait(browser)


def press(browser, *selectors):
    swap(browser, "".join(f"page.querySelector({each!r}).click();" for each in selectors))


def shown(browser):
    return browser.execute_script(f"return {FRAME}.documentElement.outerHTML")


@pytest.mark.parametrize("browser", ["firefox", "webkit"], indirect=True)
def test_the_standalone_copy_with_its_server_stopped(browser, www):
    with file_server(www) as port:
        base = f"http://localhost:{port}/seep/"
        browser.get(f"{base}pa/lessons/values/first-match/")
        wait(browser)
    press(browser, "#card-5H", "#card-5C", "#do-take")
    swap(browser, "page.location.assign(page.querySelector('.bar a').href)")
    assert browser.current_url == f"{base}pa/lessons/"
    swap(browser, "history.back()")
    assert "first-match" in browser.current_url
    swap(browser, f"page.location.assign('{base}en/play/')")
    press(browser, "#usual")
    for _ in range(5):
        button = next_press(shown(browser))
        is_warned = 'value="anyway"' in shown(browser)
        press(
            browser,
            f'[value="{"anyway" if is_warned else button.get("move") or button["action"]}"]',
        )
    moves = browser.execute_script(f"return {FRAME}.querySelectorAll('#log li').length")
    swap(browser, "location.reload()")  # the driver's own reload would bypass the service worker
    assert browser.execute_script(f"return {FRAME}.querySelectorAll('#log li').length") == moves > 1


@pytest.mark.parametrize("browser", ["firefox 107, with no popover, cqi or has"], indirect=True)
def test_an_old_browser_is_told_that_it_cannot_run_the_copy(browser, www):
    with file_server(www) as port:
        browser.get(f"http://localhost:{port}/seep/en/")
        wait(browser, "return document.body.dataset.state === 'unsupported'")
        assert "cannot run Seep" in browser.find_element(By.TAG_NAME, "main").text
