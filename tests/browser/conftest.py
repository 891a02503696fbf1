import pytest

from tests.browser.tablet import Host, Tablet, chromium, export


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    return export(tmp_path_factory.mktemp("host"))


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_tablet(browser, exported):
    """Makes tablets, each with its own storage. A console error on any of them fails the test."""
    tablets = []

    def make(host=None, **options):
        tablets.append(Tablet(browser, host or Host(exported), **options))
        return tablets[-1]

    yield make
    for tablet in tablets:
        tablet.context.close()
        tablet.host.stop()
    assert [error for tablet in tablets for error in tablet.errors] == []


@pytest.fixture
def tablet(new_tablet):
    """On the home screen after one visit, with the host stopped."""
    return new_tablet().open().go_offline()
