"""Firefox and WebKit, driven by Selenium, since Playwright drives only its own builds of them."""

import contextlib
import os
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException

from tests.browser.support.host import ROOT
from tests.browser.support.programs import exclusively, find_program, go_without, need_program

GECKODRIVER = ROOT / ".cache/geckodriver"


def geckodriver():
    """One on PATH, or else conda-forge's, since Debian has none. With None, Selenium downloads Mozilla's."""
    with exclusively("install"):
        conda = find_program("micromamba", "mamba", "conda")
        if conda and not find_program("geckodriver", f"{GECKODRIVER}/bin/geckodriver"):
            create = [conda, "create", "-qy", "-p", GECKODRIVER, "--override-channels", "-c", "conda-forge"]
            subprocess.run([*create, "geckodriver=0.37.1"])
    return find_program("geckodriver", f"{GECKODRIVER}/bin/geckodriver")


@contextlib.contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr", "firefox") or need_program("firefox-esr", "firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(geckodriver(), env=os.environ | {"HOME": str(home), "SE_AVOID_STATS": "true"})
    try:
        driver = webdriver.Firefox(options, service)
    except WebDriverException as error:
        if find_program("geckodriver", f"{GECKODRIVER}/bin/geckodriver"):
            raise
        go_without(f"geckodriver is missing, and could not be installed: {error.msg}")
    with driver:
        yield driver


@contextlib.contextmanager
def virtual_screen():
    """The name of a display that lasts as long as the context."""
    command = [
        need_program("Xvfb", "xvfb xauth"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x1024x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextlib.contextmanager
def webkit(home):
    program = need_program("WebKitWebDriver", "webkit2gtk-driver dbus-x11")
    options = webdriver.WebKitGTKOptions()
    for browser in Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"):
        options.binary_location = str(browser)
    options.add_argument("--automation")
    with virtual_screen() as display:
        settings = {"DISPLAY": display, "HOME": str(home), "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(program, env=os.environ | settings)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = 120
            yield driver
