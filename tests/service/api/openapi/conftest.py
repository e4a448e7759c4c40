import json

import pytest

from service.app import _openapi_document


@pytest.fixture(scope="session")
def document():
    return json.loads(_openapi_document())
