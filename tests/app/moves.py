"""Playing through the routes, as the page does."""


def look(client):
    return client.get("/api/table").json()


def position(table):
    return {"game": table["game"], "revision": table["revision"]}


def events(table, kind):
    return [event for event in table["events"] if event["type"] == kind]


def dealt_to_you(table):
    return events(table, "Dealt")[-1]["hands"][table["seat"]]


def next_move(table):
    """The first legal move, and a claim of 2 whatever the cards."""
    details = {}
    if table["ask"] == "throw":
        details = {"cards": dealt_to_you(table)[-table["rules"]["thrown"] :]}
    elif table["ask"] == "lay":
        details = {"cards": table["playable"][:1]}
    elif table["ask"] == "claim":
        details = {"points": 2}
    return position(table) | {"move": table["ask"]} | details


def step(client, table):
    answer = client.post("/api/table/move", json=next_move(table))
    assert answer.status_code == 200, answer.text
    return answer.json()


def play_until(client, ask):
    table = look(client)
    while table["ask"] != ask:
        table = step(client, table)
    return table
