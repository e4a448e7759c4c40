"""A store that is being filled for a release's record, and what is noted about it."""


class Recording:
    def __init__(self, world):
        self.world, self.api = world, world.api
        #: By the name of the file.
        self.exports = {}
        #: The seats' tokens of each match that is left for a later release to move in.
        self.live = {}
        #: Requests that a later release must take, in this order.
        self.requests = []

    def export(self, name, path):
        response = self.api.send("GET", f"{path}/export", self.api.admin)
        assert response.status_code == 200, response.text
        self.exports[name] = response.content

    def leave(self, match):
        self.live[match.id] = match.tokens

    def then(self, method, path, token=None, body=None, *, answer=None):
        """`answer` has some of the fields that the request must give, with their values."""
        self.requests.append(
            {"method": method, "path": path, "token": token, "json": body, "answer": answer or {}}
        )
