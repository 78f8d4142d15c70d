"""schemathesis tries the public routes as the app itself describes them."""

from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import positive_data_acceptance

import warpmaze
from tests.telling import tell
from tests.walking import ApiWalk

EXAMPLES = {"maze": "|  D|  D  |", "lights": "10\n01", "hanoi": "2"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('openapi')}/test.db"
    app = warpmaze.create_app({"DATABASE_URL": url, "RATE_LIMIT": 0})
    client = app.test_client()
    walk = ApiWalk(client)
    article = client.post("/api/articles", json={"markdown": "# Words alone"}).json["id"]
    stored = {"/s/": tell(client, walk).removeprefix("/s/"), "/a/": article}
    return app, walk, stored, client.get_cookie("warpmaze_owner")


def test_each_answer_is_as_described(served):
    app, walk, stored, cookie = served
    described = schemathesis.openapi.from_wsgi("/api/openapi.json", app)
    described.validate()
    operations = [each.ok() for each in described.get_all_operations()]
    operations += 3 * [operation for operation in operations if operation.method == "post"]
    statuses = Counter()

    @settings(max_examples=600, suppress_health_check=list(HealthCheck))
    @given(st.data(), st.sampled_from(operations), st.sampled_from(schemathesis.GenerationMode))
    def attempt(data, operation, mode):
        fair = mode == schemathesis.GenerationMode.POSITIVE or operation.method != "post"
        case = data.draw(operation.as_strategy() if fair else operation.as_strategy(mode))
        # Random ids would all be unknown, so some requests are about what exists.
        if data.draw(st.booleans()):
            if "{id}" in case.path:
                case.path_parameters["id"] = stored.get(case.path[:3], walk.id)
            if fair and case.path == "/api/stories":
                case.body["walk"] = walk.id
            if fair and case.path == "/api/walks" and "copy" not in case.body:
                case.body["text"] = EXAMPLES[case.body["puzzle"]]
        # No schema can say which texts are mazes, so data that fits it may rightly be refused.
        answer = case.call_and_validate(
            cookies={cookie.key: cookie.value}, excluded_checks=[positive_data_acceptance]
        )
        statuses[answer.status_code] += 1

    attempt()
    assert {200, 201, 400, 404} <= set(statuses)


def test_a_public_address_allows_only_the_methods_described(client):
    for path, item in client.get("/api/openapi.json").json["paths"].items():
        allowed = set(client.options(path.replace("{id}", "0")).allow) - {"HEAD", "OPTIONS"}
        assert allowed == {name.upper() for name in item} - {"PARAMETERS"}, path
