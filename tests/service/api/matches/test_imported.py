from tests.support.revealed import found, revealed, seated


def imported(api, export, query=""):
    return api.post(f"/matches/import{query}", content=export)["id"]


def original_of(api, copy, token=None, **options):
    return api.get(f"/matches/{copy}/original", token, **options)


def test_an_import_is_listed_as_in_release_1_0_unless_either_side_asks_otherwise(world, api):
    match = revealed(world)
    listed, private = imported(api, match.export()), imported(api, match.export(), "?unlisted=true")
    seats = [{"name": "Cy"}, {"name": "Di"}]
    fork = api.post(f"/matches/{private}/fork", json={"at": 1, "seats": seats})
    api.post(f"/matches/{fork['id']}/concede", fork["seats"][0]["token"])
    world.work()

    assert set(found(api)) == set(found(api, api.admin, status="finished")) == {match.id, listed}
    assert (found(api, imported=False), found(api, imported=True)) == ([match.id], [listed])
    assert found(api, player="Cy") == []
    assert private.encode() not in api.send("GET", "/matches/export").content
    assert api.get(f"/matches/{private}")["imported"]


def test_a_copy_is_compared_with_its_original_so_that_swapped_names_show(world, api):
    match = revealed(world)
    swapped = imported(api, match.export().replace(b'["Ann","Bo"]', b'["Bo","Ann"]'))

    assert [seat["name"] for seat in api.get(f"/matches/{swapped}")["seats"]] == ["Bo", "Ann"]
    original = {"id": match.id, "names": ["Ann", "Bo"], "log": "same"}
    assert original_of(api, swapped) == {"original": original}
    assert original_of(api, match.id, expect=409)["code"] == "not_imported"


def test_a_copy_without_a_reveal_is_compared_for_judges_alone(api):
    match = seated(api)
    copy = imported(api, match.export())
    match.step()

    assert original_of(api, copy, api.admin)["original"]["log"] == "shorter"
    original_of(api, copy, expect=403)


def test_a_copy_of_another_history_differs_and_one_from_elsewhere_has_no_original(world, api):
    match = seated(api)
    at_the_deal = {key: world.client.dump(key) for key in world.client.scan_iter()}
    match.concede(0)
    match.judge("reveal")
    export = match.export()

    world.client.flushall()
    world.restart()
    copy = imported(api, export)
    assert original_of(api, copy) == {"original": None}

    for key, value in at_the_deal.items():
        world.client.restore(key, 0, value, replace=True)
    match.concede(1)
    match.judge("reveal")
    assert original_of(api, copy)["original"]["log"] == "different"
