"""Firefox and WebKit, as they are and as on an old phone. `.ci/other-browsers` runs these."""

import os
from pathlib import Path
from shutil import which

import pytest
from selenium import webdriver


def firefox(binary, **preferences):
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    for name, value in preferences.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(which("geckodriver")))


def webkit(*arguments):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(which("WebKitWebDriver")))


# How to start each, and whether it has `popover`.
BROWSERS = {
    "firefox": (lambda: firefox(which("firefox-esr")), True),
    "firefox 107, with no popover, cqi or has": (lambda: firefox(os.environ["OLD_FIREFOX"]), False),
    "webkit": (webkit, True),
    "webkit with no popover": (lambda: webkit("--features=-PopoverAttribute"), False),
}


@pytest.fixture(params=BROWSERS)
def browser(request, live_server):
    start, has_popover = BROWSERS[request.param]
    with start() as driver:
        driver.set_window_size(450, 800)
        driver.get(f"{live_server.url}/en/")
        assert driver.execute_script("return 'popover' in document.body") is has_popover
        yield driver
