import pytest


@pytest.fixture(scope="session", autouse=True)
def own_user_folders(tmp_path_factory):
    """Keeps the developer's settings out of the tests, and the tests out of the developer's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCIEDIT_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("SCIEDIT_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))
        yield
